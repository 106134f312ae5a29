"""The one owner of a live game. Nothing else sees every card."""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Self

from oldmaid_qt.engine import ONLOOKER, Card, Event, Game, IllegalMoveError, SeatView
from oldmaid_qt.people.players import Person
from oldmaid_qt.table.growing import Effort
from oldmaid_qt.table.past import Past
from oldmaid_qt.table.setup import GameRecord, Setup
from oldmaid_qt.table.story_clock import StoryClock

# Keeps a record, and calls back once that is done or has failed.
Store = Callable[[GameRecord, Callable[[], None]], None]


def store_nothing(record: GameRecord, stored: Callable[[], None]) -> None:
    stored()


class OutOfTurnError(IllegalMoveError):
    """The move came from a seat whose turn it is not."""


class Table:
    """Gives out an event only once its move is stored, so that quitting is no way to undo."""

    def __init__(
        self, setup: Setup, game: Game, picks: Sequence[int] = (), store: Store = store_nothing
    ) -> None:
        """A table at a position that needs no storing. `deal` and `resume` are the usual ways."""
        self.setup = setup._replace(deal=game.deal, dealer=game.dealer)
        self.identity = object()  # It tells one game from another, and leads to no card.
        self.is_last = False  # Of the games that a grown-up has allowed today.
        self.past = Past()
        self.effort: defaultdict[int, Effort] = defaultdict(Effort)  # By seat.
        self.story_clock = StoryClock()
        self._game, self._picks, self._store = game, list(picks), store
        self._released = game.events
        self._storing = False
        self._watchers: list[Callable[[], None]] = []

    @classmethod
    def deal(cls, setup: Setup, store: Store = store_nothing) -> Self:
        """Nothing is given out until `play_on` has stored the deal."""
        table = cls(setup, setup.new_game(), (), store)
        table._released = ()
        return table

    @classmethod
    def resume(cls, record: GameRecord, store: Store = store_nothing) -> Self:
        return cls(record.setup, record.played(), record.picks, store)

    @property
    def record(self) -> GameRecord:
        return GameRecord(self.setup, tuple(self._picks))

    @property
    def is_storing(self) -> bool:
        return self._storing

    @property
    def is_over(self) -> bool:
        return self._game.loser is not None and not self._storing

    @property
    def event_count(self) -> int:
        return len(self._released)

    def watch(self, news: Callable[[], None]) -> None:
        """Call `news` whenever there are more events."""
        self._watchers.append(news)

    def unwatch(self, news: Callable[[], None]) -> None:
        self._watchers.remove(news)

    def first_view(self, seat: int) -> SeatView:
        game = self._game
        return SeatView.before_deal(game.rules, game.players, seat, game.level, game.people)

    def event(self, seat: int, number: int) -> Event | None:
        """An event as this seat saw it, or None if it has yet to happen or to be stored."""
        return self._released[number].seen_by(seat) if number < self.event_count else None

    def giggles(self, seat: int) -> frozenset[int] | None:
        """With Funny Faces, where an animal gives a sign to the seat that picks from it now."""
        game = self._game
        picking = game.turn == seat and not self._storing and game.giver not in game.people
        return game.giggles() if self.setup.funny_faces and picking else None

    def dealt_hands(self) -> list[tuple[Card, ...]]:
        """What each seat was dealt. It is empty until the game is over."""
        seats = range(self._game.players if self.is_over else 0)
        return [tuple(sorted(self._game.dealt_hand(seat))) for seat in seats]

    def take(self, seat: int, place: int | None, computer_moves: int = 0) -> None:
        """Make a person's move, by chance if no place is given, and then `play_on`."""
        if seat == ONLOOKER or seat != self._game.turn or self._has_unreleased_events:
            raise OutOfTurnError(f"it is not the turn of seat {seat}")
        self._move(self._game.random_place() if place is None else place)
        self.play_on(computer_moves)

    def play_on(self, computer_moves: int) -> None:
        """Let the computer make up to so many moves, and store all that is new in one go."""
        if self._storing:
            return
        game = self._game
        for _ in range(computer_moves):
            if game.turn is None or game.turn in game.people:
                break
            self._move(game.random_place())
        if self._has_unreleased_events:
            self._storing = True
            self._store(self.record, self._release)

    def dress(self, seat: int, hat: str) -> None:
        players = list(self.setup.players)
        if isinstance(person := players[seat], Person):
            players[seat] = person._replace(hat=hat)
        self.setup = self.setup._replace(players=tuple(players))

    def rehearsal(self) -> Self:
        """A copy that is neither stored nor watched, on which moves can be tried."""
        twin = copy.copy(self)
        twin._game, twin._picks = self._game.copy(), [*self._picks]
        twin._released, twin._storing = self._game.events, False
        twin._store, twin._watchers = store_nothing, []
        return twin

    @property
    def _has_unreleased_events(self) -> bool:
        return len(self._game.events) > self.event_count

    def _move(self, place: int) -> None:
        self._game.take(place)
        self._picks.append(place)

    def _release(self) -> None:
        self._released, self._storing = self._game.events, False
        for news in [*self._watchers]:
            news()
