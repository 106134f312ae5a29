"""Keeps a voice process running, and has it play cues and music on the chosen output."""

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.output_list import OutputList
from oldmaid_qt.speech.retry_timer import FIRST_RETRY_MS, RetryTimer
from oldmaid_qt.speech.voice_child import VoiceChild
from oldmaid_qt.speech.voice_list import VoiceList
from oldmaid_qt.speech.voice_process.protocol import Fault, Message, SoundOutput, decode, encode
from oldmaid_qt.speech.watchdog import Watchdog


class SupervisedSound(QObject):
    """A subclass has the utterances, and fills in the last four methods."""

    became_ready = Signal()
    fault_changed = Signal()
    outputs_changed = Signal()

    def __init__(self, natural: NaturalVoices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.voices = VoiceList(self, natural)
        self.voices.changed.connect(self._on_voices_changed)
        self._fault: Fault | None = None
        self._announced_fault: Fault | None = None
        self._output_id = ""
        self._output_missing = False  # The child stays, and waits for it.
        self._output_list = OutputList(self)
        self._output_list.changed.connect(self.outputs_changed)
        self._listening = False  # False from the moment a child is given up.
        self._awaited: set[str] = set()  # What a new child has yet to report.
        self._loading = ""  # The engine that the child is loading just now.
        self._load_crashes: Counter[str] = Counter()
        self._holding = False
        self._music: Message | None = None  # Kept, since each new child has to be told.
        self._has_spawned = False

        self._watchdog = Watchdog(self, unanswered=self._on_frozen, stalled=self._on_stalled)
        self._retry = RetryTimer(self, self._spawn)

    @cached_property
    def _process(self) -> VoiceChild:
        process = VoiceChild(self)
        # Queued, so that no reply is read in the middle of `play_cue`.
        process.readyReadStandardOutput.connect(self._read, Qt.ConnectionType.QueuedConnection)
        process.errorOccurred.connect(self._on_process_lost)
        process.finished.connect(self._on_process_lost)
        return process

    @property
    def fault(self) -> Fault | None:
        """What keeps every utterance from being spoken just now, if anything."""
        return self._fault

    @property
    def ready(self) -> bool:
        """Whether the child has listed its voices and shown that sound flows."""
        return self._listening and not self._awaited and self._fault is None

    @property
    def is_starting(self) -> bool:
        """Whether the child has yet to report its voices, its sound or the watched outputs."""
        owes_outputs = self._output_list.watched and self.outputs is None
        return self._listening and (bool(self._awaited) or owes_outputs)

    @property
    def outputs(self) -> tuple[SoundOutput, ...] | None:
        """The sound outputs as last seen by `watch_outputs`, or None before its first look."""
        return self._output_list.outputs

    @property
    def process_id(self) -> int:
        """The child's process id, or 0 when there is none."""
        return self._process.processId() if self._has_spawned else 0

    def start(self) -> None:
        """Start the child, unless it runs already or is being recovered."""
        if not self._listening and not self._retry.is_waiting:
            self._spawn()

    def play_cue(
        self, path: Path, volume: float, pan: float = 0.0, quiet_after: float | None = None
    ) -> None:
        """Play a short WAV file, which rings on under speech. One that cannot play is dropped.

        `pan` runs from -1, the left, to 1. `quiet_after` seconds, it makes way for another voice.
        """
        self.start()
        if self._listening:
            manner = {"pan": max(-1.0, min(1.0, pan)), "quiet_after": quiet_after}
            self._send("cue", path=str(path.absolute()), volume=level(volume), **manner)
            self._process.waitForBytesWritten(0)  # Or it would leave only after the next paint.
        else:
            self._retry.hasten()

    def play_music(self, path: Path | None, volume: float) -> None:
        """Loop this file behind all else. None, or no volume, fades the music out."""
        music = {"path": str(path.absolute()), "volume": level(volume)} if path and volume else None
        if music == self._music:
            return
        self._music = music
        if self._listening:
            self._send("music", **(music or {"path": "", "volume": 0}))
        elif music:
            self.start()
            self._retry.hasten()

    def hold_awake(self, wanted: bool) -> None:
        """Play silence for as long as wanted, so that wireless headphones lose no first word."""
        self._holding = wanted
        if self._listening:
            self._send("hold", wanted=wanted)

    def watch_outputs(self, wanted: bool) -> None:
        """Keep `outputs` up to date for as long as wanted."""
        self._output_list.watched = wanted
        if self._listening:
            self._send("watch", wanted=wanted)
        elif wanted:
            self.start()
            self._retry.hasten()

    def use_output(self, output_id: str) -> None:
        """Make sound on this output and never on another. With "", follow the system's default.

        An utterance for the default output is said again. One for a named output fails.
        """
        if output_id == self._output_id:
            self._retry.shorten_to(FIRST_RETRY_MS)
            return
        if self._output_id:  # It may be a secret.
            self._fail(Fault.NO_SOUND)
        else:
            self._put_back(is_a_failed_try=False)
        self._output_id = output_id
        if self._listening or self._retry.is_waiting:
            self._end_child()
            self._spawn()
            self._announce_fault()

    def close(self) -> None:
        """End the child. A later request starts a new one."""
        self._load_crashes.clear()
        self._end_child()
        self._announce_fault()

    def _end_child(self) -> None:
        self._listening = False
        self._fault = None
        self._watchdog.stop()
        self._retry.cancel()
        if self._has_spawned:
            self._process.end()

    @property
    def _left_out(self) -> list[str]:
        """Engines that took two children down as they loaded. One may just have been slow."""
        return [engine for engine, crashes in self._load_crashes.items() if crashes >= 2]

    def _spawn(self) -> None:
        if self._process.is_running:
            self._retry.start_briefly()  # The killed child has not gone yet.
            return
        self._listening = True
        self._awaited, self._loading = {"engine", "sound"}, ""
        self._output_missing = False
        self._output_list.note_new_child()
        self._retry.note_new_child()
        self._has_spawned = True
        self._watchdog.note_new_child()
        self._process.start_on(self._output_id, without=self._left_out)
        if self._listening:
            self._send("hold", wanted=self._holding)
            self._send("watch", wanted=self._output_list.watched)
            if self._music:
                self._send("music", **self._music)

    def _send(self, kind: str, **fields: Any) -> None:
        self._watchdog.note_request()
        self._process.write(encode(kind, **fields))

    def _read(self) -> None:
        while self._listening and self._process.canReadLine():
            message = decode(bytes(self._process.readLine().data()))
            if message is None:
                continue
            match message["kind"]:
                case "received":
                    self._watchdog.note_answer()
                case "voices":
                    self._on_voices(message["voices"])
                case "loading":
                    self._loading = message["engine"]
                case "outputs":
                    self._output_list.note_listed(message["outputs"])
                case "sound_flows" | "output_missing":
                    self._output_missing = message["kind"] == "output_missing"
                    self._on_reported("sound")
                case "no_sound":
                    self._give_up_child(Fault.NO_SOUND)
                case "started" | "progress" | "finished" | "unspeakable" | "stopped":
                    self._on_utterance_message(message["kind"], message["id"])

    def _on_voices(self, listed: list[Message]) -> None:
        is_first, self._loading = "engine" in self._awaited, ""
        self.voices.note_listed(listed)
        if is_first:
            self._on_reported("engine")

    def _on_voices_changed(self) -> None:
        if self._listening and "engine" not in self._awaited:
            self._take_stock()

    def _on_reported(self, part: str) -> None:
        was_starting = bool(self._awaited)
        self._awaited.discard(part)
        if was_starting and not self._awaited:
            self._watchdog.note_child_started()
        self._take_stock()

    def _take_stock(self) -> None:
        if self._output_missing:
            self._fault = Fault.NO_SOUND
            self._fail(Fault.NO_SOUND)
        elif self._awaited:
            return
        elif not self.voices.is_empty:
            self._fault = None
            self._send_utterance()
            self.became_ready.emit()
        elif self._left_out:  # With nothing else to speak, they get another chance.
            self._load_crashes.clear()
            self._give_up_child(Fault.NO_ENGINE)
        else:  # The child stays: it plays cues, and keeps looking for an engine.
            self._fault = Fault.NO_ENGINE
            self._fail(Fault.NO_ENGINE)
        self._announce_fault()

    def _announce_fault(self) -> None:
        """Call last, since whoever hears of it may call back in."""
        if self._fault is not self._announced_fault:
            self._announced_fault = self._fault
            self.fault_changed.emit()

    def _on_frozen(self) -> None:
        """It is no fault unless it costs an utterance, which the next child may try once more."""
        if self._put_back(is_a_failed_try=True):
            self._kill_child()
            self._retry.start_briefly()
        else:
            self._give_up_child(Fault.CRASHED)

    def _on_stalled(self) -> None:
        self._give_up_child(Fault.CRASHED)

    def _on_process_lost(self) -> None:
        self._process.remove_scratch_file()
        self._give_up_child(Fault.CRASHED)

    def _kill_child(self) -> None:
        self._listening = False
        self._watchdog.stop()
        self._process.kill()

    def _give_up_child(self, fault: Fault) -> None:
        if not self._listening:
            return
        self._kill_child()
        self._fault = fault
        if fault is Fault.CRASHED and self._loading:
            self._load_crashes[self._loading] += 1
        self._retry.start_backing_off()
        if self._output_list.watched:
            self._retry.hasten()
        self._fail(fault)
        self._output_list.note_lost_child()
        self._announce_fault()

    def _send_utterance(self) -> None:
        raise NotImplementedError

    def _on_utterance_message(self, kind: str, number: int) -> None:
        raise NotImplementedError

    def _put_back(self, *, is_a_failed_try: bool) -> bool:
        """Leave the utterance for the next child. False if it has been tried enough."""
        raise NotImplementedError

    def _fail(self, fault: Fault) -> None:
        raise NotImplementedError


def level(volume: float) -> float:
    return max(0.0, min(1.0, volume))
