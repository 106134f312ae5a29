"""What must hold on every screen."""

import importlib
import pkgutil
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSortFilterProxyModel, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem, QWidget

from oldmaid_qt import widgets
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.widgets.controls.listening import ListeningScreen
from oldmaid_qt.widgets.controls.lists import LinesView
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.table.open_hands import OpenHand
from tests.widgets.accessible import name_of, role_of
from tests.widgets.ink import lift_text
from tests.widgets.tour import tour

SIZES = [(800, 600), (1366, 768), (1920, 1080)]
FEW_CHOOSERS = ("theme", "variant", "speech")


def focusable(screen):
    return [
        child
        for child in screen.findChildren(QWidget)
        if child.isVisible() and child.focusPolicy() != Qt.FocusPolicy.NoFocus
        if not isinstance(child.parent(), TileView)
    ]


def kinds_of(base):
    leaves = {kind for sub in base.__subclasses__() for kind in kinds_of(sub)}
    return leaves or {base}


@pytest.mark.slowest
def test_the_tour_misses_no_screen(play):
    for module in pkgutil.walk_packages(widgets.__path__, f"{widgets.__name__}."):
        importlib.import_module(module.name)  # Or one that loads late would not count.
    session = play()
    assert {type(session.screen) for _ in tour(session)} >= kinds_of(Screen)


def test_every_action_has_a_handler(play):
    dispatcher = play().app.dispatcher
    assert [action for action in Action if not dispatcher.handles(action)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "language",
    ["en", *(pytest.param(c, marks=pytest.mark.slowest) for c in catalogs.available()[1:])],
)
def test_every_control_is_named_and_tab_reaches_it(play, language):
    session = play(f"--lang {language}")
    for name in tour(session):
        controls, start, reached = focusable(session.screen), session.focus, set()
        assert start in controls, name
        for _ in controls:
            session.key("Tab")
            reached.add(session.focus)
        assert (reached, session.focus) == (set(controls), start), name
        for control in controls:
            assert name_of(control).strip(), (name, control)
            assert role_of(control) is not QAccessible.Role.Client, (name, control)
            rows = range(control.count) if isinstance(control, TileView) else ()
            assert all(
                control.model().index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in rows
            ), name


@pytest.mark.slowest
def test_a_switch_reaches_every_button_but_those_that_it_has_no_use_for(play):
    session = play(switches=2, scan="all")
    for name in tour(session, choosers=FEW_CHOOSERS):
        if isinstance(session.screen, ListeningScreen):  # It takes the press as its answer.
            continue
        stops, reached = session.screen.scan_stops(), set()
        for _ in range(len(stops) + 1):
            session.key("Space")
            reached.add(session.focus)
        buttons = {c for c in session.screen.controls if hasattr(c, "primary")}
        assert {session.words_on(b) for b in buttons - reached} <= {"Take This Card", "Pause"}, name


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
        assert is_in_front or not one.geometry().intersects(other.geometry()), (name, one, other)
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


@pytest.mark.slowest
@pytest.mark.parametrize("text_size", [100, 300])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_at_any_size(play, size, text_size):
    session = play(f"--text-size {text_size} --lang fr", size=size)
    for name in tour(session, choosers=FEW_CHOOSERS):
        assert_nothing_is_clipped(session, name)


@pytest.mark.slowest
@pytest.mark.parametrize("text_size", [100, 300])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("table", ["--players 8", "--players 2 --variant color-pairs --pace step"])
def test_the_fullest_tables_fit_and_the_focused_card_stays_in_view(play, size, text_size, table):
    session = play(f"--deal 2 {table} --text-size {text_size}", size=size)
    screen = session.screen
    assert screen.hand.count == 26 or screen.players.count == 7
    assert_nothing_is_clipped(session, table)
    for _ in screen.controls:
        for key in ("Tab", "End") if isinstance(session.focus, TileView) else ("Tab",):
            session.key(key)
            view = session.focus
            has_rows = isinstance(view, TileView) and view.count
            area = view.row_rect(view.row) if has_rows else view.geometry()
            assert screen.sheet.visibleRegion().boundingRect().contains(area), view


def test_the_usual_table_needs_no_scrolling_in_the_smallest_window(play):
    session = play("--deal 4711")
    for _ in session.until(lambda: session.over):
        assert not session.screen.verticalScrollBar().isVisible()
        session.key("Return")


@pytest.mark.qt_log_ignore("This plugin does not support")
@pytest.mark.parametrize("size", [(895, 416), (837, 384)], ids=["1366x768", "1280x720"])
def test_the_usual_table_fits_a_small_screen_at_150_percent_scaling(play, size):
    session = play("--deal 4711")
    session.window.setMinimumSize(*size)  # As the game does on such a screen.
    session.resize(*size)
    assert not session.screen.verticalScrollBar().isVisible()
    assert min(min(c.width(), c.height()) for c in session.screen.controls) * 1.5 >= 64


def test_a_list_draws_and_names_a_row_by_its_roles_alone(play):
    session = play("--deal 4711")
    session.land()
    hand, proxy = session.screen.hand, QSortFilterProxyModel()
    proxy.setSourceModel(hand.cards)
    proxy.setFilterFixedString("6 of 6")

    def drawn(index):
        picture, option = QImage(hand.tile, QImage.Format.Format_RGB32), QStyleOptionViewItem()
        picture.fill(0)
        option.rect = picture.rect()
        with QPainter(picture) as painter:
            hand.delegate.paint(painter, option, index)
        return picture

    last = proxy.mapToSource(proxy.index(0, 0))
    assert last.row() == 5
    assert drawn(proxy.index(0, 0)) == drawn(last) != drawn(hand.cards.index(0))
