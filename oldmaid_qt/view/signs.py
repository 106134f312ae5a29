"""The pictures in a small child's speech bubble, which say what to do without a word."""

from __future__ import annotations

from oldmaid_qt.engine import Drew
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.narration.tasks import sought
from oldmaid_qt.presenter.state import GameInView
from oldmaid_qt.view.cards import Slot, middle_cards

Sign = Slot | str  # A card, or the name of a picture.

SAME, UNLIKE, TO, WHICH = "signs/same", "signs/unlike", "signs/to", "signs/which"
JOINERS = (SAME, UNLIKE, TO)
_POCKET = Slot(gap=True)


def signs_for(game: GameInView) -> tuple[Sign, ...]:
    scene, chooser, event = game.scene, game.chooser, game.scene.event
    maid = next((Slot((card,)) for card in scene.hand if scene.is_maid(card)), None)
    signs: tuple[Sign, ...] = ()
    if chooser is not None and scene.task:
        signs = _of_the_task(scene, maid, game.pointed)
    elif chooser is not None:
        signs = (Slot(), TO, scene.players[chooser].face)
    elif maid and isinstance(event, Drew) and scene.is_maid(event.card):
        signs = (maid, UNLIKE, WHICH)
    deck, rules = scene.deck, scene.view.rules
    return tuple(s._replace(deck=deck, rules=rules) if isinstance(s, Slot) else s for s in signs)


def _of_the_task(scene: Scene, maid: Slot | None, pointed: int | None) -> tuple[Sign, ...]:
    """Whether the card drawn has a partner is shown only once a hand points."""
    if scene.step is Step.PAIRING:
        one, other = sought(scene)
        return Slot((one,)), SAME, Slot((other,), is_partner=True)
    if scene.finding is None:
        return maid or Slot(), TO, scene.players[scene.view.turn or 0].face
    drawn = middle_cards(scene)[0]
    if scene.is_maid(scene.finding.card) or pointed == len(scene.hand):
        return drawn, TO, _POCKET
    return drawn, SAME, WHICH
