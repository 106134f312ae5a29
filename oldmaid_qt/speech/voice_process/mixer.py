"""Makes the stream that the sound device pulls: an utterance, over a cue, over the music."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from oldmaid_qt.speech.voice_process.cue import UNDER_WORDS, CueTrack
from oldmaid_qt.speech.voice_process.music import Music
from oldmaid_qt.speech.voice_process.samples import Samples, frames, mixed, silence, stereo

PROGRESS_FRAMES = frames(0.5)
DRAIN_FRAMES = frames(0.1)  # More than the device buffers: once pulled, the speech is out.


@dataclass(eq=False)
class Speech:
    """An utterance, which may begin to play before all of it is rendered."""

    volume: float
    samples: Samples = field(default_factory=lambda: silence(0))
    id: int = 0
    played: int = 0
    complete: bool = False
    runs_on: bool = False  # More of its sentence follows, so the device is not drained.
    may_be_rendered: bool = True  # False once its natural voice has failed.

    def take(self, frame_count: int) -> Samples:
        block = self.samples[:frame_count]
        del self.samples[:frame_count]
        self.played += len(block)
        return block


class Mixer:
    """Safe to call from any thread. `report` gets a message kind and an utterance id."""

    def __init__(self, report: Callable[[str, int], None]) -> None:
        self._report = report
        self._lock = threading.Lock()
        self._speech: Speech | None = None
        self._lead = 0  # The frames for which the speech has yet to wait.
        self._cues: list[CueTrack] = []  # All but the last are fading out.
        self._music = Music()

    @property
    def busy(self) -> bool:
        return self._speech is not None or bool(self._cues) or self._music.playing

    def is_current(self, speech: Speech) -> bool:
        return self._speech is speech

    def set_speech(self, speech: Speech | None) -> None:
        """Speech waits only for a cue that came before it, so no run of cues can hold it up."""
        with self._lock:
            self._speech = speech
            self._lead = self._cues[-1].lead_left if self._cues else 0
            if speech is None:
                self._end_cues()

    def extend(self, speech: Speech, samples: Samples) -> None:
        with self._lock:
            speech.samples.extend(samples)

    def complete(self, speech: Speech) -> None:
        with self._lock:
            speech.samples.extend(silence(0 if speech.runs_on else DRAIN_FRAMES))
            speech.complete = True

    def abandon(self, speech: Speech) -> None:
        with self._lock:
            if self._speech is speech:
                self._speech = None

    def add_cue(
        self, samples: Samples, volume: float, pan: float = 0.0, quiet_after: float | None = None
    ) -> None:
        """In place of any other, so that many quick touches add up to nothing loud."""
        with self._lock:
            self._end_cues()
            self._cues.append(CueTrack(samples, volume, pan, quiet_after))

    def play_music(self, loop: Samples, volume: float) -> None:
        with self._lock:
            self._music.play(loop, volume)

    def pull(self, frame_count: int) -> Samples:
        """The next stereo block, padded with silence."""
        blocks = []
        with self._lock:
            if (speech := self._speech) is not None:
                self._music.duck_under(speech.volume)
                if words := self._take_speech(speech, frame_count):
                    blocks.append(stereo(words, speech.volume, speech.volume, frame_count))
                    for cue in self._cues:
                        cue.lower(UNDER_WORDS * speech.volume)
            blocks += [cue.take(frame_count) for cue in self._cues]
            self._cues = [cue for cue in self._cues if not cue.is_over]
            if music := self._music.take(frame_count):
                blocks.append(stereo(music, 1, 1, frame_count))
        return mixed(blocks, frame_count)

    def _end_cues(self) -> None:
        for cue in self._cues:
            cue.lower(0)
        self._cues = [cue for cue in self._cues if not cue.is_over]

    def _take_speech(self, speech: Speech, frame_count: int) -> Samples:
        if self._lead > 0:
            self._lead -= frame_count
            return silence(0)
        before = speech.played
        block = speech.take(frame_count)
        if block and before == 0:
            self._report("started", speech.id)
        if speech.complete and not speech.samples:
            self._speech = None
            self._report("finished", speech.id)
        elif speech.played // PROGRESS_FRAMES > before // PROGRESS_FRAMES:
            self._report("progress", speech.id)
        return block
