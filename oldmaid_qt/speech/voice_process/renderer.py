"""Gets the sound of one sentence: from the cache, from Piper, or from the system's voice."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent import futures
from typing import NamedTuple

from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.piper_link import PiperLink
from oldmaid_qt.speech.voice_process.protocol import Message, Model
from oldmaid_qt.speech.voice_process.samples import Samples, frames, silence, trim

CACHED_FRAMES = frames(180)  # 8 MB: about a whole game's sentences.
POLL_SECONDS = 0.005
PIPER_PATIENCE_SECONDS = 4  # For one sentence, once its voice has loaded.


class VoiceChoice(NamedTuple):
    """Who speaks, how fast, and how high."""

    voice: str  # The system's voice, or "" if the language has none.
    rate: int
    model: Model | None = None  # A Piper voice, which goes before the system's if it works.
    pitch: float = 0  # In semitones.

    @classmethod
    def of(cls, request: Message) -> "VoiceChoice":
        model = Model(*request["model"]) if request["model"] else None
        return cls(request["voice"], request["rate"], model, request.get("pitch", 0))


class Rendering(NamedTuple):
    samples: Samples
    pitch_left: float = 0  # The semitones by which it has yet to be shifted.


class UnwantedError(Exception):
    """The caller stopped waiting for the sound."""


_Key = tuple[str, str | Model, int, float]  # Text, voice, rate, and the pitch that it has.


class _UnderWay(NamedTuple):
    key: _Key
    sound: futures.Future[Samples]
    overdue_at: float


class Renderer:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._piper = PiperLink()
        self._under_way: _UnderWay | None = None
        self._last_model: Model | None = None
        self._cache: OrderedDict[_Key, Samples] = OrderedDict()

    def render(self, text: str, choice: VoiceChoice, go_on: Callable[[], bool]) -> Rendering:
        """Trimmed sound. While Piper works, `go_on` is asked often whether to keep waiting.

        May raise UnwantedError or SynthesisError.
        """
        if choice.model and (samples := self._by_piper(text, choice.model, choice, go_on)):
            return Rendering(samples, choice.pitch)
        if not choice.voice:
            return Rendering(silence(0))
        request = (text, choice.voice, choice.rate)
        tuned = choice.pitch if self._engines.tune(choice.voice, choice.pitch) else 0
        key = (*request, tuned)
        samples = self._recall(key) or self._keep(key, self._engines.render(*request))
        return Rendering(samples, choice.pitch - tuned)

    def _by_piper(
        self, text: str, model: Model, choice: VoiceChoice, go_on: Callable[[], bool]
    ) -> Samples:
        """Empty if Piper does not work, or is overdue with this sentence or the one before."""
        key: _Key = (text, model, choice.rate, 0)
        while not (samples := self._recall(key)):
            # A rendering cannot be interrupted. One that was left is still good for the cache.
            self._under_way = self._under_way or self._begin(text, model, choice.rate)
            begun, sound, overdue_at = self._under_way
            while not futures.wait([sound], POLL_SECONDS).done:
                if not go_on():
                    raise UnwantedError
                if choice.voice and time.monotonic() > overdue_at:
                    return silence(0)
            self._under_way = None
            samples = self._keep(begun, sound.result())
            if begun == key:
                break
        return samples

    def _begin(self, text: str, model: Model, rate: int) -> _UnderWay:
        seconds = PIPER_PATIENCE_SECONDS if model == self._last_model else math.inf
        self._last_model = model
        sound = self._piper.begin(text, model, rate)
        return _UnderWay((text, model, rate, 0), sound, time.monotonic() + seconds)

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
