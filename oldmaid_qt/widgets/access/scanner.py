"""Play by one switch or two. Both move the real focus, so every stop is seen and spoken."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from oldmaid_qt.speech.speaker import Route
from oldmaid_qt.widgets.access.focus_voice import FocusVoice, describe
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.tiles import TileView

_READER_MS_A_LETTER = 60


def focused_place() -> tuple[QWidget | None, int]:
    focus = QApplication.focusWidget()
    return focus, focus.row if isinstance(focus, TileView) else 0


class Scanner(QObject):
    """The time at a stop begins when its name has been said."""

    def __init__(self, window: QWidget, context: Context, voice: FocusVoice) -> None:
        super().__init__(window)
        self._window, self._context, self._voice = window, context, voice
        self._unnamed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._time_is_up)
        context.speaker.began.connect(self._timer.stop)
        context.controller.changed.connect(self._game_changed)
        for signal in (context.speaker.idle, context.screens.changed, context.preferences.changed):
            signal.connect(self.wait)

    def take_press(self, key: int) -> bool:
        """Whether a press of Space or Enter is used up here. If not, it chooses as usual."""
        switches, controller = self._context.preferences.now.switches, self._context.controller
        if not switches:
            return False
        self.wait()
        if controller.plays_by_itself:  # Nothing is scanned, and this is a switch's only pause.
            self._context.commands["menu"].run()
        elif switches == 2 and key == Qt.Key.Key_Space:
            self.step()
        else:
            return False
        return True

    def step(self) -> None:
        screen = self._context.screens.top
        if screen is None:
            return
        stops = screen.scan_stops()
        here = focus, _ = focused_place()
        place = next((n for n, stop in enumerate(stops) if stop == here), None)
        # After the story, the first step only names the card that the ring is already on.
        speaker = self._context.speaker
        stay = self._unnamed and place is not None and speaker.route is not Route.CAPTIONS
        self._unnamed = False
        if stay and focus and not speaker.speaks_focus:  # A reader speaks only when it moves.
            name = describe(focus)
            speaker.cut_in(lambda: name)
        widget, row = stops[0 if place is None else (place + (not stay)) % len(stops)]
        if isinstance(widget, TileView):
            widget.go_to(row)
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(widget, TileView):
            widget.moved.emit(row)
        screen.reveal_focus()
        self._voice.check_soon(by_player=True)
        self.wait()

    def wait(self) -> None:
        now, focus = self._context.preferences.now, QApplication.focusWidget()
        if now.switches != 1:
            self._timer.stop()
            return
        speaker = self._context.speaker
        read_out = speaker.route is Route.READER or speaker.readers.now.certain
        letters = len(describe(focus).shown) if read_out and focus else 0
        self._timer.start(now.scan_ms + letters * _READER_MS_A_LETTER)

    def _game_changed(self) -> None:
        self._unnamed = self._context.controller.under_way
        self.wait()

    def _time_is_up(self) -> None:
        context = self._context
        elsewhere = not self._window.isActiveWindow() or QApplication.activePopupWidget()
        if elsewhere or context.speaker.busy or context.controller.plays_by_itself:
            self.wait()
        else:
            self.step()
