"""Hands sentences to the screen reader: directly, as news that has the focus, or announced."""

from __future__ import annotations

import sys
from collections import deque

from PySide6.QtCore import QObject, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.direct_reader import DirectReader, SpeechWatch
from oldmaid_qt.speech.output import LONGEST_CUE_MS, Announcement
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.focus import News, Undrawn, focus_in, leave_news
from oldmaid_qt.widgets.controls.roles import RoleFrame
from oldmaid_qt.widgets.frame.window import Window

# A change of focus cuts an announcement off, so the reader is given time to see that first.
_SETTLE_MS = 150
_LABELS_KEPT = 8


class _Notification(Undrawn):
    """Orca before 45 ignores announcements, but speaks a notification when it is shown."""

    role = QAccessible.Role.Notification


class _NewsHolder(RoleFrame):
    """If the card that had the focus is gone, Orca 48 names all that is around the news, and so
    says "Old Maid" before a draw. It stops, with no word, only at a menu bar."""

    role = QAccessible.Role.MenuBar if sys.platform == "linux" else None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class Announcer(QObject):
    """It must hear the window's requests before whatever answers them does."""

    def __init__(self, window: Window, output: DeviceOutput, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._output, self._clock = window, output, clock
        self._pending: list[Announcement] = []
        self._route = output.route
        self._cue_ends = 0.0
        self._is_unread = False  # Nothing has been pressed since the latest news.
        self._labels: deque[QWidget] = deque()
        self._holder = _NewsHolder(window.center)  # Under the window, Orca 48 says its title.
        self._timer, self._watch = clock.timer(self._send), SpeechWatch(clock)
        self._just_posted = QTimer(self, singleShot=True, interval=0)
        output.announced.connect(self._add)
        output.watch_route(self._note_route)
        output.cued.connect(self._wait_for_cue)
        output.announcing_stopped.connect(self._stop)
        output.announcements_erased.connect(self._erase_all)
        window.activated.connect(self._wait)
        window.requested.connect(self._note_press)
        window.screens.changed.connect(self._place_news)

    def _add(self, announcement: Announcement) -> None:
        is_ready = self._route is self._output.route and not self._pending
        if reader := self._output.reader.direct:
            self._tell(reader, announcement)
        elif not (is_ready and announcement.is_news and self._post(announcement.words)):
            self._pending.append(announcement)
            self._wait()

    def _note_route(self) -> None:
        """Words that were begun in another voice wait for the rest of their story."""
        self._route = self._output.route

    def _tell(self, reader: DirectReader, announcement: Announcement) -> None:
        if not self._window.is_left:
            reader.say(announcement.words)
        if announcement.ended:
            self._watch.start(reader, announcement.ended)

    def _post(self, words: str) -> bool:
        """Before the table changes, so that a reader names nothing else first. Whether it could.

        More news before a press is announced instead, which does not cut the first short.
        """
        output, focus = self._output, self._window.focusWidget()
        if isinstance(focus, TextBox) or not output.reader.running:
            return False
        if isinstance(focus, News) and self._is_unread:
            if not (output.is_for_braille or self._just_posted.isActive()):
                return False
            words = f"{focus.text()} {words}"
        news = News(self._holder, words, focus_in(self._window))
        self._holder.show()
        news.show()
        self._place(news)
        news.setFocus()
        for older in self._labels:
            older.setVisible(not isinstance(older, News))
        self._is_unread = True
        self._just_posted.start()
        self._keep(news)
        return True

    def _place_news(self) -> None:
        if isinstance(news := self._window.focusWidget(), News):
            self._place(news)

    def _place(self, news: News) -> None:
        if screen := self._window.screens.top:
            area, center = screen.sentence_area, self._window.center
            corner = screen.sheet.mapTo(center, area.topLeft())
            self._holder.setGeometry(QRect(corner, area.size()))
            news.resize(area.size())

    def _note_press(self) -> None:
        self._is_unread = False

    def _stop(self) -> None:
        self._pending.clear()
        self._watch.stop()
        if (reader := self._output.reader.direct) and not self._window.is_left:
            reader.hush()

    def _wait_for_cue(self) -> None:
        self._cue_ends = self._clock.now_ms() + LONGEST_CUE_MS

    def _wait(self) -> None:
        self._timer.start(max(_SETTLE_MS, round(self._cue_ends - self._clock.now_ms())))

    def _send(self) -> None:
        """Of several sent at once only the last would be spoken, so they go as one."""
        # A new window's first focus is still to come, and would cut the announcement off.
        if not self._pending or not self._window.has_been_active:
            return
        if not QAccessible.isActive():  # Until the reader first asks about us, Qt drops events.
            self._wait()
            return
        pending, self._pending = self._pending, []
        text = " ".join(each.words for each in pending)
        if pending[-1].is_news and self._post(text):
            return
        if self._output.reader.hears_announcements:  # Sending both kinds would speak twice.
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        else:
            self._notify(text)

    def _notify(self, text: str) -> None:
        """Orca brailles only a label inside it, and would speak a name as well as that."""
        label = _Notification(self._window, "")
        Undrawn(label, text)
        self._keep(label)
        label.show()

    def _keep(self, label: QWidget) -> None:
        """A busy reader asks for the words much later, so each keeps a label of its own."""
        self._labels.append(label)
        while len(self._labels) > _LABELS_KEPT:
            self._labels.rotate(-1 if self._labels[0] is self._window.focusWidget() else 0)
            self._labels.popleft().deleteLater()

    def _erase_all(self) -> None:
        leave_news(self._window)
        self._holder.hide()
        while self._labels:
            self._labels.popleft().deleteLater()
