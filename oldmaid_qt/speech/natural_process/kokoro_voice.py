"""Speaks with Kokoro, which has many speakers in one network."""

import json
import textwrap
from pathlib import Path

import numpy

from oldmaid_qt.speech.natural_process.job import Job
from oldmaid_qt.speech.natural_process.kokoro_phonemes import phonemes_of
from oldmaid_qt.speech.natural_process.network import NATURAL_RATE, Network, Sound

USUAL_SPEED = 0.9  # Its own pace is quick for a child.
MOST_PHONEMES = 300  # At once. It can take 510, but hurries through so many.
STYLE_SIZE = 256  # A speaker's file has a row of these for each length of sentence.


class Kokoro:
    sample_rate = 24_000

    def __init__(self, network: Network, model: Path) -> None:
        self.network, self._folder = network, model.parent
        tokenizer = json.loads((self._folder / "tokenizer.json").read_bytes())
        self._tokens: dict[str, int] = tokenizer["model"]["vocab"]

    def get_ready_for(self, job: Job) -> None:
        phonemes_of(job.text, job.language)

    def stretch_for(self, job: Job) -> float:
        """Asked to slow down, it puts a stray sound before each sentence. So that is done after."""
        return max(1, 1 / _speed_for(job))

    def say(self, job: Job) -> list[Sound]:
        styles = numpy.fromfile(self._folder / f"{job.speaker}.bin", "<f4").reshape(-1, STYLE_SIZE)
        speed = numpy.array([max(1, _speed_for(job))], numpy.float32)
        known = "".join(filter(self._tokens.__contains__, phonemes_of(job.text, job.language)))
        sounds = []
        for part in textwrap.wrap(known, MOST_PHONEMES):
            tokens = numpy.array([[0, *map(self._tokens.__getitem__, part), 0]], numpy.int64)
            given = {"input_ids": tokens, "style": styles[None, len(part) - 1], "speed": speed}
            sounds.append(self.network.run(None, given)[0][0])
        return sounds


def _speed_for(job: Job) -> float:
    return USUAL_SPEED * job.rate / NATURAL_RATE
