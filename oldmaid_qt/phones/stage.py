"""One page's table: it lays each view out for the page's size, and knows what a finger is on."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize

from oldmaid_qt.drawing.boxes import around
from oldmaid_qt.drawing.drops import dropped, may_be_carried
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.drawing.poses import Poses
from oldmaid_qt.drawing.scenery import on_scenery
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.people.way import Way
from oldmaid_qt.phones.files import art_path
from oldmaid_qt.phones.game_picture import GamePicture
from oldmaid_qt.phones.motions import Motions
from oldmaid_qt.phones.nodes import Nodes, box_style
from oldmaid_qt.phones.pictures import Part, Pictures
from oldmaid_qt.presenter.state import Showing, State
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.page_layout import lay_out_page, unit_of
from oldmaid_qt.view.table import table_view

_ROWS = {"middle": Area.MIDDLE, "hand": Area.HAND}
_MARGIN = 4
_NOTES_LETTERS, _NOTES_SHARE = 18, 0.24  # The most of the height that a note may have.
_LEAST_NOTE = 48  # A finger closes it.
_LETTER_WIDTH, _LINE_HEIGHT = 0.62, 1.25  # In ems.

Card = tuple[Area, int]


class Stage:
    def __init__(self, clock: Clock, redraw: Callable[[], None]) -> None:
        self.motions = Motions(clock, redraw)
        self._nodes: Nodes | None = None
        self._poses: Poses | None = None
        self._game: object = None

    def start_over(self) -> None:
        """For a page that has none of what was sent before."""
        self._nodes = None
        self.motions.start_over()

    @property
    def left_out(self) -> list[TableButton]:
        """The buttons for which there was no room."""
        plan = self.motions.plan
        return [button for button in plan.view.buttons if button not in plan.boxes] if plan else []

    def picture(
        self, showing: Showing, pictures: Pictures, way: Way, size: QSize, note: str, moment: str
    ) -> Part:
        assert showing.game is not None
        if showing.game.identity is not self._game:
            self._game = showing.game.identity
            self.motions.start_over()
        view, is_over = table_view(showing, on_a_phone=True), showing.game.state is State.OVER
        look = _look_of(way, pictures, size)._replace(deck=view.scene.deck)
        if self._nodes is None or self._nodes.look != look:
            self._nodes = Nodes(look)
        self._nodes.begin_a_picture()
        margin, letters = look.px(_MARGIN), look.text_px(_NOTES_LETTERS)
        width, top = size.width() - 2 * margin, _height_of(note, letters, size)
        # Large print has no room to spare, so there a note makes the page longer.
        room = look.room(width, size.height() - 2 * margin - top * (not look.large_print))
        layout = lay_out_page(view, room, is_over=is_over)
        if note and not look.large_print:  # It gives way to cards that can be no smaller.
            top = max(_LEAST_NOTE, min(top, size.height() - 2 * margin - int(layout.height)))
        plan = Plan(view, layout, look, QRectF(margin, margin + top, width, layout.height))
        game = GamePicture(plan, self.motions, self._nodes, pictures, moment)
        self._poses, parts = game.poses, game.parts()
        style = box_style(QRectF(margin, margin, width, top)) | {"fontSize": f"{letters}px"}
        close = art_path("icons/close", look.theme.text)
        parts |= {"note": note, "noteStyle": style, "noteIcon": close} if note else {}
        screen = pictures.screen("ending" if is_over else "table", view.caption, look.theme)
        return screen | parts | self._nodes.news()

    def card(self, name: str) -> Card | None:
        """The one that has this id on the page."""
        row, _, place = name.partition("-")
        plan, area = self.motions.plan, _ROWS.get(row)
        if plan and area and area in plan.boxes and place.isdecimal():
            return (area, int(place)) if int(place) < len(plan.row(area).slots) else None
        return None

    def words_of(self, card: Card) -> Phrase:
        assert self.motions.plan
        return self.motions.plan.row(card[0]).slots[card[1]].words

    def point_at(self, card: Card) -> None:
        """The giver's eyes follow a finger, and so does a paw that is to take a card."""
        assert self.motions.plan and self._poses
        if card[0] is Area.MIDDLE:
            self.motions.looked_at = card[1]
        else:
            self.motions.tempt(self._poses, self.motions.plan.card(*card))

    def drop(self, card: Card, at: QPointF) -> tuple[Action, int | tuple[int, int]] | None:
        plan = self.motions.plan
        if not (plan and may_be_carried(plan, *card)):
            return None
        wish = dropped(plan, *card, at)
        if wish and wish[0] is Action.TAKE:
            self.motions.let_go = card[1], around(at, plan.card(*card).size())
        return wish


def _look_of(way: Way, pictures: Pictures, size: QSize) -> Look:
    look = Look.chosen(way, pictures.language, size).tight()
    unit = unit_of(size.width(), size.height(), look.unit)
    return on_scenery(look._replace(unit=unit, text_unit=unit * look.zoom))


def _height_of(note: str, letters: int, size: QSize) -> int:
    """The page makes the words smaller, or scrolls them, if this is too little."""
    if not note:
        return 0
    across = max(1, int(size.width() / letters / _LETTER_WIDTH) - 6)
    lines = sum(-(-len(line) // across) for line in note.splitlines())
    wanted = int((lines * _LINE_HEIGHT + 1) * letters)
    return max(_LEAST_NOTE, min(wanted, int(size.height() * _NOTES_SHARE)))
