"""The game's data folder. All writing is done on one thread, so a slow disk holds up no window."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from oldmaid_qt.storage.files import StoredFile, Trouble
from oldmaid_qt.system.deadline import Deadline

PATIENCE_MS = 5_000  # After this, play goes on without the disk.
RETRY_SECONDS = 5

Write = Callable[[], bool]  # False if the disk refused.


class DataFolder(QObject):
    troubled = Signal(object, object)  # A Trouble, and its path.
    mended = Signal(object, object)
    _posted = Signal(object)  # A call to make on the interface thread.

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._turn = threading.Condition()
        self._pending: dict[Hashable, Write] = {}
        self._refused: dict[Hashable, Write] = {}
        self._thread: threading.Thread | None = None
        self._asked = self._done = self._answered = 0  # Requests are numbered.
        self._waiters: list[tuple[int, Callable[[], None]]] = []
        self._failing = self._stalled = self._closed = False
        self._patience = Deadline(self, self._give_up_waiting)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._answered < self._asked and not self._stalled

    def file(self, name: str, version: int) -> StoredFile:
        return StoredFile(self.path / name, version, self.report)

    def report(self, trouble: Trouble, path: Path) -> None:
        """Safe to call from any thread."""
        if threading.current_thread() is threading.main_thread():
            self.troubled.emit(trouble, path)
        else:
            self._post(partial(self.troubled.emit, trouble, path))

    def write(self, key: Hashable, write: Write, done: Callable[[], None] = lambda: None) -> None:
        """Write soon, in place of any write with this key that has not begun.

        `done` is called once it is on the disk, has failed, or has taken too long.
        """
        if not self.busy and not self._stalled:
            self._patience.start(PATIENCE_MS)
        with self._turn:
            self._asked += 1
            self._pending.pop(key, None)
            self._pending[key] = write
            self._turn.notify_all()
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()
        if self._stalled:
            done()
        else:
            self._waiters.append((self._asked, done))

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

    def _work(self) -> None:
        last = False
        while not last:
            with self._turn:
                if not (self._pending or self._closed):
                    self._turn.wait(RETRY_SECONDS if self._refused else None)
                writes = {k: w for k, w in self._refused.items() if k not in self._pending}
                writes |= self._pending
                self._pending, asked, last = {}, self._asked, self._closed
            self._refused = {key: write for key, write in writes.items() if not write()}
            self._post(partial(self._written, asked, bool(self._refused)))
            with self._turn:
                self._done = asked
                self._turn.notify_all()

    def _post(self, call: Callable[[], None]) -> None:
        with self._turn:
            if not self._closed:
                self._posted.emit(call)

    def _call(self, call: Callable[[], None]) -> None:
        if not self._closed:
            call()

    def _written(self, answered: int, failing: bool) -> None:
        self._answered, self._stalled = answered, False
        if self.busy:
            self._patience.start(PATIENCE_MS)
        else:
            self._patience.stop()
        self._note(failing)
        self._release(answered)

    def _give_up_waiting(self) -> None:
        self._stalled = True
        self._note(failing=True)
        self._release(self._asked)

    def _note(self, failing: bool) -> None:
        if failing != self._failing:
            self._failing = failing
            (self.troubled if failing else self.mended).emit(Trouble.UNWRITABLE, self.path)

    def _release(self, up_to: int) -> None:
        ready = [done for number, done in self._waiters if number <= up_to]
        del self._waiters[: len(ready)]
        for done in ready:
            done()
