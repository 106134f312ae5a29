"""A worked example, told a step at a time by the real narrator."""

from typing import NamedTuple

from oldmaid_qt.engine import Drew, PairsLaid, TurnBegan
from oldmaid_qt.language.phrases import Message, Phrase
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.audience import Audience
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.table.examples import Example


class Step(NamedTuple):
    scene: Scene
    line: Phrase


def steps_of(example: Example) -> list[Step]:
    view = Viewpoint(example.table(), (0,), Audience())
    while not isinstance(view.upcoming, Drew if example.draws else PairsLaid):
        view.show_next()
    view.news()
    steps = [_remark(view.scene, example.opening)]
    while True:
        view.show_next()
        steps += [Step(view.scene, line) for line in view.news()]
        if not example.draws or view.upcoming is None or _ends_here(example, view):
            return [*steps, _remark(view.scene, example.closing)]


def _ends_here(example: Example, view: Viewpoint) -> bool:
    one_is_left = len(view.scene.view.events) == view.table.event_count - 1
    return one_is_left and isinstance(view.upcoming, TurnBegan) and not example.up_to_your_turn


def _remark(scene: Scene, message: Message) -> Step:
    rose, walt, june = scene.names(range(4))
    return Step(scene, scene.say(message, rose=rose, walt=walt, june=june))
