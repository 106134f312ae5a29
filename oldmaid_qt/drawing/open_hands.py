"""A seat's cards in a game with open hands: a frame, their owner's face, and where the cards go."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from oldmaid_qt.drawing.boxes import flipped, inset, part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Marks, Panel, Picture, Words, badge
from oldmaid_qt.view.measures import Box, Tiles, card_size
from oldmaid_qt.view.seats import Part, Seat

GAP, RADIUS = 1, 14
_EDGE = 7


def face_width(width: float, height: float, look: Look) -> int:
    return int(min(height - 2 * look.px(_EDGE), width // 4))


def open_tiles(width: int, height: int, face: int, count: int, look: Look) -> tuple[Tiles, Box]:
    """And the box that they fill, beside a face of this width."""
    edge, around = look.px(_EDGE), 2 * look.px(GAP)
    room = Box(edge + face, edge, width - face - 2 * edge, height - 2 * edge)
    across, down = card_size(count, room.width, room.height, around, tallest=2.1)
    rows = max(1, -(-count // max(1, (room.width - 1) // (across + around))))
    tiles = Tiles(across + around, down + around, max(1, -(-count // rows)), rows)
    return tiles, room.centered(tiles.size[0], min(room.height, tiles.size[1]))


def frame_marks(whole: QRectF, face: int, seat: Seat, look: Look) -> Marks:
    """The frame is thick for whoever takes, and dashed for whoever holds out their cards."""
    theme, in_play = look.theme, seat.part in (Part.TAKING, Part.GIVING)
    box = inset(whole, look.px(2))
    edge = theme.accent if in_play and not theme.spotlight else theme.text
    thickness = look.unit * (3 if in_play else 1)
    frame = Panel(box, look.px(RADIUS), theme.panel, edge, thickness, seat.part is Part.GIVING)
    if not face:
        return [frame] if seat.cards else []
    inner, width = inset(box, look.px(4)), face + look.px(1)
    owner = flipped(QRectF(inner.x(), inner.y(), width, inner.height()), box, look.is_mirrored)
    name, size = part(owner, 0.04, 0.68, 0.92, 0.32), 15 * look.text_unit
    star = QRectF(0, 0, box.height() * 0.6, box.height() * 0.6)
    star.moveCenter(flipped(inner.adjusted(width, 0, 0, 0), box, look.is_mirrored).center())
    return [
        frame,
        Picture(part(owner, 0, 0, 1, 0.68), seat.player.face, mood=seat.mood, dim=theme.spotlight),
        Words(name, look.shown(seat.name), size, theme.text, is_one_line=True),
        *(badge(star, "icons/star", look) if seat.part is Part.SAFE else ()),
    ]
