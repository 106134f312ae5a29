"""The settings, and the options for the next game: groups of large rows, applied at once."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.table_setup import Setup
from oldmaid_qt.widgets import game_options, options
from oldmaid_qt.widgets.column import Column
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button, Words
from oldmaid_qt.widgets.controls.labels import Heading
from oldmaid_qt.widgets.option import Option
from oldmaid_qt.widgets.paint.text import START
from oldmaid_qt.widgets.screen import Subscreen
from oldmaid_qt.widgets.screens.chooser import Chooser

translate = QCoreApplication.translate


class OptionsScreen(Subscreen):
    def __init__(self, context: Context, groups: Sequence[tuple[Words, Sequence[Option]]]) -> None:
        super().__init__(context)
        self._groups = [
            (Heading(self.sheet, heading, 22, align=START), [self._row(option) for option in group])
            for heading, group in groups
        ]

    def _row(self, option: Option) -> Button:
        context, icon = self.context, f"icons/{option.icon}"
        if option.is_switch:
            flip = lambda: option.choose(context, not option.value(context))  # noqa: E731
            row = Button(self.sheet, icon, option.title, flip, detail=option.detail)
            row.make_checkable(lambda: bool(option.value(context)))
            return row
        return Button(
            self.sheet,
            icon,
            option.title,
            lambda: context.screens.push(Chooser(context, option)),
            detail=lambda: option.value_text(context),
        )

    def arrange_body(self, column: Column) -> None:
        for heading, rows in self._groups:
            column.skip(column.look.px(8))
            column.add(heading)
            column.grid(rows, 340)


class SettingsScreen(OptionsScreen):
    def __init__(self, context: Context) -> None:
        context.speaker.voice.start()  # It has to be running to list its voices.
        super().__init__(context, options.GROUPS)

    def title(self) -> str:
        return self.context.commands["settings"].words()


class GameOptionsScreen(OptionsScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, game_options.GROUPS)
        #: The button that starts a game with the options above it.
        self._deal = Button(
            self.sheet,
            "icons/play",
            lambda: translate("Options", "Deal the Cards"),
            self._start,
            primary=True,
        )

    def _start(self) -> None:
        self.context.controller.start(Setup.chosen(self.context.preferences.now))

    def title(self) -> str:
        return self.context.commands["options"].words()

    def arrange_body(self, column: Column) -> None:
        super().arrange_body(column)
        column.add(self._deal)
