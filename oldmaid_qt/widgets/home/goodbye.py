"""What comes in place of a deal, once the games that a grown-up allowed have been played."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.narration.answers import GOODBYE
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.view import buttons
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.picture_page import PicturePage, read_on_opening
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.grown_ups.gate import FOR_GROWN_UPS, GateScreen
from oldmaid_qt.widgets.paint.goodbye import draw_goodbye


class GoodbyeScreen(Screen):
    """`let_in` is called for a grown-up who has passed the gate, whether or not the lock is on."""

    title = buttons.GOODBYE
    centered = for_a_child = True

    def __init__(self, guide: Guide, let_in: Callable[[], None]) -> None:
        super().__init__()
        self._guide = guide
        self.page = PicturePage(self.sheet, draw_goodbye, GOODBYE, self._say)
        self._way_on = Button(
            self.sheet, "icons/lock", FOR_GROWN_UPS, lambda: self.open(GateScreen(let_in))
        )

    @property
    def look(self) -> Look:
        """The picture is the message, so large print must not push it out of view."""
        return super().look.tight()

    def first_focus(self) -> QWidget:
        return self.page  # One more eager press only says it again.

    def entered(self) -> None:
        read_on_opening(self, self.page, self._guide, self._say)

    def _say(self) -> None:
        self._guide.read_line(GOODBYE)

    def arrange(self, column: Column) -> None:
        look, page = column.look, self.page
        page.picture_height, page.text_size = 0, 18 if look.large_print else 26
        width = min(column.width, look.text_px(260))
        button = self._way_on.heightForWidth(width)
        room = column.room_left - page.heightForWidth(column.width) - button
        page.picture_height = max(look.px(120), min(room, column.width * 11 // 20))
        column.add(page)
        column.put(self._way_on, column.width - width, width, button)
        column.skip(button)
