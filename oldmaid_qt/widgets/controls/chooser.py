"""One setting's choices, as large radio buttons. Choosing applies it and goes back."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.option import Choice, Option
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.settings.options import LANGUAGE


class Chooser(Subscreen):
    for_grown_ups = True

    def __init__(self, context: Context, option: Option) -> None:
        self.option, self.has_globe = option, option is not LANGUAGE
        super().__init__(context)
        self._about = TextLabel(self.sheet, lambda: option.detail(context), 20, bold=False)
        self.buttons = [self._button(choice) for choice in option.choices(context)]

    @property
    def kind(self) -> object:
        return self.option

    def _button(self, choice: Choice) -> Button:
        choose = partial(self._choose, choice)
        button = Button(self.sheet, choice.picture, choice.title, choose, detail=choice.detail)
        button.make_checkable(
            lambda: self.option.value(self.context) == choice.value, one_of_many=True
        )
        if choice.language:
            button.language = choice.language
            button.setLocale(QLocale(choice.language))  # So that a reader changes its voice too.
        return button

    def _choose(self, choice: Choice) -> None:
        self.option.choose(self.context, choice.value)
        self.context.screens.back()

    def title(self) -> str:
        return self.option.title()

    def first_focus(self) -> QWidget:
        return next((button for button in self.buttons if button.isChecked()), self.back)

    def arrange_body(self, column: Column) -> None:
        if self._about.words():
            column.add(self._about)
        explained = any(button.detail() for button in self.buttons)
        column.grid(self.buttons, 380 if explained else 250)
