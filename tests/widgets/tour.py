"""A walk through every screen, for tests that must hold on all of them."""

from oldmaid_qt.widgets import game_options, options
from oldmaid_qt.widgets.screens.chooser import Chooser
from tests.playing import settle

OPTIONS = [o for _, group in (*options.GROUPS, *game_options.GROUPS) for o in group]


def tour(session, *, choosers=None):
    """Yields each screen's name while it is on show. The session starts on the start screen."""
    context = session.context

    def visit(name, open_screen):
        open_screen()
        settle()
        yield name
        context.screens.back_to_root()
        settle()

    yield "start"
    for name in ("options", "settings", "keys", "deal"):
        yield from visit(name, context.commands[name].run)
    for option in OPTIONS:
        if not option.is_switch and (choosers is None or option.setting in choosers):
            chooser = Chooser(context, option)
            yield from visit(option.setting, lambda c=chooser: context.screens.push(c))
    session.deal(4711)
    yield "table"
    for name in ("menu", "new"):
        yield from visit(name, context.commands[name].run)
    session.controller.take(0)
    session.controller.pause()
    settle()
    yield "paused"
    yield from visit("history", context.commands["history"].run)
    session.finish(lambda: session.controller.take(0))
    settle()
    yield "ending"
    yield from visit("all hands", session.screen.all_hands.click)
