"""Installs Piper's library beside the voices, for a game that was installed without it."""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from oldmaid_qt.speech.natural.failure import Failure
from oldmaid_qt.speech.voice_process.protocol import piper_library
from oldmaid_qt.system.pip_complaint import Cause, cause_of

REQUIREMENT = "piper-tts>=1.8,<1.9"
MEGABYTES = 80  # With the libraries that it needs.
_FAILURES: dict[Cause | None, Failure] = {
    Cause.NO_ROOM: Failure.NO_ROOM,
    Cause.NO_CONNECTION: Failure.OFFLINE,
    Cause.NO_BUILD: Failure.NO_BUILD,
}


class Installation(QObject):
    """`start()` ends in one `finished` or `failed`, unless it is cancelled."""

    finished = Signal()
    failed = Signal(object)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._home = piper_library(folder.absolute())
        self._draft = self._home.with_name(".arriving-library")
        self._pip = QProcess(self)
        self._pip.setStandardOutputFile(QProcess.nullDevice())
        self._pip.finished.connect(self._pip_ended)
        self._pip.errorOccurred.connect(lambda: self._fail(Failure.NO_LIBRARY))

    def start(self) -> None:
        shutil.rmtree(self._draft, ignore_errors=True)
        options = ["--no-input", "--only-binary", ":all:", "--target", str(self._draft)]
        self._pip.start(sys.executable, ["-P", "-m", "pip", "install", *options, REQUIREMENT])

    def cancel(self) -> None:
        self._pip.blockSignals(True)
        self._pip.kill()
        self._pip.waitForFinished(2000)
        shutil.rmtree(self._draft, ignore_errors=True)

    def _pip_ended(self, status: int) -> None:
        if status:
            complaint = bytes(self._pip.readAllStandardError().data()).decode(errors="replace")
            self._fail(_FAILURES.get(cause_of(complaint), Failure.NO_LIBRARY))
            return
        try:
            shutil.rmtree(self._home, ignore_errors=True)
            self._draft.rename(self._home)
        except OSError:
            self._fail(Failure.NO_ROOM)
        else:
            self.finished.emit()

    def _fail(self, failure: Failure) -> None:
        self.cancel()
        self.failed.emit(failure)
