"""Gets the sound of one sentence in the system's voice, or from the cache."""

from collections import OrderedDict
from typing import NamedTuple

from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.samples import Samples, frames, silence, trim

CACHED_FRAMES = frames(180)  # 8 MB: about a whole game's sentences.


class VoiceChoice(NamedTuple):
    """Who speaks, how fast, and how high."""

    voice: str  # The system's voice, or "" if the language has none.
    rate: int
    pitch: float = 0  # In semitones.


class Rendering(NamedTuple):
    samples: Samples
    pitch_left: float = 0  # The semitones by which it has yet to be shifted.


_Key = tuple[str, str, int, float]  # Text, voice, rate, and the pitch that it has.


class Renderer:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._cache: OrderedDict[_Key, Samples] = OrderedDict()

    def render(self, text: str, choice: VoiceChoice) -> Rendering:
        """Trimmed sound. May raise SynthesisError."""
        if not choice.voice:
            return Rendering(silence(0))
        request = (text, choice.voice, choice.rate)
        tuned = choice.pitch if self._engines.tune(choice.voice, choice.pitch) else 0
        key = (*request, tuned)
        samples = self._recall(key) or self._keep(key, self._engines.render(*request))
        return Rendering(samples, choice.pitch - tuned)

    def _recall(self, key: _Key) -> Samples:
        if key not in self._cache:
            return silence(0)
        self._cache.move_to_end(key)
        return self._cache[key]

    def _keep(self, key: _Key, untrimmed: Samples) -> Samples:
        if samples := trim(untrimmed):  # Silence may be a passing failure.
            self._cache[key] = samples
        while sum(map(len, self._cache.values())) > CACHED_FRAMES:
            self._cache.popitem(last=False)
        return samples
