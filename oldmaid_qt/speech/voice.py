"""The game's own voice: a supervised child process that speaks, and plays cues and music.

docs/voice.md has the design, the protocol and the faults.
"""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt.speech.output_list import OutputList
from oldmaid_qt.speech.retry_timer import FIRST_RETRY_MS, RetryTimer
from oldmaid_qt.speech.voice_child import VoiceChild
from oldmaid_qt.speech.voice_list import VoiceList
from oldmaid_qt.speech.voice_process.protocol import Fault, Message, SoundOutput, decode, encode
from oldmaid_qt.speech.watchdog import Watchdog

__all__ = ["Fault", "SoundOutput", "Voice"]

SLOWEST_RATE, FASTEST_RATE = 80, 600


class _Choice(NamedTuple):
    language: str
    voice_id: str
    rate: int
    pitch: float = 0


class _Utterance:
    def __init__(self, number: int, text: str, choice: _Choice, volume: float) -> None:
        self.id, self.text, self.choice, self.volume = number, text, choice, volume
        self.clip: Path | None = None
        self.runs_on = False
        self.sent = self.is_second_try = False
        self.fault: Fault | None = None


class Voice(QObject):
    """Speaks one utterance at a time, and never blocks.

    Each utterance that is not stopped or replaced ends in exactly one `finished` or `failed`.
    """

    started = Signal(int)
    finished = Signal(int)
    failed = Signal(int, object)
    became_ready = Signal()
    fault_changed = Signal()
    outputs_changed = Signal()

    def __init__(self, parent: QObject | None = None, *, piper_folder: Path | None = None) -> None:
        super().__init__(parent)
        self._ids = itertools.count(1)
        self._utterance: _Utterance | None = None
        self.voices = VoiceList(self, piper_folder)
        self.voices.changed.connect(self._on_voices_changed)
        self._coming: tuple[list[str], _Choice] | None = None  # Kept until a child is ready.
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
        self._failure = QTimer(self, singleShot=True, interval=0)
        self._failure.timeout.connect(self._emit_failure)

    @cached_property
    def _process(self) -> VoiceChild:
        process = VoiceChild(self)
        process.readyReadStandardOutput.connect(self._read)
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

    def say(
        self,
        text: str,
        *,
        language: str,
        voice_id: str = "",
        rate: int = 150,
        volume: float = 1.0,
        pitch: float = 0,
        clip: Path | None = None,
        runs_on: bool = False,
    ) -> int:
        """Speak in place of whatever is being spoken, and return the utterance's id.

        `rate` is in words a minute, `volume` runs from 0 to 1, and `pitch` is in semitones.
        A `clip` is played in place of the text, if it can be. An utterance that `runs_on` finishes
        just before its last sound is out, so that the rest of its sentence can follow closely.
        """
        self.stop()
        choice = _Choice(language, voice_id, rate, pitch)
        utterance = _Utterance(next(self._ids), text, choice, _level(volume))
        utterance.clip, utterance.runs_on = clip, runs_on
        self._utterance = utterance
        self.start()
        if self._fault is not None:
            self._fail(self._fault)
            self._retry.hasten()
        elif self.ready:
            self._send_utterance()
        return utterance.id

    def prepare(
        self, texts: Sequence[str], *, language: str, voice_id: str = "", rate: int = 150
    ) -> None:
        """Render what will soon be said, between utterances, in place of any earlier request."""
        self._coming = (list(texts), _Choice(language, voice_id, rate))
        self.start()
        if self.ready:
            self._send_coming()

    def stop(self) -> None:
        """Fall silent, but for the music. The stopped utterance emits nothing more."""
        utterance, self._utterance = self._utterance, None
        if utterance is not None and utterance.sent and self._listening:
            self._send("stop", id=utterance.id)

    def play_cue(
        self, path: Path, volume: float, pan: float = 0.0, quiet_after: float | None = None
    ) -> None:
        """Play a short WAV file, which rings on under speech. One that cannot play is dropped.

        `pan` runs from -1, the left, to 1. `quiet_after` seconds, it makes way for another voice.
        """
        self.start()
        if self._listening:
            manner = {"pan": max(-1.0, min(1.0, pan)), "quiet_after": quiet_after}
            self._send("cue", path=str(path.absolute()), volume=_level(volume), **manner)
        else:
            self._retry.hasten()

    def play_music(self, path: Path | None, volume: float) -> None:
        """Loop this file behind all else. None, or no volume, fades the music out."""
        music = (
            {"path": str(path.absolute()), "volume": _level(volume)} if path and volume else None
        )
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
        elif self._utterance is not None:
            self._utterance.sent = False
        self._output_id = output_id
        if self._listening or self._retry.is_waiting:
            self._end_child()
            self._spawn()
            self._announce_fault()

    def close(self) -> None:
        """Stop speaking and end the child. A later request starts a new one."""
        self._utterance = self._coming = None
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

    def _send_utterance(self) -> None:
        utterance = self._utterance
        if utterance is None or utterance.sent or utterance.fault is not None:
            return
        fields = self._voice_fields(utterance.choice)
        if utterance.clip:  # It needs no voice, unless it turns out to be bad.
            fields = fields or {"model": None, "voice": "", "rate": SLOWEST_RATE}
            fields["clip"] = str(utterance.clip.absolute())
        if fields is None:
            self._fail(Fault.NO_VOICE)
            return
        fields["runs_on"] = utterance.runs_on
        utterance.sent = True
        self._watchdog.note_utterance(utterance.id)
        self._send("say", id=utterance.id, text=utterance.text, volume=utterance.volume, **fields)

    def _send_coming(self) -> None:
        coming, self._coming = self._coming, None
        if coming is not None and (fields := self._voice_fields(coming[1])) is not None:
            self._send("prepare", texts=coming[0], **fields)

    def _voice_fields(self, choice: _Choice) -> Message | None:
        speaker = self.voices.choose(choice.language, choice.voice_id)
        rate = max(SLOWEST_RATE, min(FASTEST_RATE, choice.rate))
        return speaker and {**speaker, "rate": rate, "pitch": choice.pitch}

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
            self._send_coming()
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

    def _on_utterance_message(self, kind: str, number: int) -> None:
        self._watchdog.note_progress(number, has_ended=kind not in ("started", "progress"))
        if self._utterance is None or self._utterance.id != number:
            return
        match kind:
            case "started":
                self.started.emit(number)
            case "finished":
                self._utterance = None
                self._retry.reset_back_off()
                self.finished.emit(number)
            case "unspeakable":
                self._fail(Fault.NO_VOICE)

    def _on_frozen(self) -> None:
        """It is no fault unless it costs an utterance, which the next child may try once more."""
        if utterance := self._utterance:
            if utterance.is_second_try:
                self._give_up_child(Fault.CRASHED)
                return
            utterance.sent, utterance.is_second_try = False, True
        self._kill_child()
        self._retry.start_briefly()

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

    def _fail(self, fault: Fault) -> None:
        """Fail the utterance from the event loop, so that say() has returned its id by then."""
        if self._utterance is not None and self._utterance.fault is None:
            self._utterance.fault = fault
            self._failure.start()

    def _emit_failure(self) -> None:
        utterance = self._utterance
        if utterance is not None and utterance.fault is not None:
            self._utterance = None
            self.failed.emit(utterance.id, utterance.fault)


def _level(volume: float) -> float:
    return max(0.0, min(1.0, volume))
