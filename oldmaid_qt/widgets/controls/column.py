"""Places a screen's widgets from the top down, reflowing them to any width and text size.

Qt's layouts cannot change their number of columns, or size cards by the room that is left.
"""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import Look


class Column:
    """Only notes places. Their order is also the order of Tab and of switch scanning."""

    def __init__(self, look: Look, width: int, room: int) -> None:
        self.look, self.width, self.room = look, width, room
        self.y = self._left = 0
        self.places: dict[QWidget, QRect] = {}

    @property
    def is_narrow(self) -> bool:
        return self.width < self.look.px(600)

    @property
    def room_left(self) -> int:
        return self.room - self.y

    def part(self, x: int, width: int) -> Column:
        """A narrower column from here down. Filling it does not move this one on."""
        part = Column(self.look, width, self.room)
        part.y, part._left, part.places = self.y, self._left + x, self.places
        return part

    def put(self, widget: QWidget, x: int, width: int, height: int, down: int = 0) -> None:
        """Place a widget in the current row, without moving on."""
        self.places[widget] = QRect(self._left + x, self.y + down, width, height)

    def skip(self, height: int) -> None:
        self.y += height

    def add(self, widget: QWidget, height: int | None = None) -> None:
        height = widget.heightForWidth(self.width) if height is None else height
        self.put(widget, 0, self.width, height)
        self.skip(height)

    def add_centered(self, widget: QWidget, most_width: int) -> None:
        width = min(self.width, self.look.px(most_width))
        height = widget.heightForWidth(width)
        self.put(widget, (self.width - width) // 2, width, height)
        self.skip(height)

    def grid(self, widgets: Sequence[QWidget], least_width: int, least_height: int = 0) -> None:
        """Fill even rows with cells at least `least_width` units wide."""
        for row, cell, height in self._rows(widgets, least_width):
            height = max(height, least_height)
            left = (self.width - len(row) * cell) // 2
            for place, widget in enumerate(row):
                self.put(widget, left + place * cell, cell, height)
            self.skip(height)

    def fill(self, widgets: Sequence[QWidget], least_width: int) -> None:
        """In columns that are the same however few the widgets, as on a form."""
        across = max(1, self.width // self.look.px(least_width))
        cell = self.width // across
        for first in range(0, len(widgets), across):
            row = widgets[first : first + across]
            height = max(widget.heightForWidth(cell) for widget in row)
            for place, widget in enumerate(row):
                self.put(widget, place * cell, cell, height)
            self.skip(height)

    def grid_height(self, widgets: Sequence[QWidget], least_width: int) -> int:
        return sum(height for _, _, height in self._rows(widgets, least_width))

    def _rows(
        self, widgets: Sequence[QWidget], least_width: int
    ) -> list[tuple[Sequence[QWidget], int, int]]:
        if not widgets:
            return []
        most = max(1, self.width // self.look.px(least_width))
        columns = -(-len(widgets) // -(-len(widgets) // most))
        cell = self.width // columns
        rows = (widgets[start : start + columns] for start in range(0, len(widgets), columns))
        return [(row, cell, max(widget.heightForWidth(cell) for widget in row)) for row in rows]
