"""Checks that a screen shows all of itself."""

from itertools import combinations

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.controls.lists import LinesView
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.table.open_hands import OpenHand
from tests.widgets.ink import lift_text

FEW_CHOOSERS = ("theme", "variant", "speech")


def assert_nothing_is_clipped(session, name, may_shorten=False):
    session.land()
    screen = session.screen
    shown = [c for c in screen.sheet.children() if isinstance(c, QWidget) and c.isVisible()]
    assert screen.sheet.width() == screen.viewport().width(), name
    for widget in shown:
        assert screen.sheet.rect().contains(widget.geometry()), (name, widget)
        for row in range(widget.count if isinstance(widget, TileView) else 0):
            tile = widget.row_rect(row)
            assert widget.geometry().contains(tile), (name, widget, row)
            # The cards of an open hand all do the same, so the whole list is the target.
            is_a_target = not isinstance(widget, LinesView | OpenHand)
            assert not is_a_target or min(tile.width(), tile.height()) >= 64, name
    for control in screen.controls:
        least = 44 if isinstance(control, LinesView) else 64
        assert min(control.width(), control.height()) >= least, (name, control)
    table = getattr(screen, "tableau", None)
    for one, other in combinations(shown, 2):
        is_in_front = (
            table and table.view.scene.finding and {one, other} == {table.fan, table.friends}
        )
        is_in_a_gap = table and other in table.toys.buttons.values()  # See test_toys.py.
        is_in_a_gap = (is_in_a_gap and one is table.friends) or (
            table and one in table.toys.buttons.values() and other is table.fan
        )
        assert is_in_front or is_in_a_gap or not one.geometry().intersects(other.geometry()), (
            name,
            one,
            other,
        )
    for ink in lift_text(screen.sheet)[1]:
        blank = 0.35 * ink.pixels if ink.area.height() > 1.45 * ink.pixels else 0
        inked = ink.area.adjusted(0, blank, 0, -blank)
        assert ink.allowed.adjusted(-1, -1, 1, 1).contains(inked), (name, ink)
        assert QRectF(screen.sheet.rect()).contains(inked), (name, ink)
        assert may_shorten or "…" not in ink.text, (name, ink)
        # Where a screen must not scroll, only the sentence and the cards are sure to grow.
        assert ink.pixels >= 7 * screen.look.zoom * screen.look.unit / screen.look.text_unit, (
            name,
            ink,
        )
