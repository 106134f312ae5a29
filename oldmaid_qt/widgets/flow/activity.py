"""Whether anybody is playing, with their hands or without."""

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.scanner import Scanner
from oldmaid_qt.widgets.frame.window import Window

IDLE_AFTER_MS, PHONES_IDLE_AFTER_MS = 3 * 60_000, 15 * 60_000


class Activity(QObject):
    """Reminders and a switch's scan go on in an empty room too, so neither counts."""

    changed = Signal(bool)

    def __init__(
        self, window: Window, presenter: Presenter, scanner: Scanner, clock: Clock
    ) -> None:
        super().__init__(window)
        self.is_active = False
        self._scanner = scanner
        self._window, self._idle = window, clock.timer(self._fall_idle)
        window.requested.connect(self._requested)
        presenter.moved_on.connect(self._stir)
        presenter.guide.reading_moved.connect(lambda line: self._stir())
        for sign in (window.activated, window.returned):
            sign.connect(self._stir)
        window.left.connect(self._fall_idle)

    def _requested(self) -> None:
        if not self._scanner.is_stepping_by_itself:
            self._stir()

    def _stir(self) -> None:
        if not self._window.is_left:
            self._idle.start(IDLE_AFTER_MS)
            self._become(active=True)

    def _fall_idle(self) -> None:
        self._become(active=False)

    def _become(self, *, active: bool) -> None:
        if active != self.is_active:
            self.is_active = active
            self.changed.emit(active)


class PhoneActivity(QObject):
    """Whether anybody is playing on a phone, for which the computer must not go to sleep."""

    changed = Signal(bool)

    def __init__(self, window: Window, clock: Clock) -> None:
        super().__init__(window)
        self._idle = clock.timer(lambda: self.changed.emit(False))

    def stir(self) -> None:
        self._idle.start(PHONES_IDLE_AFTER_MS)
        self.changed.emit(True)
