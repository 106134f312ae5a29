"""How a person likes to see and hear."""

from __future__ import annotations

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase, fill, plain, translate
from oldmaid_qt.narration import settings_words
from oldmaid_qt.options.option import (
    AUTOMATIC,
    Choice,
    Option,
    Settings,
    check_box,
    list_of,
    slider,
)
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.speech.voice import Voice

TEXT_SIZES = (100, 125, 150, 175, 200, 250, 300)


def text_size(of: Settings) -> Option:
    return slider(of, "text_size", settings_words.SIZE, TEXT_SIZES, settings_words.percent)


def colors(of: Settings) -> Option:
    themes = [Choice(name, theme.title, picture=f"theme:{name}") for name, theme in THEMES.items()]
    return list_of(of, "theme", settings_words.COLORS, themes)


def seeing(of: Settings) -> list[Option]:
    return [
        text_size(of),
        colors(of),
        #: A check box: spades, hearts, diamonds and clubs each get their own color.
        check_box(of, "four_colors", translate("Options", "A color for each suit")),
        #: A check box: animation.
        check_box(of, "motion", translate("Options", "Animate cards and animals")),
        #: A check box.
        check_box(of, "system_font", translate("Options", "Use the system's font")),
    ]


def who_sees_the_cards(of: Settings) -> Option:
    choices = [
        #: Where a person's cards are.
        Choice("secret", translate("Options", "Hidden until the others look away")),
        #: Where a person's cards are.
        Choice("open", translate("Options", "Shown to everyone on my turn")),
        #: Where a person's cards are.
        Choice("spoken", translate("Options", "Spoken, and never shown")),
    ]
    #: A setting: who can see a person's cards.
    return list_of(of, "cards", translate("Options", "My cards, at a table with others"), choices)


def _rate(value: int) -> Phrase:
    #: How fast the voice speaks: "150 words a minute".
    return fill(translate("Options", "{number} words a minute"), number=value)


def speed(of: Settings) -> Option:
    #: A setting.
    title = translate("Options", "Speed of the voice")
    return slider(of, "rate", title, (100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 600), _rate)


def sentences(of: Settings) -> Option:
    words = settings_words.STYLES
    #: Explains the choice before it, in one line.
    little = translate("Options", "Short sentences, and the Little Ones screen.")
    #: Explains the choice before it, in one line.
    brief = translate("Options", "As few words as possible, for practiced listeners.")
    #: Explains the choice before it. Write the seven of clubs as in the braille style.
    braille = translate("Options", "Brief, with short card names such as 7c.")
    choices = [
        Choice("little", words["little"], little),
        Choice("story", words["story"]),
        Choice("brief", words["brief"], brief),
        Choice("braille", words["braille"], braille),
    ]
    return list_of(of, "style", settings_words.SENTENCES, choices)


def cards_aloud(of: Settings) -> Option:
    #: Explains the check box before it.
    detail = translate("Options", "Only with no headphones. Everyone will hear them.")
    return check_box(of, "cards_aloud", COMMANDS[Action.SAY_IN_ROOM].words, detail)


def own_headphones(of: Settings, voice: Voice) -> Option:
    def choices() -> list[Choice]:
        if voice.outputs is None:
            voice.watch_outputs(True)
        found = [Choice(output.id, plain(output.name)) for output in voice.outputs or ()]
        chosen = of.value("output")
        #: Stands for chosen headphones that the computer cannot find just now.
        unplugged = Choice(chosen, translate("Options", "Not plugged in"))
        is_missing = chosen and all(choice.value != chosen for choice in found)
        return [Choice("", AUTOMATIC), *found, *([unplugged] if is_missing else [])]

    #: A setting: which sound device a blind player has to themselves.
    title = translate("Options", "My own headphones")
    #: Explains the setting before it.
    detail = translate("Options", "At a table with others, your cards are said only here.")
    return list_of(of, "output", title, (), detail)._replace(choices=choices)


def hearing(of: Settings) -> list[Option]:
    return [
        #: A check box: mono sound, in place of stereo.
        check_box(of, "mono", translate("Options", "The same sound in both ears")),
        #: A check box: the game says a kind word if you have not moved for a while.
        check_box(of, "reminders", translate("Options", "Remind me when it is my turn")),
        #: A check box: the game's voice names each button and card that you move to.
        check_box(of, "speak_focus", translate("Options", "Say the names of buttons")),
    ]
