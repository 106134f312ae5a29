"""Puts options on a screen, each as the control that suits it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.options.option import Choice, Kind, Option
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.form import CheckBox, DropDown, PictureChoice
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.slider import Slider

HALF_WIDTH = 250


class OptionControls:
    """`chosen` is called with an option's name, after a choice from its list or its pictures."""

    def __init__(self, screen: Screen, chosen: Callable[[str], None] = lambda name: None) -> None:
        self._screen, self._chosen = screen, chosen
        self._controls: dict[int, QWidget] = {}
        self._pictures: dict[int, list[PictureChoice]] = {}

    def of(self, option: Option) -> QWidget:
        if id(option) not in self._controls:
            self._controls[id(option)] = self._made(option)
        return self._controls[id(option)]

    def pictures(self, option: Option, *, shows_words: bool) -> list[PictureChoice]:
        def choose(choice: Choice) -> None:
            option.choose(choice.value)
            self._screen.refresh()
            self._chosen(option.name)

        if id(option) not in self._pictures:
            made = partial(PictureChoice, self._screen.sheet, option, shows_words=shows_words)
            self._pictures[id(option)] = [made(c, partial(choose, c)) for c in option.choices()]
            self._pictures[id(option)][0].detail = option.title  # Heard on coming to the row.
        return self._pictures[id(option)]

    def arrange(self, column: Column, options: Sequence[Option], least: int = HALF_WIDTH) -> None:
        """Those that apply. Check boxes begin a row of their own."""
        shown = (option for option in options if option.applies())
        for _, run in groupby(shown, lambda option: option.kind is Kind.CHECK_BOX):
            column.fill([self.of(option) for option in run], least)

    def _made(self, option: Option) -> QWidget:
        def say_if_on_top(words: Phrase) -> None:
            if screen.isVisible():
                screen.message_shown.emit(words)

        def then() -> None:
            if sample := option.sample:
                screen.after_the_focus_is_named(partial(say_if_on_top, sample))
            self._chosen(option.name)

        screen = self._screen
        if option.kind is Kind.CHECK_BOX:
            return CheckBox(screen.sheet, option)
        if option.kind is Kind.SLIDER:
            return Slider(screen.sheet, option)
        return DropDown(screen.sheet, option, lambda: screen.open(Chooser(option, then)))
