"""The game's own voice. docs/voice.md has the design, the protocol and the faults."""

import itertools
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.supervised_sound import SupervisedSound, level
from oldmaid_qt.speech.voice_process.protocol import (
    Fault,
    Message,
    Rendered,
    SoundOutput,
    usable_rate,
)

__all__ = ["Fault", "SoundOutput", "Voice"]


class _Utterance:
    def __init__(self, number: int, language: str, voice_id: str, fields: Message) -> None:
        self.id, self.language, self.voice_id, self.fields = number, language, voice_id, fields
        self.sent = self.is_second_try = False
        self.fault: Fault | None = None


class Voice(SupervisedSound):
    """Speaks one utterance at a time, and never blocks.

    Each utterance that is not stopped or replaced ends in exactly one `finished` or `failed`.
    """

    started = Signal(int)
    finished = Signal(int)
    failed = Signal(int, object)

    def __init__(self, natural: NaturalVoices, parent: QObject | None = None) -> None:
        super().__init__(natural, parent)
        self._ids = itertools.count(1)
        self._utterance: _Utterance | None = None
        self._failure = QTimer(self, singleShot=True, interval=0)
        self._failure.timeout.connect(self._emit_failure)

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
        natural: Rendered | None = None,
        runs_on: bool = False,
    ) -> int:
        """Speak in place of whatever is being spoken, and return the utterance's id.

        `rate` is in words a minute, `volume` runs from 0 to 1, and `pitch` is in semitones.
        A `clip`, or else what is `natural`, is played in place of the text if it can be. An
        utterance that `runs_on` finishes just before its last sound is out, so that the rest of
        its sentence can follow closely.
        """
        self.stop()
        fields: Message = {"text": text, "rate": usable_rate(rate), "volume": level(volume)}
        fields |= {"pitch": pitch, "natural": natural, "runs_on": runs_on}
        fields["clip"] = clip and str(clip.absolute())
        utterance = self._utterance = _Utterance(next(self._ids), language, voice_id, fields)
        self.start()
        if self._fault is not None:
            self._fail(self._fault)
            self._retry.hasten()
        elif self.ready:
            self._send_utterance()
        return utterance.id

    def stop(self) -> None:
        """Fall silent, but for the music. The stopped utterance emits nothing more."""
        utterance, self._utterance = self._utterance, None
        if utterance is not None and utterance.sent and self._listening:
            self._send("stop", id=utterance.id)

    def stop_waiting(self) -> None:
        """The natural voice will render no more of this utterance."""
        if utterance := self._utterance:
            if utterance.sent and self._listening:
                self._send("unrendered")
            utterance.fields["natural"] = None

    def close(self) -> None:
        self._utterance = None
        super().close()

    def _send_utterance(self) -> None:
        utterance = self._utterance
        if utterance is None or utterance.sent or utterance.fault is not None:
            return
        voice = self.voices.system_voice(utterance.language, utterance.voice_id)
        if not (voice or utterance.fields["clip"] or utterance.fields["natural"]):
            self._fail(Fault.NO_VOICE)
            return
        utterance.sent = True
        self._watchdog.note_utterance(utterance.id)
        self._send("say", id=utterance.id, voice=voice, **utterance.fields)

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

    def _put_back(self, *, is_a_failed_try: bool) -> bool:
        if utterance := self._utterance:
            if is_a_failed_try and utterance.is_second_try:
                return False
            utterance.sent = False
            utterance.is_second_try |= is_a_failed_try
        return True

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
