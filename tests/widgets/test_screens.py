"""What must hold on every screen."""

import importlib
import pkgutil

import pytest
from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem, QWidget

from oldmaid_qt import widgets
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.widgets.controls.listening import ListeningScreen
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tiles import TileView
from tests.widgets.accessible import name_of, role_of
from tests.widgets.clipping import FEW_CHOOSERS, assert_nothing_is_clipped
from tests.widgets.switch_user import lit
from tests.widgets.tour import tour

SIZES = [(800, 600), (1366, 768), (1920, 1080)]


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
            reached |= {stop.control for stop in lit(session)}
        buttons = {c for c in session.screen.controls if hasattr(c, "primary")}
        assert {session.words_on(b) for b in buttons - reached} <= {"Take This Card", "Pause"}, name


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
