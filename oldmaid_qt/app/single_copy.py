"""Lets a second start bring the running game forward, instead of talking over it."""

from __future__ import annotations

import contextlib
import time
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

ANSWER_SECONDS = 10  # A copy that takes longer is taken to be stuck.


class SingleCopy(QObject):
    """The first copy to use a data folder holds its lock. A later one leaves it a note."""

    called_forward = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder, self._note = folder, folder / ".come-forward"
        self._lock = QLockFile(str(folder / ".running"))
        self._lock.setStaleLockTime(0)  # A lock is stale only if its process has gone.

    def hand_over(self) -> bool:
        """Whether another copy is running, and has come forward in place of this one."""
        if self._claim() or self._lock.error() is not QLockFile.LockError.LockFailedError:
            return False
        with contextlib.suppress(OSError):
            self._note.touch()
            for _ in range(ANSWER_SECONDS * 20):
                if not self._note.exists():
                    return True
                if self._lock.tryLock(0):  # It was just closing.
                    break
                time.sleep(0.05)
            self._note.unlink()
        return False

    def listen(self) -> None:
        if self._claim():
            watcher = QFileSystemWatcher([str(self._folder)], self)
            watcher.directoryChanged.connect(self._look_for_note)
            self._look_for_note()

    def close(self) -> None:
        self._lock.unlock()

    def _claim(self) -> bool:
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        return self._lock.isLocked() or self._lock.tryLock(0)

    def _look_for_note(self) -> None:
        with contextlib.suppress(OSError):
            self._note.unlink()
            self.called_forward.emit()
