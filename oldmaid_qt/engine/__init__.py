"""The rules of Old Maid, with nothing but the standard library."""

from oldmaid_qt.engine.cards import Card, Pair, Rank, Suit
from oldmaid_qt.engine.errors import IllegalMoveError, ImpossibleTableError
from oldmaid_qt.engine.events import Dealt, Drew, Ended, Event, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.engine.game import Game
from oldmaid_qt.engine.hints import Hint, Label, Reason
from oldmaid_qt.engine.rules import Rules
from oldmaid_qt.engine.view import ONLOOKER, SeatView

__all__ = [
    "ONLOOKER",
    "Card",
    "Dealt",
    "Drew",
    "Ended",
    "Event",
    "Game",
    "Hint",
    "IllegalMoveError",
    "ImpossibleTableError",
    "Label",
    "Pair",
    "PairsLaid",
    "Rank",
    "Reason",
    "Rules",
    "SeatView",
    "Suit",
    "TurnBegan",
    "WentOut",
]
