"""Words that encourage: the reminder, and a giggle."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.narration import tasks
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.people.players import Player


def reminder(scene: Scene) -> Phrase:
    if scene.task:
        return tasks.nudge(scene)
    #: After a long wait on the player's turn.
    return scene.say(translate("Coach", "Take your time. Pick any card when you are ready."))


def keys_for(step: Step | None) -> Phrase:
    """To a child who cannot see. With no step, they are to take a card."""
    if step is Step.PAIRING:
        #: To a blind child, who looks for a pair among their cards. "Enter" is the key.
        return translate("Coach", "The arrow keys say each card. Press Enter on both.")
    if step is Step.FINDING:
        #: To a blind child, who looks for the partner of the card drawn. "Enter" is the key.
        return translate(
            "Coach", "Use the arrows to find it, or the empty place. Then press Enter."
        )
    #: To a blind child, where any card will do. "Enter" is the key.
    return translate("Coach", "Press Enter.")


def giggle(giver: Player) -> Phrase:
    #: Said of the player who holds out the cards, as you point at one: "Rose giggles!"
    return fill(translate("Coach", "{giver} giggles!"), giver=giver.name)
