"""The whole game in four sentences, for a child who cannot read the chapters."""

from __future__ import annotations

from itertools import combinations

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Card, Rank, Rules
from oldmaid_qt.engine.rules import VARIANTS
from oldmaid_qt.language.phrases import Phrase, fill, translate


def sample_pair(rules: Rules) -> tuple[Card, Card]:
    """Ducks or sevens, or the highest number of a deck that is too short for sevens."""
    rank = max(
        card.rank for card in rules.deck if card.rank <= Rank.SEVEN or card.rank is Rank.DUCK
    )
    pairs = combinations((card for card in rules.deck if card.rank is rank), 2)
    return next((a, b) for a, b in pairs if rules.pair_key(a) == rules.pair_key(b))


def last_card(rules: Rules) -> Card:
    """One that can be left over. Where a card is hidden, any can."""
    return (rules.odd_cards or rules.deck)[0]


#: Under a picture in How to Play. At most ten words.
TAKE = translate("Rules", "Take one card from a friend.")
#: Under a picture in How to Play. At most ten words.
SAFE = translate("Rules", "With no cards left, you are safe!")


def pair_sentence(rules: Rules, deck: Deck = USUAL) -> Phrase:
    if VARIANTS[rules.variant].pairs_by_color:
        #: Under a picture in How to Play: "Put down two sevens of the same color."
        message = translate("Rules", "Put down two {card:many} of the same color.")
    else:
        #: Under a picture in How to Play: "Two ducks make a pair, so put them down."
        message = translate("Rules", "Two {card:many} make a pair, so put them down.")
    return fill(message, card=deck.name_of(sample_pair(rules)[0]))


def end_sentence(rules: Rules, deck: Deck = USUAL, *, maid_wins: bool) -> Phrase:
    if maid_wins:
        #: Under a picture in How to Play. {maid} may also be the Old Boy or the joker.
        message = translate("Rules", "Whoever has {maid:the} at the end wins!")
    else:
        #: Under a picture in How to Play. {maid} may also be the Old Boy or the joker.
        message = translate("Rules", "{maid:The} visits whoever has the last card.")
    is_joker = rules.odd_rank is Rank.JOKER  # The words name whom the picture shows.
    return fill(message, maid=card_name(last_card(rules)) if is_joker else deck.maid_name(rules))


def aim(rules: Rules, deck: Deck, *, maid_wins: bool) -> list[Phrase]:
    return [TAKE, pair_sentence(rules, deck), SAFE, end_sentence(rules, deck, maid_wins=maid_wins)]
