"""A deck is laid over the engine's picture slots: it says how each looks and what it is called."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from oldmaid_qt.decks.art import picture_art
from oldmaid_qt.decks.names import braille_name, card_name, maid_name
from oldmaid_qt.engine import Card, Rank, Rules
from oldmaid_qt.engine.cards import PICTURES
from oldmaid_qt.language.phrases import Language, Phrase, Text, fill, in_language, translate

if TYPE_CHECKING:
    from oldmaid_qt.decks.own import OwnDeck

Art = str | bytes  # The name of a file under resources/art, or a JPEG.


class Face(NamedTuple):
    """`partner_art` is for a pair whose two cards differ, as a numeral and that many things do."""

    name: Phrase
    art: Art
    partner_art: Art | None = None
    number: int = 0  # The number that both show.
    sticker: str | None = None  # Art for the corner of a photo.


class Deck(NamedTuple):
    """With no `odd` face, it is played with the Old Maid. Cards with suits are the same in all."""

    id: str
    title: Phrase
    faces: tuple[Face, ...]
    odd: Face | None = None
    own: OwnDeck | None = None
    second_language: str = ""
    is_in_braille: bool = False

    @property
    def sounds(self) -> set[bytes]:
        return self.own.sounds if self.own else set()

    @property
    def is_counting(self) -> bool:
        return any(face.number for face in self.faces)

    def face_of(self, card: Card) -> Face:
        if card.rank in PICTURES[: len(self.faces)]:
            return self.faces[card.rank - PICTURES[0]]
        if self.odd and card.rank is Rank.OLD_MAID:
            return self.odd
        return _usual_face(card)

    def art_of(self, card: Card, *, is_partner: bool = False) -> Art:
        face = self.face_of(card)
        return (is_partner and face.partner_art) or face.art

    def name_of(self, card: Card) -> Phrase:
        name = self.face_of(card).name
        if self.is_in_braille and card.suit:
            return _InBraille(card, name)
        is_a_word = card.rank is not Rank.OLD_MAID and not (self.own and card.rank in PICTURES)
        return (
            _InTwoLanguages(name, self.second_language)
            if is_a_word and self.second_language
            else name
        )

    def has_own_odd_card(self, rules: Rules) -> bool:
        return bool(self.odd) and rules.odd_rank is Rank.OLD_MAID

    def maid_name(self, rules: Rules) -> Phrase:
        return self.odd.name if self.odd and self.has_own_odd_card(rules) else maid_name(rules)


class _InBraille(NamedTuple):
    card: Card
    name: Phrase

    def __call__(self, language: Language) -> Text:
        return braille_name(self.card, self.name(language), language)


class _InTwoLanguages(NamedTuple):
    name: Phrase
    second: str

    def __call__(self, language: Language) -> Text:
        name = self.name(language)
        if language.other(self.second) is language:
            return name
        again = in_language(self.second, self.name)(language)

        def with_it(form: Text) -> Text:
            return fill("{first} ({second})", first=form, second=again)(language)

        forms = {key: with_it(form) for key, form in name.forms.items()}
        return with_it(name)._replace(forms=forms, gender=name.gender)


def _usual_face(card: Card) -> Face:
    return Face(card_name(card), picture_art(card.rank))


USUAL = Deck(
    "pictures",
    #: The deck with an apple, a duck, a house and so on.
    translate("Deck", "Everyday things"),
    tuple(_usual_face(Card(rank)) for rank in PICTURES),
)
