"""Recognizes an English sentence by its kind, in any of its wordings."""

import re

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine.cards import ALL_CARDS, PICTURES
from oldmaid_qt.language import catalogs

YOU_TAKE = r"You (?:take|get|draw|pick) (?=the |an? )"
CALL_TO_PICK = r"(?:Pick one|Choose one|Take a card|one of \w+'s \w+ cards|last card)(?:, \w+)?[.!]"


def draws_in(lines):
    """How many cards the listener is told that they took."""
    return sum(bool(re.search(YOU_TAKE, line)) for line in lines)


ENGLISH = catalogs.load("en")


def names_a_card(text):
    """Pairs are told by their rank alone, so a card's whole name is always a private one."""
    names = [card_name(card)(ENGLISH) for card in ALL_CARDS if card.suit or card.rank in PICTURES]
    ways = (
        rf"{name.form('the').shown}|{name.form('your').shown}|{name.shown}, \d" for name in names
    )
    return re.findall(rf"\b(?:{'|'.join(ways)})\b", text)
