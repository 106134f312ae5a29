"""Words of help that are rationed, so that they never nag."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.language.phrases import Phrase, fill, joined
from oldmaid_qt.narration import answers, coaching
from oldmaid_qt.narration.scene import Step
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

    def to_a_listening_child(self, view: Viewpoint, seat: int, way: Way) -> Phrase | None:
        """The cards among which to look, and once for each kind of move, its keys."""
        scene = view.scene
        is_a_search = scene.step in (Step.PAIRING, Step.FINDING) and view.may_say_cards_of(seat)
        needs_keys = not way.switches and self._allowed((seat, scene.step), most=1)
        hand = joined([answers.cards_held(scene)] * (is_a_search and bool(scene.hand)))
        words = joined([hand, coaching.keys_for(scene.step) if needs_keys else None])
        return view.told_to([seat], words) if is_a_search or needs_keys else None

    def after_the_result(self, view: Viewpoint) -> Phrase | None:
        """The result has a reader's focus, so the button is not named. A phone has no Enter."""
        is_at_the_keys = not view.table.setup.on_phones.keys() >= {*view.seats}
        return answers.HOW_TO_PLAY_AGAIN if is_at_the_keys and not view.table.is_last else None

    def after_a_long_silence(self, view: Viewpoint, way: Way) -> Phrase | None:
        decision = len(view.scene.view.events), view.scene.step
        if way.is_reminded and self._allowed(decision, most=_MOST_REMINDERS):
            return coaching.reminder(view.scene)
        return None

    def _allowed(self, subject: Hashable, most: int) -> bool:
        self._given[subject] += 1
        return self._given[subject] <= most
