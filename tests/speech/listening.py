"""What the real voice reports, and how loud it is."""

import math
import wave
from array import array
from pathlib import Path

from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice import Voice
from tests.speech.sound_server import RATE

PATIENCE_MS = 30_000
NO_VOICES = Path(__file__).with_name("no such folder")


LONG_TEXT = "Rose puts down three pairs of cards and then she takes one more from Walt. " * 200


class Listener:
    """A voice, with every signal that it has sent."""

    def __init__(self, qtbot, natural=None):
        self.natural = natural or NaturalVoices(NO_VOICES)
        self.voice = Voice(self.natural)
        self.events = []
        self._qtbot = qtbot
        self.voice.started.connect(lambda number: self.events.append((number, "started")))
        self.voice.finished.connect(lambda number: self.events.append((number, "finished")))
        self.voice.failed.connect(lambda number, fault: self.events.append((number, fault)))

    def of(self, utterance):
        return [event for number, event in self.events if number == utterance]

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_until_ready(self):
        self.voice.start()
        self.wait(lambda: self.voice.ready)

    def begin(self, text=LONG_TEXT):
        utterance = self.voice.say(text, language="en")
        self.wait(lambda: self.of(utterance))
        assert self.of(utterance) == ["started"]
        return utterance

    def outcome(self, utterance):
        self.wait(lambda: set(self.of(utterance)) - {"started"})
        return self.of(utterance)[-1]

    def say(self, text="Go", language="en", rate=300, **options):
        utterance = self.voice.say(text, language=language, rate=rate, **options)
        assert self.of(utterance) == [], "say() must return before any signal"
        return self.outcome(utterance)


def sounding_seconds(recording):
    return sum(end - start for start, end in recording.bursts(gap=0.001))


def loudness(recording):
    return max(map(abs, recording.samples))


def write_tone(path, seconds, turn=1 / 8):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        tone = (round(8000 * math.sin(i * turn)) for i in range(round(seconds * RATE)))
        file.writeframes(array("h", tone).tobytes())
    return path
