"""A screen that waits for one press, such as that of a switch that is being set up."""

from __future__ import annotations

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.presses import Press
from oldmaid_qt.language.phrases import Phrase, live
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing, TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint.art import draw_art


class ListeningScreen(Subscreen):
    for_grown_ups = True
    has_globe = has_gear = False
    hears_switches = True  # Otherwise a switch still scans, and can reach Back.

    def __init__(self, picture: str, request: Phrase) -> None:
        super().__init__()
        self._request, self._has_tabbed = request, False
        self._picture = Drawing(
            self.sheet,
            live(lambda: self.title),
            lambda painter, box, look: draw_art(painter, box, picture, color=look.theme.text),
        )
        self.message = TextLabel(self.sheet, live(lambda: self._request), 24, bold=False)

    def hear(self, press: Press) -> bool:
        """Whether it has taken the press. Esc leads out, and so does Tab and then Enter."""
        if press.device != "key":
            return self.take(press)
        if press.action in (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL):
            self._has_tabbed = True
            return False
        leaves = press.action is Action.PAUSE or (
            self._has_tabbed and press.action is Action.CHOOSE
        )
        return not leaves and self.take(press)

    def take(self, press: Press) -> bool:
        raise NotImplementedError

    def ask(self, request: Phrase) -> None:
        self._request = request
        self.show_message(self.message, request)

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        column.add(self._picture, max(column.look.px(112), column.width // 3))
