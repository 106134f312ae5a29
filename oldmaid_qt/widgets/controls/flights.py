"""A clear sheet over a screen, across which pictures fly."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.paint.shapes import inset


class Flight(NamedTuple):
    """`picture` turns over into `turned` on the way. `landed` is called however it ends."""

    picture: QPixmap
    source: QRectF
    target: QRectF
    start_ms: int
    length_ms: int
    turned: QPixmap | None = None
    fades: bool = False
    landed: Callable[[], None] | None = None
    wiggles: bool = False

    @property
    def end_ms(self) -> int:
        return self.start_ms + self.length_ms

    def progress(self, now: int) -> float:
        """Slow at both ends."""
        share = min(1.0, max(0.0, (now - self.start_ms) / self.length_ms))
        return 4 * share**3 if share < 0.5 else 1 - 4 * (1 - share) ** 3

    def box(self, now: int) -> QRectF:
        share = self.progress(now)
        corner = self.source.topLeft() * (1 - share) + self.target.topLeft() * share
        box = QRectF(corner, self.source.size() * (1 - share) + self.target.size() * share)
        if self.wiggles:
            time = (now - self.start_ms) / self.length_ms
            lift = math.sin(math.pi * time) * box.width()
            box.translate(0.1 * lift * math.sin(8 * math.pi * time), -0.25 * lift)
        edge_on = 1 - abs(math.cos(math.pi * share)) if self.turned else 0
        return inset(box, box.width() * edge_on / 2, 0)


class FlightLayer(QWidget):
    """Repaints only where something is flying, and costs nothing while nothing is."""

    def __init__(self, sheet: QWidget) -> None:
        super().__init__(sheet)
        self.flights: list[Flight] = []
        self._sheet, self._now, self._painted = sheet, 0, QRegion()
        self.clock = QVariantAnimation(self)
        self.clock.valueChanged.connect(self._tick)
        self.clock.finished.connect(self.land_all)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def picture(self, size: QSizeF, draw: Callable[[QPainter, QRectF], None]) -> QPixmap:
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap((size * ratio).toSize().expandedTo(QSizeF(1, 1).toSize()))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(painter, QRectF(0, 0, size.width(), size.height()))
        return pixmap

    def launch(self, flights: Sequence[Flight]) -> None:
        if not flights:
            return
        length = max(flight.end_ms for flight in flights)
        self.clock.setCurrentTime(0)
        self.clock.setStartValue(0)
        self.clock.setEndValue(length)
        self.clock.setDuration(length)
        self.flights, self._now = list(flights), 0
        self.setGeometry(self._sheet.rect())
        self.raise_()
        self.show()
        self.clock.start()

    def land_all(self) -> None:
        self.clock.stop()
        self._land(self.flights)
        self.hide()

    def _land(self, flights: Sequence[Flight]) -> None:
        self.flights = [f for f in self.flights if all(f is not other for other in flights)]
        for flight in flights:
            if flight.landed:
                flight.landed()

    def _in_the_air(self) -> list[Flight]:
        return [flight for flight in self.flights if flight.start_ms <= self._now]

    def _tick(self, now: int) -> None:
        self._now = now
        self._land([flight for flight in self.flights if flight.end_ms <= now])
        region = QRegion()
        for flight in self._in_the_air():
            region += inset(flight.box(now), -2).toAlignedRect()
        self.update(region + self._painted)
        self._painted = region

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for flight in self._in_the_air():
                share = flight.progress(self._now)
                picture = flight.turned if flight.turned and share > 0.5 else flight.picture
                painter.setOpacity(min(1.0, 3 * (1 - share)) if flight.fades else 1)
                painter.drawPixmap(flight.box(self._now), picture, QRectF(picture.rect()))
