"""Every command, in the order of the menus."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt

from oldmaid_qt.narration import answers
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Text
from oldmaid_qt.play.practice import PRACTICE
from oldmaid_qt.widgets import dealing, screens
from oldmaid_qt.widgets.child_lock import ChildLock
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.controls.commands import Command
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.settings import options
from oldmaid_qt.widgets.table.table_screen import TableScreen

translate = QCoreApplication.translate

MENUS: dict[str, Words] = {
    #: A menu. The letter after & is its Alt key, and must differ between the five menus.
    "game": lambda: translate("Menu", "&Game"),
    #: The menu of moves, such as Pick for Me.
    "play": lambda: translate("Menu", "&Play"),
    #: The menu of questions, such as Say My Cards.
    "ask": lambda: translate("Menu", "&Ask"),
    #: The menu with text size, language and settings.
    "view": lambda: translate("Menu", "&View"),
    #: A menu.
    "help": lambda: translate("Menu", "&Help"),
}


_FOR_GROWN_UPS = (
    "family",
    "options",
    "larger",
    "smaller",
    "full",
    "lock",
    "speaker",
    "natural",
    "language",
    "settings",
)


def all_commands(context: Context, lock: ChildLock) -> dict[str, Command]:
    commands = _game(context) | _play(context) | _ask(context) | _view(context) | _help(context)
    for name in _FOR_GROWN_UPS:
        commands[name] = replace(commands[name], run=partial(lock.guard, commands[name].run))
    return commands


def _opens(context: Context, screen: Callable[[], Screen]) -> Callable[[], None]:
    return lambda: context.screens.push(screen())


def _game(context: Context) -> dict[str, Command]:
    controller = context.controller

    def new_game() -> None:
        if not isinstance(context.screens.root, screens.StartScreen):
            context.screens.push(screens.StartScreen(context))
        else:
            context.screens.back_to_root()

    def replay() -> None:
        if controller.has_game:
            dealing.deal(context, controller.setup)
        else:
            controller.history.answer(answers.no_game)

    return {
        #: A command.
        "new": Command(
            "game", "home", lambda: translate("Command", "New Game"), new_game, ("Ctrl+N",)
        ),
        #: A command: return to the game that is not finished.
        "continue": Command(
            "game",
            "play",
            lambda: translate("Start", "Continue"),
            lambda: dealing.continue_game(context),
        ),
        #: A command: a game for several people at this computer.
        "family": Command(
            "game",
            "people",
            lambda: translate("Command", "Family"),
            _opens(context, lambda: screens.FamilyScreen(context)),
        ),
        #: A command: the same cards again, from the start.
        "replay": Command(
            "game", "replay", lambda: translate("Command", "Replay This Deal"), replay
        ),
        #: A command: play the deal that has a given number.
        "deal": Command(
            "game",
            "number",
            lambda: translate("Command", "Deal by Number"),
            _opens(context, lambda: screens.DealNumberScreen(context)),
            ("Ctrl+D",),
        ),
        #: A command: the players, the level, the variant and so on.
        "options": Command(
            "game",
            "sliders",
            lambda: translate("Command", "Game Options"),
            _opens(context, lambda: screens.GameOptionsScreen(context)),
        ),
        #: A command: a screen of large buttons for everything else.
        "menu": Command(
            "game",
            "menu",
            lambda: translate("Command", "Menu"),
            _opens(context, lambda: screens.MenuScreen(context)),
            ("Ctrl+M",),
        ),
        #: A command: close the game.
        "quit": Command(
            "game",
            "exit",
            lambda: translate("Command", "Quit"),
            context.screens.window().close,
            ("Ctrl+Q",),
        ),
    }


def _play(context: Context) -> dict[str, Command]:
    controller, stack = context.controller, context.screens

    def at_table(move: Callable[[TableScreen], None]) -> Callable[[], None]:
        """A move is never made out of sight: from another screen, it only leads back."""

        def run() -> None:
            if isinstance(stack.top, TableScreen):
                move(stack.top)
            elif isinstance(stack.top, screens.CurtainScreen):
                controller.ask(answers.pass_to)
            elif controller.under_way:
                stack.back_to_root()
            else:
                controller.ask(answers.turn)

        return run

    def stop() -> None:
        if stack.top is stack.root:
            controller.pause()
        else:
            stack.back()

    return {
        #: A command: take the card that has the focus.
        "take": Command(
            "play",
            "hand",
            lambda: translate("Command", "Take This Card"),
            at_table(TableScreen.take_current),
        ),
        #: A command: take any card, by chance.
        "pick": Command(
            "play",
            "dice",
            lambda: translate("Command", "Pick for Me"),
            at_table(lambda _: controller.pick_for_me()),
            ("P",),
        ),
        #: A command.
        "pause": Command("play", "pause", lambda: translate("Command", "Pause"), stop, ("Esc",)),
        #: A command: end a pause, or show the next move.
        "go_on": Command(
            "play",
            "play",
            lambda: translate("Command", "Go On"),
            at_table(lambda _: controller.go_on()),
        ),
        #: A command, for a player who is safe and does not want to watch the others.
        "skip": Command(
            "play",
            "skip",
            lambda: translate("Command", "Skip to End"),
            at_table(lambda _: controller.skip_to_end()),
            ("Ctrl+E",),
        ),
    }


def _ask(context: Context) -> dict[str, Command]:
    history = context.controller.history

    def asks(question: Callable[[Scene], Text], private: bool = False) -> Callable[[], None]:
        return lambda: context.controller.ask(question, private=private)

    return {
        #: A command: say where the Old Maid may be.
        "hint": Command(
            "ask", "bulb", lambda: translate("Command", "Hint"), context.controller.hint, ("I",)
        ),
        #: A command.
        "hand": Command(
            "ask",
            "cards",
            lambda: translate("Command", "Say My Cards"),
            asks(answers.hand, private=True),
            ("H",),
        ),
        #: A command.
        "turn": Command(
            "ask", "hand", lambda: translate("Command", "Whose Turn?"), asks(answers.turn), ("T",)
        ),
        #: A command: say how many cards each player has.
        "counts": Command(
            "ask",
            "people",
            lambda: translate("Command", "Count Everyone's Cards"),
            asks(answers.counts),
            ("E",),
        ),
        #: A command: say which pairs are down.
        "pairs": Command(
            "ask",
            "check",
            lambda: translate("Command", "Say the Pairs"),
            asks(answers.pairs),
            ("D",),
        ),
        #: A command: repeat the last sentence.
        "again": Command(
            "ask", "speaker", lambda: translate("Command", "Say Again"), history.say_again, ("R",)
        ),
        #: A command.
        "older": Command(
            "ask",
            "back",
            lambda: translate("Command", "Older Sentence"),
            lambda: history.step(-1),
            (",",),
        ),
        #: A command.
        "newer": Command(
            "ask",
            "next",
            lambda: translate("Command", "Newer Sentence"),
            lambda: history.step(1),
            (".",),
        ),
        #: A command: show every sentence of this game.
        "history": Command(
            "ask",
            "history",
            lambda: translate("Command", "History"),
            _opens(context, lambda: screens.HistoryScreen(context)),
            ("Ctrl+Y",),
        ),
    }


def _view(context: Context) -> dict[str, Command]:
    window = context.screens.window()

    def zoom(larger: bool) -> None:
        now = context.preferences.now.text_size
        beyond = [size for size in options.TEXT_SIZES if (size > now if larger else size < now)]
        context.preferences.choose(text_size=(min if larger else max)(beyond, default=now))
        context.speaker.cut_in(lambda: options.TEXT_SIZE.summary(context), captioned=False)

    def full_screen() -> None:
        if context.preferences.now.child_lock:
            context.preferences.choose(child_lock=False)
        else:
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def lock() -> None:
        context.preferences.choose(child_lock=not context.preferences.now.child_lock)
        context.screens.back_to_root()
        context.speaker.say(lambda: options.CHILD_LOCK.summary(context), captioned=False)

    return {
        #: A command: larger cards and words.
        "larger": Command(
            "view",
            "larger",
            lambda: translate("Command", "Larger"),
            lambda: zoom(True),
            ("Ctrl++", "Ctrl+="),
        ),
        #: A command: smaller cards and words.
        "smaller": Command(
            "view",
            "smaller",
            lambda: translate("Command", "Smaller"),
            lambda: zoom(False),
            ("Ctrl+-",),
        ),
        #: A command.
        "full": Command(
            "view", "fullscreen", lambda: translate("Command", "Full Screen"), full_screen, ("F11",)
        ),
        #: A command.
        "natural": Command(
            "view",
            "speaker",
            lambda: translate("Command", "Add a Natural Voice"),
            _opens(context, lambda: screens.NaturalVoiceScreen(context)),
        ),
        "lock": Command("view", "lock", options.CHILD_LOCK.title, lock),
        #: A command: hand over between the game's voice and a screen reader.
        "speaker": Command(
            "view",
            "ear",
            lambda: translate("Command", "Change Who Speaks"),
            context.speaker.switch_speaker,
            ("F2",),
        ),
        "language": Command(
            "view",
            "globe",
            options.LANGUAGE.title,
            _opens(context, lambda: screens.Chooser(context, options.LANGUAGE)),
            ("Ctrl+L",),
        ),
        #: A command.
        "settings": Command(
            "view",
            "gear",
            lambda: translate("Command", "Settings"),
            _opens(context, lambda: screens.SettingsScreen(context)),
            ("Ctrl+,",),
        ),
    }


def _help(context: Context) -> dict[str, Command]:
    return {
        #: A command: the rules.
        "rules": Command(
            "help",
            "book",
            lambda: translate("Command", "How to Play"),
            _opens(context, lambda: screens.HowToPlayScreen(context)),
            ("F1",),
        ),
        #: A command: a short practice game.
        "practice": Command(
            "help",
            "hand",
            lambda: translate("Command", "Show Me"),
            lambda: dealing.deal(context, PRACTICE),
        ),
        #: A command: report whether the voice, the sound and saving work.
        "check": Command(
            "help",
            "check",
            lambda: translate("Command", "Check This Computer"),
            _opens(context, lambda: screens.CheckupScreen(context)),
        ),
        #: A command: list the keys of the keyboard.
        "keys": Command(
            "help",
            "keyboard",
            lambda: translate("Command", "Keys"),
            _opens(context, lambda: screens.KeysScreen(context)),
            ("Ctrl+K",),
        ),
    }
