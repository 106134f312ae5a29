"""Starts and ends the process that the voice speaks through."""

import contextlib
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QProcessEnvironment

from oldmaid_qt.speech.child_process import ChildProcess
from oldmaid_qt.speech.voice_process.protocol import LEFT_OUT_VARIABLE, OUTPUT_VARIABLE


def scratch_name(platform: str) -> str:
    """macOS chooses the format by the extension, and may write nothing without one."""
    return f"oldmaid-voice-{os.urandom(16).hex()}.{'aiff' if platform == 'darwin' else 'wav'}"


class VoiceChild(ChildProcess):
    def __init__(self, owner: QObject) -> None:
        scratch = Path(QDir.tempPath(), scratch_name(sys.platform))
        super().__init__(owner, "voice_process.main", "--voice-process", scratch)
        self._scratch = scratch

    def start_on(self, output_id: str, *, without: Iterable[str]) -> None:
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(LEFT_OUT_VARIABLE, " ".join(without))
        environment.insert(OUTPUT_VARIABLE, json.dumps(output_id))
        self.setProcessEnvironment(environment)
        self.start()

    def end(self, *_destroyed: object) -> None:
        super().end()
        self.remove_scratch_file()

    def remove_scratch_file(self) -> None:
        with contextlib.suppress(OSError):
            self._scratch.unlink()
