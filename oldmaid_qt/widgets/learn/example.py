"""A worked example on the real table, a step at a time."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import live, translate
from oldmaid_qt.presenter.example_steps import steps_of
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.table.examples import Example
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.commands import COMMANDS
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.labels import Caption
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.table.choreography import Choreography
from oldmaid_qt.widgets.table.tableau import Tableau


class ExampleScreen(Screen):
    """Back from the first step, and Next from the last, return to the chapter."""

    widest = 1400

    def __init__(self, example: Example, guide: Guide) -> None:
        super().__init__()
        self.title, self.steps, self.step = example.title, steps_of(example), 0
        self._guide, sheet = guide, self.sheet
        self.caption = Caption(sheet, live(lambda: self.steps[self.step].line))
        self.tableau = Tableau(sheet, self.steps[0].scene, self.caption)
        #: The button that shows an example's next step.
        self.next = Button(
            sheet,
            "icons/next",
            translate("Example", "Next"),
            lambda: self._go(1),
            primary=True,
        )
        self._buttons = [
            #: The button that shows an example's step before this one.
            Button(sheet, "icons/back", translate("Example", "Back"), lambda: self._go(-1)),
            self.next,
            Button(
                sheet, "icons/speaker", COMMANDS[Action.SAY_AGAIN].words, self._say, repeats=True
            ),
            self.button_for(Action.LANGUAGE),
            #: The button that leaves an example.
            Button(sheet, "icons/close", translate("Example", "Close"), self.go_back),
        ]

    def first_focus(self) -> QWidget:
        return self.next

    def scan_stops(self) -> list[Place]:
        return [stop for stop in super().scan_stops() if isinstance(stop.control, Button)]

    def entered(self) -> None:
        self._guide.read_line(self.steps[self.step].line)

    def flights(self) -> list[Flight]:
        return Choreography(self.tableau, self.flight_layer).flights()

    def _go(self, by: int) -> None:
        if not 0 <= self.step + by < len(self.steps):
            self.go_back()
            return
        self.step += by
        before = self.tableau.scene
        self.tableau.show(self.steps[self.step].scene)
        self.refresh()
        if by > 0 and self.tableau.scene is not before:
            self.animate()
        self._say()

    def _say(self) -> None:
        self.reveal(self.caption.geometry())
        self._guide.read_line(self.steps[self.step].line)

    def arrange(self, column: Column) -> None:
        # Where little is in view at once, Back and Next stay right under the words.
        near = 2 if column.is_narrow else 0
        self.tableau.arrange(column, self._buttons[near:], under_caption=self._buttons[:near])
