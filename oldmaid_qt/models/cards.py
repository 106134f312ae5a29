"""Rows of cards: your hand, the fan in the middle, and any cards laid out face up."""

from collections.abc import Sequence
from typing import NamedTuple

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import Card, Dealt, Drew, Label, PairsLaid, Rank, Rules, TurnBegan
from oldmaid_qt.language.phrases import Message, Phrase, fill, joined, translate
from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.narration.coaching import giggle
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.narration.story import shown_label
from oldmaid_qt.people.players import Player

#: The list of the cards in your hand.
YOUR_CARDS = translate("Table", "Your cards")


class Slot(NamedTuple):
    """A place on the table: one card or a pair face up, a card's back, or the gap that it left.

    It has all that is drawn of that place, and all that is said of it.
    """

    faces: tuple[Card, ...] = ()
    gap: bool = False
    label: Label | None = None
    new: bool = False
    numbered: bool = False
    chosen: bool = False  # It is the first of two.
    is_for_the_new_card: bool = False
    pose: str = ""  # What the Old Maid does, if this is her card.
    giggler: Player | None = None  # The one thing that a back may give besides its place.
    is_partner: bool = False  # It shows the other half of a pair, in a deck where they differ.
    is_secret: bool = False  # Its face is drawn, but it is named as an onlooker would see it.
    rules: Rules = Rules()
    deck: Deck = USUAL
    place: int = 1
    out_of: int = 1

    @property
    def words(self) -> Phrase:
        """A reader does not say a row's position by itself, so it is part of the name."""
        card = self.deck.name_of(self.faces[0]) if self.faces else None
        maid = self.deck.maid_name(self.rules)
        name = fill(self._message, card=card, maid=maid, place=self.place, count=self.out_of)
        return joined([fill("{name}.", name=name), giggle(self.giggler)]) if self.giggler else name

    @property
    def _message(self) -> Message:
        if self.is_for_the_new_card:
            #: The empty place after a child's cards. They choose it if the new card has no pair.
            return translate("Cards", "empty place, for no pair, {place} of {count}")
        if self.gap or (self.is_secret and self.numbered):
            #: Where a card was before someone took it: "taken, 3 of 6".
            return translate("Cards", "taken, {place} of {count}")
        if self.is_secret or not self.faces:
            #: A face-down card: "card 3 of 6".
            return translate("Cards", "card {place} of {count}")
        if len(self.faces) == 2:
            #: "pair of fives, 1 of 3"
            return translate("Cards", "pair of {card:many}, {place} of {count}")
        if self.label is None or self.faces[0].rank is Rank.OLD_MAID:
            #: "seven of diamonds, 2 of 5"
            return translate("Cards", "{card}, {place} of {count}")
        if self.label is Label.CERTAIN:
            #: "queen of hearts, the Old Maid, 5 of 5"
            return translate("Cards", "{card}, {maid:the}, {place} of {count}")
        #: "queen of hearts, maybe the Old Maid, 5 of 5"
        return translate("Cards", "{card}, maybe {maid:the}, {place} of {count}")


def label_words(slot: Slot) -> Phrase:
    if slot.deck.has_own_odd_card(slot.rules):
        #: The label on the odd card, where that is one of a family's own pictures. Keep it short.
        return translate("Cards", "No pair")
    if slot.label is Label.CERTAIN:
        return slot.deck.maid_name(slot.rules)
    #: The label on a queen that may turn out to be the odd card: "Old Maid?"
    return fill(translate("Cards", "{maid}?"), maid=slot.deck.maid_name(slot.rules))


class CardsModel(RowsModel[Slot]):
    def lay_out(self, slots: Sequence[Slot], rules: Rules, deck: Deck = USUAL) -> None:
        rows, count = [], len(slots)
        for place, slot in enumerate(slots):
            twins = sum(other.faces == slot.faces for other in slots[:place] if other.faces)
            slot = slot._replace(is_partner=slot.is_partner or twins % 2 == 1)
            rows.append(slot._replace(rules=rules, deck=deck, place=place + 1, out_of=count))
        self.set_rows(rows)

    def lay_on_table(self, slots: Sequence[Slot], scene: Scene) -> None:
        if scene.is_secret:  # A pair is public.
            slots = [slot._replace(is_secret=len(slot.faces) == 1) for slot in slots]
        self.lay_out(slots, scene.view.rules, scene.deck)


class HandModel(CardsModel):
    def identity(self, row: int, item: Slot) -> object:
        return row if item.is_secret else item.faces  # A reader is told where a row comes in.

    def show(self, scene: Scene) -> None:
        new = None if scene.task else scene.new_card
        chosen = scene.task.chosen if scene.task else None
        slots = [
            Slot((card,), label=shown_label(scene, card), new=card == new, chosen=place == chosen)
            for place, card in enumerate(scene.hand)
        ]
        slots += [Slot(gap=True, is_for_the_new_card=True)] if scene.finding else []
        self.lay_on_table(slots, scene)


class OpenHandModel(CardsModel):
    def show(self, scene: Scene, seat: int) -> None:
        """Cards that the scene does not give lie face down."""
        faces = [Slot((card,)) for card in scene.open_hands[seat]]
        self.lay_on_table(faces or [Slot()] * scene.view.counts[seat], scene)


class FanModel(CardsModel):
    """The middle of the table: the deck, first pairs going down, or the cards held out."""

    def show(self, scene: Scene) -> None:
        match event := on_stage(scene):
            case _ if scene.step is Step.PAIRING or (scene.found and isinstance(event, Dealt)):
                rows = [Slot(pair) for pair in scene.found] or [Slot(gap=True)]
            case PairsLaid():
                rows = [Slot(pair) for pair in event.pairs] or [Slot(gap=True)]
            case TurnBegan():
                places = range(scene.view.counts[event.giver])
                gigglers = dict.fromkeys(scene.giggles or (), scene.players[event.giver])
                rows = [Slot(numbered=True, giggler=gigglers.get(place)) for place in places]
                if scene.finding and scene.finding.card:
                    rows[scene.finding.place] = drawn(scene.finding)._replace(numbered=True)
            case Drew():
                rows = [Slot(numbered=True)] * scene.view.counts[event.giver]
                # A card that you keep is shown in your hand. Twice over, it would look like a pair.
                lost = (event.card,) if event.card and scene.is_you(event.giver) else ()
                faces = event.pair or lost
                rows.insert(event.place, Slot(faces, gap=not faces, numbered=True))
            case _:
                rows = [Slot()]
        self.lay_on_table(rows, scene)


def drawn(draw: Drew) -> Slot:
    return Slot((draw.card,) if draw.card else (), is_partner=bool(draw.pair))


def hand_name(scene: Scene) -> Phrase:
    return cards_of(scene, scene.view.seat) if scene.has_a_listener else YOUR_CARDS


def fan_name(scene: Scene) -> Phrase:
    event = on_stage(scene)
    if isinstance(event, TurnBegan | Drew) and not scene.is_you(event.giver):
        return cards_of(scene, event.giver)
    #: The list in the middle of the table, while nobody holds out cards to you.
    return translate("Table", "Middle of the table")


def cards_of(scene: Scene, seat: int) -> Phrase:
    #: The name of a list: "Rose's cards".
    return scene.say(translate("Table", "{player}'s cards"), player=scene.name(seat))


def on_stage(scene: Scene) -> Dealt | PairsLaid | TurnBegan | Drew | None:
    """The latest event that puts cards in the middle of the table."""
    staged = Dealt | PairsLaid | TurnBegan | Drew
    return next((e for e in reversed(scene.view.events) if isinstance(e, staged)), None)
