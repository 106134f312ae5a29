"""What is chosen at Home: who is playing, where, and with which friends and cards."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import fill, said_by, translate
from oldmaid_qt.narration.animal_lines import OWN_LINES
from oldmaid_qt.narration.places import PLACE_NAMES
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.household import MOST_PLAYING
from oldmaid_qt.people.players import Computer
from oldmaid_qt.play.dealing import Dealing
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.table.options import PLACES
from oldmaid_qt.table.setup import FRIENDS
from oldmaid_qt.view.home import GameOffer, HomeView

if TYPE_CHECKING:
    from oldmaid_qt.storage.stores import Stores

#: Said when a ninth person is chosen to play. {most} is 8.
TABLE_IS_FULL = fill(
    translate("Home", "Only {most} can play at once. Let someone else sit out first."),
    most=figure(MOST_PLAYING),
)


class Home:
    def __init__(self, stores: Stores, dealing: Dealing, guide: Guide) -> None:
        self._preferences, self._people = stores.preferences, stores.people
        self._saved, self._shelf = stores.saved, stores.shelf
        self._dealing, self._guide = dealing, guide

    def handlers(self) -> Handlers:
        return {
            Action.TOGGLE_PLAYER: self._toggle_player,
            Action.NEXT_OWN_ANIMAL: self._next_own_animal,
            Action.NEXT_FRIEND: self._next_friend,
            Action.NEXT_PLACE: self._next_place,
            Action.CHOOSE_DECK: lambda name: self._preferences.choose(deck=name),
        }

    def view(self) -> HomeView:
        household, options = self._people.now, self._preferences.game
        return HomeView(
            household.present,
            frozenset(person.id for person in household.playing),
            household.unnamed,
            household.group if len(household.groups) > 1 else None,
            (self._offer(Action.LITTLE_ONES), self._offer(Action.CLASSIC)),
            options.place,
            self._friends,
            self._shelf.chosen,
            not (self._preferences.device.has_played or self._saved.now),
        )

    @property
    def _suggests_little_ones(self) -> bool:
        """As they played last time, or else by how they play."""
        household, last = self._people.now, self._saved.now
        known, playing = household.known_among, household.playing
        if last and known(last.setup.players) == known(playing):
            return last.setup.is_for_little_ones
        return not known(playing) or any(person.way == "little" for person in playing)

    def _offer(self, action: Action) -> GameOffer:
        little = action is Action.LITTLE_ONES
        game = self._dealing.offered(little=little)
        is_suggested = little == self._suggests_little_ones
        if game:
            setup = self._dealing.next.in_new_looks(game.setup)
            return GameOffer(action, setup.rules.variant, setup.deck, True, is_suggested)
        variant = "pictures" if little else self._preferences.game.variant
        return GameOffer(action, variant, self._shelf.chosen, False, is_suggested)

    @property
    def _friends(self) -> tuple[Computer, ...]:
        players = self._dealing.next.fresh(self._people.now.playing, little=True).players
        return tuple(player for player in players if isinstance(player, Computer))[:FRIENDS]

    @property
    def _animals(self) -> list[str]:
        return [p.animal for p in self._people.now.playing] + [f.animal for f in self._friends]

    def _toggle_player(self, person_id: str) -> None:
        household = self._people.now
        plays = person_id not in household.chosen
        if plays and household.is_table_full:
            self._guide.answer(TABLE_IS_FULL)
        else:
            self._people.keep(household.with_playing(person_id, plays=plays))

    def _next_own_animal(self) -> None:
        unnamed = self._people.now.unnamed
        animal = _after(unnamed.animal, ANIMALS, self._animals)
        self._people.keep_person(unnamed._replace(animal=animal))
        self._guide.answer(said_by(animal, OWN_LINES[animal][0]))

    def _next_friend(self, place: int) -> None:
        friends = [friend.animal for friend in self._friends]
        animal = friends[place] = _after(friends[place], ANIMALS, self._animals)
        self._preferences.choose(friends=" ".join(friends))
        self._guide.answer(said_by(animal, OWN_LINES[animal][0]))

    def _next_place(self) -> None:
        place = self._preferences.game.place
        self._preferences.choose(place=(place := _after(place, PLACES, [place])))
        self._guide.answer(PLACE_NAMES[place])


def _after(this: str, ring: Sequence[str], taken: Collection[str]) -> str:
    following = (*ring[ring.index(this) :], *ring)
    return next((other for other in following if other not in taken), this)
