"""pyttsx3's real SAPI driver, over fakes of the COM objects that it talks to."""

import wave
from types import SimpleNamespace

import pytest

from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE
from oldmaid_qt.speech.voice_process.synthesis import SynthesisError
from tests.speech.sapi import open_driver, sound_of


class ComError(Exception):
    pass


class Token:
    def __init__(self, name, **attributes):
        self.Id, self._attributes = name, attributes

    def GetDescription(self):
        return f"Microsoft {self.Id}"

    def GetAttribute(self, name):
        if name not in self._attributes:
            raise ComError
        return self._attributes[name]


class FileStream:
    def __init__(self, open_paths):
        self._open_paths = open_paths

    def Open(self, path, _mode):
        if path in self._open_paths:
            raise ComError("sharing violation")
        self._open_paths.add(path)
        self.path, self.sound = path, b""

    def Close(self):
        self._open_paths.remove(self.path)
        with wave.open(self.path, "wb") as file:  # The header is whole only now.
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(self.sound)

    close = Close  # COM ignores case.


class Windows:
    """The SpVoice, and the parts of COM around it. A letter's sound is its code."""

    def __init__(self):
        self._tokens = [
            Token("David", Language="409", Gender="Male", Age="Adult"),
            Token("Zira", Language="409;9", Gender="Female", Age="Adult"),
            Token("Hortense", Language="40C"),
            Token("Nameless"),
            Token("Damaged", Language="407"),
        ]
        self.Voice, self.Volume, self.AudioOutputStream = self._tokens[1], 100, None
        self.events, self._open_paths = [], set()

    def GetVoices(self):
        return self._tokens

    def Speak(self, text, flags=0):
        assert flags == 0 and self.AudioOutputStream, "nothing may go straight to the speakers"
        if self.Voice.Id == "Damaged":
            raise ComError
        self.AudioOutputStream.sound += sound_of(text).tobytes()
        self.events += [self._sink._ISpeechVoiceEvents_EndStream]

    def CreateObject(self, name):
        return self if name.lower() == "sapi.spvoice" else FileStream(self._open_paths)

    def GetEvents(self, _source, sink):
        self._sink = sink

    def PumpWaitingMessages(self):
        while self.events:
            self.events.pop(0)(1, 0)


@pytest.fixture
def windows():
    return Windows()


@pytest.fixture
def sapi(windows, monkeypatch, tmp_path):
    modules = {
        "comtypes": SimpleNamespace(client=windows),
        "comtypes.client": windows,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": windows,
    }
    return open_driver(monkeypatch, "win32", "sapi5", modules, tmp_path / "scratch")


def test_unusual_voices_spoil_no_list_and_the_default_leads(sapi):
    assert [(voice.id, voice.languages[0]) for voice in sapi.voices()] == [
        ("Zira", "en-us"),
        ("David", "en-us"),
        ("Hortense", "fr-fr"),
        ("Damaged", "de-de"),
    ]


def test_every_sentence_in_a_row_is_rendered_and_nothing_piles_up(sapi, windows, tmp_path):
    for text in ("Your turn.", "A pair!", "Zoë"):
        assert sapi.render(text, "David", 150) == sound_of(text)
    assert windows.events == list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("rate", "step"), [(80, -6), (150, 0), (450, 10)])
def test_voice_and_rate_arrive_within_sapis_range(sapi, windows, rate, step):
    sapi.render("Go", "Hortense", rate)
    assert (windows.Voice.Id, windows.Rate, windows.Volume) == ("Hortense", step, 100)


@pytest.mark.parametrize("voice_id", ["Removed", "Damaged"])
def test_a_voice_that_fails_does_not_mute_the_others(sapi, voice_id):
    with pytest.raises(SynthesisError):
        sapi.render("Go", voice_id, 150)
    assert sapi.render("Go", "David", 150) == sound_of("Go")


def test_a_scratch_file_that_cannot_be_made_renders_nothing(sapi, tmp_path):
    tmp_path.rmdir()
    assert not sapi.render("Go", "David", 150)
    tmp_path.mkdir()
    assert sapi.render("Go", "David", 150) == sound_of("Go")
