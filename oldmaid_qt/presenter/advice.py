"""Words of help that are rationed, so that they never nag."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.language.phrases import Phrase, fill, joined
from oldmaid_qt.narration import answers, coaching
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.speech.output import Route

_MOST_REMINDERS = 2


class Advice:
    def __init__(self) -> None:
        self._given: Counter[Hashable] = Counter()

    def between_moves(self, view: Viewpoint, way: Way, route: Route) -> Phrase | None:
        """How to hear a card that must not be named unasked, and how to go on."""
        scene, advice = view.scene, []
        unsaid = view.hearer != view.viewer and scene.new_card and not scene.lost_cards
        may_ask = view.may_say_cards_of(view.viewer)
        keys = keys_of(Action.SAY_CARDS if may_ask else Action.SAY_IN_ROOM, way)
        by_ear = keys and (route is not Route.CAPTIONS if may_ask else route is Route.READER)
        if unsaid and by_ear and self._allowed((may_ask, view.viewer), most=1):
            how = fill(answers.HOW_TO_HEAR_YOUR_CARD, key=keys[0])
            advice.append(how if may_ask else answers.say_in_the_room(keys))
        if way.pace != "step" or self._allowed("go on", most=1):
            advice.append(answers.HOW_TO_GO_ON)
        return joined(advice) if advice else None

    def after_a_long_silence(self, view: Viewpoint, way: Way) -> Phrase | None:
        decision = len(view.scene.view.events), view.scene.step
        wanted = way.reminders and not way.switches
        if wanted and self._allowed(decision, most=_MOST_REMINDERS):
            return coaching.reminder(view.scene)
        return None

    def _allowed(self, subject: Hashable, most: int) -> bool:
        self._given[subject] += 1
        return self._given[subject] <= most
