"""Records a name from the microphone, through a child process that lives only that long."""

from base64 import b64decode
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.speech.child_process import ChildProcess
from oldmaid_qt.speech.voice_process.protocol import decode, encode
from oldmaid_qt.system.deadline import Deadline

START_DEADLINE_MS = 12_000
PROGRESS_DEADLINE_MS = 5_000  # Longer than the child's own limit, which keeps what was heard.


class RecordingFault(Enum):
    NO_MICROPHONE = auto()  # There is none, or it does not work.
    NOTHING_HEARD = auto()
    SHUT_OFF = auto()  # It is muted, or the system does not let the game use it.


class Recorder(QObject):
    """Each recording that is not cancelled ends in exactly one `finished` or `failed`."""

    listening = Signal()
    level = Signal(float)  # From 0 to 1.
    finished = Signal(bytes)  # A WAV file.
    failed = Signal(object)  # A RecordingFault.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._is_recording = False
        self._deadline = Deadline(self, self._on_child_lost)
        self._process = ChildProcess(self, "voice_process.recording", "--recording-process")
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.errorOccurred.connect(self._on_child_lost)
        self._process.finished.connect(self._on_child_lost)

    @property
    def is_recording(self) -> bool:
        """From `start()` to the end, also while the microphone is being opened."""
        return self._is_recording

    def start(self) -> None:
        if not self._is_recording:
            self._process.end()  # The last one was killed, but may not have gone yet.
            self._is_recording = True
            self._deadline.start(START_DEADLINE_MS)
            self._process.start()

    def stop(self) -> None:
        """Finish now, keeping what was heard."""
        if self._is_recording:
            self._process.write(encode("stop"))

    def cancel(self) -> None:
        """Close the microphone, and emit nothing more."""
        self._is_recording = False
        self._deadline.stop()
        self._process.kill()

    def _read(self) -> None:
        while self._is_recording and self._process.canReadLine():
            message = decode(bytes(self._process.readLine().data()))
            if message is None:
                continue
            self._deadline.start(PROGRESS_DEADLINE_MS)
            match message["kind"]:
                case "listening":
                    self.listening.emit()
                case "level":
                    self.level.emit(message["level"])
                case "recorded":
                    self.cancel()
                    self.finished.emit(b64decode(message["wav"]))
                case "nothing_heard":
                    self._fail(RecordingFault.NOTHING_HEARD)
                case "shut_off":
                    self._fail(RecordingFault.SHUT_OFF)
                case "no_microphone":
                    self._fail(RecordingFault.NO_MICROPHONE)

    def _on_child_lost(self) -> None:
        if self._is_recording:
            self._fail(RecordingFault.NO_MICROPHONE)

    def _fail(self, fault: RecordingFault) -> None:
        self.cancel()
        self.failed.emit(fault)
