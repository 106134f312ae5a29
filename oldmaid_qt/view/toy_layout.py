"""Where a place's toys go: in the gaps beside the animals, each at least a fingertip wide."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.view.measures import HEADROOM, SEATED_HEIGHT, Box, Room, Tiles

_LARGEST = 88
# From the middle of an animal, in the lengths of its art: to its side, and past its latest pair.
_SIDE, _PAIRS = 56, 80

Span = tuple[int, int]


def lay_out_toys(toys: Sequence[Toy], room: Room, friends: Box, seats: Tiles) -> dict[Toy, Box]:
    """Some stand on the table's edge and some float. Those that find no gap are left out."""
    if not toys:
        return {}
    largest = max(room.fingertip, min(room.px(_LARGEST), (friends.height - seats.foot) // 2))
    sides = (largest, (largest + room.fingertip) // 2, room.fingertip)
    return max((_at_one_size(toys, room, friends, seats, side) for side in sides), key=len)


def _at_one_size(
    toys: Sequence[Toy], room: Room, friends: Box, seats: Tiles, side: int
) -> dict[Toy, Box]:
    tall, scale = friends.height - seats.foot, seats.scale
    middles = [friends.x + (seat + 0.5) * seats.width for seat in range(seats.columns)]
    above_heads = tall - (SEATED_HEIGHT + HEADROOM) * scale
    rows = [(False, friends.y + tall - side, _PAIRS)] * (tall >= side)
    rows += [(True, friends.y + max(0, int(above_heads - side) // 2), _SIDE)] * (tall >= 2 * side)
    boxes = {}
    for floats, top, after in rows:
        taken = [(int(x - _SIDE * scale), int(x + after * scale)) for x in middles]
        gaps = _gaps([] if floats and above_heads >= side else taken, room.width)
        row = [toy for toy in toys if toy.floats == floats]
        for toy, left in zip(row, _spread(len(row), gaps, side), strict=False):
            left = room.width - left - side if room.is_mirrored else left  # Left stays left.
            boxes[toy] = Box(left, top, side, side)
    return boxes


def _gaps(taken: Sequence[Span], width: int) -> list[Span]:
    edges = [0, *(edge for span in taken for edge in span), width]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _spread(count: int, gaps: Sequence[Span], side: int) -> list[int]:
    """The left edges of up to so many, each put in the gap that has the most room for it."""
    counts = dict.fromkeys(gaps, 0)
    for _ in range(count):
        start, end = max(gaps, key=lambda gap: (gap[1] - gap[0]) / (counts[gap] + 1))
        counts[start, end] += (end - start) // (counts[start, end] + 1) >= side
    return [
        start + (end - start) * (2 * n + 1) // (2 * fits) - side // 2
        for (start, end), fits in counts.items()
        for n in range(fits)
    ]
