"""Gives a label or a frame the role that it really plays.

Orca reads out every plain label on entering a screen, which would repeat the caption.
"""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QFrame, QLabel, QWidget


class RoleLabel(QLabel):
    role = QAccessible.Role.StaticText

    def set_words(self, words: str) -> None:
        self.setText(words)
        if self.accessibleName() != words:
            self.setAccessibleName(words)


class RoleFrame(QFrame):
    role: QAccessible.Role | None = None


def _interface(_: str, target: QObject) -> QAccessibleInterface | None:
    role = target.role if isinstance(target, RoleLabel | RoleFrame) else None
    if isinstance(target, QWidget) and role and role is not QAccessible.Role.StaticText:
        return QAccessibleWidget(target, role)
    return None


QAccessible.installFactory(_interface)
