"""The list that a drop-down opens. Choosing applies the choice and goes back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QElapsedTimer, QLocale
from PySide6.QtWidgets import QApplication, QWidget

from oldmaid_qt.language.typed import bare_letters
from oldmaid_qt.options.option import Choice, Option
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.form import picture_of
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen


class Chooser(Subscreen):
    """Typing the start of a choice moves to it. `then` is called after a choice."""

    for_grown_ups = takes_letters = True

    def __init__(self, option: Option, then: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self.option, self.title, self._then = option, option.title, then
        self.has_globe = option.name != "language"
        self._about = TextLabel(self.sheet, option.detail, 16, bold=False)
        self._choices = option.choices()
        self.buttons = [self._button(choice) for choice in self._choices]
        self._typed, self._since_typing = "", QElapsedTimer()

    @property
    def kind(self) -> object:
        return self.option.name

    def _button(self, choice: Choice) -> Button:
        choose = partial(self._choose, choice)
        button = Button(self.sheet, picture_of(choice), choice.title, choose, detail=choice.detail)
        button.make_checkable(lambda: self.option.value() == choice.value, one_of_many=True)
        return button

    def _choose(self, choice: Choice) -> None:
        self.option.choose(choice.value)
        self.go_back()
        self._then()
        self.option.then(choice.value)

    def type_letter(self, letter: str) -> None:
        """A letter that goes on no word begins a new one, and leads to the next such choice."""
        timer, focus = self._since_typing, self.focusWidget()
        goes_on = timer.isValid() and timer.elapsed() < 2 * QApplication.keyboardInputInterval()
        timer.start()
        here = self.buttons.index(focus) if focus in self.buttons else -1
        tries = [(self._typed + letter, max(0, here))] * goes_on + [(letter, here + 1)]
        for typed, first in tries:
            for place in (*range(first, len(self.buttons)), *range(first)):
                names = (
                    self.look.shown(self._choices[place].title),
                    self._choices[place].also_called,
                )
                if any(bare_letters(name).startswith(bare_letters(typed)) for name in names):
                    self._typed = typed
                    self.focus_on(self.buttons[place])
                    return

    def first_focus(self) -> QWidget:
        return next((button for button in self.buttons if button.isChecked()), self.back)

    def arrange_body(self, column: Column) -> None:
        if column.look.shown(self.option.detail):
            column.add(self._about)
        for button in self.buttons:
            if code := button.words(column.look.language).voice_language:
                button.setLocale(QLocale(code))  # So that a reader changes its voice too.
        explained = any(column.look.shown(button.detail) for button in self.buttons)
        column.fill(self.buttons, 380 if explained else 250)
