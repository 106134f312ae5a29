"""The rows of the settings screen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt import languages
from oldmaid_qt.engine import Card, Rank, Suit
from oldmaid_qt.narration.text import fill
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.controls.option import Choice, Option
from oldmaid_qt.widgets.paint import fonts
from oldmaid_qt.widgets.paint.cards import draw_face
from oldmaid_qt.widgets.paint.look import Look, theme_named
from oldmaid_qt.widgets.paint.shapes import draw_panel, part

translate = QCoreApplication.translate

TEXT_SIZES = (100, 125, 150, 175, 200, 250, 300)


def numbers(values: Iterable[int], words: Callable[[int], str]) -> list[Choice]:
    return [Choice(value, partial(words, value)) for value in values]


def _percent(value: int) -> str:
    #: "150%"
    return fill(translate("Options", "{number}%"), number=value).shown


def _seconds(milliseconds: int) -> str:
    if milliseconds == 0:
        #: The value of a setting that is not in use.
        return translate("Options", "Off")
    number = languages.figure(milliseconds / 1000)
    if milliseconds % 1000:
        #: A fraction: "1.5 seconds".
        return fill(translate("Options", "{number} seconds"), number=number).shown
    #: A whole number: "2 seconds".
    return translate("Options", "%n seconds", None, milliseconds // 1000)


def _rate(value: int) -> str:
    #: How fast the voice speaks: "150 words a minute".
    return fill(translate("Options", "{number} words a minute"), number=value).shown


def _draw_swatch(name: str, painter: QPainter, box: QRectF, look: Look) -> None:
    sample = replace(look, theme=theme_named(name))
    draw_panel(painter, box, look.px(8), sample.theme.table, look.theme.line, look.px(1))
    draw_face(painter, part(box, 0.22, 0.11, 0.56, 0.78), Card(Rank.SEVEN, Suit.HEARTS), sample)


def _languages(_: Context) -> list[Choice]:
    def choice(code: str) -> Choice:
        if fonts.can_show(languages.native_name(code)):
            return Choice(code, partial(languages.native_name, code), language=code)
        return Choice(code, partial(languages.english_name, code))

    return [choice(code) for code in languages.available()]


def _voices(context: Context) -> list[Choice]:
    voices = context.speaker.voice.voices(languages.current())
    #: The voice that the game chooses by itself.
    usual = Choice("", lambda: translate("Options", "The usual voice"))
    return [usual, *(Choice(voice.id, partial(str, voice.name)) for voice in voices)]


class _VoiceOption(Option):
    """Each language keeps a voice of its own."""

    def value(self, context: Context) -> object:
        return context.preferences.now.voices.get(languages.current(), "")

    def choose(self, context: Context, value: object) -> None:
        super().choose(context, {**context.preferences.now.voices, languages.current(): value})


#: A setting.
LANGUAGE = Option("language", "globe", lambda: translate("Options", "Language"), _languages)
#: A setting.
TEXT_SIZE = Option(
    "text_size",
    "larger",
    lambda: translate("Options", "Size of cards and words"),
    numbers(TEXT_SIZES, _percent),
)

CHILD_LOCK = Option(
    "child_lock",
    "lock",
    #: A check box, and a command.
    lambda: translate("Options", "Child lock"),
    #: Explains the child lock.
    detail=lambda _: translate(
        "Options", "Full screen. Leaving it or changing settings takes a code."
    ),
)

_SEEING = (
    #: A setting: the theme.
    Option(
        "theme",
        "palette",
        lambda: translate("Options", "Colors"),
        [
            Choice(name, theme.title, picture=partial(_draw_swatch, name))
            for name, theme in THEMES.items()
        ],
    ),
    TEXT_SIZE,
    #: A check box: spades, hearts, diamonds and clubs each get their own color.
    Option("four_colors", "cards", lambda: translate("Options", "A color for each suit")),
    #: A check box: animation.
    Option("motion", "star", lambda: translate("Options", "Moving cards")),
    #: A check box.
    Option("system_font", "history", lambda: translate("Options", "Use the system's font")),
)

_HEARING = (
    LANGUAGE,
    #: A setting.
    Option(
        "speech",
        "ear",
        lambda: translate("Options", "Who speaks"),
        [
            #: A choice of who speaks.
            Choice(
                "auto",
                lambda: translate("Options", "Automatic"),
                #: Explains the choice before it, in one line.
                lambda: translate(
                    "Options", "A screen reader if one is running, and otherwise the game."
                ),
            ),
            #: A choice of who speaks.
            Choice("game", lambda: translate("Options", "The game's voice")),
            #: A choice of who speaks.
            Choice("reader", lambda: translate("Options", "My screen reader")),
            #: A choice of who speaks.
            Choice("off", lambda: translate("Options", "Nobody: words on the screen only")),
        ],
    ),
    #: A setting.
    _VoiceOption("voices", "speaker", lambda: translate("Options", "Voice"), _voices),
    #: A setting.
    Option(
        "rate",
        "clock",
        lambda: translate("Options", "Speed of the voice"),
        numbers((100, 125, 150, 175, 200, 250, 300, 350), _rate),
    ),
    #: A setting.
    Option(
        "volume",
        "speaker",
        lambda: translate("Options", "Volume of the voice"),
        numbers((20, 40, 60, 80, 100), _percent),
    ),
    #: A setting: the short chimes for a pair, your turn and so on.
    Option(
        "sounds",
        "music",
        lambda: translate("Options", "Volume of the sounds"),
        [Choice(0, partial(_seconds, 0)), *numbers((20, 40, 60, 80, 100), _percent)],
    ),
    #: A check box: the game says a kind word if you have not moved for a while.
    Option("reminders", "clock", lambda: translate("Options", "Gentle reminders")),
    #: A check box: the game's voice names each button and card that you move to.
    Option("speak_focus", "ear", lambda: translate("Options", "Say the names of buttons")),
)

_MOVING = (
    #: A setting: how quickly one move follows another.
    Option(
        "pace",
        "clock",
        lambda: translate("Options", "Pace of the game"),
        [
            #: A pace.
            Choice(
                "step",
                lambda: translate("Options", "Step by step"),
                #: Explains the choice before it, in one line.
                lambda: translate("Options", "The game waits for you after each move."),
            ),
            #: A pace.
            Choice("slow", lambda: translate("Options", "Slow")),
            #: A pace.
            Choice("normal", lambda: translate("Options", "Normal", "pace")),
            #: A pace.
            Choice("fast", lambda: translate("Options", "Fast")),
            #: A pace.
            Choice(
                "instant",
                lambda: translate("Options", "Instant"),
                #: Explains the choice before it, in one line.
                lambda: translate("Options", "Straight on to your next turn."),
            ),
        ],
    ),
    #: A setting, for players who use one or two large buttons in place of a keyboard.
    Option(
        "switches",
        "switch",
        lambda: translate("Options", "Switches"),
        [
            Choice(0, partial(_seconds, 0)),
            #: A choice.
            Choice(
                1,
                lambda: translate("Options", "One switch"),
                #: Explains the choice before it, in one line.
                lambda: translate("Options", "The ring moves by itself. Space or Enter chooses."),
            ),
            #: A choice.
            Choice(
                2,
                lambda: translate("Options", "Two switches"),
                #: Explains the choice before it, in one line.
                lambda: translate("Options", "Space moves the ring. Enter chooses."),
            ),
        ],
    ),
    #: A setting: how long the ring stays at each stop, with one switch.
    Option(
        "scan_ms",
        "clock",
        lambda: translate("Options", "Time at each stop"),
        numbers((500, 1000, 1500, 2000, 3000, 5000, 8000, 15000), _seconds),
    ),
    #: A setting: holding the pointer still on something presses it.
    Option(
        "dwell_ms",
        "hand",
        lambda: translate("Options", "Rest the pointer to click"),
        numbers((0, 500, 1000, 1500, 2000, 3000, 5000), _seconds),
    ),
    #: A setting: for how long a second press is taken for a slip.
    Option(
        "guard_ms",
        "shield",
        lambda: translate("Options", "Ignore a second press for"),
        numbers((0, 250, 500, 1000, 2000, 3000), _seconds),
    ),
    #: A check box: keys such as H and P.
    Option("letter_keys", "keyboard", lambda: translate("Options", "Letter keys")),
    CHILD_LOCK,
)

GROUPS: Sequence[tuple[Words, Sequence[Option]]] = (
    #: A heading in the settings.
    (lambda: translate("Options", "Seeing"), _SEEING),
    #: A heading in the settings.
    (lambda: translate("Options", "Hearing"), _HEARING),
    #: A heading in the settings.
    (lambda: translate("Options", "Pressing and pace"), _MOVING),
)
