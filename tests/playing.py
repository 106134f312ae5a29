"""Plays the real game in this process, through the window's own keyboard and pointer."""

import shlex
import time
from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from oldmaid_qt.app.arguments import parse
from oldmaid_qt.app.wiring import OldMaid
from oldmaid_qt.controller import State
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.widgets.controls.button import Button

QUIET = "--lang en --speech off --pace instant"


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(ready, seconds=20):
    deadline = time.monotonic() + seconds
    while not ready():
        assert time.monotonic() < deadline, "it never happened"
        QTest.qWait(5)


class Session:
    def __init__(self, folder, flags="", *, size=(800, 600), reader=None, base=QUIET, **settings):
        launch = parse([*shlex.split(f"{base} {flags}"), "--data-dir", str(folder / "data")])
        launch.settings.update({"guard_ms": 0, "motion": False, "sounds": 0, **settings})
        self.readers = ReaderWatch()
        self.readers.start(iter([reader or Reader()]))
        self.app = OldMaid(launch, self.readers)
        self.window, self.controller = self.app.window, self.app.controller
        self.context = self.window.context
        self.said, self.announced = [], []
        self.app.speaker.began.connect(lambda line: self.said.append(line().shown))
        self.app.speaker.announced.connect(self.announced.append)
        self.window.resize(*size)
        self.app.open()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        settle()
        self._closed = False

    def close(self):
        if not self._closed:
            self._closed = True
            self.app.close()
            self.window.hide()
            self.window.deleteLater()
            settle()

    @property
    def screen(self):
        return self.window.screens.top

    @property
    def focus(self):
        return QApplication.focusWidget()

    @property
    def story(self):
        return [line().shown for line in self.controller.history.lines]

    @property
    def caption(self):
        return self.screen.caption.text()

    @property
    def over(self):
        return self.controller.state is State.OVER

    def deal(self, number):
        self.controller.start(replace(Setup.chosen(self.app.preferences.now), deal=number))
        settle()

    def set(self, **settings):
        self.app.preferences.use_for_now(**settings)
        settle()

    def resize(self, width, height):
        self.window.resize(width, height)
        settle()

    def key(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            target = QApplication.activePopupWidget() or self.window
            QTest.keyClick(
                target.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            settle()

    def button(self, words):
        buttons = [c for c in self.screen.controls if isinstance(c, Button)]
        found = [button for button in buttons if button.words() == words]
        assert found, f"no {words!r} among {[button.words() for button in buttons]}"
        return found[0]

    def point_at(self, target, row=None):
        """Scroll to a button (or its words) or a list's row, and return its place in the window."""
        widget = self.button(target) if isinstance(target, str) else target
        area = widget.geometry() if row is None else widget.row_rect(row)
        self.screen.reveal(area)
        visible = area & self.screen.sheet.visibleRegion().boundingRect()
        return self.screen.sheet.mapTo(self.window, visible.center())

    def tap(self, target, row=None):
        self.tap_at(self.point_at(target, row))

    def tap_at(self, point):
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        assert self.window.rect().contains(point), (point, self.screen, self.window.size())
        QTest.mouseClick(self.window.windowHandle(), left, plain, point)
        settle()

    def finish(self, move=None):
        for _ in range(400):
            if self.over:
                return
            move() if move else self.key("Return")
        raise AssertionError("the game never ended")
