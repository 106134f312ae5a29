"""A worked example on the real table, a step at a time."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from oldmaid_qt.play.examples import Example
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.labels import Caption
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.table.choreography import Choreography
from oldmaid_qt.widgets.table.tableau import Tableau

translate = QCoreApplication.translate


class ExampleScreen(Screen):
    """Back from the first step, and Next from the last, return to the chapter."""

    widest = 1400

    def __init__(self, context: Context, example: Example) -> None:
        super().__init__(context)
        self._example, self.steps, self.step = example, example.steps(), 0
        sheet = self.sheet
        self.caption = Caption(sheet, lambda: self.steps[self.step].line().shown)
        self.tableau = Tableau(sheet, self.steps[0].scene, self.caption)
        #: The button that shows an example's next step.
        self.next = Button(
            sheet,
            "icons/next",
            lambda: translate("Example", "Next"),
            lambda: self._go(1),
            primary=True,
        )
        self._buttons = [
            #: The button that shows an example's step before this one.
            Button(sheet, "icons/back", lambda: translate("Example", "Back"), lambda: self._go(-1)),
            self.next,
            Button(
                sheet, "icons/speaker", context.commands["again"].words, self._say, repeats=True
            ),
            context.commands["language"].button(sheet),
            #: The button that leaves an example.
            Button(
                sheet, "icons/close", lambda: translate("Example", "Close"), context.screens.back
            ),
        ]

    def title(self) -> str:
        return self._example.title()

    def first_focus(self) -> QWidget:
        return self.next

    def scan_stops(self) -> list[tuple[QWidget, int]]:
        return [stop for stop in super().scan_stops() if isinstance(stop[0], Button)]

    def entered(self) -> None:
        self.context.speaker.say(self.steps[self.step].line, resumes=False)

    def flights(self) -> list[Flight]:
        return Choreography(self.tableau, self.flight_layer).flights()

    def _go(self, by: int) -> None:
        if not 0 <= self.step + by < len(self.steps):
            self.context.screens.back()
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
        self.context.speaker.cut_in(self.steps[self.step].line)

    def arrange(self, column: Column) -> None:
        # Where little is in view at once, Back and Next stay right under the words.
        near = 2 if column.is_narrow else 0
        self.tableau.arrange(column, self._buttons[near:], under_caption=self._buttons[:near])
