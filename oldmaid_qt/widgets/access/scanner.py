"""Play by one switch or two. Both move the real focus, so every stop is seen and spoken."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.focus_voice import FocusVoice, describe
from oldmaid_qt.widgets.controls.lists import LinesView
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window


class Scanner(QObject):
    """With one switch, the time at a stop begins once its name has been said."""

    def __init__(
        self, window: Window, presenter: Presenter, voice: FocusVoice, clock: Clock
    ) -> None:
        super().__init__(window)
        self._window, self._presenter, self._voice = window, presenter, voice
        self._guide = presenter.guide
        self._game = presenter.showing.game
        self._unnamed = False
        self._timer = clock.timer(self._time_is_up)
        presenter.changed.connect(self._presenter_changed)
        self._guide.began_speaking.connect(self._stop)
        self._guide.fell_silent.connect(self.wait)
        window.screens.changed.connect(self.wait)

    def action_for_a_press(self, *, space: bool) -> Action:
        """What Space or Enter means just now."""
        switches = self._window.way.switches
        if not switches:
            return Action.CHOOSE
        if (
            self._presenter.plays_by_itself
        ):  # Nothing is scanned, and this is a switch's only pause.
            return Action.MENU
        if switches == 2 and space:
            return Action.NEXT_STOP
        # A long list must not trap a switch.
        in_a_list = isinstance(QApplication.focusWidget(), LinesView)
        return Action.NEXT_CONTROL if in_a_list else Action.CHOOSE

    def step(self) -> None:
        if not (screen := self._window.screens.top):
            return
        stops, here = screen.scan_stops(), screen.focused_place
        at = stops.index(here) if here in stops else None
        # After the story, the first step only names the card that the ring is already on.
        stay = self._unnamed and at is not None and self._guide.is_heard
        self._unnamed = False
        control, row = stops[0 if at is None else (at + (not stay)) % len(stops)]
        if stay:
            self._guide.scan_began_on(describe(control))
        if isinstance(control, TileView):
            control.go_to(row)
        control.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(control, TileView):
            control.moved.emit()
        screen.reveal_focus()
        self._voice.check_soon(by_player=True)
        self.wait()

    def wait(self) -> None:
        way, focus = self._window.way, QApplication.focusWidget()
        if way.switches == 1:
            reading_ms = self._guide.reader_ms_for(describe(focus)) if focus else 0
            self._timer.start(way.scan_ms + reading_ms)
        else:
            self._stop()

    def _stop(self) -> None:
        self._timer.stop()

    def _presenter_changed(self) -> None:
        before, self._game = self._game, self._presenter.showing.game
        if self._game != before:
            self._unnamed = self._presenter.state.under_way
            self.wait()

    def _time_is_up(self) -> None:
        elsewhere = not self._window.isActiveWindow() or QApplication.activePopupWidget()
        if elsewhere or self._guide.is_speaking or self._presenter.plays_by_itself:
            self.wait()
        else:
            self._window.requested.emit(Action.NEXT_STOP, None)
