"""A family's own deck as one that can be played: any name becomes a noun of each language."""

from __future__ import annotations

from typing import NamedTuple

from oldmaid_qt.decks.art import picture_art
from oldmaid_qt.decks.deck import Deck, Face
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.names import card_name
from oldmaid_qt.decks.own import OwnCard, OwnDeck, key_of
from oldmaid_qt.engine import Card, Rank
from oldmaid_qt.engine.cards import PICTURES
from oldmaid_qt.language.phrases import (
    Language,
    Phrase,
    Text,
    isolated,
    noun_with,
    recorded,
    translate,
)

ODD = Card(Rank.OLD_MAID)
#: The one card with no partner. A check box, under that picture, and on it in print.
ODD_CARD = translate("OwnDeck", "The odd card")
#: A card that a family has named, such as Grandpa or dog. Nothing is known of the name's gender,
#: so let your word for "card" carry the grammar, in every form that any card has.
_NAMED_CARD = translate(
    "Card", "{name} | the: the {name} card | your: your {name} card | many: {name} cards"
)
#: The name of a family's own deck, until they give it one.
_UNTITLED = translate("Deck", "Our pictures")
#: A card that a family has not named. It has a small sticker in its corner, to call it by.
#: {sticker} is a picture card, such as duck or moon, and has that card's forms: {sticker:the}.
#: Give every form that any card has.
_STICKERED_CARD = translate(
    "Card",
    "picture with the {sticker} | the: the picture with the {sticker} "
    "| your: your picture with the {sticker} | many: pictures with the {sticker}",
)
#: A family's own picture in the Old Maid's place, with no name. Give every form that any card has.
_UNNAMED_ODD_CARD = translate(
    "Card", "surprise picture | the: the surprise picture | your: the surprise picture"
)


class _OwnName(NamedTuple):
    """`slot` is the usual card in whose place this one is."""

    words: str
    clip: str
    slot: Card

    def __call__(self, language: Language) -> Text:
        if self.words:
            return noun_with(_NAMED_CARD, language, name=self.alone)
        return self.alone(language)

    @property
    def alone(self) -> Phrase:
        return recorded(self.clip, isolated(self.words) if self.words else self._by_its_sticker)

    def _by_its_sticker(self, language: Language) -> Text:
        message = _UNNAMED_ODD_CARD if self.slot == ODD else _STICKERED_CARD
        return noun_with(message, language, sticker=card_name(self.slot))


class _Title(NamedTuple):
    words: str

    def __call__(self, language: Language) -> Text:
        return (isolated(self.words) if self.words else _UNTITLED)(language)


def deck_of(own: OwnDeck) -> Deck:
    faces = tuple(map(_face, own.cards, map(Card, PICTURES)))
    return Deck(own.id, title_of(own.title), faces, own.odd and _face(own.odd, ODD), own)


def title_of(typed: str) -> Phrase:
    return _Title(typed)


def bare_name(card: OwnCard) -> Phrase:
    """Of a card that `has_a_name`, outside a game."""
    #: In place of the name of a picture, when that is recorded and not typed.
    words = isolated(card.name) if card.name else translate("OwnDeck", "Recorded name")
    return recorded(_clip(card), words)


def sticker_at(draft: Draft, place: int) -> str | None:
    slots = dict(zip(draft.in_pairs, map(Card, PICTURES), strict=False))
    slot = ODD if place == draft.odd else slots.get(place)
    return None if slot is None else _sticker(draft.cards[place], slot)


def _clip(card: OwnCard) -> str:
    return key_of(card.recording) if card.recording else ""


def _face(card: OwnCard, slot: Card) -> Face:
    return Face(_OwnName(card.name, _clip(card), slot), card.picture, sticker=_sticker(card, slot))


def _sticker(card: OwnCard, slot: Card) -> str | None:
    """The odd card has the Old Maid's face, for those who cannot read."""
    return picture_art(slot.rank) if slot == ODD or not card.name else None
