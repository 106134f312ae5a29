"""The sentence and the buttons of the table, the curtain, the ending or an example."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Phrase, live
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.view.buttons import TableButton, is_a_question
from oldmaid_qt.view.layout import Area, Layout
from oldmaid_qt.view.measures import Room
from oldmaid_qt.view.table import TableView
from oldmaid_qt.widgets.controls.caption import Caption
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.controls.screen import MARGIN, Screen
from oldmaid_qt.widgets.paint.scenery import draw_place

_PAGE_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class Bar:
    """It puts its own widgets, and those of its screen, where a layout says."""

    def __init__(
        self,
        screen: Screen,
        press: Callable[[Action], None],
        words: Phrase,
        aloud: Phrase | None = None,
    ) -> None:
        self._screen, self._press = screen, press
        self.caption = Caption(screen.sheet, words, aloud)
        self._buttons: dict[tuple[Action, str], RoundButton] = {}
        # A notice in large print would fill the window, so it is read on the Menu screen.
        notice = live(lambda: screen.notice or NOTHING)
        self._to_notice = TableButton(Action.MENU, notice, "notice", is_main=True, is_needed=True)
        self.table_edge, self._has_edge, self._place = 0, False, ""

    def button(self, wanted: TableButton) -> RoundButton:
        action, key = wanted.action, (wanted.action, wanted.icon)
        if key not in self._buttons:
            self._buttons[key] = RoundButton(
                self._screen.sheet,
                None,
                wanted.words,
                partial(self._press, action),
                primary=wanted.is_main,
                repeats=is_a_question(action),
            )
        button = self._buttons[key]
        button.picture, button.mood = wanted.art or f"icons/{wanted.icon}", wanted.mood
        button.is_for_fun = action in (Action.MIX_CARDS, Action.PLAY_WITH_TOY)
        return button

    def arrange(
        self,
        column: Column,
        view: TableView,
        lay_out: Callable[[TableView, Room], Layout],
        parts: Mapping[Area | int | Toy, QWidget],
    ) -> Plan:
        look = column.look
        if self._screen.notice and look.large_print:
            view = view._replace(buttons=(*view.buttons, self._to_notice))
        layout = lay_out(view, look.room(column.width, column.room_left))
        margin = look.px(MARGIN)
        whole = QRectF(margin, margin + column.y, column.width, layout.height)
        self.caption.signs = () if look.large_print else view.signs
        sentence = layout.bar.caption
        self.caption.put(column, sentence.width, sentence.height, sentence.x)
        for key, box in (*layout.boxes.items(), *layout.bar.buttons.items()):
            widget = self.button(key) if isinstance(key, TableButton) else parts[key]
            if isinstance(widget, RoundButton):
                widget.is_labelled = key in layout.labelled
            column.put(widget, box.x, box.width, box.height, box.y)
        self.table_edge = column.y + layout.table_edge + margin
        self._place, self._has_edge = view.scenery, layout.has_edge
        column.skip(layout.height)
        return Plan(view, layout, look, whole)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        screen = self._screen
        size, edge = screen.sheet.size(), self.table_edge
        draw_place(painter, area, size, self._place, edge, screen.look, marks_edge=self._has_edge)

    def turn_page(self, action: Action) -> bool:
        """Whether the action was one that turns the sentence's page."""
        if turns := action in _PAGE_TURNS and self.caption.page_count > 1:
            self.caption.turn(_PAGE_TURNS[action])
            self._screen.reveal(self.caption.geometry())
        return turns
