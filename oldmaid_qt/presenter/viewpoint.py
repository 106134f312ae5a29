"""How far a listener has got, and whose cards they may see and hear."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy

from oldmaid_qt.engine import (
    ONLOOKER,
    Card,
    Dealt,
    Drew,
    Ended,
    Event,
    PairsLaid,
    TurnBegan,
    WentOut,
)
from oldmaid_qt.language.phrases import Phrase, joined
from oldmaid_qt.narration import answers, tasks
from oldmaid_qt.narration.practice import ask_in_practice
from oldmaid_qt.narration.scene import Scene, Step, Task
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter.audience import Audience, concerned_by
from oldmaid_qt.presenter.hands_on import task_before, task_for
from oldmaid_qt.presenter.story import Story
from oldmaid_qt.table.table import Table


class Viewpoint:
    """`seats` are the people who play through one screen: one, several, or none.

    `viewer` is the seat whose cards are on that screen, and `hearer` the seat whose story is
    told. Either is ONLOOKER where only what the whole table knows may be given. A screen
    is `in_company` if people who play elsewhere can hear it too.
    """

    def __init__(
        self,
        table: Table,
        seats: Sequence[int],
        audience: Audience,
        *,
        in_company: bool = False,
    ) -> None:
        self.table, self.seats = table, tuple(seats)
        self.is_shared = len(seats) > 1 or in_company
        self._audience = audience
        seen = range(len(table.setup.players)) if table.setup.open_hands else seats
        self._stories = {
            seat: Story(table, seat, self.style, keeps_own_order=self.is_little(seat))
            for seat in {ONLOOKER, *seen}
        }
        self._order: Sequence[int] = ()  # That in which the table's first events are told.
        self._events_told = 0
        self._host = seats[0] if len(seats) == 1 else None
        self._look_as(self._first_viewer)

    @property
    def is_only_watching(self) -> bool:
        """The one player is on a phone, so here the story is shown and not told."""
        return not self.seats and self.table.setup.is_played_elsewhere

    def way_at(self, seat: int) -> Way:
        player = self.table.setup.players[seat]
        return self._audience.way_of(player) if isinstance(player, Person) else Way()

    def style(self) -> str:
        return "little" if self.table.setup.little_ones else self._audience.style()

    def _style_at(self, seat: int) -> str:
        return self.way_at(seat).style if self.is_shared and seat in self.seats else self.style()

    def is_little(self, seat: int) -> bool:
        return seat in self.seats and self._style_at(seat) == "little"

    def is_brief(self, seat: int) -> bool:
        return self._style_at(seat) in ("brief", "braille")

    def does_by_hand(self, seat: int, step: Step) -> bool:
        """A task names cards aloud, and only a turn has a curtain, so secret ones get few."""
        setup = self.table.setup
        if seat not in self.watchers or setup.find_pair == "never":
            return False
        is_open = not self.is_shared or self.way_at(seat).cards == "open" or setup.open_hands
        if step is Step.FINDING:
            is_wanted = self.is_little(seat) or setup.find_pair == "always"
            return is_wanted and seat == self.viewer and (is_open or setup.headphones)
        return self.is_little(seat) and is_open and not (self.is_shared and setup.headphones)

    def may_say_cards_of(self, seat: int) -> bool:
        """The one rule for what a voice, a screen reader and the transcript may be given."""
        setup, way = self.table.setup, self.way_at(seat)
        if seat not in self.seats:
            return False
        if not self.is_shared or way.cards_aloud:
            return True
        is_open = way.cards == "open" or setup.open_hands or setup.headphones
        return is_open and seat == self.viewer

    @property
    def shown_scene(self) -> Scene:
        """With what those who only hear the screen may be told of it."""
        scene, players = self.scene, self.table.setup.players
        scene = scene if scene.players is players else scene._replace(players=players)  # A new hat.
        if scene.is_public or not self.is_shared:
            return scene.in_style(self.style())
        return scene._replace(
            is_secret=not self.may_say_cards_of(self.viewer),
            has_a_listener=len(self.watchers) < len(self.seats),
        )

    @property
    def watchers(self) -> list[int]:
        """The seats that need the screen. A by-ear player's cards are on no shared one."""
        return [s for s in self.seats if not (self.is_shared and self.way_at(s).is_by_ear)]

    @property
    def _first_viewer(self) -> int:
        passes = self.is_shared and self.table.setup.headphones
        return self.watchers[0] if len(self.watchers) == 1 and not passes else ONLOOKER

    @property
    def hearer(self) -> int:
        return self.viewer if self.table.setup.headphones or not self.is_shared else ONLOOKER

    @property
    def lines(self) -> list[Phrase]:
        return self._stories[self.hearer].lines

    @property
    def heard_scene(self) -> Scene:
        return self.scene if self.hearer == self.viewer else self._stories[ONLOOKER].scene

    @property
    def has_an_unsaid_card(self) -> bool:
        """Whether the viewer has just seen a card come or go that the voice must not name."""
        event = self.scene.event
        is_seen = isinstance(event, Drew) and event.card is not None
        return is_seen and self.hearer == ONLOOKER and not self.is_little(self.viewer)

    @property
    def upcoming(self) -> Event | None:
        """The next event, or None if the table has no more."""
        return self._next_event_for(self.viewer)

    @property
    def next_number(self) -> int:
        """That of the next event, at the table."""
        shown = len(self.scene.view.events)
        return self._order[shown] if shown < len(self._order) else shown

    def has_shown(self, number: int) -> bool:
        shown = len(self.scene.view.events)
        return number in self._order[:shown] if number < len(self._order) else number < shown

    def _next_event_for(self, seat: int) -> Event | None:
        return self.table.event(seat, self.next_number)

    @property
    def is_overtaken(self) -> bool:
        """Whether someone who plays elsewhere has made a move that is yet to be shown here."""
        view = self.scene.view
        numbers = range(len(view.events), self.table.event_count)
        coming = (self.table.event(ONLOOKER, number) for number in numbers)
        elsewhere = view.people - set(self.seats)
        return any(isinstance(event, Drew) and event.taker in elsewhere for event in coming)

    @property
    def untold_events(self) -> Sequence[Event]:
        return self.scene.view.events[self._events_told :]

    @property
    def seats_still_in(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.scene.view.safe]

    @property
    def chooser(self) -> int | None:
        """The person whose move the table waits for, once everything before it is shown."""
        event = self.scene.event
        waits = isinstance(event, TurnBegan) and self.upcoming is None
        view = self.scene.view
        return view.turn if waits and view.turn in view.people else None

    @property
    def curtained(self) -> bool:
        """Whether it is the turn of one of these people, who has yet to take the screen."""
        return self.chooser in self.watchers and self.viewer == ONLOOKER

    @property
    def uses_a_curtain(self) -> bool:
        return any(map(self._hides_from_others, self.seats_still_in))

    @property
    def host(self) -> Person | None:
        """The person whose turn it is, or was last."""
        player = None if self._host is None else self.scene.players[self._host]
        return player if isinstance(player, Person) else None

    def told_to(self, seats: Sequence[int], words: Phrase) -> Phrase:
        """In the language of each of these people, where several share the voice."""
        here = [seat for seat in seats if self.is_shared and self._listens_here(seat)]
        return self._audience.told_to(self.table.setup.players, here, words)

    def _listens_here(self, seat: int) -> bool:
        """Someone with headphones of their own is not told things twice."""
        has_headphones = self.is_shared and self.table.story_clock.is_told_in_private(seat)
        return seat in self.seats and (seat in self.watchers or not has_headphones)

    def own_scene(self, seat: int) -> Scene:
        return self._stories[seat].scene

    def show_next(self) -> None:
        event, lines = self.upcoming, {}
        assert event is not None
        for seat, story in self._stories.items():
            seen = self._next_event_for(seat)
            assert seen is not None
            lines[seat] = story.add(seen)
        if self.is_shared and lines[ONLOOKER]:
            self._suit_the_room(event, lines)
        if isinstance(event, Dealt):
            self._order = self._children_first()
        if isinstance(event, TurnBegan) and event.taker in self.seats:
            self._host = event.taker if self._listens_here(event.taker) else self._host
            self._look_as(self._viewer_for_the_turn_of(event.taker))
        elif isinstance(event, Ended) and self.is_shared:
            self._host = None
            self._look_as(ONLOOKER)
        else:
            self._look_as(self.viewer)

    def _children_first(self) -> list[int]:
        """First pairs all go down at once, so a child need not wait for those of the others."""
        opening: list[PairsLaid | WentOut] = []
        while isinstance(
            event := self.table.event(ONLOOKER, len(opening) + 1), PairsLaid | WentOut
        ):
            opening.append(event)
        waits = [not self.does_by_hand(event.seat, Step.PAIRING) for event in opening]
        return [0, *sorted(range(1, len(opening) + 1), key=lambda number: waits[number - 1])]

    def _suit_the_room(self, event: Event, lines: dict[int, Phrase | None]) -> None:
        """Each person whom it concerns is told once, in their language."""
        public, concerned = self._stories[ONLOOKER].lines, self._concerned_by(event)
        by_ear = [seat for seat in concerned if seat not in self.watchers]
        aloud = [s for s in by_ear if isinstance(event, Drew) and self.may_say_cards_of(s)]
        if self.scene.task and self.hearer == ONLOOKER:  # A child is told what they have done.
            rest = (self._person(seat) for seat in concerned if seat != self.viewer)
            is_told_anyway = self._audience.shares_a_language(self._person(self.viewer), rest)
            aloud += [] if is_told_anyway else [self.viewer]
        own = [self.told_to([seat], line) for seat in aloud if (line := lines[seat])]
        others = [seat for seat in concerned if seat not in aloud]
        for_others = self.told_to(others, public[-1]) if others or not own else None
        more = [*own, *filter(None, map(self._open_card, others))]
        public[-1] = joined([for_others, *more], "\n") if more or not for_others else for_others

    def _concerned_by(self, event: Event) -> list[int]:
        """A child who is safe goes on hearing the good news."""
        is_good_news = isinstance(event, WentOut) or (isinstance(event, Drew) and event.pair)
        safe = [seat for seat in self.scene.view.safe if is_good_news and self.is_little(seat)]
        seats = dict.fromkeys([*concerned_by(event, self.seats), *safe, self.scene.helper])
        return [seat for seat in seats if seat is not None and self._listens_here(seat)]

    def _open_card(self, seat: int) -> Phrase | None:
        """What someone with open cards has just drawn or lost, unless that is another's secret."""
        scene, setup = self.own_scene(seat), self.table.setup
        draw = scene.event
        if not isinstance(draw, Drew) or draw.pair or self.is_little(seat) or setup.headphones:
            return None
        if any(self.way_at(s).cards != "open" for s in {seat, draw.taker} & {*setup.people}):
            return None
        return self.told_to([seat], answers.open_card(scene, draw))

    def _person(self, seat: int) -> Person:
        player = self.table.setup.players[seat]
        assert isinstance(player, Person)
        return player

    def _viewer_for_the_turn_of(self, taker: int) -> int:
        if taker in self.watchers:
            return ONLOOKER if taker != self.viewer and self._hides_from_others(taker) else taker
        must_go = self.table.setup.headphones or self._hides_from_others(self.viewer)
        return self.viewer if self.viewer in self.watchers and not must_go else ONLOOKER

    def _hides_from_others(self, seat: int) -> bool:
        watching = [other for other in self.seats_still_in if other in self.watchers]
        is_secret = seat in watching and self.way_at(seat).cards == "secret"
        return is_secret and len(watching) > 1 and not self.table.setup.open_hands

    def lift(self) -> None:
        """Give the screen to the person whose turn it is."""
        assert self.scene.view.turn is not None
        self._look_as(self.scene.view.turn)

    def task_before(self, event: Event | None) -> tuple[int, Step] | None:
        """Which child here does what, before this event is told."""
        wanted = event and task_before(event, self.scene.view.people)
        return wanted if wanted and self.does_by_hand(*wanted) else None

    def begin_task(self) -> bool:
        """If a child has something to do before the next event, give them the screen and ask."""
        if self.scene.task or (wanted := self.task_before(self.upcoming)) is None:
            return False
        self._host, step = wanted
        self._look_as(self._host)
        assert self.upcoming
        self.set_task(task_for(self.scene, step, self.upcoming))
        return True

    def let_a_friend_go_next(self, is_put_off: Callable[[int], bool]) -> None:
        """Between two of a child's first pairs, whoever has the most shows theirs."""
        now = len(self.scene.view.events)
        told, coming = self._order[:now], self._order[now:]
        events = {number: self.table.event(ONLOOKER, number) for number in coming}
        counts = {
            number: len(event.pairs)
            for number, event in events.items()
            if isinstance(event, PairsLaid) and not (self.task_before(event) or is_put_off(number))
        }
        friend = max(counts, key=counts.__getitem__, default=None)
        self._order = [*told, *sorted(coming, key=lambda number: number != friend)]

    def put_off_first_pairs(self, is_put_off: Callable[[int], bool]) -> None:
        """Those events go last, with any others about the same seat."""
        now = len(self.scene.view.events)
        events = {number: self.table.event(ONLOOKER, number) for number in self._order[now:]}
        seats = {n: e.seat for n, e in events.items() if isinstance(e, PairsLaid | WentOut)}
        last = {seat for number, seat in seats.items() if is_put_off(number)}
        self._order = [*self._order[:now], *sorted(events, key=lambda n: seats.get(n) in last)]

    def set_task(self, task: Task) -> None:
        self.change_scene(self.scene._replace(task=task))
        if self.table.setup.practice:
            self.add_line(ask_in_practice(self.scene, names_keys=self.table.setup.names_keys))
        else:
            self.add_line(tasks.ask(self.scene))

    def change_scene(self, scene: Scene) -> None:
        """For what the viewer does with their own cards between two events."""
        self._stories[self.viewer].scene = scene
        self._look_as(self.viewer)

    def add_line(self, words: Phrase) -> None:
        self.lines.append(self.told_to([self.viewer], words))

    def news(self) -> list[Phrase]:
        """What there is to tell, which now counts as told.

        The call to pick waits for the curtain. A person with the headphones starts with what
        they missed, and the room's story then skips what they were told.
        """
        self._events_told = len(self.scene.view.events)
        lines = self._stories[self.hearer].news(keeping_back=self.curtained)
        if self.hearer != ONLOOKER:
            self._stories[ONLOOKER].news()
        return lines

    def catch_up(self, told: int | None, step: Callable[[], bool]) -> None:
        """Go on to the latest event but one, for as long as `step` shows another.

        Of those after the first `told`, the news is kept.
        """
        while len(self.scene.view.events) < self.table.event_count - 1 and step():
            if isinstance(event := self.scene.event, TurnBegan) and event.taker in self.watchers:
                self.lift()
            if told is None or len(self.scene.view.events) <= told:
                self.news()
        if self.is_shared:  # Anyone may be in front of the screen now.
            self._look_as(self._first_viewer if told is None else ONLOOKER)

    def rehearsal(self) -> Viewpoint:
        twin = copy(self)
        twin.table = self.table.rehearsal()
        twin._stories = {seat: story.copy() for seat, story in self._stories.items()}
        return twin

    def _look_as(self, viewer: int) -> None:
        self.viewer, self.scene = viewer, self._stories[viewer].scene
        if self.table.setup.open_hands:
            hands = tuple(map(self._open_hand, range(self.scene.view.players)))
            self.scene = self.scene._replace(open_hands=hands)
        if self.chooser == viewer and (giggles := self.table.giggles(viewer)) is not None:
            self.scene = self.scene._replace(giggles=giggles)

    def _open_hand(self, seat: int) -> tuple[Card, ...]:
        is_drawn = seat == self.viewer or not self.way_at(seat).is_by_ear
        return self.own_scene(seat).view.hand if is_drawn else ()
