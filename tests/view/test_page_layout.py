"""Each part of the table has a place on any phone or tablet."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.way import Way
from oldmaid_qt.view.cards import Slot, in_a_row
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.page_layout import lay_out_page, unit_of
from oldmaid_qt.view.table import table_view


@pytest.mark.parametrize("text_size", [100, 150, 300])
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 700), (768, 1024)])
def test_the_sentence_and_seventeen_cards_to_pick_from_are_in_view_together(play, size, text_size):
    session = play("--deal 4711")
    view = table_view(session.presenter.showing, on_a_phone=True)
    backs = in_a_row([Slot(numbered=True)] * 17, view.scene.view.rules)
    hand = view.hand._replace(slots=(view.hand.slots * 3)[:17])
    view = view._replace(middle=view.middle._replace(slots=backs), hand=hand)
    look = Look.chosen(Way(text_size=text_size), session.window.look.language, QSize(*size)).tight()
    room = look._replace(unit=unit_of(*size, look.unit)).room(size[0] - 8, size[1] - 8)
    layout = lay_out_page(view, room, is_over=False)
    boxes = [QRectF(*box) for box in (layout.bar.caption, *layout.boxes.values())]
    assert view.middle.is_awaited and not any(a.intersects(b) for a, b in combinations(boxes, 2))
    assert QRectF(0, 0, *size).contains(QRectF(*layout.boxes[Area.MIDDLE]))
    is_tall_large_print = text_size == 300 and size[1] > size[0]
    assert layout.tiles[Area.MIDDLE].width >= (56 if is_tall_large_print else 48)
    assert Action.MENU in [getattr(part, "action", None) for part in layout.boxes]
