"""The choices for printing a deck. The computer's own viewer then prints the pages."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.engine import Rules
from oldmaid_qt.language.phrases import Phrase, joined, live, translate
from oldmaid_qt.options.option import Choice, Kind, Option
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.options import OptionControls
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.decks.handing_over import hand_over
from oldmaid_qt.widgets.decks.printing import pdf_of, usual_print_options
from oldmaid_qt.widgets.decks.rules_page import name_of_the_game

#: Above the choices for printing.
_HOW = translate(
    "Print",
    "Print at actual size, on both sides, turning on the long edge. "
    "For plain backs, print only the odd pages.",
)


class PrintScreen(Subscreen):
    #: A button, and its screen.
    title = translate("Print", "Print This Deck")
    for_grown_ups = True

    def __init__(self, deck: Deck, rules: Rules) -> None:
        super().__init__()
        self._deck, self._rules, self.options = deck, rules, usual_print_options()
        self._result: Phrase | None = None
        self.message = TextLabel(
            self.sheet, live(lambda: joined([self._result, _HOW])), 20, bold=False
        )
        papers = [
            #: A size of paper.
            Choice("a4", translate("Print", "A4")),
            #: A size of paper, used in North America.
            Choice("letter", translate("Print", "Letter")),
        ]
        sizes = [
            #: A size of printed card.
            Choice("usual", translate("Print", "Usual, nine to a page")),
            #: A size of printed card.
            Choice("giant", translate("Print", "Giant, two to a page")),
        ]
        inks = [
            #: How much ink to use.
            Choice("full", translate("Print", "Full color")),
            #: How much ink to use.
            Choice("spare", translate("Print", "Little ink, to color in")),
        ]
        self._rows = [
            #: A choice for printing.
            self._row("paper", translate("Print", "Paper"), papers),
            #: A choice for printing.
            self._row("card_size", translate("Print", "Size of the cards"), sizes),
            #: A choice for printing.
            self._row("ink", translate("Print", "Ink"), inks),
        ]
        #: A button that saves a PDF file and opens it.
        make = translate("Print", "Make the Pages")
        self._make = Button(self.sheet, "icons/printer", make, self._make_pages, primary=True)

    def first_focus(self) -> QWidget:
        return self._make

    def _row(self, name: str, title: Phrase, choices: Sequence[Choice]) -> QWidget:
        def choose(value: str) -> None:
            self.options = self.options._replace(**{name: value})

        def value() -> object:
            return getattr(self.options, name)

        return OptionControls(self).of(
            Option(name, Kind.LIST, title, value, choose, lambda: choices)
        )

    def _make_pages(self) -> None:
        pdf = pdf_of(self._deck, self._rules, self.options, self.look.language)
        title = self.look.shown(name_of_the_game(self._deck, self._rules))
        path, self._result = hand_over(title, ".pdf", pdf)
        self.show_message(self.message, self._result)
        if path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(path))

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        column.fill(self._rows, 250)
        column.add_centered(self._make, 400)
