"""A clear sheet over a screen, across which pictures fly."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import pixmap_of


class FlightLayer(QWidget):
    """Repaints only where something is flying, and costs nothing while nothing is."""

    awaited = Signal(object, bool)  # Where a flight lands, and whether it is still on its way.

    def __init__(self, sheet: QWidget) -> None:
        super().__init__(sheet)
        self.flights: list[Flight] = []
        self._pixmaps: dict[int, QPixmap] = {}  # By the id of the picture.
        self._sheet, self._now, self._painted = sheet, 0, QRegion()
        self.clock = QVariantAnimation(self)
        self.clock.valueChanged.connect(self._tick)
        self.clock.finished.connect(self.land_all)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def launch(self, flights: Sequence[Flight]) -> None:
        if not flights:
            return
        length = max(flight.end_ms for flight in flights)
        self.clock.setCurrentTime(0)
        self.clock.setStartValue(0)
        self.clock.setEndValue(length)
        self.clock.setDuration(length)
        self.flights, self._now = list(flights), 0
        look, ratio = look_of(self), self.devicePixelRatioF()
        pictures = {id(p): p for flight in flights for p in (flight.picture, flight.turned) if p}
        self._pixmaps = {key: pixmap_of(each, look, ratio) for key, each in pictures.items()}
        for flight in flights:
            if flight.lands_at:
                self.awaited.emit(flight.lands_at, True)
        self.setGeometry(self._sheet.rect())
        self.raise_()
        self.show()
        self.clock.start()

    def land_all(self) -> None:
        self.clock.stop()
        self._land(self.flights)
        self._pixmaps = {}
        self.hide()

    def _land(self, flights: Sequence[Flight]) -> None:
        self.flights = [f for f in self.flights if all(f is not other for other in flights)]
        for flight in flights:
            if flight.lands_at:
                self.awaited.emit(flight.lands_at, False)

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
                side = flight.turned if flight.is_turned(self._now) else flight.picture
                picture = self._pixmaps[id(side)]
                painter.setOpacity(flight.opacity(self._now))
                painter.drawPixmap(flight.box(self._now), picture, QRectF(picture.rect()))
