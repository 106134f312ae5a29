"""The settings, and the options for the next game: groups of large rows, applied at once."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets import dealing
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button, Words
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Heading
from oldmaid_qt.widgets.controls.option import Option
from oldmaid_qt.widgets.controls.screen import Screen, Subscreen
from oldmaid_qt.widgets.paint.text import START
from oldmaid_qt.widgets.settings import options
from oldmaid_qt.widgets.setup import game_options

translate = QCoreApplication.translate


def option_row(screen: Screen, option: Option) -> Button:
    """A check box, or a button that shows the value and opens the choices."""
    context, icon = screen.context, f"icons/{option.icon}"
    if option.is_switch:

        def flip() -> None:
            option.choose(context, not option.value(context))

        row = Button(screen.sheet, icon, option.title, flip, detail=lambda: option.detail(context))
        row.make_checkable(lambda: bool(option.value(context)))
        return row

    def choose() -> None:
        context.screens.push(Chooser(context, option))

    return Button(
        screen.sheet, icon, option.title, choose, detail=lambda: option.value_text(context)
    )


class OptionsScreen(Subscreen):
    for_grown_ups = True

    def __init__(self, context: Context, groups: Sequence[tuple[Words, Sequence[Option]]]) -> None:
        super().__init__(context)
        self._groups = [
            (
                Heading(self.sheet, heading, 22, align=START),
                [option_row(self, option) for option in group],
            )
            for heading, group in groups
        ]

    def arrange_body(self, column: Column) -> None:
        for heading, rows in self._groups:
            column.skip(column.look.px(8))
            column.add(heading)
            column.grid(rows, 340)


class SettingsScreen(OptionsScreen):
    def __init__(self, context: Context) -> None:
        context.speaker.voice.start()  # It has to be running to list its voices.
        super().__init__(context, options.GROUPS)
        hearing = self._groups[1][1]
        hearing.append(context.commands["natural"].button(self.sheet))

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
        dealing.deal(self.context, Setup.chosen(self.context.preferences.now))

    def title(self) -> str:
        return self.context.commands["options"].words()

    def arrange_body(self, column: Column) -> None:
        super().arrange_body(column)
        column.add(self._deal)
