"""Marks as a page draws them: a tree of boxes, each with its style and any movement."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from oldmaid_qt.drawing.flights import EASING, FADES_FROM, Flight
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import (
    DIMMED,
    Clipped,
    Common,
    Group,
    Kept,
    Line,
    Mark,
    Marks,
    Panel,
    Picture,
    Polygon,
    Rank,
    Tag,
    Words,
)
from oldmaid_qt.phones.files import art_path

Node = dict[str, Any]
Style = dict[str, str]

_MOST_DRAWINGS = 800
_FRAME_MS, _MOST_FRAMES = 45, 32  # The browser fills in between them.
_CAPITAL_HEIGHT, _DIGIT_WIDTH = 0.72, 0.66  # In ems.


class Timing(NamedTuple):
    """A page starts a movement when it first meets its `name`."""

    name: int
    ms: int
    delay: int = 0
    times: int = 1
    easing: str = "linear"

    def of(self, frames: Sequence[dict[str, Any]]) -> Node:
        return {"motion": self._asdict() | {"frames": frames}}

    @property
    def shares(self) -> list[float]:
        steps = max(1, min(_MOST_FRAMES, self.ms // _FRAME_MS))
        return [step / steps for step in range(steps + 1)]


class Nodes:
    """A page keeps each drawing that it is sent, by number, until it is told to start over."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self._numbers: dict[Hashable, int] = {}
        self._unsent: dict[int, list[Node]] = {}
        self._latest: dict[Hashable, tuple[object, Node]] = {}
        self._count = 0
        self._starts_over = True

    def begin_a_picture(self) -> None:
        if len(self._numbers) > _MOST_DRAWINGS:
            self._numbers, self._latest, self._starts_over = {}, {}, True

    def news(self) -> Node:
        news = {"drawings": self._unsent, "startsOver": self._starts_over}
        self._unsent, self._starts_over = {}, False
        return news

    def kept(self, state: Hashable, make: Callable[[], list[Node]]) -> Node:
        if state not in self._numbers:
            parts = make()
            self._count += 1
            self._numbers[state], self._unsent[self._count] = self._count, parts
        return {"is": "group", "drawing": self._numbers[state]}

    def latest(self, place: Hashable, state: object, make: Callable[[], Node]) -> Node:
        """Made again only when the state at this place changes, since a move changes few."""
        if place not in self._latest or self._latest[place][0] != state:
            self._latest[place] = state, make()
        return self._latest[place][1]

    def of(self, marks: Iterable[Mark]) -> list[Node]:
        return [self._node(mark) for mark in marks]

    def film(self, marks_at: Callable[[float], Marks], timing: Timing) -> list[Node]:
        """The same marks in other places, for each share of the time. The last ones stay."""
        return self._filmed([marks_at(share) for share in timing.shares], timing)

    def flight(self, flight: Flight, name: int) -> Node:
        timing, size = Timing(name, flight.length_ms, flight.start_ms), flight.picture.box.size()
        sides = self.of(filter(None, (flight.picture, flight.turned)))

        def frame(box: QRectF, opacity: float) -> dict[str, Any]:
            scale = box.width() / size.width(), box.height() / size.height()
            return {"transform": _moved(box.topLeft(), 0, scale), "opacity": opacity}

        if flight.turned or flight.wiggles:
            moments = [flight.start_ms + round(share * flight.length_ms) for share in timing.shares]
            frames = [frame(flight.box(now), flight.opacity(now)) for now in moments]
            for is_turned, side in enumerate(sides if flight.turned else ()):
                side |= timing.of(
                    [{"opacity": int(flight.is_turned(at) == is_turned)} for at in moments]
                )
        else:  # A browser can work out a straight way by itself.
            timing, whole = timing._replace(easing=EASING), {"offset": FADES_FROM, "opacity": 1}
            frames = [frame(flight.source, 1), whole, frame(flight.target, 1 - flight.fades)]
        return {"is": "flight", "parts": sides} | timing.of(frames)

    def _filmed(self, frames: Sequence[Sequence[Mark]], timing: Timing) -> list[Node]:
        nodes = []
        for versions in zip(*frames, strict=True):
            last = versions[-1]
            if all(version is last for version in versions):
                nodes.append(self._node(last))
                continue
            inner = [v.marks for v in versions if isinstance(v, Group | Clipped)]
            node = self._node(last, self._filmed(inner, timing) if inner else None)
            styles = [self._style(version, last) for version in versions]
            moving = [
                name for name, value in styles[0].items() if any(s[name] != value for s in styles)
            ]
            moves = timing.of([{name: style[name] for name in moving} for style in styles])
            nodes.append(node | moves if moving else node)
        return nodes

    def _node(self, mark: Mark, parts: list[Node] | None = None) -> Node:
        node: Node = {"is": "panel", "style": self._style(mark, mark)}
        match mark:
            case Picture():
                return node | {"is": "art", "src": art_path(mark.art, mark.color, mark.mood)}
            case Words():
                kind = "line" if mark.is_one_line else "lines"
                return node | {"is": "words", "parts": [{"is": kind, "text": mark.text}]}
            case Rank():
                return node | {"is": "rank", "text": mark.text}
            case Tag():
                name: list[Node] = [{"is": "line", "text": mark.name}]
                name += [] if mark.cards is None else [{"is": "count", "text": str(mark.cards)}]
                return node | {"is": "words", "parts": [{"is": "tag", "parts": name}]}
            case Group():
                return node | {"is": "group", "parts": parts or self.of(mark.marks)}
            case Clipped():
                back = {"transform": _moved(-mark.box.topLeft())}
                inside = {"is": "group", "style": back, "parts": parts or self.of(mark.marks)}
                return node | {"is": "clipped", "parts": [inside]}
            case Kept():
                state = (*mark.state, round(mark.box.width()), round(mark.box.height()))
                return node | self.kept(state, lambda: self.of(mark.make()))
            case Common():
                return self.kept(mark.state, lambda: self.of(mark.make()))
        return node

    def _style(self, mark: Mark, at_rest: Mark) -> Style:
        match mark:
            case Picture():
                style = box_style(mark.box) | ({"opacity": f"{DIMMED}"} if mark.dim else {})
                return style | ({"transform": "scaleX(-1)"} if mark.is_flipped else {})
            case Panel():
                line = (
                    f"{_px(mark.thickness)} {'dashed' if mark.is_dashed else 'solid'} {mark.edge}"
                )
                return box_style(mark.box) | {
                    "borderRadius": _px(mark.radius + mark.thickness / 2),
                    "background": mark.fill or "none",
                    "border": line if mark.edge else "0",
                }
            case Line():
                assert isinstance(at_rest, Line)
                return _line_style(mark, at_rest)
            case Polygon():
                box = QPolygonF(mark.corners).boundingRect()
                corners = (corner - box.topLeft() for corner in mark.corners)
                shape = f"polygon({','.join(f'{_px(c.x())} {_px(c.y())}' for c in corners)})"
                return box_style(box) | {
                    "background": mark.fill,
                    "clipPath": shape,
                    "webkitClipPath": shape,
                }
            case Words():
                weight = "600" if mark.is_bold else "400"
                return box_style(mark.box) | {
                    "fontSize": _px(mark.pixels),
                    "color": mark.color,
                    "fontWeight": weight,
                }
            case Rank():
                return self._rank_style(mark)
            case Tag():
                return box_style(mark.box) | {"fontSize": _px(mark.pixels)}
            case Group():
                return {
                    "transform": _moved(mark.at, mark.angle, mark.scale),
                    "opacity": f"{mark.opacity:g}",
                }
            case Clipped():
                return box_style(mark.box)
            case Common():
                return {}
        return {"transform": _moved(mark.box.topLeft())}

    def _rank_style(self, rank: Rank) -> Style:
        box, widest = rank.box, rank.box.width() / len(rank.text) / _DIGIT_WIDTH
        size = min(box.height() / _CAPITAL_HEIGHT, widest * (1.7 if self.look.large_print else 1.3))
        narrowed = f"scaleX({min(1, widest / size):.2f})"
        return box_style(box) | {"fontSize": _px(size), "color": rank.color, "transform": narrowed}


