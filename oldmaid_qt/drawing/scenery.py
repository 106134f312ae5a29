"""Where the picture of a place goes, and the colors of what lies on it."""

from functools import cache

from PySide6.QtCore import QRectF

from oldmaid_qt.drawing.figures import OUTLINE
from oldmaid_qt.drawing.look import Look, contrast
from oldmaid_qt.people.themes import THEMES

_WIDTH, _HEIGHT, _TABLE_EDGE = 1600, 900, 400  # In the art.
_COLORS = THEMES["felt"]._replace(panel="#351d14", line=OUTLINE)


@cache
def is_light(color: str) -> bool:
    return contrast(color, "black") > contrast(color, "white")


def on_scenery(look: Look) -> Look:
    """Every place has a dark table. A light theme lays its own cloth over that."""
    return (
        look._replace(theme=_COLORS)
        if look.has_scenery and not is_light(look.theme.table)
        else look
    )


def place_box(width: int, height: int, table_edge: int) -> QRectF:
    """Just large enough to fill the window, with the table's edge where the animals sit."""
    below = (height - table_edge) / (_HEIGHT - _TABLE_EDGE)
    scale = max(width / _WIDTH, table_edge / _TABLE_EDGE, below) * 1.005
    left, top = (width - _WIDTH * scale) / 2, table_edge - _TABLE_EDGE * scale
    return QRectF(left, top, _WIDTH * scale, _HEIGHT * scale)
