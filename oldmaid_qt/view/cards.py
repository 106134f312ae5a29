"""Rows of cards: your hand, the middle of the table, and any cards laid out face up."""

from collections.abc import Sequence
from typing import NamedTuple

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import Card, Drew, Label, PairsLaid, Rank, Rules, TurnBegan
from oldmaid_qt.language.phrases import Message, Phrase, fill, joined, translate
from oldmaid_qt.narration.coaching import giggle
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.narration.story import shown_label
from oldmaid_qt.people.players import Player
from oldmaid_qt.view.seats import holds_out, last_play

#: The list of the cards in your hand.
YOUR_CARDS = translate("Table", "Your cards")


class Slot(NamedTuple):
    """A place on the table: one card or a pair face up, a card's back, or an empty place.

    It has all that is drawn of that place, and all that is said of it.
    """

    faces: tuple[Card, ...] = ()
    gap: bool = False  # The empty place for a new card that has no pair.
    label: Label | None = None
    new: bool = False
    numbered: bool = False  # A digit key goes to it.
    chosen: bool = False  # It is the first of two.
    refuses: bool = False  # It has just been tried, and makes no pair.
    pose: str = ""  # What the Old Maid does, if this is her card.
    giggler: Player | None = None  # The one thing that a back may give besides its place.
    is_partner: bool = False  # It shows the other half of a pair, in a deck where they differ.
    is_secret: bool = False  # Its face is drawn, but not named.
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
        if self.gap:
            #: The empty place after a child's cards. They choose it if the new card has no pair.
            return translate("Cards", "empty place, for no pair, {place} of {count}")
        if self.is_secret:
            #: A card that is drawn face up, but that a voice must not name: "secret, 3 of 6".
            return translate("Cards", "secret, {place} of {count}")
        if not self.faces:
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


def in_a_row(slots: Sequence[Slot], rules: Rules, deck: Deck = USUAL) -> tuple[Slot, ...]:
    """Gives each slot its place, and the second of two like cards the partner's picture."""
    row, count = [], len(slots)
    for place, slot in enumerate(slots):
        twins = sum(other.faces == slot.faces for other in slots[:place] if other.faces)
        is_partner = slot.is_partner or twins % 2 == 1
        row.append(
            slot._replace(
                is_partner=is_partner, rules=rules, deck=deck, place=place + 1, out_of=count
            )
        )
    return tuple(row)


def on_the_table(slots: Sequence[Slot], scene: Scene) -> tuple[Slot, ...]:
    if scene.is_secret:  # A pair is public.
        slots = [slot._replace(is_secret=len(slot.faces) == 1) for slot in slots]
    return in_a_row(slots, scene.view.rules, scene.deck)


def own_cards(scene: Scene) -> tuple[Slot, ...]:
    new = None if scene.task else scene.new_card
    chosen = scene.task.chosen if scene.task and scene.step is Step.PAIRING else None
    unlike = scene.task.unlike if scene.task else ()
    slots = [
        Slot((card,), label=shown_label(scene, card), new=card == new, chosen=place == chosen)
        for place, card in enumerate(scene.hand)
    ]
    slots += [Slot(gap=True)] if scene.finding else []
    return on_the_table([s._replace(refuses=n in unlike) for n, s in enumerate(slots)], scene)


def open_cards(scene: Scene, seat: int) -> tuple[Slot, ...]:
    """A seat's cards in a game with open hands. Those that the scene lacks lie face down."""
    faces = [Slot((card,)) for card in scene.open_hands[seat]]
    return on_the_table(faces or [Slot()] * scene.view.counts[seat], scene)


def middle_cards(scene: Scene) -> tuple[Slot, ...]:
    """Only what is to be looked at now: the cards to pick from, a card that moves, or pairs."""
    event, draw, slots = scene.event, scene.finding, []
    if (giver := holds_out(scene)) is not None:
        gigglers = dict.fromkeys(scene.giggles or (), scene.players[giver])
        places = range(scene.view.counts[giver])
        slots = [Slot(numbered=True, giggler=gigglers.get(place)) for place in places]
    elif draw and draw.card:
        slots = [Slot((draw.card,), is_partner=bool(draw.pair), pose="peekaboo")]
    elif scene.task:
        pass
    elif isinstance(event, PairsLaid):
        slots = [Slot(pair) for pair in event.pairs]
    elif isinstance(event, Drew) and event.pair:
        slots = [Slot(event.pair)]
    elif isinstance(event, Drew) and event.card and scene.is_you(event.giver):
        slots = [Slot((event.card,), pose="wave")]
    elif isinstance(event, Drew) and not scene.is_you(event.taker):
        slots = [Slot()]
    return on_the_table(slots, scene)


def hand_name(scene: Scene) -> Phrase:
    return cards_of(scene, scene.view.seat) if scene.has_a_listener else YOUR_CARDS


def middle_name(scene: Scene) -> Phrase:
    event = last_play(scene)
    if isinstance(event, TurnBegan | Drew) and not scene.is_you(event.giver):
        return cards_of(scene, event.giver)
    #: The list in the middle of the table, while nobody holds out cards to you.
    return translate("Table", "Middle of the table")


def cards_of(scene: Scene, seat: int) -> Phrase:
    #: The name of a list: "Rose's cards".
    return scene.say(translate("Table", "{player}'s cards"), player=scene.name(seat))
