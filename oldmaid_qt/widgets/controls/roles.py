"""Gives a label the role that it really plays.

Orca reads out every plain label on entering a screen, which would repeat the caption.
"""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QLabel


class RoleLabel(QLabel):
    role = QAccessible.Role.StaticText

    def set_words(self, words: str) -> None:
        self.setText(words)
        if self.accessibleName() != words:
            self.setAccessibleName(words)


def _interface(_: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, RoleLabel) and target.role is not QAccessible.Role.StaticText:
        return QAccessibleWidget(target, target.role)
    return None


QAccessible.installFactory(_interface)
