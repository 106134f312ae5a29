"""Makes the stream that the sound device pulls: a cue, and then an utterance."""

import threading
from array import array
from collections.abc import Callable
from dataclasses import dataclass, field

from oldmaid_qt.speech.voice_process.samples import Samples, frames, silence

PROGRESS_FRAMES = frames(0.5)
DRAIN_FRAMES = frames(0.1)  # More than the device buffers: once pulled, the speech is out.


@dataclass(eq=False)
class Track:
    volume: float
    samples: Samples = field(default_factory=lambda: silence(0))
    played: int = 0

    def take(self, frame_count: int) -> Samples:
        block = self.samples[:frame_count]
        del self.samples[:frame_count]
        self.played += len(block)
        return block


@dataclass(eq=False)
class Speech(Track):
    """An utterance, which may begin to play before all of it is rendered."""

    id: int = 0
    complete: bool = False


class Mixer:
    """Safe to call from any thread. `report` gets a message kind and an utterance id."""

    def __init__(self, report: Callable[[str, int], None]) -> None:
        self._report = report
        self._lock = threading.Lock()
        self._speech: Speech | None = None
        self._cue: Track | None = None

    @property
    def busy(self) -> bool:
        return self._speech is not None or self._cue is not None

    def is_current(self, speech: Speech) -> bool:
        return self._speech is speech

    def set_speech(self, speech: Speech | None) -> None:
        with self._lock:
            self._speech = speech
            if speech is None:
                self._cue = None

    def extend(self, speech: Speech, samples: Samples) -> None:
        with self._lock:
            speech.samples.extend(samples)

    def complete(self, speech: Speech) -> None:
        with self._lock:
            speech.samples.extend(silence(DRAIN_FRAMES))
            speech.complete = True

    def abandon(self, speech: Speech) -> None:
        with self._lock:
            if self._speech is speech:
                self._speech = None

    def add_cue(self, samples: Samples, volume: float) -> None:
        with self._lock:
            self._cue = Track(volume, samples)

    def pull(self, frame_count: int) -> Samples:
        """The next block of sound, padded with silence. Speech waits for a cue to end."""
        with self._lock:
            if (cue := self._cue) is not None:
                block, volume = cue.take(frame_count), cue.volume
                self._cue = cue if cue.samples else None
            elif (speech := self._speech) is not None:
                block, volume = self._take_speech(speech, frame_count), speech.volume
            else:
                block, volume = silence(0), 1
        if volume != 1:
            block = array("h", [int(sample * volume) for sample in block])
        return block + silence(frame_count - len(block))

    def _take_speech(self, speech: Speech, frame_count: int) -> Samples:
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
