"""The lock that lets one copy of the game write to a data folder."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from oldmaid_qt.storage.files import can_write

_TO_BE_WRITTEN_MS = 1_000  # An empty lock file that is younger belongs to a copy that is starting.


class FolderLock:
    """Only a lock that a running program holds counts, and not one that a synced folder brings.

    Qt removes a lock file only if the system says that nobody holds it.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / ".running"
        self._lock = QLockFile(str(self._path))
        self._lock.setStaleLockTime(_TO_BE_WRITTEN_MS)
        self.is_anothers = False
        self.claim()

    @property
    def is_ours(self) -> bool:
        """On a full or read-only disk, it is nobody's."""
        return self._lock.isLocked()

    @property
    def is_on_this_computer(self) -> bool:
        """On a network drive, the copy that holds it may be far away."""
        return self._lock.getLockInfo()[1] in ("", QSysInfo.machineHostName())

    def claim(self) -> None:
        lock = self._lock
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        # Qt judges this computer's locks. Removing one here would race with a copy that is closing.
        if not (self.is_ours or lock.tryLock(0) or self.is_on_this_computer):
            lock.removeStaleLockFile()
        is_taken = not (self.is_ours or lock.tryLock(0))
        is_taken = is_taken and lock.error() is QLockFile.LockError.LockFailedError
        self.is_anothers = is_taken and can_write(self._folder)

    def release(self) -> None:
        self._lock.unlock()
