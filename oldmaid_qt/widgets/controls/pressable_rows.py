"""Rows that take a reader's Press. Qt's own take only Toggle, which VoiceOver never sends them."""

from __future__ import annotations

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QListView, QWidget

ARE_NEEDED = sys.platform == "darwin"


class PressableRows(QObject):
    """Each row of the list gets a hidden widget, since Qt looks after a widget's interface."""

    def __init__(self, view: QListView, press: Callable[[int], None]) -> None:
        super().__init__(view)
        self.view, self.press = view, press
        self._rows: list[_Row] = []

    def row(self, number: int) -> _Row:
        while len(self._rows) <= number:
            self._rows.append(_Row(self, len(self._rows)))
        return self._rows[number]


class _Row(QWidget):
    def __init__(self, rows: PressableRows, number: int) -> None:
        super().__init__(rows.view, visible=False)
        self.rows, self.number = rows, number


class _ListFace(QAccessibleWidget):
    def __init__(self, rows: PressableRows) -> None:
        super().__init__(rows.view, QAccessible.Role.Grouping)
        self._rows, self._view = rows, rows.view

    def childCount(self) -> int:
        return self._view.model().rowCount()

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        is_there = 0 <= index < self.childCount()
        return QAccessible.queryAccessibleInterface(self._rows.row(index)) if is_there else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        row = child.object()
        return row.number if isinstance(row, _Row) and row.rows is self._rows else -1

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        return self.child(self._view.currentIndex().row()) if self._view.hasFocus() else None


class _RowFace(QAccessibleWidget):
    def __init__(self, row: _Row) -> None:
        super().__init__(row, QAccessible.Role.Button)
        self._row, self._view = row, row.rows.view

    def text(self, kind: QAccessible.Text) -> str:
        index = self._view.model().index(self._row.number, 0)
        name = index.data(Qt.ItemDataRole.AccessibleTextRole) or index.data()
        return name or "" if kind is QAccessible.Text.Name else ""

    def rect(self) -> QRect:
        area = self._view.visualRect(self._view.model().index(self._row.number, 0))
        return QRect(self._view.viewport().mapToGlobal(area.topLeft()), area.size())

    def state(self) -> QAccessible.State:
        state, view = QAccessible.State(), self._view
        state.focusable = True
        state.focused = view.hasFocus() and view.currentIndex().row() == self._row.number
        state.invisible = not view.isVisible() or self._row.number >= view.model().rowCount()
        return state

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction()]

    def doAction(self, name: str) -> None:
        if name in self.actionNames() and not self.state().invisible:
            self._row.rows.press(self._row.number)


def _interface(_: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, _Row):
        return _RowFace(target)
    rows = target.findChild(PressableRows) if isinstance(target, QListView) else None
    return _ListFace(rows) if rows else None


QAccessible.installFactory(_interface)
