"""The voice process's parts, run in the test's own process."""

import struct
from array import array

from oldmaid_qt.speech.voice_process import protocol
from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.renderer import VoiceChoice
from oldmaid_qt.speech.voice_process.speech_builder import SpeechBuilder

MANNER = VoiceChoice("voice", 150)


class OneVoice:
    def voices(self):
        return [protocol.VoiceInfo(MANNER.voice, "A voice", ("en",))]


class Beeper(OneVoice):
    """A second synthesizer: one loud sample for each letter."""

    def __init__(self):
        self.rendered = []

    def render(self, piece, voice_id, rate):
        self.rendered.append(piece)
        return array("h", [1000] * len(piece))


class Rig:
    def __init__(self, synthesizer, **options):
        self.reports = []
        self.mixer = Mixer(self._report)
        engines = Engines({"only": lambda: synthesizer})
        engines.load()
        self.builder = SpeechBuilder(engines, self.mixer, self._report, **options)

    def speak(self, words):
        speech = Speech(1.0, id=1)
        self.mixer.set_speech(speech)
        self.builder.speak(speech, words, MANNER)

    def _report(self, kind, _):
        self.reports.append(kind)


def aiff(values):
    def chunk(name, body):
        return name + struct.pack(">I", len(body)) + body

    rate_22050 = bytes.fromhex("400dac44000000000000")
    common = struct.pack(">hIh", 1, len(values), 16) + rate_22050 + b"twos\0\0"
    sound = bytes(8) + struct.pack(f">{len(values)}h", *values)
    body = chunk(b"FVER", bytes.fromhex("a2805140")) + chunk(b"COMM", common)
    body += chunk(b"FLLR", bytes(4000)) + chunk(b"SSND", sound)
    return chunk(b"FORM", b"AIFC" + body)
