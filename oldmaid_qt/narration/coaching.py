"""Words that teach and encourage: the practice game, the reminder, and a giggle."""

from __future__ import annotations

from oldmaid_qt.engine import Dealt, Drew, TurnBegan
from oldmaid_qt.language.phrases import Phrase, fill, joined, translate
from oldmaid_qt.narration import story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.players import Player


def tell_practice(before: Scene, scene: Scene) -> Phrase | None:
    """The story of the practice game: the usual one, with a coach's words added."""
    usual, event = story.tell(before, scene), scene.event
    turn = sum(isinstance(e, Drew) and scene.is_you(e.taker) for e in before.view.events)
    if isinstance(event, Dealt):
        return _welcome(scene)
    if isinstance(event, TurnBegan) and scene.is_you(event.taker) and turn == 0:
        return _first_turn(scene)
    if isinstance(event, Drew) and scene.is_you(event.taker):
        return joined([usual, _after_turn(scene, turn)])
    return usual


def _welcome(scene: Scene) -> Phrase:
    #: Opens the practice game.
    message = translate(
        "Coach",
        "Let's practice! Two cards with the same picture are a pair. "
        "Put down all your cards in pairs, and you are safe.",
    )
    return scene.say(message)


def _first_turn(scene: Scene) -> Phrase:
    #: The child's first turn in the practice game. "Enter" is the key.
    message = translate(
        "Coach", "Your turn. {giver} holds out some cards. Touch any one of them, or press Enter."
    )
    return scene.say(message, giver=scene.name(1))


def _after_turn(scene: Scene, turn: int) -> Phrase:
    messages = (
        #: In the practice game, after a pair.
        translate("Coach", "Well done! Now the others have a turn."),
        #: In the practice game, after a card that makes no pair.
        translate("Coach", "That's fine. The card stays in your hand."),
        #: In the practice game, after drawing the Old Maid.
        translate(
            "Coach",
            "{maid:She/He} has no pair. Keep a straight face, and someone may take {maid:her/him}!",
        ),
        #: In the practice game, after taking a neighbor's last card.
        translate("Coach", "Only one card to go!"),
    )
    return scene.say(messages[turn])


def reminder(scene: Scene) -> Phrase:
    if scene.finding:
        #: After a long wait, while the child looks for a pair.
        return scene.say(
            translate("Coach", "Take your time. Touch the card of yours that matches.")
        )
    #: After a long wait on the player's turn.
    return scene.say(translate("Coach", "Take your time. Pick any card when you are ready."))


def giggle(giver: Player) -> Phrase:
    #: Said of the player who holds out the cards, as you point at one: "Rose giggles!"
    return fill(translate("Coach", "{giver} giggles!"), giver=giver.name)
