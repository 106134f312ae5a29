"""The list of keys."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QKeySequence

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.language.phrases import Phrase, fill, joined, live, plain, translate
from oldmaid_qt.widgets.controls.commands import COMMANDS
from oldmaid_qt.widgets.controls.reading import ReadingScreen


class KeysScreen(ReadingScreen):
    title = COMMANDS[Action.KEYS].words

    def __init__(self) -> None:
        lines: list[Phrase] = [
            #: In the list of keys.
            translate("Keys", "Arrows, Home, End or a digit: move along the cards"),
            #: In the list of keys.
            translate("Keys", "Enter or Space: take this card, or go on"),
            #: In the list of keys.
            translate("Keys", "Tab: move to your cards, the buttons and the players"),
            #: In the list of keys.
            translate("Keys", "Escape: stop talking and pause, or go back"),
        ]
        listed = (action for action in COMMANDS if keys_of(action) and action is not Action.PAUSE)
        super().__init__([*lines, *(live(partial(_key_line, action)) for action in listed)])


def _key_line(action: Action) -> Phrase:
    # Voices and readers pass over signs in silence.
    signs = {
        #: The name of a key.
        ",": translate("Keys", "Comma"),
        #: The name of a key.
        ".": translate("Keys", "Full stop"),
        #: The name of a key.
        "+": translate("Keys", "Plus"),
        #: The name of a key.
        "-": translate("Keys", "Minus"),
    }
    name = QKeySequence(keys_of(action)[0]).toString(QKeySequence.SequenceFormat.NativeText)
    key = joined([plain(name[:-1]), signs.get(name[-1], plain(name[-1]))], "")
    #: In the list of keys: "P: Pick for Me".
    return fill(translate("Keys", "{key}: {command}"), key=key, command=COMMANDS[action].words)
