"""What a presenter does for each action."""

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter import questions
from oldmaid_qt.presenter.questions import Question
from oldmaid_qt.presenter.turn_states import TurnStates


def _asks(question: Question) -> Callable[..., None]:
    return lambda turns, asker=None: turns.answers.ask(question, asker=asker)


ACTIONS: dict[Action, Callable[..., None]] = {
    Action.TAKE: TurnStates.take,
    Action.TOUCH_OWN_CARD: lambda turns, place: turns.child.touch_own_card(place),
    Action.JOIN_CARDS: lambda turns, places: turns.child.join_cards(places),
    Action.MIX_CARDS: lambda turns: turns.child.mix_cards(),
    Action.GREET: lambda turns, seat: turns.playthings.greet(seat),
    Action.SHOW_HAT: lambda turns, seat: turns.playthings.show_hat(seat),
    Action.PLAY_WITH_TOY: lambda turns, number=None: turns.playthings.play(number),
    Action.MOVE_ALONG_CARDS: TurnStates.move_along_cards,
    Action.POINT_AT_CARD: TurnStates.point_at_card,
    Action.PICK_FOR_ME: TurnStates.pick_for_me,
    Action.GO_ON: TurnStates.go_on,
    Action.HUSH: TurnStates.hush,
    Action.PAUSE: TurnStates.pause,
    Action.SKIP_TO_END: TurnStates.skip_to_end,
    Action.LEAVE_TABLE: TurnStates.leave,
    Action.RETURN_TO_TABLE: TurnStates.come_back,
    Action.RETURN_TO_WINDOW: partial(TurnStates.come_back, recap=questions.RECAP),
    Action.HINT: TurnStates.hint,
    Action.SAY_PLAYER: lambda turns, seat: turns.answers.remark(questions.PLAYER, seat),
    Action.SAY_AGAIN: lambda turns: turns.answers.say_again(),
    Action.SAY_OLDER: lambda turns: turns.answers.step_through_story(-1),
    Action.SAY_NEWER: lambda turns: turns.answers.step_through_story(1),
    **{action: _asks(question) for action, question in questions.QUESTIONS.items()},
}
SILENT_WITH_NO_GAME = (Action.LEAVE_TABLE, Action.RETURN_TO_TABLE, Action.RETURN_TO_WINDOW)
