"""A process for work that may hang or crash, which the window must outlive."""

import atexit
import weakref
from functools import partial

from PySide6.QtCore import QDir, QObject, QProcess
from shiboken6 import isValid

from oldmaid_qt.system.helper_process import command


class ChildProcess(QProcess):
    """Runs a module of `speech`. Ends with its owner, or with the program."""

    def __init__(self, owner: QObject, module: str, frozen_option: str, *given: object) -> None:
        # No Qt parent: this object must outlive its owner long enough to be ended quietly.
        super().__init__()
        program, *arguments = command(f"speech.{module}", frozen_option, *given)
        self.setProgram(program)
        self.setArguments(arguments)
        self.setWorkingDirectory(QDir.rootPath())
        self.setStandardErrorFile(QProcess.nullDevice())
        owner.destroyed.connect(partial(type(self).end, self))
        # Registered after PySide's own handler, so it runs first.
        atexit.register(weakref.finalize(owner, self.end))

    @property
    def is_running(self) -> bool:
        return isValid(self) and self.state() != QProcess.ProcessState.NotRunning

    def end(self, *_destroyed: object) -> None:
        """Kill and reap the child, which holds nothing that needs saving."""
        if self.is_running:
            self.blockSignals(True)
            self.kill()
            self.waitForFinished(2000)
            self.blockSignals(False)
