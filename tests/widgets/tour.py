"""A walk through every screen, for tests that must hold on all of them."""

from dataclasses import replace
from functools import partial

from oldmaid_qt.narration.cast import seated
from oldmaid_qt.narration.rulebook import CHAPTERS
from oldmaid_qt.play.examples import EXAMPLES
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.learn.example import ExampleScreen
from oldmaid_qt.widgets.learn.how_to_play import ChapterScreen
from oldmaid_qt.widgets.settings import options
from oldmaid_qt.widgets.settings.gate import GateScreen
from oldmaid_qt.widgets.settings.voice_file import VoiceFileScreen
from oldmaid_qt.widgets.setup import game_options
from oldmaid_qt.widgets.setup.person import PersonScreen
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
    for name in ("options", "settings", "keys", "deal", "family", "rules", "check", "natural"):
        yield from visit(name, context.commands[name].run)
    person = context.people.now.people[0]
    voices = context.preferences.folder.parent / "1" / "2"  # Names that no catalog needs.
    (voices / "3").mkdir(parents=True, exist_ok=True)
    (voices / "en_US-ljspeech-medium.onnx").touch()
    screens = {
        "voice file": lambda: VoiceFileScreen(context, print, voices),
        "person": lambda: PersonScreen(context, person),
        "gate": lambda: GateScreen(context, list),
        "example": lambda: ExampleScreen(context, EXAMPLES["first pairs"]),
    }
    for number in range(len(CHAPTERS)) if choosers is None else (5, 11):
        screens[f"chapter {number}"] = partial(ChapterScreen, context, number)
    for name, make in screens.items():
        yield from visit(name, lambda make=make: context.screens.push(make()))
    context.screens.push(screens["person"]())
    yield from visit("remove", session.screen.remove.click)
    for option in OPTIONS:
        if not option.is_switch and (choosers is None or option.setting in choosers):
            chooser = Chooser(context, option)
            yield from visit(option.setting, lambda c=chooser: context.screens.push(c))
    session.deal(4711)
    yield "table"
    for name in ("menu", "new", "replay"):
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
    family = Setup.chosen(context.preferences.now, seated(context.people.now.people, 1))
    session.controller.start(replace(family, deal=4711))
    settle()
    yield "curtain"
    session.controller.start(replace(family, deal=4711, open_hands=True))
    settle()
    yield "open hands"
