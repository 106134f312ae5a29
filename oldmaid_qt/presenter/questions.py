"""Which answer each question gets, and whether it may use the listener's own cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.language.phrases import Language, Phrase, Text, joined
from oldmaid_qt.narration import answers, brief, characters, hints, tasks
from oldmaid_qt.presenter.viewpoint import Viewpoint


class OnlyShown(NamedTuple):
    """Words that may be drawn on the screen. As a phrase, it gives what is said in their place."""

    drawn: Phrase
    said: Phrase

    def __call__(self, language: Language) -> Text:
        return self.said(language)


class Question(NamedTuple):
    """Only a `private` one is put to the view of the person who asks."""

    answer: Callable[..., Phrase]
    private: bool = False
    in_brief: Callable[..., Phrase] | None = None

    def put_to(self, view: Viewpoint, *about: int, asker: int | None = None) -> Phrase:
        """With no `asker`, it comes from whoever has the turn, or else the screen."""
        seat = next((s for s in (asker, view.chooser) if s in view.seats), None)
        seat = view.viewer if seat is None else seat
        answer_to = self.in_brief if self.in_brief and view.is_brief(seat) else self.answer
        to_them = partial(view.told_to, [seat] if asker == seat else [])
        if not self.private:
            return to_them(answer_to(view.heard_scene, *about))
        is_by_ear = seat in view.seats and seat not in view.watchers
        if view.curtained and seat == view.chooser:
            return at_the_curtain(view)
        if not is_by_ear and (view.scene.is_public or seat != view.viewer):
            return to_them(answers.not_yours_yet(view.scene))
        scene = view.own_scene(seat) if is_by_ear else view.scene
        answer = answer_to(scene.in_style(view.style()), *about)
        if view.may_say_cards_of(seat):
            is_unclear = asker != seat and not is_by_ear and view.shown_scene.has_a_listener
            return to_them(joined([answers.whose(view.scene) if is_unclear else None, answer]))
        if is_by_ear:
            offer = answers.say_in_the_room(keys_of(Action.SAY_IN_ROOM, view.way_at(seat)))
            return to_them(joined([answers.EVERYONE_HEARS, offer]))
        return OnlyShown(to_them(answer), to_them(answers.only_shown(view.scene)))


QUESTIONS = {
    Action.SAY_CARDS: Question(answers.hand, private=True, in_brief=brief.hand),
    Action.SAY_TURN: Question(answers.turn, in_brief=brief.turn),
    Action.SAY_COUNTS: Question(answers.counts, in_brief=brief.counts),
    Action.SAY_PAIRS: Question(answers.pairs, in_brief=brief.pairs),
}
PLAYER = Question(answers.player)
HINT = Question(hints.hint, private=True, in_brief=partial(hints.hint, is_brief=True))
HINT_WITHOUT_PLACES = Question(partial(hints.hint, names_places=False), private=True)
OWN_CARD = Question(answers.own_card, private=True, in_brief=brief.own_card)
GREETING = Question(characters.greeting)
RECAP = Question(answers.recap)
PASS_TO = Question(answers.pass_to)
STILL_PLAYING = Question(lambda scene: answers.STILL_PLAYING)
MIXED = Question(lambda scene: tasks.MIXED)
ALWAYS_MIXED = Question(lambda scene: answers.ALWAYS_MIXED)
TURN = QUESTIONS[Action.SAY_TURN]


def at_the_curtain(view: Viewpoint) -> Phrase:
    others = [seat for seat in view.watchers if seat != view.chooser]
    return joined([view.told_to(others, answers.LOOK_AWAY), PASS_TO.put_to(view)], "\n")
