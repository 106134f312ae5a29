"""How to Play: the list of chapters, and a chapter that can read itself aloud."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import Card, Label
from oldmaid_qt.models.cards import CardsModel, Slot
from oldmaid_qt.narration.rulebook import CHAPTERS, differences
from oldmaid_qt.narration.text import Line, fill
from oldmaid_qt.play.examples import EXAMPLES
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.reading import ReadingScreen
from oldmaid_qt.widgets.controls.views import CardsView
from oldmaid_qt.widgets.learn.example import ExampleScreen

translate = QCoreApplication.translate


class HowToPlayScreen(ReadingScreen):
    def __init__(self, context: Context) -> None:
        controller = context.controller
        setup = controller.setup if controller.under_way else Setup.chosen(context.preferences.now)
        super().__init__(context, differences(setup.rules))
        self._show_me = context.commands["practice"].button(self.sheet, primary=True)
        self.chapters = [
            Button(self.sheet, chapter.picture, chapter.title, partial(_open, context, number))
            for number, chapter in enumerate(CHAPTERS)
        ]

    def title(self) -> str:
        return self.context.commands["rules"].words()

    def arrange_body(self, column: Column) -> None:
        column.add(self.list)
        column.add_centered(self._show_me, 300)
        column.grid(self.chapters, 250)


def _open(context: Context, number: int) -> None:
    context.screens.push(ChapterScreen(context, number))


def _open_example(context: Context, name: str) -> None:
    context.screens.push(ExampleScreen(context, EXAMPLES[name]))


def _slot(code: str) -> Slot:
    faces = () if code == "?" else tuple(map(Card.parse, code.rstrip("!").split("+")))
    return Slot(faces, label=Label.CERTAIN if code.endswith("!") else None)


def _example_words(name: str) -> str:
    #: A button: "Example: First pairs".
    return fill(translate("Rules", "Example: {title}"), title=EXAMPLES[name].title()).shown


class ChapterScreen(ReadingScreen):
    def __init__(self, context: Context, number: int) -> None:
        self.chapter = CHAPTERS[number]
        super().__init__(context, self.chapter.lines())
        sheet, model = self.sheet, CardsModel()
        model.set_rows([_slot(code) for code in self.chapter.cards.split()])
        #: The name of the cards that illustrate a chapter.
        self._picture = CardsView(sheet, model, lambda: translate("Rules", "Picture"))
        self.read = Button(
            sheet, "icons/speaker", self._read_words, self._toggle_reading, primary=True
        )
        self._buttons = [self.read]
        for name in self.chapter.examples:
            show = partial(_open_example, context, name)
            self._buttons.append(Button(sheet, "icons/eye", partial(_example_words, name), show))
        if number + 1 < len(CHAPTERS):
            #: A button in How to Play.
            self._buttons.append(
                Button(
                    sheet,
                    "icons/next",
                    lambda: translate("Rules", "Next Chapter"),
                    partial(_open, context, number + 1),
                )
            )
        context.speaker.idle.connect(self._read_on)
        context.speaker.began.connect(self._stop_if_cut)

    def title(self) -> str:
        return self.chapter.title()

    def _read_words(self) -> str:
        #: A button that speaks the chapter, or stops it.
        return translate("Rules", "Read to Me")

    def _toggle_reading(self) -> None:
        reading = self.list.lit is not None
        self.context.speaker.hush()
        self._read_line(None if reading else 0)

    def _read_line(self, row: int | None) -> None:
        self.list.lit = row
        self.read.picture = "icons/speaker" if row is None else "icons/pause"
        self.refresh()
        if row is not None:
            self.reveal(self.list.row_rect(row))
            self.context.speaker.say(self.list.lines.rows[row], resumes=False)

    def _read_on(self) -> None:
        if self.list.lit is not None:
            self._read_line(self.list.lit + 1 if self.list.lit + 1 < self.list.count else None)

    def _stop_if_cut(self, line: Line) -> None:
        if self.list.lit is not None and line is not self.list.lines.rows[self.list.lit]:
            self._read_line(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self.list.lit, self.read.picture = None, "icons/speaker"
        super().hideEvent(event)

    def first_focus(self) -> QWidget:
        return self.read

    def arrange_body(self, column: Column) -> None:
        if column.is_narrow:  # Little is in view at once, so the words come first.
            column.add(self.read)
            column.add(self.list)
            column.add(self._picture)
            column.grid(self._buttons[1:], 190)
        else:
            column.add(self._picture)
            column.grid(self._buttons, 190)
            column.add(self.list)
