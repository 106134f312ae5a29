"""When a notice is said and shown. During a game it waits for a lull, and then goes."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.play.screens import Screens
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.system.signals import Signal

SHOWN_AT_THE_TABLE_MS = 20_000


class NoticeTiming:
    """A notice that has left the table is still on every other screen, until it is dismissed."""

    def __init__(self, board: NoticeBoard, room: Presenter, screens: Screens, clock: Clock) -> None:
        self.changed = Signal[[]]()
        self._board, self._room, self._screens = board, room, screens
        self._unsaid = board.notices
        self._off_the_table: list[Phrase] = []
        self._is_open = False
        self._time_is_up = clock.timer(self._take_one_off_the_table)
        self._soon = clock.timer(self._say_what_is_due)
        board.posted.connect(self._posted)
        board.changed.connect(self.changed.emit)
        room.guide.fell_silent.connect(lambda: self._soon.start(0))
        room.ended.connect(self._clear_the_table)

    @property
    def on_show(self) -> Phrase | None:
        gone = self._off_the_table if self._screens.shows_the_table else []
        return next((n for n in self._board.notices if not _is_among(n, gone)), None)

    def open(self) -> None:
        """Call once the first screen is there, since a change of screen would hush a notice."""
        self._is_open = True
        self._say_what_is_due()

    def dismiss(self) -> None:
        if notice := self.on_show:
            self._board.dismiss(notice)

    def screen_changed(self) -> None:
        self._soon.start(0)
        self.changed.emit()

    def _posted(self, notice: Phrase) -> None:
        self._off_the_table = [other for other in self._off_the_table if other is not notice]
        self._unsaid.append(notice)
        self._say_what_is_due()

    def _say_what_is_due(self) -> None:
        room, guide = self._room, self._room.guide
        self._unsaid = [n for n in self._unsaid if _is_among(n, self._board.notices)]
        if not (self._is_open and self._unsaid):
            return
        if not (self._screens.shows_the_table or room.plays_by_itself):
            unsaid, self._unsaid = self._unsaid, []
            for notice in unsaid:
                guide.add(notice)
        elif not (guide.is_speaking or room.plays_by_itself):
            guide.answer(self._unsaid.pop(0))
        else:
            return
        self._time_is_up.start(SHOWN_AT_THE_TABLE_MS)

    def _take_one_off_the_table(self) -> None:
        said = (n for n in self._board.passing if not _is_among(n, self._unsaid))
        if left := [notice for notice in said if not _is_among(notice, self._off_the_table)]:
            self._off_the_table.append(left[0])
            self._time_is_up.start(SHOWN_AT_THE_TABLE_MS)
            self.changed.emit()

    def _clear_the_table(self) -> None:
        self._off_the_table = self._board.passing
        self.changed.emit()


def _is_among(notice: Phrase, notices: list[Phrase]) -> bool:
    return any(notice is other for other in notices)
