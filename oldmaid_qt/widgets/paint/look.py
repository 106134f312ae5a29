"""Finding the look that is in force for a widget."""

from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import Look


def look_of(widget: QWidget) -> Look:
    """That of the nearest widget around it to have one: its screen, or else the window."""
    while (look := getattr(widget, "look", None)) is None:
        parent = widget.parentWidget()
        assert parent is not None, "a widget is always in the window"
        widget = parent
    assert isinstance(look, Look)
    return look
