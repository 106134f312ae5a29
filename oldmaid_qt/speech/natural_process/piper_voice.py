"""Speaks with one of Piper's voices."""

import json
from pathlib import Path

import numpy
from piper import PiperConfig, PiperVoice, SynthesisConfig

from oldmaid_qt.speech.natural_process import espeak
from oldmaid_qt.speech.natural_process.job import Job
from oldmaid_qt.speech.natural_process.network import NATURAL_RATE, Network, Sound

NOISE_KEPT = 0.5  # Piper varies each rendering at random. With less of that, less is misheard.


class Piper:
    def __init__(self, network: Network, model: Path) -> None:
        self.network = network
        self._config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._voice = PiperVoice(network, self._config, espeak_data_dir=espeak.data_folder())
        self.sample_rate = self._config.sample_rate

    def get_ready_for(self, job: Job) -> None:
        self._voice.phonemize(job.text)

    def stretch_for(self, job: Job) -> float:
        return 1

    def say(self, job: Job) -> list[Sound]:
        manner = SynthesisConfig(
            length_scale=self._config.length_scale * NATURAL_RATE / job.rate,
            noise_scale=self._config.noise_scale * NOISE_KEPT,
        )
        chunks = self._voice.synthesize(job.text, manner)
        return [chunk.audio_float_array.astype(numpy.float32) for chunk in chunks]
