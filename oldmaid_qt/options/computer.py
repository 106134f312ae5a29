"""What is the same for everyone at this computer: the language, the sound and the limits."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language, Phrase, Text, fill, in_language, plain, translate
from oldmaid_qt.narration import settings_words
from oldmaid_qt.options.option import (
    AUTOMATIC,
    OFF,
    Choice,
    Kind,
    Option,
    check_box,
    list_of,
    slider,
)
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import GAME_LIMITS, Preferences

CanShow = Callable[[str], bool]  # Whether the fonts have every letter of this text.


def language_choices(can_show: CanShow) -> list[Choice]:
    """A language's catalog and font are loaded only once its name is shown."""

    def name(code: str, _: Language) -> Text:
        if can_show(native := catalogs.native_name(code)):
            return plain(native)._replace(voice_language=code)
        return plain(catalogs.english_name(code))

    return [
        Choice(code, partial(name, code), also_called=catalogs.english_name(code))
        for code in catalogs.available()
    ]


def language(preferences: Preferences, can_show: CanShow) -> Option:
    title = COMMANDS[Action.LANGUAGE].words
    return list_of(preferences, "language", title, language_choices(can_show))


def volume(preferences: Preferences) -> Option:
    #: A setting.
    title = translate("Options", "Volume of the voice")
    return slider(preferences, "volume", title, range(10, 101, 10), settings_words.percent)


def sounds(preferences: Preferences, play_one: Callable[[], None]) -> Option:
    def choose(loudness: int) -> None:
        preferences.choose(sounds=loudness)
        play_one()

    def words(loudness: int) -> Phrase:
        return settings_words.percent(loudness) if loudness else OFF

    #: A setting: the short chimes for a pair, your turn and so on.
    title = translate("Options", "Volume of the sounds")
    return slider(preferences, "sounds", title, range(0, 101, 10), words)._replace(choose=choose)


def music(preferences: Preferences) -> Option:
    #: A check box. Little Ones is the game for the youngest children.
    return check_box(preferences, "music", translate("Options", "Music in Little Ones"))


def who_speaks(preferences: Preferences) -> Option:
    #: Explains the choice before it, in one line.
    automatic = translate("Options", "A screen reader if one is running, and otherwise the game.")
    choices = [
        Choice("auto", AUTOMATIC, automatic),
        #: A choice of who speaks.
        Choice("game", translate("Options", "The game's voice")),
        Choice("reader", settings_words.MY_READER),
        Choice("off", settings_words.NOBODY_SPEAKS),
    ]
    return list_of(preferences, "speech", settings_words.WHO_SPEAKS, choices)


def voice_for(code: str, preferences: Preferences, voice: Voice, add: Callable[[], None]) -> Option:
    def choices() -> list[Choice]:
        #: The voice that the game chooses by itself.
        usual = Choice("", translate("Options", "The usual voice"))
        if natural := voice.voices.natural.choose(code, ""):
            usual = usual._replace(detail=plain(natural.name))
        voices = [Choice(each.id, plain(each.name)) for each in voice.voices.speaking(code)]
        more = [Choice(None, COMMANDS[Action.NATURAL_VOICE].words)]
        return [usual, *(more if voice.voices.natural.offers_for(code) else []), *voices]

    def chosen() -> str:
        return preferences.device.voices.get(code, "")

    def choose(voice_id: str | None) -> None:
        if voice_id is not None:
            preferences.choose(voices={**preferences.device.voices, code: voice_id})

    def then(voice_id: str | None) -> None:
        if voice_id is None:
            add()

    name = in_language(code, plain(catalogs.native_name(code)))
    #: A setting. {language} is like "Français".
    title = fill(translate("Options", "Voice: {language}"), language=name)
    return Option(
        f"voice {code}", Kind.LIST, title, chosen, choose, choices, sample=name, then=then
    )


def child_lock(preferences: Preferences) -> Option:
    #: Explains the child lock.
    detail = translate("Options", "Full screen. Leaving it or changing settings takes a grown-up.")
    #: A check box.
    return check_box(preferences, "child_lock", translate("Options", "Child lock"), detail)


def _games(count: int) -> Phrase:
    #: How many more games may be played: "3 more games".
    return translate("Options", "%n more games", None, count)


def more_games(allowance: Allowance) -> Option:
    def choices() -> list[Choice]:
        left = allowance.games_left  # It counts down through numbers that are not offered.
        counts = sorted({*GAME_LIMITS, *([] if left is None else [left])})
        #: A choice of how many more games may be played.
        no_limit = Choice(None, translate("Options", "No limit"))
        return [no_limit, *(Choice(count, _games(count)) for count in counts)]

    return Option(
        "games_left",
        Kind.LIST,
        #: A setting: how many more games a child may play.
        translate("Options", "Games left today"),
        lambda: allowance.games_left,
        allowance.allow,
        choices,
        #: Explains the setting before it.
        translate("Options", "Then the animals say goodbye. Tomorrow there is no limit."),
    )
