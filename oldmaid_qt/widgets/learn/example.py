"""A worked example on the real table, a step at a time."""

from __future__ import annotations

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.scenery import on_scenery
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import live, translate
from oldmaid_qt.presenter.example_steps import steps_of
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.presenter.state import GameInView, Showing, State
from oldmaid_qt.table.examples import Example
from oldmaid_qt.table.options import PLACES
from oldmaid_qt.view.buttons import Spot, TableButton
from oldmaid_qt.view.table import TableView, table_view
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.table.bar import Bar
from oldmaid_qt.widgets.table.tableau import Tableau

#: The button that shows an example's next step.
_NEXT = TableButton(Action.GO_ON, translate("Example", "Next"), "next", Spot.AFTER, is_main=True)
#: The button that shows an example's step before this one.
_BACK = translate("Example", "Back")
#: The button that leaves an example.
_CLOSE = translate("Example", "Close")
_BUTTONS = (
    _NEXT,
    TableButton(Action.BACK, _CLOSE, "close", is_needed=True),
    TableButton(Action.SAY_OLDER, _BACK, "back", Spot.BEFORE, is_needed=True),
    *(
        TableButton(a, COMMANDS[a].words, COMMANDS[a].icon)
        for a in (Action.SAY_AGAIN, Action.LANGUAGE)
    ),
)


class ExampleScreen(Screen):
    """Back from the first step, and Next from the last, return to the chapter."""

    fills_the_window = True

    def __init__(self, example: Example, guide: Guide) -> None:
        super().__init__()
        self.title, self.steps, self.step = example.title, steps_of(example), 0
        self._guide = guide
        self._bar = Bar(self, self._press, live(lambda: self.steps[self.step].line))
        self.caption, self.next = self._bar.caption, self._bar.button(_NEXT)
        self.tableau = Tableau(self, self._bar, self._view())

    @property
    def look(self) -> Look:
        return on_scenery(super().look.tight())

    def first_focus(self) -> QWidget:
        return self.next

    def scan_stops(self) -> list[Place]:
        return [stop for stop in super().scan_stops() if isinstance(stop.control, Button)]

    def entered(self) -> None:
        self._say()

    def arrange(self, column: Column) -> None:
        self.tableau.arrange(column)

    def refresh(self) -> None:
        super().refresh()
        self.tableau.pose()

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        self._bar.draw_ground(painter, area)

    def flights(self) -> list[Flight]:
        return self.tableau.flights()

    def navigate(self, action: Action, digit: int = 0) -> None:
        if not self._bar.turn_page(action):
            super().navigate(action, digit)

    def _view(self) -> TableView:
        game = GameInView(None, self.steps[self.step].scene, State.TELLING, PLACES[0])
        return table_view(Showing(self._guide.language, game))._replace(buttons=_BUTTONS)

    def _press(self, action: Action) -> None:
        if action in (Action.GO_ON, Action.SAY_OLDER):
            self._go(1 if action is Action.GO_ON else -1)
        elif action is Action.SAY_AGAIN:
            self._say()
        else:
            self.requested.emit(action, None)

    def _go(self, by: int) -> None:
        if not 0 <= self.step + by < len(self.steps):
            self.go_back()
            return
        self.step += by
        self.tableau.show(self._view())
        self.refresh()
        if by > 0 and self.tableau.view.scene is not self.tableau.before.scene:
            self.animate()
        self._say()

    def _say(self) -> None:
        self.caption.start_over()
        self.reveal(self.caption.geometry())
        self._guide.read_line(self.steps[self.step].line)
