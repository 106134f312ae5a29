"""How a control asks for an action: through the screen that it is on."""

from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action


class Place(NamedTuple):
    """A control, and for a list one of its rows."""

    control: QWidget
    row: int = 0


def request(asker: QObject, action: Action, target: object = None) -> None:
    while not hasattr(asker, "requested"):
        parent = asker.parent()
        assert parent is not None, "a control is always on a screen"
        asker = parent
    asker.requested.emit(action, target)
