"""Which part of a picture is on its card."""

from __future__ import annotations

from typing import NamedTuple

FACE = (660, 948)  # In pixels. It has the shape of a card less its rim.
MOST_ZOOM = 4.0

Size = tuple[int, int]
Window = tuple[float, float, float, float]  # Left, top, width and height, in pixels.


class Framing(NamedTuple):
    """The card's middle is at `x` and `y`, as shares of the picture once that is turned.

    At a `zoom` of 1 the picture just fills the card. `turns` are quarters, clockwise.
    Each `size` is the picture's before it is turned.
    """

    x: float = 0.5
    y: float = 0.5
    zoom: float = 1
    turns: int = 0

    def turned_size(self, size: Size) -> Size:
        return (size[1], size[0]) if self.turns % 2 else size

    def zoom_for(self, size: Size, part: tuple[float, float] | None = None) -> float:
        """The one at which a part of this size just fits, or else the whole picture."""
        width, height = self.turned_size(size)
        across, down = part or (width, height)
        return min(FACE[0] / across, FACE[1] / down) / max(FACE[0] / width, FACE[1] / height)

    def within(self, size: Size) -> Framing:
        """As near as it can be without sliding off the picture."""
        zoomed = self._replace(zoom=max(self.zoom_for(size), min(self.zoom, MOST_ZOOM)))
        (width, height), (across, down) = self.turned_size(size), zoomed._shown(size)
        return zoomed._replace(x=_inside(self.x, across / width), y=_inside(self.y, down / height))

    def window(self, size: Size) -> Window:
        """It reaches past the picture where that does not fill the card."""
        now, (width, height) = self.within(size), self.turned_size(size)
        across, down = now._shown(size)
        return now.x * width - across / 2, now.y * height - down / 2, across, down

    def is_whole(self, size: Size) -> bool:
        return self.zoom <= self.zoom_for(size) * 1.001

    def moved(self, size: Size, right: float, down: float) -> Framing:
        """The picture slides by these shares of the card."""
        now, (width, height) = self.within(size), self.turned_size(size)
        shown = now._shown(size)
        x, y = now.x - right * shown[0] / width, now.y - down * shown[1] / height
        return now._replace(x=x, y=y).within(size)

    def zoomed(self, size: Size, times: float) -> Framing:
        now = self.within(size)
        return now._replace(zoom=now.zoom * times).within(size)

    def turned(self, size: Size) -> Framing:
        """The same spot stays in the middle, and what was whole stays whole."""
        zoom = 0 if self.is_whole(size) else self.zoom
        return Framing(1 - self.y, self.x, zoom, (self.turns + 1) % 4).within(size)

    def _shown(self, size: Size) -> tuple[float, float]:
        width, height = self.turned_size(size)
        scale = max(FACE[0] / width, FACE[1] / height) * self.zoom
        return FACE[0] / scale, FACE[1] / scale


WHOLE = Framing(zoom=0)


def _inside(middle: float, shown: float) -> float:
    return 0.5 if shown >= 1 else max(shown / 2, min(middle, 1 - shown / 2))