def box_style(box: QRectF) -> Style:
    left, top, width, height = box.x(), box.y(), box.width(), box.height()
    return {"left": _px(left), "top": _px(top), "width": _px(width), "height": _px(height)}


def _line_style(line: Line, at_rest: Line) -> Style:
    """It is stretched from its length at rest.

    A busy browser lets a change of width lag behind the transforms, and an arm would come apart.
    """
    way, rest = line.end - line.start, at_rest.end - at_rest.start
    length, cap = max(1, math.hypot(rest.x(), rest.y())), line.width / 2 * line.is_round
    stretch = math.hypot(way.x(), way.y()) / length
    turned = _moved(line.start, math.degrees(math.atan2(way.y(), way.x())), (stretch, 1))
    return {
        "width": _px(length + 2 * cap),
        "height": _px(line.width),
        "borderRadius": _px(cap),
        "background": line.color,
        "transform": f"{turned} translate({_px(-cap)},{_px(-line.width / 2)})",
    }


def _moved(to: QPointF, angle: float = 0, scale: tuple[float, float] = (1, 1)) -> str:
    """As a matrix, so that between two frames a browser turns it the short way round."""
    return f"matrix({_turn(angle, *scale)},{to.x():.1f},{to.y():.1f})"


@lru_cache(maxsize=1024)
def _turn(angle: float, across: float, down: float) -> str:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    across, down = max(0.001, across), max(0.001, down)
    return f"{cos * across:.4g},{sin * across:.4g},{-sin * down:.4g},{cos * down:.4g}"


@lru_cache(maxsize=4096)
def _px(length: float) -> str:
    return f"{length:.5g}px"
