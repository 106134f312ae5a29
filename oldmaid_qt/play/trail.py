"""A game, and how far behind it the table is: what each person, and the room, has been shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from oldmaid_qt.engine import ONLOOKER, Card, Drew, Ended, Event, Game, SeatView, TurnBegan
from oldmaid_qt.narration import pair_search, story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Line
from oldmaid_qt.play.setup import Setup

_FORECAST_LINES = 3
_FORECAST_PLACES = 10


class Trail:
    """`viewer` is the seat whose cards are on the screen, and `listener` the one narrated to.

    Either is ONLOOKER where only what the whole table knows may be given.
    """

    scene: Scene
    viewer: int

    def __init__(self, setup: Setup, game: Game | None = None) -> None:
        game = self._game = game or setup.new_game()
        self.setup = replace(setup, deal=game.deal, dealer=game.dealer)
        self.picks: list[int] = []
        self.on_draw: Callable[[], None] = lambda: None
        self.shared = len(setup.people) > 1
        seats = {ONLOOKER, *(range(game.players) if setup.open_hands else setup.people)}
        self._scenes = {
            seat: Scene(
                SeatView.before_deal(game.rules, game.players, seat, game.level, game.people),
                setup.players,
            )
            for seat in seats
        }
        self._stories: dict[int, list[Line]] = {seat: [] for seat in seats}
        self._heard = dict.fromkeys(seats, 0)
        self._look_as(ONLOOKER if self.shared else setup.people[0])

    @property
    def listener(self) -> int:
        return self.viewer if self.setup.headphones or not self.shared else ONLOOKER

    @property
    def story(self) -> list[Line]:
        return self._stories[self.listener]

    @property
    def heard_scene(self) -> Scene:
        return self.scene if self.listener == self.viewer else self._scenes[ONLOOKER]

    @property
    def upcoming(self) -> Event | None:
        """The next event to show, or None if it takes a move to make one."""
        shown = len(self.scene.view.events)
        return self._game.events[shown] if shown < len(self._game.events) else None

    @property
    def people_still_in(self) -> list[int]:
        return [seat for seat in self.setup.people if seat not in self.scene.view.safe]

    @property
    def curtained(self) -> bool:
        """Whether it is the turn of a person who has yet to take the screen."""
        event = self.scene.event
        is_person = isinstance(event, TurnBegan) and event.taker in self.setup.people
        return is_person and self.viewer == ONLOOKER

    def dealt_hands(self) -> list[tuple[Card, ...]]:
        """What each seat was dealt. Empty until the end has been shown."""
        seats = range(0 if self.scene.view.loser is None else self._game.players)
        return [tuple(sorted(self._game.dealt_hand(seat))) for seat in seats]

    def take(self, place: int | None = None) -> None:
        """Make the move, by chance if no place is given. It is not shown yet."""
        place = self._game.random_place() if place is None else place
        self._game.take(place)
        self.picks.append(place)
        self.on_draw()

    def show_next(self) -> list[Line]:
        """Show one more event, and return what there is to say of it now."""
        if self.upcoming is None:
            self.take()
        event = self.upcoming
        assert event is not None
        turn = event if isinstance(event, TurnBegan) and event.taker in self.setup.people else None
        if self.shared and (isinstance(event, Ended) or (turn and turn.taker != self.viewer)):
            self._hide_cards()
        for seat, before in self._scenes.items():
            self._scenes[seat] = before.after(event)
            self._stories[seat] += self._tell(before, self._scenes[seat])
        self._look_as(self.viewer)
        if not self.curtained:
            return self._news()
        return self.lift() if self.setup.open_hands or len(self.people_still_in) == 1 else []

    def lift(self) -> list[Line]:
        """Give the screen to the person whose turn it is, and return what they have not heard."""
        assert self.scene.view.turn is not None
        self._look_as(self.scene.view.turn)
        return self._news()

    def begin_search(self) -> list[Line]:
        """If the move just made is a pair for the child to find, show only the card drawn."""
        draw = self.upcoming
        wanted = self.setup.find_pair and self.listener == self.viewer
        if not (wanted and isinstance(draw, Drew) and draw.pair and draw.taker == self.viewer):
            return []
        scene = self.scene = self._scenes[self.viewer] = replace(
            self.scene, finding=draw, giggles=None
        )
        self.story.append(lambda: pair_search.ask(scene))
        return self._news()

    def forecast(self) -> list[Line]:
        """What may be said next, likeliest first, so that a slow voice can render it ahead."""
        choosing = self.upcoming is None and self.scene.view.turn in self.setup.people
        if not choosing:
            return self._twin()._run_on(_FORECAST_LINES)
        lines = []
        for place in range(min(self.scene.view.counts[self._game.giver or 0], _FORECAST_PLACES)):
            twin = self._twin()
            twin.take(place)
            lines += twin.begin_search() or twin.show_next()
        return lines

    def _twin(self) -> Trail:
        twin = copy(self)
        twin._game, twin.picks, twin.on_draw = self._game.copy(), [*self.picks], lambda: None
        twin._scenes, twin._heard = dict(self._scenes), dict(self._heard)
        twin._stories = {seat: [*lines] for seat, lines in self._stories.items()}
        return twin

    def _run_on(self, most: int) -> list[Line]:
        lines: list[Line] = []
        while len(lines) < most and self.scene.view.loser is None:
            if self.upcoming is None and self.scene.view.turn in self.setup.people:
                break
            lines += self.show_next()
        return lines

    def replay(self, picks: Sequence[int]) -> None:
        """Make and show these moves, all but for the last event, which is left to be told."""
        for place in picks:
            while self.upcoming:
                self.show_next()
            if self.curtained:
                self.lift()
            self.take(place)
            self.begin_search()
        while len(self.scene.view.events) < len(self._game.events) - 1:
            self.show_next()
        if self.shared:  # Anyone may be the one who opens the game again.
            self._hide_cards()

    def _hide_cards(self) -> None:
        self._look_as(ONLOOKER)
        self._heard[ONLOOKER] = len(self.story)

    def _tell(self, before: Scene, after: Scene) -> list[Line]:
        line = story.tell(before, after)
        return [line] if line else []

    def _news(self) -> list[Line]:
        heard, self._heard[self.listener] = self._heard[self.listener], len(self.story)
        return self.story[heard:]

    def _look_as(self, viewer: int) -> None:
        self.viewer = viewer
        scene = self._scenes[viewer]
        if self.setup.open_hands:
            hands = tuple(self._scenes[seat].view.hand for seat in range(self._game.players))
            scene = replace(scene, open_hands=hands)
        picking = isinstance(scene.event, TurnBegan) and scene.event.taker == viewer
        if self.setup.funny_faces and picking and self._game.giver not in self.setup.people:
            scene = replace(scene, giggles=self._game.giggles())
        self.scene = scene
