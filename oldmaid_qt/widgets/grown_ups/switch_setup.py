"""Setting up a switch, by pressing it."""

from __future__ import annotations

from oldmaid_qt.input.presses import Press
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.narration.controller_words import why_no_controllers
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.people.way import Way
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.key_names import key_name
from oldmaid_qt.widgets.controls.listening import ListeningScreen
from oldmaid_qt.widgets.controls.pad_names import pad_part_name

#: A heading and a button. A switch is one large button in place of a keyboard.
PRESS_YOUR_SWITCH = translate("Switch", "Press your switch")
#: The switch of someone who has not chosen one.
_ANY_PRESS = translate("Switch", "Any press")
_DEVICES = {
    #: What someone's switch is.
    "mouse": translate("Switch", "A mouse button"),
    #: What someone's switch is.
    "tap": translate("Switch", "A tap on the screen"),
    #: What someone's switch is.
    "pad": translate("Switch", "A game controller"),
}


def switch_words(way: Way) -> Phrase:
    device, _, button = way.switch.partition(":")
    if device == "pad":
        return joined([_DEVICES[device], pad_part_name(button)], ", ")
    return _DEVICES.get(device, key_name(button) if button else _ANY_PRESS)


def lacks_a_switch(way: Way) -> bool:
    return not all((way.switch, way.second_switch)[: way.switches])


class SwitchScreen(ListeningScreen):
    title = PRESS_YOUR_SWITCH

    def __init__(self, editor: PersonEditor) -> None:
        self._editor = editor
        self._has_two, self._first = editor.way.switches == 2, ""
        #: Under "Press your switch".
        one = translate("Switch", "It can be any key, a mouse button, a tap or a game controller.")
        #: Under "Press your switch", for someone with two.
        first = translate("Switch", "First press the switch that moves the highlight.")
        request: Phrase = first if self._has_two else one
        if lack := why_no_controllers():
            request = joined([first, lack]) if self._has_two else lack
        super().__init__("ways/switch", request)
        self._any = Button(self.sheet, "icons/switch", _ANY_PRESS, lambda: self._keep("", ""))

    def take(self, press: Press) -> bool:
        if press.device == "key" and press.button.startswith("Ctrl+"):
            return False
        if self._has_two and self._first in ("", press.name):
            self._first = press.name
            #: After the first of two switches has been pressed.
            self.ask(translate("Switch", "Now press the other switch, which chooses."))
        elif self._has_two:
            self._keep(self._first, press.name)
        else:
            self._keep(press.name, "")
        return True

    def _keep(self, switch: str, second: str) -> None:
        self._editor.choose(switch=switch, second_switch=second)
        self.go_back()

    def arrange_body(self, column: Column) -> None:
        super().arrange_body(column)
        column.add_centered(self._any, 300)
