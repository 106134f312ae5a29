"""The choices for the next game, each explained in a line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine.rules import PLAYERS, RANKS
from oldmaid_qt.table_setup import roomy_rules
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.option import Choice, Option
from oldmaid_qt.widgets.options import numbers

translate = QCoreApplication.translate


def _players(count: int) -> str:
    #: "4 players"
    return translate("GameOptions", "%n players", None, count)


def _kinds(count: int) -> str:
    #: The length of the deck, in ranks or pictures: "13 kinds of card".
    return translate("GameOptions", "%n kinds of card", None, count)


class _DeckOption(Option):
    """Shows the deck that will really be used, and offers none that is too short."""

    def choices(self, context: Context) -> Sequence[Choice]:
        now = context.preferences.now
        shortest = roomy_rules(replace(now, ranks=RANKS[0]), now.players).ranks
        return numbers(range(shortest, RANKS.stop), _kinds)

    def value(self, context: Context) -> object:
        return roomy_rules(context.preferences.now, context.preferences.now.players).ranks


#: A game option: which variant.
VARIANT = Option(
    "variant",
    "cards",
    lambda: translate("GameOptions", "Kind of game"),
    [
        #: A variant.
        Choice(
            "classic",
            lambda: translate("GameOptions", "Classic"),
            #: Explains the choice before it, in one line.
            lambda: translate("GameOptions", "One queen is taken out, so one queen is left over."),
            "faces/queen",
        ),
        #: A variant.
        Choice(
            "pictures",
            lambda: translate("GameOptions", "Pictures"),
            #: Explains the choice before it, in one line.
            lambda: translate("GameOptions", "Match pictures. The Old Maid has a card of her own."),
            "pictures/duck",
        ),
        #: A variant.
        Choice(
            "color-pairs",
            lambda: translate("GameOptions", "Color pairs"),
            #: Explains the choice before it, in one line.
            lambda: translate(
                "GameOptions", "A pair must also match in color. The queen of spades is left over."
            ),
            "faces/old-maid",
        ),
        #: A variant.
        Choice(
            "joker",
            lambda: translate("GameOptions", "Joker"),
            #: Explains the choice before it, in one line.
            lambda: translate(
                "GameOptions", "All the queens stay in, and one joker is the odd card."
            ),
            "faces/joker",
        ),
        #: A variant.
        Choice(
            "old-boy",
            lambda: translate("GameOptions", "Old Boy"),
            #: Explains the choice before it, in one line.
            lambda: translate(
                "GameOptions", "The jack of spades is the only jack, so he is left over."
            ),
            "faces/old-boy",
        ),
        #: A variant.
        Choice(
            "hidden-card",
            lambda: translate("GameOptions", "Hidden card"),
            #: Explains the choice before it, in one line.
            lambda: translate(
                "GameOptions", "One card is hidden, so nobody knows which will be left over."
            ),
            "icons/eye",
        ),
    ],
)

_NEXT_GAME = (
    #: A game option.
    Option(
        "players", "people", lambda: translate("GameOptions", "Players"), numbers(PLAYERS, _players)
    ),
    #: A game option: Easy, Normal or Hard.
    Option(
        "level",
        "star",
        lambda: translate("GameOptions", "Level"),
        [
            #: A level.
            Choice(
                "easy",
                lambda: translate("GameOptions", "Easy"),
                #: Explains the choice before it, in one line.
                lambda: translate(
                    "GameOptions",
                    "The animals never mix their cards, so you can follow the Old Maid.",
                ),
            ),
            #: A level.
            Choice(
                "normal",
                lambda: translate("GameOptions", "Normal"),
                #: Explains the choice before it, in one line.
                lambda: translate("GameOptions", "The animals mix their cards every time."),
            ),
            #: A level.
            Choice(
                "hard",
                lambda: translate("GameOptions", "Hard"),
                #: Explains the choice before it, in one line.
                lambda: translate(
                    "GameOptions", "The animals slide the Old Maid to the place that you pick most."
                ),
            ),
        ],
    ),
    VARIANT,
    #: A game option.
    _DeckOption("ranks", "number", lambda: translate("GameOptions", "Length of the deck")),
    #: A game option.
    Option(
        "takes_from",
        "again",
        lambda: translate("GameOptions", "Direction"),
        [
            #: A direction.
            Choice(
                "left",
                lambda: translate("GameOptions", "Take from the left"),
                #: Explains the choice before it, in one line.
                lambda: translate("GameOptions", "Then the player on your right takes from you."),
            ),
            #: A direction.
            Choice(
                "right",
                lambda: translate("GameOptions", "Take from the right"),
                #: Explains the choice before it, in one line.
                lambda: translate(
                    "GameOptions", "Then you hold out your cards to the player on your left."
                ),
            ),
        ],
    ),
)

GROUPS: Sequence[tuple[Words, Sequence[Option]]] = (
    #: A heading above the game options.
    (lambda: translate("GameOptions", "For the next game"), _NEXT_GAME),
)
