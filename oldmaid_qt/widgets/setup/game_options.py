"""The choices for the next game, each explained in a line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine.rules import PLAYERS, RANKS
from oldmaid_qt.narration.cast import lone_table
from oldmaid_qt.narration.text import fill
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.play.setup import roomy_rules
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.controls.option import Choice, Option
from oldmaid_qt.widgets.settings.options import numbers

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


def _last_time(context: Context) -> str:
    player = context.people.now.last_maid
    if player is None:
        return ""
    if player == lone_table(2)[0]:
        #: Under "The loser deals next".
        return translate("GameOptions", "You had the Old Maid last time.")
    #: Under "The loser deals next": "Walt had the Old Maid last time."
    message = translate("GameOptions", "{player} had the Old Maid last time.")
    return fill(message, player=player.name).shown


_PICTURES = {
    "classic": "faces/queen",
    "pictures": "pictures/duck",
    "color-pairs": "faces/old-maid",
    "joker": "faces/joker",
    "old-boy": "faces/old-boy",
}
VARIANT = Option(
    "variant",
    "cards",
    #: A game option: which variant.
    lambda: translate("GameOptions", "Kind of game"),
    [
        Choice(name, *words, _PICTURES.get(name, "icons/eye"))
        for name, words in VARIANT_WORDS.items()
    ],
)
#: A house rule, as a check box.
LOSER_DEALS = Option(
    "loser_deals",
    "hand",
    lambda: translate("GameOptions", "The loser deals next"),
    detail=_last_time,
)


def _when(explanation: Words) -> list[Choice]:
    return [
        #: When an option is on.
        Choice("little-ones", lambda: translate("GameOptions", "Only in Little Ones")),
        #: When an option is on.
        Choice("always", lambda: translate("GameOptions", "In every game"), explanation),
        #: When an option is on.
        Choice("never", lambda: translate("GameOptions", "Never")),
    ]


_EXTRAS = (
    Option(
        "find_pair",
        "eye",
        #: A game option.
        lambda: translate("GameOptions", "Find the pair"),
        #: Explains Find the pair.
        _when(
            lambda: translate(
                "GameOptions", "After a match, you find its partner in your own hand."
            )
        ),
    ),
    Option(
        "funny_faces",
        "people",
        #: A game option.
        lambda: translate("GameOptions", "Funny faces"),
        #: Explains Funny faces.
        _when(
            lambda: translate(
                "GameOptions", "The animals try not to giggle as you move along their cards."
            )
        ),
    ),
)

_NEXT_GAME = (
    #: A game option.
    Option(
        "players",
        "people",
        lambda: translate("GameOptions", "Players"),
        numbers(PLAYERS, _players),
        #: Explains the number of players.
        lambda _: translate("GameOptions", "You and the animals. More players make a longer game."),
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
    LOSER_DEALS,
    #: A game option.
    _DeckOption(
        "ranks",
        "number",
        lambda: translate("GameOptions", "Length of the deck"),
        #: Explains the length of the deck.
        detail=lambda _: translate(
            "GameOptions", "Fewer kinds of card make smaller hands and a quicker game."
        ),
    ),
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
    (lambda: translate("GameOptions", "For the next game"), _NEXT_GAME + _EXTRAS),
)
