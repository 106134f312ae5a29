"""The game's data folder. All writing is done on one thread, so a slow disk holds up no window."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from oldmaid_qt.storage.files import NotStoredError, StoredFile, Trouble
from oldmaid_qt.storage.lock import FolderLock
from oldmaid_qt.system.deadline import Deadline

PATIENCE_MS = 5_000  # After this, play goes on without the disk.
RETRY_SECONDS = 5

Write = Callable[[], None]  # It may raise OSError or NotStoredError.


class Refusal(NamedTuple):
    trouble: Trouble
    path: Path


class _Job(NamedTuple):
    write: Write
    matters: bool


class DataFolder(QObject):
    """The first copy of the game to open it is the only one that writes to it."""

    troubled = Signal(object, object)  # A Trouble in reading, and its path.
    refused = Signal(object)  # A Refusal, of something that has just been changed.
    mended = Signal(object)  # A Refusal that no longer holds anything back.
    _posted = Signal(object)  # A call to make on the interface thread.

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self.lock = path, FolderLock(path)
        self.refusals: list[Refusal] = []  # Why some changes are not on the disk.
        self._untold: set[Refusal] = set()
        self._turn = threading.Condition()
        self._pending: dict[Hashable, _Job] = {}
        self._thread: threading.Thread | None = None
        self._asked = self._done = self._answered = 0  # Requests are numbered.
        self._waiters: list[tuple[int, Callable[[], None]]] = []
        self._stalled = self._closed = False
        self._patience = Deadline(self, self._give_up_waiting)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._answered < self._asked and not self._stalled

    def file(self, name: str, version: int) -> StoredFile:
        may_rename = not self.lock.is_anothers
        return StoredFile(self.path / name, version, self.report, may_rename=may_rename)

    def report(self, trouble: Trouble, path: Path) -> None:
        """Safe to call from any thread."""
        if threading.current_thread() is threading.main_thread():
            self.troubled.emit(trouble, path)
        else:
            self._post(partial(self.troubled.emit, trouble, path))

    def write(self, key: Hashable, write: Write, done: Callable[[], None] = lambda: None) -> None:
        """Write soon, in place of any write with this key that has not begun, and until it works.

        `done` is called once it is on the disk, has failed, or has taken too long.
        """
        self._ask({key: _Job(write, matters=True)}, done)
        if self._stalled:
            self.refused.emit(self._unwritable)

    def attempt(self, key: Hashable, write: Write) -> None:
        """The same for a cache or a clean-up. It is tried once, and nobody is told if it fails."""
        self._ask({key: _Job(write, matters=False)}, lambda: None)

    def try_again(self, done: Callable[[], None]) -> None:
        """Try whatever is not stored yet. `refusals` is up to date when `done` is called."""
        if self.busy or self.refusals:
            self._ask({}, done)
        else:
            done()

    def wait(self, seconds: float) -> None:
        """Hold up this thread for a quick disk, and call back at once if it answers."""
        with self._turn:
            self._turn.wait_for(lambda: self._done >= self._asked, seconds)
        QCoreApplication.sendPostedEvents(self)

    def close(self) -> None:
        """Finish what is left to write. Nothing is called back after this."""
        with self._turn:
            self._closed = True
            self._turn.notify_all()
        self._patience.stop()
        if self._thread:
            self._thread.join(2 * PATIENCE_MS / 1000)
        self.lock.release()

    @property
    def _unwritable(self) -> Refusal:
        return Refusal(Trouble.UNWRITABLE, self.path)

    def _ask(self, jobs: dict[Hashable, _Job], done: Callable[[], None]) -> None:
        if self._closed:
            return
        if not self.busy and not self._stalled:
            self._patience.start(PATIENCE_MS)
        with self._turn:
            self._asked += 1
            self._pending = _followed_by(self._pending, jobs)
            self._turn.notify_all()
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()
        if self._stalled:
            done()
        else:
            self._waiters.append((self._asked, done))

    def _work(self) -> None:
        owed: dict[Hashable, _Job] = {}
        last = False
        while not last:
            with self._turn:
                if not (self._done < self._asked or self._closed):
                    self._turn.wait(RETRY_SECONDS if owed else None)
                fresh, self._pending = self._pending, {}
                asked, last = self._asked, self._closed
            jobs = _followed_by(owed, fresh)
            refusals = {k: r for k, job in jobs.items() if (r := self._do(job)) and job.matters}
            owed = {key: jobs[key] for key in refusals}
            news = [refusals[key] for key in refusals if key in fresh]
            self._post(partial(self._written, asked, list(refusals.values()), news))
            with self._turn:
                self._done = asked
                self._turn.notify_all()

    def _do(self, job: _Job) -> Refusal | None:
        if not (self.lock.is_ours or self.lock.is_anothers):
            self.lock.claim()
        if self.lock.is_anothers:  # For good: what this copy has read is out of date by now.
            return Refusal(Trouble.OPEN_TWICE, self.path)
        try:
            job.write()
        except NotStoredError as error:
            return Refusal(error.trouble, error.path)
        except OSError:
            return self._unwritable
        except Exception as error:  # A fault in one write must not stop all the others.
            self._post(partial(sys.excepthook, type(error), error, error.__traceback__))
            return self._unwritable
        return None

    def _post(self, call: Callable[[], None]) -> None:
        with self._turn:
            if not self._closed:
                self._posted.emit(call)

    def _call(self, call: Callable[[], None]) -> None:
        if not self._closed:
            call()

    def _written(self, answered: int, refusals: list[Refusal], news: list[Refusal]) -> None:
        self._answered, self._stalled = answered, False
        if self.busy:
            self._patience.start(PATIENCE_MS)
        else:
            self._patience.stop()
        self._answer(answered, refusals, news)

    def _give_up_waiting(self) -> None:
        self._stalled = True
        self._answer(self._asked, [*self.refusals, self._unwritable], [self._unwritable])

    def _answer(self, up_to: int, refusals: list[Refusal], news: list[Refusal]) -> None:
        """The news waits for all that was asked, since a deal's change of screen would hush it."""
        before, self.refusals = self.refusals, list(dict.fromkeys(refusals))
        self._untold |= {*news, *(refusal for refusal in refusals if refusal not in before)}
        is_all = not self.busy
        ready = [done for number, done in self._waiters if number <= up_to]
        del self._waiters[: len(ready)]
        for done in ready:
            done()
        for refusal in before:
            if refusal not in refusals:
                self.mended.emit(refusal)
        if is_all:
            untold, self._untold = self._untold, set()
            for refusal in filter(untold.__contains__, self.refusals):
                self.refused.emit(refusal)


def _followed_by(jobs: dict[Hashable, _Job], later: dict[Hashable, _Job]) -> dict[Hashable, _Job]:
    return {key: job for key, job in jobs.items() if key not in later} | later
