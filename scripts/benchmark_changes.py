"""The changes of size, theme and language that `benchmark.py changes` makes in the real window."""

import random
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from oldmaid_qt.app.wiring import OldMaid
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup

CHANGES = 2_000
CHANGES_A_SCENE = 40
TEXT_SIZES = (100, 100, 100, 125, 150, 200, 250, 300)
KEYS = (
    *("Return", "Return", "Tab", "Tab", "Backtab", "Esc", "Space", "Left", "Right", "Up", "Down"),
    *("H", "R", "T", "1", "F1", "F10", "Ctrl+,", "Ctrl+N", "PgDown", "End"),
)


class Changes:
    """The game must have been started with a deck of photos."""

    def __init__(self, game: OldMaid, *, with_input: bool) -> None:
        self._game, self._window, self._with_input = game, game.window, with_input
        self._chance = random.Random(1)
        photos, classic = game.host.dealing.table.setup, Setup.chosen(GameOptions(players=4))
        little = Setup.for_little_ones(GameOptions())
        # What is dealt, or None for Home, and the text size that it begins with.
        self._scenes = [(None, 100), (classic, 100), (little, 100), (classic, 300), (photos, 100)]
        QDesktopServices.openUrl = lambda url: True  # A random press must start no other program.

    def make(self) -> Iterator[int]:
        """Yields how many have been made, after each has been painted."""
        for made in range(CHANGES):
            if made % CHANGES_A_SCENE == 0:
                self._show_scene(made // CHANGES_A_SCENE)
            (self._resize, self._change_theme, self._resize, self._change_language)[made % 4]()
            self._paint()
            if self._with_input:
                self._press_at_random()
            elif made % 8 == 7 and self._game.presenter.state.under_way:
                self._game.dispatcher.perform(Action.PICK_FOR_ME)
            self._paint()
            yield made + 1

    def _show_scene(self, number: int) -> None:
        setup, text_size = self._scenes[number % len(self._scenes)]
        self._game.preferences.use_for_now(text_size=text_size, child_lock=False)
        self._window.showNormal()
        if setup:
            self._game.host.dealing.start(setup._replace(deal=number))
        else:
            self._game.dispatcher.perform(Action.LEAVE_TABLE)
            self._game.show_home()

    def _resize(self) -> None:
        chance = self._chance
        any_size = chance.randint(800, 1920), chance.randint(600, 1080)
        self._window.resize(*((1920, 1080) if chance.random() < 0.2 else any_size))

    def _change_theme(self) -> None:
        use, chance = self._game.preferences.use_for_now, self._chance
        use(theme=chance.choice(list(THEMES)))
        if chance.random() < 0.3:
            use(text_size=chance.choice(TEXT_SIZES))

    def _change_language(self) -> None:
        self._game.preferences.use_for_now(language=self._chance.choice(catalogs.available()))

    def _press_at_random(self) -> None:
        chance, window = self._chance, self._window
        for _ in range(3):
            target = window.windowHandle()
            if chance.random() < 0.5:
                key = QKeySequence(chance.choice(KEYS))[0]
                QTest.keyClick(target, key.key(), key.keyboardModifiers())
            else:
                point = QPoint(*(chance.randrange(1, n) for n in (target.width(), target.height())))
                plain = Qt.KeyboardModifier.NoModifier
                QTest.mouseClick(target, Qt.MouseButton.LeftButton, plain, point)
            if picker := QApplication.activeModalWidget():
                picker.close()
            window.show()  # It may have been Quit.
            self._paint()

    def _paint(self) -> None:
        QApplication.sync()
        while self._game.presenter.state.waits_for_the_disk:
            QApplication.processEvents()
        self._window.repaint()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
