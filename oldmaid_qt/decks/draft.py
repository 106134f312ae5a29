"""A deck while it is being made. It may have too few pictures, or too many."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from oldmaid_qt.decks.own import (
    FEWEST_CARDS,
    LONGEST_NAME,
    MOST_CARDS,
    MOST_PICTURES,
    OwnCard,
    OwnDeck,
)
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.phrases import Language, Phrase, fill, isolated, joined, translate
from oldmaid_qt.language.typed import folded

_FILES_NAMED = 3


class Found(NamedTuple):
    """What became of one file. A `picture` that could not be read is empty."""

    file_name: str
    name: str
    picture: bytes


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
        too_many = translate("OwnDeck", "A deck holds thirteen pictures, so the rest are left out.")
        return too_many if count > used else None

    def has_name(self, name: str, besides: int | None = None) -> bool:
        others = (card for place, card in enumerate(self.cards) if place != besides)
        return any(folded(card.name) == folded(name) for card in others)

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

    def with_found(self, found: Iterable[Found], language: Language) -> tuple[Draft, Phrase]:
        """Every picture gets a name that works at once. Also returns what a person should know."""
        draft, broken, copies, extra = self, [], [], []
        nameless: list[str] = []
        twins: list[str] = []
        for each in found:
            if not each.picture:
                broken.append(each.file_name)
            elif any(card.picture == each.picture for card in draft.cards):
                copies.append(each.file_name)
            elif len(draft.cards) >= MOST_PICTURES:
                extra.append(each.file_name)
            else:
                name = draft._free_name(each.name, language)
                if name != each.name:
                    (twins if each.name else nameless).append(name)
                draft = draft._replace(cards=(*draft.cards, OwnCard(name, each.picture)))
        notes = (
            #: {names} are files, like "dog.jpg and cat.png".
            (broken, translate("OwnDeck", "This could not be read as a picture: {names}.")),
            #: {names} are files, like "dog.jpg and cat.png".
            (copies, translate("OwnDeck", "This picture is in the deck already: {names}.")),
            #: {names} are like "Picture 1 and Picture 2".
            (nameless, translate("OwnDeck", "This still needs a real name: {names}.")),
            #: {names} are like "Dog 2".
            (twins, translate("OwnDeck", "Two pictures had one name, so one is now {names}.")),
        )
        told = [fill(note, names=_listed(names)) for names, note in notes if names]
        #: {file} is like "dog.jpg".
        no_room = translate(
            "OwnDeck",
            "There is no room for {file} or the pictures after it. Remove some pictures first.",
        )
        return draft, joined([*told, *(fill(no_room, file=isolated(name)) for name in extra[:1])])

    def _free_name(self, wanted: str, language: Language) -> str:
        if wanted and not self.has_name(wanted):
            return wanted
        #: A picture whose file's name says nothing is called this, with a number after it.
        stem = (wanted or translate("OwnDeck", "Picture")(language).shown)[: LONGEST_NAME - 3]
        numbered = (f"{stem.strip()} {n}" for n in itertools.count(2 if wanted else 1))
        return next(name for name in numbered if not self.has_name(name))


def _listed(names: list[str]) -> Phrase:
    named = [isolated(name) for name in names[:_FILES_NAMED]]
    #: The end of a long list: "dog.jpg, cat.png and others".
    others = [translate("OwnDeck", "others")] if names[_FILES_NAMED:] else []
    return all_of([*named, *others])
