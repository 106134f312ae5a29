"""Plays the real game in this process, through the window's own keyboard and pointer."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from oldmaid_qt.app.arguments import parse
from oldmaid_qt.app.wiring import OldMaid
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.focus import focus_in
from oldmaid_qt.widgets.controls.slider import Slider
from tests.clock import FakeClock

QUIET = "--lang en --speech off --pace instant"
BETWEEN_PRESSES_MS = 510  # Just too long to be taken for a slip.


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Session:
    """All is as it ships, but for the clock, which moves on a little before each press."""

    def __init__(
        self, folder, flags="", *arguments, size=(800, 600), reader=None, base=QUIET, **settings
    ):
        launch = parse([*base.split(), *flags.split(), *map(str, arguments)])
        # With no size chosen, a touch screen that an earlier test made would maximize it.
        launch.settings.update({"window": f"{size[0]}x{size[1]}"} if size else {}, **settings)
        self.clock, self.readers = FakeClock(), ReaderWatch()
        self.readers.report(reader or Reader())
        QAccessible.setActive(True)  # As once a reader has asked about the window.
        self.app = OldMaid(launch, DataFolder(folder / "data"), self.readers, self.clock)
        self.window, self.presenter = self.app.window, self.app.presenter
        self.said, self.announced = [], []
        self.app.speaker.began.connect(lambda utterance: self.said.append(utterance.text.shown))
        self.app.output.announced.connect(lambda sent: self.announced.append(sent.words))
        self._closed = False
        if size:
            self.window.resize(*size)
        self.app.open()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.window.finish_starting()
        self.settle()
        # Or a game on this clock could be over before the notices that the voice's start brings.
        deadline = time.monotonic() + 60
        while self.app.voice.is_starting:
            assert time.monotonic() < deadline, "the voice never answered"
            QTest.qWait(5)
        self.settle()

    def close(self):
        if not self._closed:
            self._closed = True
            self.app.close()
            self.window.hide()
            self.window.deleteLater()
            settle()

    def settle(self):
        """Let Qt, and the thread that saves, finish what has been begun."""
        deadline = time.monotonic() + 20
        settle()
        while self.app.folder.busy:
            assert time.monotonic() < deadline, "the disk never answered"
            time.sleep(0.0002)
            settle()

    def pass_time(self, milliseconds):
        self.clock.advance(milliseconds, self.settle)

    def pass_time_until(self, ready, most_ms=120_000):
        for _ in range(0, most_ms, 50):
            if ready():
                return
            self.pass_time(50)
        raise AssertionError("it never happened")

    def wait_until(self, ready, seconds=30):
        """In real time, for the real voice. The game's clock keeps step."""
        deadline = time.monotonic() + seconds
        while not ready():
            assert time.monotonic() < deadline, "it never happened"
            QTest.qWait(5)
            self.clock.advance(5)

    @property
    def screen(self):
        return self.window.screens.top

    @property
    def title(self):
        return self.shown(self.screen.title)

    @property
    def focus(self):
        return focus_in(self.window)

    @property
    def story(self):
        return [line(self.presenter.language).shown for line in self.presenter.story]

    @property
    def caption(self):
        return self.screen.caption.text()

    @property
    def notices(self):
        return [self.shown(notice) for notice in self.app.notices.notices]

    @property
    def state(self):
        return self.presenter.state

    @property
    def over(self):
        return self.state is State.OVER

    @property
    def scene(self):
        return self.presenter.showing.game.scene

    @property
    def setup(self):
        return self.app.host.dealing.table.setup

    @property
    def picks(self):
        return self.app.host.dealing.table.record.picks

    @property
    def chooser(self):
        return self.presenter.showing.game.chooser if self.state.calls_for_a_choice else None

    def shown(self, phrase):
        return self.window.look.shown(phrase)

    def have(self, *people, playing=None):
        """These are the household, and all of them play unless `playing` names some."""
        chosen = frozenset(person.id for person in (people if playing is None else playing))
        self.app.people.keep(self.app.people.now._replace(people=people, chosen=chosen))
        self.settle()

    def start(self, setup):
        self.app.host.dealing.start(setup)
        self.settle()

    def deal(self, number):
        self.start(Setup.chosen(self.app.preferences.game)._replace(deal=number))

    def do(self, action, target=None):
        self.pass_time(BETWEEN_PRESSES_MS)
        self.app.dispatcher.perform(action, target)
        self.settle()

    def set(self, **settings):
        self.app.preferences.use_for_now(**settings)
        self.settle()

    def land(self):
        """Run any animation to its end."""
        self.screen.flight_layer.clock.setCurrentTime(60_000)

    def resize(self, width, height):
        self.window.resize(width, height)
        settle()

    def key(self, *names, after_ms=BETWEEN_PRESSES_MS):
        for name in names:
            self.pass_time(after_ms)
            combination = QKeySequence(name)[0]
            target = QApplication.activePopupWidget() or self.window
            QTest.keyClick(
                target.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            self.settle()

    def hold(self, name, milliseconds):
        key, window = QKeySequence(name)[0].key(), self.window.windowHandle()
        QTest.keyPress(window, key)
        self.pass_time(milliseconds)
        QTest.keyRelease(window, key)
        self.settle()

    def button(self, words):
        found = [c for c in self.screen.controls if self.words_on(c) == words]
        assert found, f"no {words!r} among {list(map(self.words_on, self.screen.controls))}"
        return found[0]

    def words_on(self, control):
        return self.shown(control.words) if isinstance(control, Button | Slider) else ""

    def point_at(self, target, row=None):
        """Scroll to a button (or its words) or a list's row, and return its place in the window."""
        widget = self.button(target) if isinstance(target, str) else target
        area = widget.geometry() if row is None else widget.row_rect(row)
        self.screen.reveal(area)
        visible = area & self.screen.sheet.visibleRegion().boundingRect()
        return self.screen.sheet.mapTo(self.window, visible.center())

    def tap(self, target, row=None, after_ms=BETWEEN_PRESSES_MS):
        self.pass_time(after_ms)
        self.tap_at(self.point_at(target, row), after_ms=0)

    def slide(self, words, value):
        """Tap a slider at this value."""
        slider = self.button(words)
        row = 1 + [choice.value for choice in slider.option.choices()].index(value)
        self.screen.reveal(slider.geometry())
        self.tap_at(slider.mapTo(self.window, slider.middle_of(row).toPoint()))

    def type(self, text):
        """Into the box that has the focus."""
        self.focus.insert(text)
        self.settle()

    def tap_at(self, point, after_ms=BETWEEN_PRESSES_MS):
        self.pass_time(after_ms)
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        assert self.window.rect().contains(point), (point, self.screen, self.window.size())
        QTest.mouseClick(self.window.windowHandle(), left, plain, point)
        self.settle()

    def until(self, ready, most=400):
        """Yields until `ready()`, for a loop that must come to an end."""
        for _ in range(most):
            if ready():
                return
            yield
        raise AssertionError("it never happened")

    def finish(self, move=None):
        for _ in self.until(lambda: self.over):
            move() if move else self.key("Return")
