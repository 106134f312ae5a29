"""Find the pair: the child looks for the partner of the card just drawn."""

from __future__ import annotations

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Card
from oldmaid_qt.language.phrases import Message, Phrase, translate
from oldmaid_qt.language.words import number
from oldmaid_qt.narration.scene import Scene


def partner_place(scene: Scene) -> int:
    assert scene.finding and scene.finding.pair
    return next(n for n, card in enumerate(scene.view.hand) if card in scene.finding.pair)


def _say(scene: Scene, message: Message, **fields: object) -> Phrase:
    assert scene.finding and scene.finding.card
    return scene.say(message, card=card_name(scene.finding.card), **fields)


def ask(scene: Scene) -> Phrase:
    #: "You take a duck. You have one to match! Can you find it in your cards?"
    return _say(
        scene,
        translate(
            "Search", "You take {card:the}. You have one to match! Can you find it in your cards?"
        ),
    )


def nudge(scene: Scene, touched: Card) -> Phrase:
    #: After a miss: "That's a fish. Good try! Look for one to match your duck."
    message = translate(
        "Search", "That's {touched:the}. Good try! Look for one to match {card:your}."
    )
    return _say(scene, message, touched=card_name(touched))


def show(scene: Scene) -> Phrase:
    #: After two misses. A pointing hand appears on the card: "Here it is: card three, by the hand."
    message = translate("Search", "Here it is: card {place}, where the hand is pointing.")
    return _say(scene, message, place=number(partner_place(scene) + 1))


def found(scene: Scene) -> Phrase:
    #: "You found it! You put down your ducks."
    return _say(scene, translate("Search", "You found it! You put down your {card:many}."))
