"""Every way of starting a game from a screen ends here, so that none can lose an unfinished one."""

from __future__ import annotations

from oldmaid_qt.narration import answers
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets import screens
from oldmaid_qt.widgets.context import Context


def deal(context: Context, setup: Setup) -> None:
    def start() -> None:
        now, last = context.preferences.now, context.people.now.last_maid
        if not now.has_played:
            context.preferences.choose(has_played=True)
        loser = last.animal if last and now.loser_deals else None
        context.controller.start(setup.dealt_by(loser))

    if context.saved.unfinished and not setup.practice:
        context.screens.push(screens.ConfirmNewGame(context, start))
    else:
        start()


def can_continue(context: Context) -> bool:
    return context.controller.under_way or context.saved.unfinished


def continue_game(context: Context) -> None:
    controller, save = context.controller, context.saved.now
    if save and not save.finished and (not controller.under_way or controller.setup.practice):
        controller.resume(save.setup, save.picks)
    elif controller.under_way:
        context.screens.back_to_root()
    else:
        controller.history.answer(answers.no_saved_game)
