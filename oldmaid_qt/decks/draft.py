"""A deck while it is being made. It may have too few pictures, or too many."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from oldmaid_qt.decks.making.errors import DeckError
from oldmaid_qt.decks.own import FEWEST_CARDS, MOST_CARDS, MOST_PICTURES, OwnCard, OwnDeck
from oldmaid_qt.decks.troubles import in_the_deck_already, no_room_from, unusable
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.language.typed import folded


class Found(NamedTuple):
    """What became of one file. It is None if it was not read, since no deck has room for it."""

    file_name: str
    result: OwnCard | DeckError | None


class Draft(NamedTuple):
    title: str = ""
    cards: tuple[OwnCard, ...] = ()
    odd: int | None = None  # Its place among the cards.

    @classmethod
    def of(cls, deck: OwnDeck) -> Draft:
        return cls(deck.title, deck.all_cards, len(deck.cards) if deck.odd else None)

    @property
    def in_pairs(self) -> list[int]:
        return [place for place in range(len(self.cards)) if place != self.odd][:MOST_CARDS]

    @property
    def in_play(self) -> list[int]:
        return sorted({*self.in_pairs, *([] if self.odd is None else [self.odd])})

    @property
    def unnamed(self) -> list[int]:
        return [place for place in self.in_play if not self.cards[place].has_a_name]

    @property
    def whole(self) -> OwnDeck:
        """As it is stored, with every picture."""
        cards = tuple(card for place, card in enumerate(self.cards) if place != self.odd)
        return OwnDeck(self.title, cards, None if self.odd is None else self.cards[self.odd])

    @property
    def deck(self) -> OwnDeck | None:
        """As it is played, if it can be."""
        whole = self.whole
        is_enough = len(whole.cards) >= FEWEST_CARDS
        return whole._replace(cards=whole.cards[:MOST_CARDS]) if is_enough else None

    @property
    def size_trouble(self) -> Phrase | None:
        count, used = len(self.cards) - (self.odd is not None), len(self.in_pairs)
        if used < FEWEST_CARDS:
            #: About a family's own deck.
            return translate("OwnDeck", "A deck needs at least three pictures to pair. Add more.")
        #: About a family's own deck.
        too_many = translate("OwnDeck", "Only thirteen are played, so the rest are left out.")
        return too_many if count > used else None

    def has_name(self, name: str, besides: int | None = None) -> bool:
        others = (card for place, card in enumerate(self.cards) if place != besides)
        return bool(name) and any(folded(card.name) == folded(name) for card in others)

    def with_card(self, place: int, card: OwnCard) -> Draft:
        return self._replace(cards=(*self.cards[:place], card, *self.cards[place + 1 :]))

    def without(self, place: int) -> Draft:
        odd = None if self.odd in (None, place) else self.odd - (self.odd > place)
        return self._replace(cards=self.cards[:place] + self.cards[place + 1 :], odd=odd)

    def with_first(self, place: int) -> Draft:
        """This brings a picture that was left out into the deck, in place of the last."""
        rest = self.without(place)
        odd = None if rest.odd is None else rest.odd + 1
        return rest._replace(cards=(self.cards[place], *rest.cards), odd=odd)

    def with_found(self, found: Iterable[Found]) -> tuple[Draft, Phrase]:
        """Also returns what a person should know. A name that is taken is not suggested again."""
        draft, broken, copies, extra = self, [], [], []
        for file, result in found:
            if isinstance(result, DeckError):
                broken.append((file, result))
            elif result and any(card.original == result.original for card in draft.cards):
                copies.append(file)
            elif result is None or len(draft.cards) >= MOST_PICTURES:
                extra.append(file)
            else:
                card = result._replace(name="") if draft.has_name(result.name) else result
                draft = draft._replace(cards=(*draft.cards, card))
        notes = unusable(broken), in_the_deck_already(copies), *map(no_room_from, extra[:1])
        return draft, joined(notes)
