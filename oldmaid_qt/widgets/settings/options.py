"""The rows of the settings screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.engine import Card, Rank, Suit
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import Phrase, Text, fill, plain, translate
from oldmaid_qt.narration import settings_words
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import GAME_LIMITS, Preferences
from oldmaid_qt.widgets.controls.option import Choice, Option, numbers, setting
from oldmaid_qt.widgets.paint import fonts
from oldmaid_qt.widgets.paint.cards import draw_face
from oldmaid_qt.widgets.paint.look import Look, theme_named
from oldmaid_qt.widgets.paint.shapes import draw_panel, part

TEXT_SIZES = (100, 125, 150, 175, 200, 250, 300)
#: A choice that leaves it to the game.
_AUTOMATIC = translate("Options", "Automatic")


def seconds(milliseconds: int) -> Phrase:
    if milliseconds == 0:
        #: The value of a setting that is not in use.
        return translate("Options", "Off")
    number = figure(milliseconds / 1000)
    if milliseconds % 1000:
        #: A fraction: "1.5 seconds".
        return fill(translate("Options", "{number} seconds"), number=number)
    #: A whole number: "2 seconds".
    return translate("Options", "%n seconds", None, milliseconds // 1000)


def _rate(value: int) -> Phrase:
    #: How fast the voice speaks: "150 words a minute".
    return fill(translate("Options", "{number} words a minute"), number=value)


def _draw_swatch(name: str, painter: QPainter, box: QRectF, look: Look) -> None:
    sample = look._replace(theme=theme_named(name))
    draw_panel(painter, box, look.px(8), sample.theme.table, look.theme.line, look.px(1))
    draw_face(painter, part(box, 0.22, 0.11, 0.56, 0.78), Card(Rank.SEVEN, Suit.HEARTS), sample)


def language_name(code: str) -> Text:
    if fonts.can_show(native := catalogs.native_name(code)):
        return plain(native)._replace(voice_language=code)
    return plain(catalogs.english_name(code))


def language_choices() -> list[Choice]:
    return [Choice(code, language_name(code)) for code in catalogs.available()]


def language(preferences: Preferences) -> Option:
    title = COMMANDS[Action.LANGUAGE].words
    return setting(preferences, "language", "globe", title, language_choices())


def gender(value: Callable[[], str], choose: Callable[[str], None]) -> Option:
    genders = [
        #: How a person is spoken of, in languages whose grammar needs it.
        Choice("she", translate("Family", "She")),
        #: How a person is spoken of.
        Choice("he", translate("Family", "He")),
        #: How a person is spoken of: neither as she nor as he.
        Choice("neither", translate("Family", "Neither")),
    ]
    #: Before She, He or Neither.
    title = translate("Family", "She or he, for this person")
    #: Explains the setting before it.
    detail = translate("Family", "Many languages change their words for this.")
    return Option("gender", "people", title, value, choose, lambda: genders, detail)


def lone_gender(preferences: Preferences) -> Option:
    """Someone who plays alone has no screen of their own to choose it on."""
    people = preferences.people

    def choose(chosen: str) -> None:
        people.keep(people.now.with_person(people.now.usual._replace(gender=chosen)))

    return gender(lambda: people.now.lone_gender, choose)


def text_size(preferences: Preferences, person: Person) -> Option:
    sizes = numbers(TEXT_SIZES, settings_words.percent)
    return setting(preferences, "text_size", "larger", settings_words.SIZE, sizes, person=person)


def child_lock(preferences: Preferences) -> Option:
    #: Explains the child lock.
    detail = translate("Options", "Full screen. Leaving it or changing settings takes a grown-up.")
    title = COMMANDS[Action.CHILD_LOCK].words
    return setting(preferences, "child_lock", "lock", title, detail=detail)


def _games(count: int) -> Phrase:
    #: How many more games may be played: "3 more games".
    return translate("Options", "%n more games", None, count)


def more_games(preferences: Preferences) -> Option:
    allowance = Allowance(preferences)

    def choices() -> list[Choice]:
        left = allowance.games_left  # It counts down through numbers that are not offered.
        counts = sorted({*GAME_LIMITS, *([] if left is None else [left])})
        #: A choice of how many more games may be played.
        return [Choice(None, translate("Options", "No limit")), *numbers(counts, _games)]

    return Option(
        "games_left",
        "clock",
        #: A setting: how many more games a child may play.
        translate("Options", "Games left today"),
        lambda: allowance.games_left,
        allowance.allow,
        choices,
        #: Explains the setting before it.
        translate("Options", "Then the animals say goodbye. Tomorrow there is no limit."),
    )


def _voice(preferences: Preferences, voice: Voice) -> Option:
    """Each language keeps a voice of its own."""

    def choices() -> list[Choice]:
        voices = voice.voices.speaking(preferences.device.language)
        #: The voice that the game chooses by itself.
        usual = Choice("", translate("Options", "The usual voice"))
        return [usual, *(Choice(each.id, plain(each.name)) for each in voices)]

    def chosen() -> str:
        return preferences.device.voices.get(preferences.device.language, "")

    def choose(voice_id: str) -> None:
        device = preferences.device
        preferences.choose(voices={**device.voices, device.language: voice_id})

    #: A setting.
    return Option("voices", "speaker", translate("Options", "Voice"), chosen, choose, choices)


def seeing(preferences: Preferences, person: Person) -> list[Option]:
    option = partial(setting, preferences, person=person)
    return [
        option(
            "theme",
            "palette",
            settings_words.COLORS,
            [
                Choice(name, theme.title, picture=partial(_draw_swatch, name))
                for name, theme in THEMES.items()
            ],
        ),
        text_size(preferences, person),
        option(
            "cards",
            "eye",
            #: A setting: who can see a person's cards.
            translate("Options", "My cards, at a table with others"),
            [
                #: Where a person's cards are.
                Choice("secret", translate("Options", "Hidden until the others look away")),
                #: Where a person's cards are.
                Choice("open", translate("Options", "Shown to everyone on my turn")),
                #: Where a person's cards are.
                Choice("spoken", translate("Options", "Spoken, and never shown")),
            ],
        ),
        #: A check box: spades, hearts, diamonds and clubs each get their own color.
        option("four_colors", "cards", translate("Options", "A color for each suit")),
        #: A check box: animation.
        option("motion", "star", translate("Options", "Animate cards and animals")),
        #: A check box.
        option("system_font", "history", translate("Options", "Use the system's font")),
    ]


def cards_aloud(preferences: Preferences, person: Person) -> Option:
    title = COMMANDS[Action.SAY_IN_ROOM].words
    #: Explains the check box before it.
    detail = translate("Options", "Only with no headphones. Everyone will hear them.")
    option = setting(preferences, "cards_aloud", "speaker", title, detail=detail, person=person)
    return option._replace(applies=lambda: preferences.way_of(person).cards != "open")


def _own_output(preferences: Preferences, person: Person, voice: Voice) -> Option:
    def choices() -> list[Choice]:
        found = [Choice(output.id, plain(output.name)) for output in voice.outputs or ()]
        chosen = preferences.way_of(person).output
        #: Stands for chosen headphones that the computer cannot find just now.
        unplugged = Choice(chosen, translate("Options", "Not plugged in"))
        is_missing = chosen and all(choice.value != chosen for choice in found)
        return [Choice("", _AUTOMATIC), *found, *([unplugged] if is_missing else [])]

    option = setting(
        preferences,
        "output",
        "ear",
        #: A setting: which sound device a blind player has to themselves.
        translate("Options", "My own headphones"),
        #: Explains the setting before it.
        detail=translate("Options", "At a table with others, your cards are said only here."),
        person=person,
    )
    return option._replace(offered=choices)


def hearing(preferences: Preferences, person: Person, voice: Voice) -> list[Option]:
    def is_by_ear() -> bool:
        return preferences.way_of(person).is_by_ear

    option = partial(setting, preferences, person=person)
    return [
        #: A setting.
        option(
            "rate",
            "clock",
            translate("Options", "Speed of the voice"),
            numbers((100, 125, 150, 175, 200, 250, 300, 350), _rate),
        ),
        option(
            "style",
            "history",
            settings_words.SENTENCES,
            [
                Choice(
                    "little",
                    settings_words.STYLES["little"],
                    #: Explains the choice before it, in one line.
                    translate("Options", "Short sentences, and the table of Little Ones."),
                ),
                Choice("story", settings_words.STYLES["story"]),
                Choice(
                    "brief",
                    settings_words.STYLES["brief"],
                    #: Explains the choice before it, in one line.
                    translate("Options", "As few words as possible, for practiced listeners."),
                ),
            ],
        ),
        _own_output(preferences, person, voice)._replace(applies=is_by_ear),
        cards_aloud(preferences, person),
        #: A check box: mono sound, in place of stereo.
        option("mono", "music", translate("Options", "The same sound in both ears")),
        #: A check box: the game says a kind word if you have not moved for a while.
        option("reminders", "clock", translate("Options", "Remind me when it is my turn")),
        #: A check box: the game's voice names each button and card that you move to.
        option("speak_focus", "ear", translate("Options", "Say the names of buttons")),
    ]


def of_the_computer(preferences: Preferences, voice: Voice) -> list[Option]:
    option = partial(setting, preferences)
    return [
        language(preferences),
        option(
            "speech",
            "ear",
            settings_words.WHO_SPEAKS,
            [
                Choice(
                    "auto",
                    _AUTOMATIC,
                    #: Explains the choice before it, in one line.
                    translate(
                        "Options", "A screen reader if one is running, and otherwise the game."
                    ),
                ),
                #: A choice of who speaks.
                Choice("game", translate("Options", "The game's voice")),
                Choice("reader", settings_words.MY_READER),
                Choice("off", settings_words.NOBODY_SPEAKS),
            ],
        ),
        _voice(preferences, voice),
        #: A setting.
        option(
            "volume",
            "speaker",
            translate("Options", "Volume of the voice"),
            numbers((20, 40, 60, 80, 100), settings_words.percent),
        ),
        #: A setting: the short chimes for a pair, your turn and so on.
        option(
            "sounds",
            "music",
            translate("Options", "Volume of the sounds"),
            [Choice(0, seconds(0)), *numbers((20, 40, 60, 80, 100), settings_words.percent)],
        ),
        #: A check box. Little Ones is the game for the youngest children.
        option("music", "music", translate("Options", "Music in Little Ones")),
        child_lock(preferences),
        more_games(preferences),
    ]
