"""The game that the family's choices describe, and the unfinished one that comes before it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from oldmaid_qt.language.phrases import Language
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
        by_keys = by_keys or self._preferences.way_of(pupil).moves_with == "keys"
        return PRACTICE._replace(players=players, place=place, names_keys=by_keys)

    def again(self, last: Setup | None) -> Setup:
        """The last game with a new deal, but for whatever has been chosen since."""
        people, little = self.people_after(last), last is not None and last.is_for_little_ones
        if last is None or last.practice or self.has_other_players or self.has_new_rules(last):
            return self.with_deck(self.fresh(people, little=little))
        setup = self.in_new_looks(last)._replace(deal=None, dealer=None)
        if last.rules.ranks == len(last.deck.faces) and setup.deck != last.deck:
            # The last deck may have held the game to that length, and the next may not.
            pictures = self._preferences.game._replace(variant=last.rules.variant)
            rules = self.fresh(people, little=little, options=pictures).rules
            return setup._replace(rules=rules).with_deck(setup.deck)
        return setup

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
        """In today's place, with any deck and animals that have been picked since the last deal."""
        before, now = self._options_before, self._preferences.game
        players: Sequence[Player] = [self._in_new_look(player) for player in setup.players]
        people = [player for player in players if isinstance(player, Person)]
        if now.friends != before.friends or players != [*setup.players]:
            friends = iter(self._seated(people, len(players) - len(people))[len(people) :])
            players = [player if player in people else next(friends) for player in players]
        if (now.deck, now.second_language) != (before.deck, before.second_language):
            setup = self.with_deck(setup)
        return setup._replace(players=tuple(players), place=now.place)

    def unfinished(self, setup: Setup) -> GameRecord | None:
        """The latest that these people left, of this kind."""
        games = self._saved.to_continue
        return next((game for game in games if self.is_same_kind(game.setup, setup)), None)

    def is_same_kind(self, one: Setup, other: Setup) -> bool:
        """And for the same people. A game of guests counts as one of the player with no name."""
        known = self._people.now.known_among
        is_theirs = known(one.players) == known(other.players)
        return is_theirs and one.is_for_little_ones == other.is_for_little_ones

    def _in_new_look(self, player: Player) -> Player:
        before, now = self._household_before.find(player.id), self._people.now.find(player.id)
        if now and now != before and isinstance(player, Person):
            return player._replace(animal=now.animal, on_phone=now.on_phone)
        return player

    def _seated(self, people: Sequence[Person], computers: int) -> tuple[Player, ...]:
        return seated(people, computers, self._language(), self._preferences.game.friends.split())
