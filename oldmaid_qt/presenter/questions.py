"""Which answer each question gets, and whether it may use the listener's own cards."""

from collections.abc import Callable
from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import answers, hints, pair_search
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.viewpoint import Viewpoint


class Question(NamedTuple):
    """Only a `private` one is put to the view of the person who has the screen."""

    answer: Callable[..., Phrase]
    private: bool = False

    def put_to(self, view: Viewpoint, *about: int) -> Phrase:
        scene = view.scene if self.private else view.heard_scene
        if self.private and scene.is_public:
            return answers.not_yours_yet(scene)
        return self.answer(scene, *about)


def _hint(scene: Scene) -> Phrase:
    return pair_search.show(scene) if scene.finding else hints.hint(scene)


def _nudge(scene: Scene, place: int) -> Phrase:
    return pair_search.nudge(scene, scene.view.hand[place])


QUESTIONS = {
    Action.SAY_CARDS: Question(answers.hand, private=True),
    Action.SAY_TURN: Question(answers.turn),
    Action.SAY_COUNTS: Question(answers.counts),
    Action.SAY_PAIRS: Question(answers.pairs),
    Action.SAY_PLAYER: Question(answers.player),
}
HINT = Question(_hint, private=True)
OWN_CARD = Question(answers.own_card, private=True)
NUDGE = Question(_nudge)
RECAP = Question(answers.recap)
PASS_TO = Question(answers.pass_to)
TURN = QUESTIONS[Action.SAY_TURN]
