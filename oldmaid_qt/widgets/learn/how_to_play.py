"""How to Play: the game in pictures, the chapters, and a chapter that can read itself aloud."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.engine import Card, Label, Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.narration.rulebook import CHAPTERS, differences
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.table.examples import EXAMPLES
from oldmaid_qt.view.cards import Slot, in_a_row
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.following import connect_while
from oldmaid_qt.widgets.controls.lists import CardsView
from oldmaid_qt.widgets.controls.reading import ReadingScreen
from oldmaid_qt.widgets.learn.example import ExampleScreen
from oldmaid_qt.widgets.learn.picture_strip import PictureStrip


class HowToPlayScreen(ReadingScreen):
    title = COMMANDS[Action.HOW_TO_PLAY].words

    def __init__(
        self, rules: Rules, guide: Guide, *, deck: Deck = USUAL, maid_wins: bool = False
    ) -> None:
        self._deck = deck
        super().__init__(differences(rules, maid_wins=maid_wins))
        self.strip = PictureStrip(self, rules, deck, guide, maid_wins=maid_wins)
        self._show_me = self.button_for(Action.PRACTICE, primary=True)

        def open_chapter(number: int) -> None:
            self.open(ChapterScreen(number, guide))

        self.chapters = [
            Button(self.sheet, chapter.picture, chapter.title, partial(open_chapter, number))
            for number, chapter in enumerate(CHAPTERS)
        ]

    @property
    def look(self) -> Look:
        return super().look._replace(deck=self._deck)

    def first_focus(self) -> QWidget:
        return self.strip.pages[0]

    def arrange_body(self, column: Column) -> None:
        self.strip.add_to(column)
        column.add_centered(self._show_me, 300)
        column.add(self.list)
        column.grid(self.chapters, 250)


def _slot(code: str) -> Slot:
    faces = () if code == "?" else tuple(map(Card.parse, code.rstrip("!").split("+")))
    return Slot(faces, label=Label.CERTAIN if code.endswith("!") else None)


def _example_words(name: str) -> Phrase:
    #: A button: "Example: First pairs".
    return fill(translate("Rules", "Example: {title}"), title=EXAMPLES[name].title)


class ChapterScreen(ReadingScreen):
    def __init__(self, number: int, guide: Guide) -> None:
        chapter = CHAPTERS[number]
        self.title, self._lines, self._guide = chapter.title, chapter.lines(), guide
        super().__init__(self._lines)
        sheet, model = self.sheet, CardsModel()
        model.set_rows(in_a_row([_slot(code) for code in chapter.cards.split()], Rules()))
        #: The name of the cards that illustrate a chapter.
        self._picture = CardsView(sheet, model, translate("Rules", "Picture"))
        #: A button that speaks the chapter, or stops it.
        read = translate("Rules", "Read to Me")
        self.read = Button(sheet, "icons/speaker", read, self._toggle_reading, primary=True)
        self._buttons = [self.read]
        for name in chapter.examples:
            show = partial(self._open_example, name)
            self._buttons.append(Button(sheet, "icons/eye", _example_words(name), show))
        if number + 1 < len(CHAPTERS):
            #: A button in How to Play.
            words = translate("Rules", "Next Chapter")
            go_on = partial(self._open_chapter, number + 1)
            self._buttons.append(Button(sheet, "icons/next", words, go_on))
        connect_while(self, guide.reading_moved, self._light)

    def _open_example(self, name: str) -> None:
        self.open(ExampleScreen(EXAMPLES[name], self._guide))

    def _open_chapter(self, number: int) -> None:
        self.open(ChapterScreen(number, self._guide))

    def _toggle_reading(self) -> None:
        if any(line.lit for line in self.list.lines.rows):
            self._guide.hush()
        else:
            self._guide.read_page(self._lines)

    def _light(self, row: int | None) -> None:
        self.list.lines.light(row)
        self.read.picture = "icons/speaker" if row is None else "icons/pause"
        self.read.update()
        if row is not None:
            self.reveal(self.list.row_rect(row))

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
