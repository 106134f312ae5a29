"""Play by one switch or two. Both move the real focus, so every stop is seen and spoken."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import WAYS_OUT, offers
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.focus_voice import FocusVoice, describe
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window

# Error-free play offers the Menu only to someone who has let every card go by.
MENU_AFTER_ROUNDS = 2
MENU_AFTER_MS = 20_000


class Scanner(QObject):
    """With one switch, the time at a stop begins once its name has been said."""

    def __init__(
        self, window: Window, presenter: Presenter, turns: Turns, voice: FocusVoice, clock: Clock
    ) -> None:
        super().__init__(window)
        self._window, self._presenter, self._turns, self._voice = window, presenter, turns, voice
        self._guide, self._clock = presenter.guide, clock
        self.is_stepping_by_itself = False
        self._unnamed = self._is_held = False
        self._steps, self._began_ms = 0, clock.now_ms()
        self._timer = clock.timer(self._time_is_up)
        presenter.moved_on.connect(self._game_moved_on)
        self._guide.began_speaking.connect(self._timer.stop)
        self._guide.fell_silent.connect(self.wait)
        window.screens.changed.connect(self._start_over)

    @property
    def way(self) -> Way | None:
        """That of the person for whom the ring moves, if there is one."""
        seat = self._turns.scanned_for
        return None if seat is None else self._turns.owners.ways[seat]

    def step(self) -> None:
        screen, way = self._window.screens.top, self.way
        if not (screen and way and (stops := self._stops(screen, way))):
            return
        here = screen.focused_place
        at = stops.index(here) if here in stops else None
        # After the story, the first step only names the card that the ring is already on.
        stay = self._unnamed and at is not None and self._guide.is_heard and way.scan != "any"
        self._unnamed = False
        self._began_ms = self._began_ms if self._steps else self._clock.now_ms()
        self._steps += 1
        stop = stops[0 if at is None else (at + (not stay)) % len(stops)]
        if self._offers_the_menu(way, len(stops)):
            stop = next((Place(c) for c in screen.controls if offers(c, *WAYS_OUT)), stop)
            self._start_over()
        if stay:
            self._guide.scan_began_on(describe(stop.control))
        if stay or stop != here:
            self._go_to(screen, stop)
        self.wait()

    def wake(self) -> None:
        """Put the ring on the first stop, wherever somebody else has left it."""
        screen, way = self._window.screens.top, self.way
        if screen and way and (stops := self._stops(screen, way)):
            self._go_to(screen, stops[0])
        self._start_over()

    def let_go(self) -> None:
        """Somebody else has pressed, and did not mean the Menu that the ring is offering."""
        screen, way = self._window.screens.top, self.way
        on_menu = screen and offers(screen.focusWidget(), *WAYS_OUT) and self._turns.in_a_game
        if screen and way and on_menu and len(self._turns.owners.ways) > 1:
            screen.first_focus().setFocus()

    def hold(self, held: bool) -> None:
        """The ring stands still while a switch is down."""
        self._is_held = held
        self.wait()

    def note_choice(self) -> None:
        self._start_over()

    def wait(self) -> None:
        way, focus = self.way, QApplication.focusWidget()
        if way and way.switches == 1 and not self._is_held:
            reading_ms = self._guide.reader_ms_for(describe(focus)) if focus else 0
            self._timer.start(way.scan_ms + reading_ms)
        else:
            self._timer.stop()

    def _stops(self, screen: Screen, way: Way) -> list[Place]:
        stops = screen.scan_stops()
        if not (way.is_error_free and self._turns.in_a_game):
            return stops
        for_fun = [s for s in stops if isinstance(s.control, Control) and s.control.is_for_fun]
        cards = [s for s in stops if isinstance(s.control, TileView) and s not in for_fun]
        if cards and way.scan == "any":
            return [screen.focused_place] if screen.focused_place in cards else cards[:1]
        needed = cards or [s for s in stops if isinstance(s.control, Button) and s.control.primary]
        return needed + for_fun if needed and way.scan != "any" else needed

    def _offers_the_menu(self, way: Way, stops: int) -> bool:
        waited = way.switches == 2 or self._clock.now_ms() - self._began_ms >= MENU_AFTER_MS
        let_go_by = self._steps > MENU_AFTER_ROUNDS * stops
        return way.is_error_free and self._turns.in_a_game and waited and let_go_by

    def _go_to(self, screen: Screen, stop: Place) -> None:
        control = stop.control
        if isinstance(control, TileView):
            control.go_to(stop.row)
        control.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(control, TileView):
            control.moved.emit()
        screen.reveal_focus()
        self._voice.check_soon(by_player=True)

    def _start_over(self) -> None:
        self._steps = 0
        self.wait()

    def _game_moved_on(self) -> None:
        self._unnamed = self._presenter.state.under_way
        self._start_over()

    def _time_is_up(self) -> None:
        elsewhere = not self._window.isActiveWindow()
        if elsewhere or self._guide.is_speaking or self._turns.ending_is_being_told:
            self.wait()
            return
        self.is_stepping_by_itself = True
        try:
            self._window.requested.emit(Action.NEXT_STOP, None)
        finally:
            self.is_stepping_by_itself = False
