"""What a presenter does for each action."""

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter import questions
from oldmaid_qt.presenter.hands_on_turns import HandsOnTurns
from oldmaid_qt.presenter.questions import Question


def _asks(question: Question) -> Callable[..., None]:
    return lambda turns, asker=None: turns.answers.ask(question, asker=asker)


ACTIONS: dict[Action, Callable[..., None]] = {
    Action.TAKE: HandsOnTurns.take,
    Action.TOUCH_OWN_CARD: HandsOnTurns.touch_own_card,
    Action.JOIN_CARDS: HandsOnTurns.join_cards,
    Action.MIX_CARDS: HandsOnTurns.mix_cards,
    Action.GREET: HandsOnTurns.greet,
    Action.MOVE_ALONG_CARDS: HandsOnTurns.move_along_cards,
    Action.POINT_AT_CARD: HandsOnTurns.point_at_card,
    Action.PICK_FOR_ME: HandsOnTurns.pick_for_me,
    Action.GO_ON: HandsOnTurns.go_on,
    Action.PAUSE: HandsOnTurns.pause,
    Action.SKIP_TO_END: HandsOnTurns.skip_to_end,
    Action.LEAVE_TABLE: HandsOnTurns.leave,
    Action.RETURN_TO_TABLE: HandsOnTurns.come_back,
    Action.RETURN_TO_WINDOW: partial(HandsOnTurns.come_back, recap=questions.RECAP),
    Action.HINT: HandsOnTurns.hint,
    Action.SAY_PLAYER: lambda turns, seat: turns.answers.remark(questions.PLAYER, seat),
    Action.SAY_AGAIN: lambda turns: turns.answers.say_again(),
    Action.SAY_OLDER: lambda turns: turns.answers.step_through_story(-1),
    Action.SAY_NEWER: lambda turns: turns.answers.step_through_story(1),
    **{action: _asks(question) for action, question in questions.QUESTIONS.items()},
}
SILENT_WITH_NO_GAME = (Action.LEAVE_TABLE, Action.RETURN_TO_TABLE, Action.RETURN_TO_WINDOW)
