"""Gives each by-ear player at a shared table the whole story, on a sound output of their own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import MOVES_THE_FOCUS, QUESTIONS, Action, Aside
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.language.phrases import told_in
from oldmaid_qt.play.headset import Headset
from oldmaid_qt.play.seating import Seating
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output_plan import plan
from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.speech.voice import Voice
    from oldmaid_qt.storage.settings import Preferences

_ASKING = {*QUESTIONS, Action.HUSH, Action.SAY_AGAIN, Action.SAY_OLDER, Action.SAY_NEWER}
_PLAYING = {*MOVES_THE_FOCUS, Action.CHOOSE, Action.PICK_FOR_ME}


class Headsets:
    """Such a player also has a seat with the room, and plays through that while unplugged."""

    def __init__(
        self,
        room: Presenter,
        room_voice: Voice,
        seating: Seating,
        preferences: Preferences,
        board: NoticeBoard,
        new_ear: Callable[[], Headset],
    ) -> None:
        self.ears: dict[int, Headset] = {}
        self._room, self._voice, self._seating = room, room_voice, seating
        self._preferences, self._board, self._new_ear = preferences, board, new_ear
        self._spare: list[Headset] = []
        self._table: Table | None = None
        self._yet_to_begin: set[int] = set()
        self._given: dict[str, str] = {}  # Each person keeps what the game chose for them.
        self._lacking: set[int] = set()
        self._is_held = self._is_awake = False
        room.held.connect(self._hold)
        room.ended.connect(self._withdraw_notices)
        room_voice.outputs_changed.connect(self.follow)

    def join(self, table: Table, *, is_resumed: bool) -> None:
        self._table = table
        self._yet_to_begin = set() if is_resumed else set(table.setup.people)
        for ear in self.ears.values():
            ear.presenter.get_up()

    def leave(self) -> None:
        self._table = None
        self._withdraw_notices()

    def takes(self, seat: int, action: Action) -> bool:
        ear = self.ears.get(seat)
        if ear is None or not ear.is_seated or action not in _ASKING | _PLAYING:
            return False
        if action in _ASKING:
            return True
        is_done = ear.presenter.state is State.OVER and not ear.presenter.is_telling
        return not (self._is_held or (is_done and self._room.state is State.OVER))

    def act(self, aside: Aside) -> None:
        game = self._room.showing.game
        is_theirs = game is not None and game.scene.view.turn == aside.seat
        waited_for = is_theirs and self._room.state is State.YOUR_TURN
        self.ears[aside.seat].act(aside.action, aside.target, is_waited_for=waited_for)

    def have_more_to_tell(self) -> bool:
        return any(ear.has_more_to_tell for ear in self.ears.values())

    def hold_awake(self, wanted: bool) -> None:
        self._is_awake = wanted
        for ear in self.ears.values():
            ear.voice.hold_awake(wanted)

    def close(self) -> None:
        for seat in list(self.ears):
            self._unplug(seat)

    def follow(self) -> None:
        """Call when the table, a setting or the sound outputs have changed."""
        ways, people = self._seating.ways, self._seating.people
        speaks = self._preferences.device.speech != "off"
        at_the_table = self._table.setup.people if self._table else []
        seats = [s for s in at_the_table if s in ways and ways[s].is_by_ear]
        seats = seats if len(at_the_table) > 1 and speaks else []
        own: dict[int, str] = {}
        room = ""
        if seats:
            self._voice.watch_outputs(True)
            wishes = {s: ways[s].output or self._given.get(people[s].id, "") for s in seats}
            room, planned = plan(self._voice.outputs or (), wishes)
            own = dict(planned)
            self._given |= {people[s].id: own[s] for s in own if not ways[s].output}
        self._voice.use_output(room)
        for seat in self.ears.keys() - own.keys():
            self._unplug(seat)
        for seat, output in own.items():
            self._plug(seat, output)
        is_known = self._voice.outputs is not None
        self._note_lack({s for s in seats if is_known and s not in own and not ways[s].cards_aloud})

    def _plug(self, seat: int, output: str) -> None:
        if seat not in self.ears:
            self.ears[seat] = self._spare.pop() if self._spare else self._made_ear()
        ear, way = self.ears[seat], self._seating.ways[seat]
        ear.output.way = way
        ear.presenter.suit(self._room.language_of(self._seating.people[seat]).code, way)
        ear.presenter.guide.language = ear.presenter.game_language
        ear.voice.use_output(output)
        ear.voice.start()
        ear.voice.hold_awake(self._is_awake)
        self._seat_those_who_hear()

    def _made_ear(self) -> Headset:
        ear = self._new_ear()
        ear.voice.fault_changed.connect(self._seat_those_who_hear)
        return ear

    def _seat_those_who_hear(self) -> None:
        for seat, ear in self.ears.items():
            if ear.voice.fault is not None:
                ear.presenter.get_up()
            elif self._table and not ear.is_seated:
                self._sit_down(seat, ear.presenter, self._table)

    def _sit_down(self, seat: int, presenter: Presenter, table: Table) -> None:
        is_early = len(table.record.picks) < len(table.setup.players)
        if seat in self._yet_to_begin and is_early:
            presenter.join(table, [seat])
        else:
            presenter.rejoin(table, [seat])
        self._yet_to_begin.discard(seat)
        if self._is_held:
            presenter.act(Action.LEAVE_TABLE)

    def _unplug(self, seat: int) -> None:
        ear = self.ears.pop(seat)
        ear.presenter.get_up()
        ear.voice.close()
        self._spare.append(ear)

    def _note_lack(self, lacking: set[int]) -> None:
        before, self._lacking = self._lacking, lacking
        for seat in before - lacking:
            self._board.withdraw(("headphones", seat))
        for seat in lacking - before:
            person = self._seating.people[seat]
            languages = (self._room.language_of(person), self._room.game_language)
            keys = keys_of(Action.SAY_IN_ROOM, self._seating.ways[seat])
            notice = told_in(languages, notices.no_headphones(person, keys))
            self._board.post(("headphones", seat), notice)

    def _withdraw_notices(self) -> None:
        for seat in self._lacking:
            self._board.withdraw(("headphones", seat))

    def _hold(self, is_held: bool) -> None:
        self._is_held = is_held
        for ear in self.ears.values():
            ear.presenter.act(Action.LEAVE_TABLE if is_held else Action.RETURN_TO_TABLE)
