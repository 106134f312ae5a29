"""Find the pair: the child looks for the partner of the card just drawn."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine import Card
from oldmaid_qt.narration.card_names import card_name
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Text
from oldmaid_qt.narration.words import number

translate = QCoreApplication.translate


def partner_place(scene: Scene) -> int:
    assert scene.finding and scene.finding.pair
    return next(n for n, card in enumerate(scene.view.hand) if card in scene.finding.pair)


def _say(scene: Scene, message: str, **fields: object) -> Text:
    assert scene.finding and scene.finding.card
    return scene.say(message, card=card_name(scene.finding.card), **fields)


def ask(scene: Scene) -> Text:
    #: "You take a duck. You have one to match! Can you find it in your cards?"
    return _say(
        scene,
        translate(
            "Search", "You take {card:the}. You have one to match! Can you find it in your cards?"
        ),
    )


def nudge(scene: Scene, touched: Card) -> Text:
    #: After a miss: "That's a fish. Good try! Look for one to match your duck."
    message = translate(
        "Search", "That's {touched:the}. Good try! Look for one to match {card:your}."
    )
    return _say(scene, message, touched=card_name(touched))


def show(scene: Scene) -> Text:
    #: After two misses. A pointing hand appears on the card: "Here it is: card three, by the hand."
    message = translate("Search", "Here it is: card {place}, where the hand is pointing.")
    return _say(scene, message, place=number(partner_place(scene) + 1))


def found(scene: Scene) -> Text:
    #: "You found it! You put down your ducks."
    return _say(scene, translate("Search", "You found it! You put down your {card:many}."))
