"""The rows of the settings screen."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.engine import Card, Rank, Suit
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Phrase, Text, fill, plain, translate
from oldmaid_qt.language.words import figure
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.chooser import OptionGroups
from oldmaid_qt.widgets.controls.commands import COMMANDS
from oldmaid_qt.widgets.controls.option import Choice, Option, numbers, setting
from oldmaid_qt.widgets.paint import fonts
from oldmaid_qt.widgets.paint.cards import draw_face
from oldmaid_qt.widgets.paint.look import Look, theme_named
from oldmaid_qt.widgets.paint.shapes import draw_panel, part

TEXT_SIZES = (100, 125, 150, 175, 200, 250, 300)


def _percent(value: int) -> Phrase:
    #: "150%"
    return fill(translate("Options", "{number}%"), number=value)


def _seconds(milliseconds: int) -> Phrase:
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


def language_choices() -> list[Choice]:
    def name(code: str) -> Text:
        if fonts.can_show(native := catalogs.native_name(code)):
            return plain(native)._replace(voice_language=code)
        return plain(catalogs.english_name(code))

    return [Choice(code, name(code)) for code in catalogs.available()]


def language(preferences: Preferences) -> Option:
    title = COMMANDS[Action.LANGUAGE].words
    return setting(preferences, "language", "globe", title, language_choices())


def text_size(preferences: Preferences) -> Option:
    #: A setting.
    title = translate("Options", "Size of cards and words")
    return setting(preferences, "text_size", "larger", title, numbers(TEXT_SIZES, _percent))


def child_lock(preferences: Preferences) -> Option:
    #: Explains the child lock.
    detail = translate("Options", "Full screen. Leaving it or changing settings takes a code.")
    title = COMMANDS[Action.CHILD_LOCK].words
    return setting(preferences, "child_lock", "lock", title, detail=detail)


def _voice(preferences: Preferences, voice: Voice) -> Option:
    """Each language keeps a voice of its own."""

    def choices() -> list[Choice]:
        voices = voice.voices(preferences.device.language)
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


def _seeing(preferences: Preferences) -> list[Option]:
    option = partial(setting, preferences)
    return [
        #: A setting: the theme.
        option(
            "theme",
            "palette",
            translate("Options", "Colors"),
            [
                Choice(name, theme.title, picture=partial(_draw_swatch, name))
                for name, theme in THEMES.items()
            ],
        ),
        text_size(preferences),
        #: A check box: spades, hearts, diamonds and clubs each get their own color.
        option("four_colors", "cards", translate("Options", "A color for each suit")),
        #: A check box: animation.
        option("motion", "star", translate("Options", "Moving cards")),
        #: A check box.
        option("system_font", "history", translate("Options", "Use the system's font")),
    ]


def _hearing(preferences: Preferences, voice: Voice) -> list[Option]:
    option = partial(setting, preferences)
    return [
        language(preferences),
        #: A setting.
        option(
            "speech",
            "ear",
            translate("Options", "Who speaks"),
            [
                #: A choice of who speaks.
                Choice(
                    "auto",
                    translate("Options", "Automatic"),
                    #: Explains the choice before it, in one line.
                    translate(
                        "Options", "A screen reader if one is running, and otherwise the game."
                    ),
                ),
                #: A choice of who speaks.
                Choice("game", translate("Options", "The game's voice")),
                #: A choice of who speaks.
                Choice("reader", translate("Options", "My screen reader")),
                #: A choice of who speaks.
                Choice("off", translate("Options", "Nobody: words on the screen only")),
            ],
        ),
        _voice(preferences, voice),
        #: A setting.
        option(
            "rate",
            "clock",
            translate("Options", "Speed of the voice"),
            numbers((100, 125, 150, 175, 200, 250, 300, 350), _rate),
        ),
        #: A setting.
        option(
            "volume",
            "speaker",
            translate("Options", "Volume of the voice"),
            numbers((20, 40, 60, 80, 100), _percent),
        ),
        #: A setting: the short chimes for a pair, your turn and so on.
        option(
            "sounds",
            "music",
            translate("Options", "Volume of the sounds"),
            [Choice(0, _seconds(0)), *numbers((20, 40, 60, 80, 100), _percent)],
        ),
        #: A check box: the game says a kind word if you have not moved for a while.
        option("reminders", "clock", translate("Options", "Gentle reminders")),
        #: A check box: the game's voice names each button and card that you move to.
        option("speak_focus", "ear", translate("Options", "Say the names of buttons")),
    ]


def _pressing(preferences: Preferences) -> list[Option]:
    option = partial(setting, preferences)
    return [
        #: A setting: how quickly one move follows another.
        option(
            "pace",
            "clock",
            translate("Options", "Pace of the game"),
            [
                #: A pace.
                Choice(
                    "step",
                    translate("Options", "Step by step"),
                    #: Explains the choice before it, in one line.
                    translate("Options", "The game waits for you after each move."),
                ),
                #: A pace.
                Choice("slow", translate("Options", "Slow")),
                #: A pace.
                Choice("normal", translate("Options", "Normal", "pace")),
                #: A pace.
                Choice("fast", translate("Options", "Fast")),
                #: A pace.
                Choice(
                    "instant",
                    translate("Options", "Instant"),
                    #: Explains the choice before it, in one line.
                    translate("Options", "Straight on to your next turn."),
                ),
            ],
        ),
        #: A setting, for players who use one or two large buttons in place of a keyboard.
        option(
            "switches",
            "switch",
            translate("Options", "Switches"),
            [
                Choice(0, _seconds(0)),
                #: A choice.
                Choice(
                    1,
                    translate("Options", "One switch"),
                    #: Explains the choice before it, in one line.
                    translate("Options", "The ring moves by itself. Space or Enter chooses."),
                ),
                #: A choice.
                Choice(
                    2,
                    translate("Options", "Two switches"),
                    #: Explains the choice before it, in one line.
                    translate("Options", "Space moves the ring. Enter chooses."),
                ),
            ],
        ),
        #: A setting: how long the ring stays at each stop, with one switch.
        option(
            "scan_ms",
            "clock",
            translate("Options", "Time at each stop"),
            numbers((500, 1000, 1500, 2000, 3000, 5000, 8000, 15000), _seconds),
        ),
        #: A setting: holding the pointer still on something presses it.
        option(
            "dwell_ms",
            "hand",
            translate("Options", "Rest the pointer to click"),
            numbers((0, 500, 1000, 1500, 2000, 3000, 5000), _seconds),
        ),
        #: A setting: for how long a second press is taken for a slip.
        option(
            "guard_ms",
            "shield",
            translate("Options", "Ignore a second press for"),
            numbers((0, 250, 500, 1000, 2000, 3000), _seconds),
        ),
        #: A check box: keys such as H and P.
        option("letter_keys", "keyboard", translate("Options", "Letter keys")),
        child_lock(preferences),
    ]


def groups(preferences: Preferences, voice: Voice) -> OptionGroups:
    return (
        #: A heading in the settings.
        (translate("Options", "Seeing"), _seeing(preferences)),
        #: A heading in the settings.
        (translate("Options", "Hearing"), _hearing(preferences, voice)),
        #: A heading in the settings.
        (translate("Options", "Pressing and pace"), _pressing(preferences)),
    )
