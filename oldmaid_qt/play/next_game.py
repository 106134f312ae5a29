"""The game that the family's choices describe, and the unfinished one that comes before it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from oldmaid_qt.engine.rules import RANKS
from oldmaid_qt.language.phrases import Language
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Person, Player, seated
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.practice import PRACTICE
from oldmaid_qt.table.setup import FRIENDS, GameRecord, Setup

if TYPE_CHECKING:
    from oldmaid_qt.storage.stores import Stores


class NextGame:
    """It tells what has been chosen since the last deal from what was chosen before."""

    def __init__(self, stores: Stores, language: Callable[[], Language]) -> None:
        self._preferences, self._people = stores.preferences, stores.people
        self._saved, self._shelf, self._language = stores.saved, stores.shelf, language
        self.note_deal()

    def note_deal(self) -> None:
        self._options_before, self._household_before = self._preferences.game, self._people.now

    @property
    def has_other_players(self) -> bool:
        before, now = self._household_before.playing, self._people.now.playing
        return [person.id for person in before] != [person.id for person in now]

    def people_after(self, last: Setup | None) -> list[Person]:
        """Those of the last game, unless others have been chosen since. A flag may bring guests."""
        if last is None or self.has_other_players:
            return [*self._people.now.playing]
        return [self._preferences.current(p) for p in last.players if isinstance(p, Person)]

    def fresh(
        self, people: Sequence[Person], *, little: bool, options: GameOptions | None = None
    ) -> Setup:
        options = options or self._preferences.game
        if not little:
            computers = options.computers_beside(len(people))
            return Setup.chosen(options, self._seated(people, computers))
        computers = FRIENDS if len(people) == 1 else options.computers_beside(len(people))
        return Setup.for_little_ones(options, self._seated(people, computers))

    def practice(self, people: Sequence[Person], *, by_keys: bool) -> Setup:
        pupil = min(people, key=lambda person: person.way != "little")
        players, place = self._seated([pupil], FRIENDS), self._preferences.game.place
        way = self._preferences.way_of(pupil)  # Keys that were used may have been a helper's.
        by_keys = way.moves_with == "keys" or (by_keys and not (way.switches or way.dwell_ms))
        return PRACTICE._replace(players=players, place=place, names_keys=by_keys)

    def again(self, last: Setup | None) -> Setup:
        """The last game with a new deal, but for whatever has been chosen since."""
        people, little = self.people_after(last), last is not None and last.is_for_little_ones
        if last is None or last.practice or self.has_other_players or self.has_new_rules(last):
            return self.with_deck(self.fresh(people, little=little))
        players = self._seated_again(last, map(self._as_they_are_now, last.players))
        place, rules = self._preferences.game.place, last.rules
        is_whole_deck = rules.variant == "pictures" and rules.ranks == len(last.deck.faces)
        if last.is_resized or (is_whole_deck and rules.ranks < RANKS[-1]):
            # The last deck or child held the game to that length, and the next may not.
            deal = Setup.for_little_ones if little else Setup.chosen
            rules = deal(self._preferences.game._replace(variant="pictures"), players).rules
        setup = last._replace(rules=rules, players=players, place=place, deal=None, dealer=None)
        return self.with_deck(setup._replace(is_resized=False))

    def with_deck(self, setup: Setup) -> Setup:
        return setup.with_deck(self._shelf.chosen)

    def has_new_rules(self, last: Setup) -> bool:
        people, before = self.people_after(last), self._options_before
        setups = (
            self.fresh(people, little=last.is_for_little_ones, options=options)
            for options in (before, self._preferences.game._replace(place=before.place))
        )
        return next(setups) != next(setups)

    def in_new_looks(self, setup: Setup) -> Setup:
        """In today's place and animals, and with a deck that has been picked since, if it fits."""
        players = self._seated_again(setup, map(self._in_new_look, setup.players))
        setup = setup._replace(players=players, place=self._preferences.game.place)
        return setup if self.has_too_short_a_deck(setup) else self._with_new_deck(setup)

    def has_too_short_a_deck(self, setup: Setup) -> bool:
        return self._with_new_deck(setup).rules != setup.rules

    def unfinished(self, setup: Setup) -> GameRecord | None:
        """The latest that these people left, of this kind."""
        games = self._saved.to_continue
        return next((game for game in games if self.is_same_kind(game.setup, setup)), None)

    def is_same_kind(self, one: Setup, other: Setup) -> bool:
        """And for the same people. A game of guests counts as one of the player with no name."""
        known = self._people.now.known_among
        is_theirs = known(one.players) == known(other.players)
        return is_theirs and one.is_for_little_ones == other.is_for_little_ones

    def _with_new_deck(self, setup: Setup) -> Setup:
        before, now = self._options_before, self._preferences.game
        is_new = (now.deck, now.second_language) != (before.deck, before.second_language)
        return self.with_deck(setup) if is_new else setup

    def _as_they_are_now(self, player: Player) -> Player:
        if not isinstance(player, Person):
            return player
        return self._preferences.current(player).named_in(player.name_language)

    def _in_new_look(self, player: Player) -> Player:
        now = self._people.now.find(player.id)
        if now and isinstance(player, Person):
            return player._replace(animal=now.animal, hat=now.hat, on_phone=now.on_phone)
        return player

    def _seated_again(self, setup: Setup, players: Iterable[Player]) -> tuple[Player, ...]:
        """A computer gives up its seat to a friend picked at Home, or its animal to a person."""
        seats = tuple(players)
        people = [player for player in seats if isinstance(player, Person)]
        free = self._seated(people, len(ANIMALS))[len(people) :]
        are_picked = self._preferences.game.friends != self._options_before.friends
        may_stay = () if are_picked or setup.little_ones else [friend.id for friend in free]
        staying = {p.id for p in seats if p in people or p.id in may_stay}
        others = (friend for friend in free if friend.id not in staying)
        return tuple(player if player.id in staying else next(others) for player in seats)

    def _seated(self, people: Sequence[Person], computers: int) -> tuple[Player, ...]:
        return seated(people, computers, self._language(), self._preferences.game.friends.split())
