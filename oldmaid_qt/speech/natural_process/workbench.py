"""Loads voices as they are needed, and turns a job into a file that is ready to play."""

import time
from array import array
from functools import lru_cache
from pathlib import Path

import numpy
from onnxruntime import RunOptions

from oldmaid_qt.speech.natural_process.job import Job, Model
from oldmaid_qt.speech.natural_process.kokoro_voice import Kokoro
from oldmaid_qt.speech.natural_process.network import Network, Sound
from oldmaid_qt.speech.natural_process.piper_voice import Piper
from oldmaid_qt.speech.natural_process.sound_files import SoundFiles
from oldmaid_qt.speech.voice_process.pitch import shifted
from oldmaid_qt.speech.voice_process.protocol import Message
from oldmaid_qt.speech.voice_process.samples import LOUDEST, SAMPLE_RATE, Samples, trim

MOST_MODELS = 4  # In memory at once.
PEAK = 0.9
QUIET = 160  # Above the hiss that Kokoro puts around each sentence.


class Workbench:
    def __init__(self, folder: Path, threads: int) -> None:
        self._files, self._threads = SoundFiles(folder), threads
        self._voice_in = lru_cache(MOST_MODELS)(self._load)

    def render(self, job: Job, run: RunOptions) -> tuple[str, Message]:
        """The kind of reply, and its fields. A voice that cannot load ends the process."""
        voice = self._voice_in(job.model, bool(job.speaker))
        voice.network.run_options = run
        try:
            voice.get_ready_for(job)
            if self._files.has(job.file_name):
                return "rendered", {}
            began = time.monotonic()
            samples = _playable(numpy.concatenate(voice.say(job)), voice.sample_rate)
        except Exception:  # The libraries' errors have no common base.
            return "dropped" if run.terminate else "unspeakable", {}
        if not samples:
            return "unspeakable", {}
        slices = shifted(samples, job.pitch, voice.stretch_for(job))
        self._files.add(job.file_name, samples := array("h", b"".join(map(bytes, slices))))
        return "rendered", {"work": time.monotonic() - began, "speech": len(samples) / SAMPLE_RATE}

    def _load(self, model: Model, is_kokoro: bool) -> Kokoro | Piper:
        network = Network(model.path, self._threads)
        return (Kokoro if is_kokoro else Piper)(network, Path(model.path))


def _playable(sound: Sound, sample_rate: int) -> Samples:
    if sample_rate != SAMPLE_RATE:
        length = round(len(sound) * SAMPLE_RATE / sample_rate)
        sound = numpy.fft.irfft(numpy.fft.rfft(sound), length).astype(numpy.float32)
    loud = sound * (PEAK * LOUDEST / max(float(abs(sound).max()), 0.01))
    return trim(array("h", loud.astype(numpy.int16).tobytes()), QUIET)
