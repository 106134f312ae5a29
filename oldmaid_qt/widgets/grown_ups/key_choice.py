"""Changing which key does what."""

from __future__ import annotations

from functools import partial

from oldmaid_qt.input import keys
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.input.presses import Press
from oldmaid_qt.language.phrases import Phrase, live, translate
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.options.pressing import letter_keys
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.form import CheckBox
from oldmaid_qt.widgets.controls.key_names import key_name
from oldmaid_qt.widgets.controls.listening import ListeningScreen
from oldmaid_qt.widgets.controls.screen import Subscreen

_NAMES: dict[Action, tuple[str, Phrase]] = {
    **{action: (command.icon, command.words) for action, command in COMMANDS.items()},
    #: What a key does.
    Action.LEFT: ("keyboard", translate("Keys", "Move Left")),
    #: What a key does.
    Action.RIGHT: ("keyboard", translate("Keys", "Move Right")),
    Action.CHOOSE: ("hand", COMMANDS[Action.TAKE].words),
}


class KeyChoiceScreen(Subscreen):
    #: A button in the settings, and the heading of its screen.
    title = translate("Keys", "Change the Keys")
    for_grown_ups = True

    def __init__(self, editor: PersonEditor) -> None:
        super().__init__()
        self._editor = editor
        letters = CheckBox(self.sheet, letter_keys(editor))
        self._buttons = [letters, *map(self._button, keys.CHANGEABLE)]
        #: A button that undoes every change of keys.
        usual = translate("Keys", "The Usual Keys")
        self._buttons.append(Button(self.sheet, "icons/again", usual, self._reset))

    def _button(self, action: Action) -> Button:
        def key() -> Phrase:
            return key_name(*keys.keys_of(action, self._editor.way)[:1])

        icon, words = _NAMES[action]
        change = partial(self._change, action)
        return Button(self.sheet, f"icons/{icon}", words, change, detail=live(key))

    def _change(self, action: Action) -> None:
        self.open(NewKeyScreen(self._editor, action))

    def _reset(self) -> None:
        self._editor.choose(keys={})
        self.go_back()

    def arrange_body(self, column: Column) -> None:
        column.fill(self._buttons, 250)


class NewKeyScreen(ListeningScreen):
    hears_switches = False

    def __init__(self, editor: PersonEditor, action: Action) -> None:
        self._editor, self._action = editor, action
        self.title = _NAMES[action][1]
        #: Under the name of a command whose key is being changed.
        super().__init__(
            "icons/keyboard", translate("Keys", "Press the key that you want for this.")
        )

    def take(self, press: Press) -> bool:
        if press.device != "key":
            return False
        if keys.is_reserved(press.button):
            #: When an arrow, Enter, Tab or a digit is pressed as a new key.
            self.ask(translate("Keys", "The game needs that key. Press another, or Escape."))
        else:
            way = self._editor.way
            chosen = keys.with_key(way, self._action, press.button)
            self._editor.choose(keys=chosen)
            self.go_back()
        return True
