"""What a presenter does for each action."""

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter import questions
from oldmaid_qt.presenter.hands_on_sitting import HandsOnSitting
from oldmaid_qt.presenter.questions import Question


def _asks(question: Question) -> Callable[..., None]:
    return lambda sitting, asker=None: sitting.ask(question, asker=asker)


ACTIONS: dict[Action, Callable[..., None]] = {
    Action.TAKE: HandsOnSitting.take,
    Action.TOUCH_OWN_CARD: HandsOnSitting.touch_own_card,
    Action.JOIN_CARDS: HandsOnSitting.join_cards,
    Action.MIX_CARDS: HandsOnSitting.mix_cards,
    Action.GREET: HandsOnSitting.greet,
    Action.MOVE_ALONG_CARDS: HandsOnSitting.move_along_cards,
    Action.POINT_AT_CARD: HandsOnSitting.point_at_card,
    Action.PICK_FOR_ME: HandsOnSitting.pick_for_me,
    Action.GO_ON: HandsOnSitting.go_on,
    Action.PAUSE: HandsOnSitting.pause,
    Action.SKIP_TO_END: HandsOnSitting.skip_to_end,
    Action.LEAVE_TABLE: HandsOnSitting.leave,
    Action.RETURN_TO_TABLE: HandsOnSitting.come_back,
    Action.RETURN_TO_WINDOW: partial(HandsOnSitting.come_back, recap=questions.RECAP),
    Action.HINT: HandsOnSitting.hint,
    Action.SAY_PLAYER: lambda sitting, seat: sitting.remark(questions.PLAYER, seat),
    Action.SAY_AGAIN: HandsOnSitting.say_again,
    Action.SAY_OLDER: partial(HandsOnSitting.step_through_story, by=-1),
    Action.SAY_NEWER: partial(HandsOnSitting.step_through_story, by=1),
    **{action: _asks(question) for action, question in questions.QUESTIONS.items()},
}
SILENT_WITH_NO_GAME = (Action.LEAVE_TABLE, Action.RETURN_TO_TABLE, Action.RETURN_TO_WINDOW)
