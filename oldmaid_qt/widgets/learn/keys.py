"""The list of keys."""

from __future__ import annotations

from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.language.phrases import Phrase, fill, live, translate
from oldmaid_qt.people.way import Way
from oldmaid_qt.widgets.controls.key_names import key_name
from oldmaid_qt.widgets.controls.reading import ReadingScreen


class KeysScreen(ReadingScreen):
    title = COMMANDS[Action.KEYS].words
    is_calm = True

    def __init__(self, way: Way) -> None:
        lines: list[Phrase] = [
            #: In the list of keys.
            translate("Keys", "Arrows, Home, End or a digit: move along the cards"),
            #: In the list of keys.
            translate("Keys", "Enter or Space: take this card, or go on"),
            #: In the list of keys.
            translate("Keys", "Tab: move to your cards, the buttons and the players"),
            #: In the list of keys.
            translate("Keys", "Escape: stop talking and pause, or go back"),
            #: In the list of keys. Keep "Ctrl" as your keyboards have it.
            translate("Keys", "Ctrl by itself: skip what the voice is saying"),
        ]
        listed = (a for a in COMMANDS if keys_of(a, way) and a is not Action.PAUSE)
        super().__init__([*lines, *(live(partial(_key_line, action, way)) for action in listed)])


def _key_line(action: Action, way: Way) -> Phrase:
    key = key_name(keys_of(action, way)[0])
    #: In the list of keys: "P: Pick for Me".
    return fill(translate("Keys", "{key}: {command}"), key=key, command=COMMANDS[action].words)
