"""The practice game, in which a coach explains each thing as the child does it."""

from __future__ import annotations

from oldmaid_qt.engine import Dealt, Drew, PairsLaid, TurnBegan
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.narration import little, tasks
from oldmaid_qt.narration.scene import Scene, Step


def tell_practice(before: Scene, scene: Scene, *, names_keys: bool = False) -> Phrase | None:
    """The story of the practice game: the little one, with a coach's words added."""
    usual, event = little.tell(before, scene), scene.event
    turn = sum(isinstance(e, Drew) and scene.is_you(e.taker) for e in before.view.events)
    if isinstance(event, Dealt):
        #: Opens the practice game.
        return scene.say(translate("Coach", "Let's practice! Two the same make a pair."))
    if isinstance(event, PairsLaid) and scene.is_you(event.seat):
        #: In the practice game, after the child's first pair.
        aim = scene.say(translate("Coach", "Put down all your cards, and you are safe."))
        return joined([usual, aim])
    if isinstance(event, TurnBegan) and scene.is_you(event.taker) and turn == 0:
        return _first_turn(scene, names_keys)
    if isinstance(event, Drew) and scene.is_you(event.taker):
        return joined([usual, _after_turn(scene, turn)])
    return usual


def ask_in_practice(scene: Scene, *, names_keys: bool = False) -> Phrase:
    """The first task of each kind comes with how to do it."""
    draws = sum(isinstance(event, Drew) for event in scene.view.events)
    #: In the practice game, after "Find two the same!" "Enter" is the key.
    by_keys = translate("Coach", "Touch them both, or use the arrows and Enter.")
    how = {
        #: In the practice game, after "Find two the same!"
        (Step.PAIRING, 0): by_keys if names_keys else translate("Coach", "Touch them both."),
        #: In the practice game, after "Do you have one too?"
        (Step.FINDING, 0): translate("Coach", "Touch the one that is the same."),
        #: In the practice game, after "Do you have one too?"
        (Step.FINDING, 3): translate("Coach", "If not, put it in the empty place."),
        (Step.FINDING, 6): scene.say(tasks.NEVER_A_PAIR),
        (Step.OFFERING, 1): tasks.HOW_TO_OFFER,
    }
    return joined([tasks.ask(scene), how.get((scene.step, draws)) if scene.step else None])


def _first_turn(scene: Scene, names_keys: bool) -> Phrase:
    #: The child's first turn in the practice game. "Enter" is the key.
    by_keys = translate(
        "Coach", "Your turn. {giver} holds out some cards. Touch any one of them, or press Enter."
    )
    #: The child's first turn in the practice game.
    by_touch = translate("Coach", "Your turn. {giver} holds out some cards. Touch any one of them.")
    return scene.say(by_keys if names_keys else by_touch, giver=scene.name(1))


def _after_turn(scene: Scene, turn: int) -> Phrase | None:
    messages = {
        #: In the practice game, after a pair.
        0: translate("Coach", "Well done! Now the others have a turn."),
        #: In the practice game, after drawing the Old Maid. It is the aim of the game.
        2: translate("Coach", "Now try to pass {maid:her/him} on to a friend!"),
    }
    return scene.say(messages[turn]) if turn in messages else None
