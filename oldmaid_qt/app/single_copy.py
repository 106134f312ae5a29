"""Lets a second start bring the running game forward, instead of talking over it."""

from __future__ import annotations

import contextlib
import time

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from oldmaid_qt.storage.folder import DataFolder

ANSWER_SECONDS = 10  # A copy that takes longer is taken to be stuck.


class SingleCopy(QObject):
    """The first copy to use a data folder holds its lock. A later one leaves it a note."""

    called_forward = Signal()

    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self._lock, self._note = folder.lock, folder.path / ".come-forward"

    def hand_over(self) -> bool:
        """Whether another copy is running, and has come forward in place of this one."""
        if not self._lock.is_anothers or not self._lock.is_on_this_computer:
            return False
        with contextlib.suppress(OSError):
            self._note.touch()
            for _ in range(ANSWER_SECONDS * 20):
                if not self._note.exists():
                    return True
                self._lock.claim()
                if self._lock.is_ours:  # The other was just closing.
                    break
                time.sleep(0.05)
            self._note.unlink()
        return False

    def listen(self) -> None:
        if self._lock.is_ours:
            watcher = QFileSystemWatcher([str(self._note.parent)], self)
            watcher.directoryChanged.connect(self._look_for_note)
            self._look_for_note()

    def _look_for_note(self) -> None:
        with contextlib.suppress(OSError):
            self._note.unlink()
            self.called_forward.emit()
