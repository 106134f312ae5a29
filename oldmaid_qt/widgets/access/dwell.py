"""Resting the pointer clicks, for an eye tracker or a head mouse."""

from __future__ import annotations

from PySide6.QtCore import QElapsedTimer, QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QMenuBar, QScrollBar, QWidget

from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import inset, smooth_painter

_POLL_MS = 40
_REARM_PX = 30

Target = tuple[QWidget, object]


class Dwell(QWidget):
    """A ring fills at the pointer. After a click, the pointer must move before it clicks again."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window, visible=False)
        self._window, self._preferences = window, preferences
        self._target: Target | None = None
        self._clicked_at: QPoint | None = None
        self._rest = QElapsedTimer()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        preferences.changed.connect(self._settings_changed)
        self._settings_changed(frozenset({"dwell_ms"}))

    def _settings_changed(self, names: frozenset[str]) -> None:
        if "dwell_ms" in names:
            self._clicked_at = QCursor.pos()
            self.hide()
            if self._preferences.now.dwell_ms:
                self._poll.start()
            else:
                self._poll.stop()

    def _look(self) -> None:
        point = QCursor.pos()
        if (
            self._clicked_at is not None
            and (point - self._clicked_at).manhattanLength() > _REARM_PX
        ):
            self._clicked_at = None
        target = _target_at(point) if self._clicked_at is None else None
        if target != self._target:
            self._target = target
            self._rest.start()
        if target and self.parent() is not target[0].window():
            self.setParent(target[0].window())  # An open menu would cover the ring.
        self.setVisible(target is not None)
        if target is None:
            return
        size = look_of(self._window).px(44)
        corner = self.window().mapFromGlobal(point) - QPoint(size, size) / 2
        self.setGeometry(corner.x(), corner.y(), size, size)
        self.raise_()
        self.update()
        if self._rest.elapsed() >= self._preferences.now.dwell_ms:
            self._target = None
            self._clicked_at = None if isinstance(target[0], QScrollBar) else point
            _click(target[0], point)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self._window)
        box = inset(self.rect(), look.px(6))
        share = min(1.0, self._rest.elapsed() / max(1, self._preferences.now.dwell_ms))
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(look.theme.ring_gap), look.px(10)))
            painter.drawEllipse(box)
            painter.setPen(QPen(QColor(look.theme.ring), look.px(6)))
            painter.drawArc(box, 90 * 16, -round(360 * 16 * share))


def _target_at(point: QPoint) -> Target | None:
    """What a click here would press. A trembling pointer counts as still while that holds."""
    widget = QApplication.widgetAt(point)
    if widget is None:
        return None
    view, inside = widget.parentWidget(), widget.mapFromGlobal(point)
    if isinstance(view, TileView):
        index = view.indexAt(inside)
        return (widget, index.row()) if index.isValid() else None
    if isinstance(widget, QMenu | QMenuBar):
        action = widget.actionAt(inside)
        return (widget, action) if action else None
    return (widget, None) if isinstance(widget, QAbstractButton | QScrollBar) else None


def _click(widget: QWidget, point: QPoint) -> None:
    menu = QApplication.activePopupWidget()
    if menu and not isinstance(widget, QMenu | QMenuBar):
        menu.close()
        return
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        inside = QPointF(widget.mapFromGlobal(point))
        event = QMouseEvent(
            kind, inside, QPointF(point), left, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(widget, event)
