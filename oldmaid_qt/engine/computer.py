"""How computer players hold out their cards. They know their own hand and what all can see."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from oldmaid_qt.engine.cards import Card
from oldmaid_qt.engine.rules import Rules


class Pick(NamedTuple):
    """A choice that the whole table watched: `place`, counted from 0, among `size` cards."""

    place: int
    size: int


def favorite_place(picks: Sequence[Pick], size: int) -> int | None:
    """Where among `size` cards someone who made these picks is likeliest to pick next.

    People count from the near end, count from the far end, or aim at a spot such as the middle.
    Each past pick votes in all three ways, and counts for more the more choice there was.
    """
    votes = [0] * size
    for pick in picks:
        if pick.size < 2:
            continue
        aimed = (2 * pick.place + 1) * size // (2 * pick.size)
        for place in (pick.place, size - (pick.size - pick.place), aimed):
            if 0 <= place < size:
                votes[place] += pick.size - 1
    return votes.index(max(votes)) if any(votes) else None


def cards_to_slide(
    rules: Rules, hand: Sequence[Card], received: Sequence[Card], down: Collection[Card]
) -> list[Card]:
    """The cards in `hand` that its owner takes for the Old Maid, given all it has `received`.

    A deal number's game depends on this, so it is a fixed rule and not the hint's search.
    """
    if rules.odd_rank is not None:
        odd_cards = rules.odd_cards
        return [card for card in hand if card in odd_cards]
    # A card that came all the way round met no partner, so one never seen is set aside.
    return [
        card
        for card in hand
        if received.count(card) > 1
        and sum(other.rank is card.rank for other in down) == 2
        and all(other == card or other in down for other in received if other.rank is card.rank)
    ]


def slide_to_favorite(hand: list[Card], maid: Card, picks: Sequence[Pick]) -> None:
    """Hard's trick: move `maid` to where the taker tends to pick."""
    place = favorite_place(picks, len(hand))
    if place is not None:
        hand.remove(maid)
        hand.insert(place, maid)
