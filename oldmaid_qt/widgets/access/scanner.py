"""Play by one switch or two. Both move the real focus, so every stop is seen and spoken."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import WAYS_OUT, offers
from oldmaid_qt.input.scan_groups import offers_in, offers_on_a_screen
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, translate
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.focus_voice import FocusVoice, describe
from oldmaid_qt.widgets.access.group_rings import GroupRings
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.focus import focus_in, give_keys
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen, Subscreen
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window

# Error-free play offers the Menu only to someone who has let every card go by.
MENU_AFTER_ROUNDS = 2
MENU_AFTER_MS = 20_000
BACK_AFTER_ROUNDS = 2
LATE_MS = 300


class Scanner(QObject):
    """With one switch, the time at a stop begins once its name has been said."""

    def __init__(
        self, window: Window, presenter: Presenter, turns: Turns, voice: FocusVoice, clock: Clock
    ) -> None:
        super().__init__(window)
        self._window, self._presenter, self._turns, self._voice = window, presenter, turns, voice
        self._guide, self._clock = presenter.guide, clock
        self.is_stepping_by_itself = False
        self._unnamed = self._is_held = self._has_offered_menu = False
        self._steps, self._began_ms = 0, clock.now_ms()
        self._entered: list[Sequence[Place]] = []  # Groups, each inside the one before.
        self._left: Sequence[Place] = ()  # What the ring has just left by itself.
        self._left_ms = 0.0
        self._opened: WeakSet[Screen] = WeakSet()  # By a switch.
        self._rings = GroupRings(window)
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
        if not (screen and way and (offered := self._offered(screen, way))):
            return
        here = screen.focused_place
        at = next((number for number, group in enumerate(offered) if here in group), None)
        # After the story, the first step only names the card that the ring is already on.
        stay = self._unnamed and at is not None and self._guide.is_heard and way.scan != "any"
        self._unnamed = False
        self._began_ms = self._began_ms if self._steps else self._clock.now_ms()
        self._steps += 1
        if self._entered and self._steps >= len(offered):
            self._steps, group = 0, self._entered.pop()
            self._go_to(screen, group, was=self._rings.group or [*filter(None, [here])])
            return
        if self._goes_back(screen, way, len(offered)):
            self._window.requested.emit(Action.BACK, 1)
            return
        if at == 0 and self._rests():
            return
        group = offered[0 if at is None else (at + (not stay)) % len(offered)]
        if self._offers_the_menu(way, len(offered)):
            group = next(([Place(c)] for c in screen.controls if offers(c, *WAYS_OUT)), group)
            self._start_over()
            self._has_offered_menu = True
        if stay:
            self._guide.scan_began_on(describe(group[0].control))
        if stay or group != [here]:
            self._go_to(screen, group, was=self._rings.group or [*filter(None, [here])])
        self.wait()

    def allow_for_lateness(self) -> None:
        """Nobody can answer a stop as it comes, so such a press was meant for the one before."""
        screen, way, left, self._left = self._window.screens.top, self.way, self._left, ()
        if screen and way and left and all(stop.control in screen.controls for stop in left):
            is_late = self._clock.now_ms() - self._left_ms < min(LATE_MS, way.scan_ms / 4)
            if is_late:
                self._go_to(screen, left, is_silent=True)

    def enter_group(self) -> bool:
        """Whether the ring was on one."""
        screen, group = self._window.screens.top, self._rings.group
        if screen and group:
            self._entered.append(group)
            self._steps = 0
            self._go_to(screen, offers_in(group)[0])
        return bool(group)

    def begin_for_a_newcomer(self, greeting: Phrase) -> None:
        self._window.screens.back_to_root()
        self._turns.note_press([*self._turns.owners.ways], by_switch=True)
        if screen := self._window.screens.top:
            give_keys(screen.first_focus())
        self._guide.answer(greeting)
        self._unnamed = True
        self._start_over()

    def wake(self) -> None:
        """Put the ring on the first stop, wherever somebody else has left it."""
        screen, way = self._window.screens.top, self.way
        self._start_over()
        if screen and way and (offered := self._offered(screen, way)):
            self._go_to(screen, offered[0])

    def let_go(self) -> None:
        """Somebody else has pressed, and did not mean the Menu that the ring is offering."""
        screen, way = self._window.screens.top, self.way
        self._leave_groups()
        self._opened.clear()
        on_menu = screen and offers(screen.focus, *WAYS_OUT) and self._turns.in_a_game
        if screen and way and on_menu and len(self._turns.owners.ways) > 1:
            screen.first_focus().setFocus()

    def hold(self, held: bool) -> None:
        """The ring stands still while a switch is down."""
        self._is_held = held
        self.wait()

    def note_choice(self, on: Screen | None) -> None:
        top = self._window.screens.top
        if top and top is not on and on is not None and self._window.screens.has(on):
            self._opened.add(top)
        self._steps = 0
        self.wait()

    def wait(self) -> None:
        way, focus = self.way, focus_in(self._window)
        if way and way.switches == 1 and not self._is_held:
            reading_ms = self._guide.reader_ms_for(describe(focus)) if focus else 0
            self._timer.start(way.scan_ms + reading_ms)
        else:
            self._timer.stop()

    def _offered(self, screen: Screen, way: Way) -> list[list[Place]]:
        """What the ring goes to in turn. A game has no groups, so that a card needs one press."""
        stops = self._stops(screen, way)
        if self._turns.in_a_game:
            return [[stop] for stop in stops]
        if self._entered and all(stop in stops for stop in self._entered[-1]):
            return offers_in(self._entered[-1])
        self._entered = []
        apart = [screen.first_focus(), *([screen.back] if isinstance(screen, Subscreen) else [])]
        return offers_on_a_screen(stops, [*map(Place, apart)])

    def _goes_back(self, screen: Screen, way: Way, offered: int) -> bool:
        is_unwanted = screen in self._opened and self._steps >= BACK_AFTER_ROUNDS * offered
        return is_unwanted and way.switches == 1 and not self._entered

    def _rests(self) -> bool:
        """After a game the ring comes to rest on Play Again, so that the room can talk."""
        is_over = self._turns.in_a_game and not self._presenter.state.under_way
        return is_over and self.is_stepping_by_itself and self._has_offered_menu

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

    def _go_to(
        self,
        screen: Screen,
        group: Sequence[Place],
        *,
        was: Sequence[Place] = (),
        is_silent: bool = False,
    ) -> None:
        self._left, self._left_ms = was if self.is_stepping_by_itself else (), self._clock.now_ms()
        control, row = group[0]
        if isinstance(control, TileView):
            control.go_to(row)
        control.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(control, TileView):
            control.moved.emit()
        screen.reveal_focus()
        self._rings.put_out()
        if group[1:]:
            self._rings.light(screen, group)
        if not is_silent:
            self._voice.check_soon(by_player=True, name=_name_of(group) if group[1:] else None)
        self.wait()

    def _leave_groups(self) -> None:
        self._entered, self._left = [], ()
        self._rings.put_out()

    def _start_over(self) -> None:
        self._steps, self._has_offered_menu = 0, False
        self._leave_groups()
        self.wait()

    def _game_moved_on(self) -> None:
        way, is_under_way = self.way, self._presenter.state.under_way
        self._unnamed = is_under_way and not (way and way.switches == 2)
        if way and way.switches == 2 and self._turns.in_play:
            self._guide.game_moved_to(describe(focus_in(self._window)))
        if self._turns.in_a_game:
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


def _name_of(group: Sequence[Place]) -> Phrase:
    first, last = (
        c.name_at(row) if isinstance(c, Control) else NOTHING for c, row in (group[0], group[-1])
    )
    #: A group of buttons, as a switch user's highlight comes to it: "From Home to Language".
    return fill(translate("Switch", "From {first} to {last}"), first=first, last=last)
