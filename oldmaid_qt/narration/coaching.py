"""Words that teach and encourage: the practice game, the reminder, and a giggle."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Text

translate = QCoreApplication.translate


def welcome(scene: Scene) -> Text:
    #: Opens the practice game.
    message = translate(
        "Coach",
        "Let's practice! Two cards with the same picture are a pair. "
        "Put down all your cards in pairs, and you are safe.",
    )
    return scene.say(message)


def first_turn(scene: Scene) -> Text:
    #: The child's first turn in the practice game. "Enter" is the key.
    message = translate(
        "Coach", "Your turn. {giver} holds out some cards. Touch any one of them, or press Enter."
    )
    return scene.say(message, giver=scene.name(1))


def after_turn(scene: Scene, turn: int) -> Text:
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


def reminder(scene: Scene) -> Text:
    if scene.finding:
        #: After a long wait, while the child looks for a pair.
        return scene.say(
            translate("Coach", "Take your time. Touch the card of yours that matches.")
        )
    #: After a long wait on the player's turn.
    return scene.say(translate("Coach", "Take your time. Pick any card when you are ready."))


def giggle(scene: Scene) -> Text:
    assert scene.view.giver is not None
    #: Said of the player who holds out the cards, as you point at one: "Rose giggles!"
    return scene.say(translate("Coach", "{giver} giggles!"), giver=scene.name(scene.view.giver))
