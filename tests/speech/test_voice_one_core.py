"""The OneCore engine, over a fake that follows PyWinRT's stubs and Microsoft's documentation."""

import importlib
import io
import sys
import threading
import wave
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE
from oldmaid_qt.speech.voice_process.synthesis import SynthesisError

MODULE = "oldmaid_qt.speech.voice_process.one_core"
NAAYF, ZIRA, BROKEN = (
    SimpleNamespace(id=name, display_name=f"Microsoft {name}", language=language)
    for name, language in (("Naayf", "ar-SA"), ("Zira", "en-US"), ("Broken", "de-DE"))
)


class Windows:
    """A letter's sound lasts a hundredth of a second, at OneCore's 16 kHz."""

    def __init__(self):
        self.all_voices, self.default_voice = [NAAYF, ZIRA, BROKEN], ZIRA
        self.options = SimpleNamespace(speaking_rate=1.0)
        self.apartments = {}

    def __call__(self):
        return self

    def init_apartment(self, kind):
        self.apartments[threading.get_ident()] = kind

    def synthesize_text_to_stream_async(self, text):
        if self.voice is BROKEN or not 0.5 <= self.options.speaking_rate <= 6:
            raise OSError
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, 16_000, 0, "NONE", ""))
            sound.writeframes(b"\0\x10" * 160 * len(text))
        read = lambda _, count, __: self._later(file.getvalue()[:count])  # noqa: E731
        return self._later(nullcontext(SimpleNamespace(size=file.tell(), read_async=read)))

    def _later(self, result):
        def get():
            assert self.apartments.get(threading.get_ident()) == "many", "it may not wait here"
            return result

        return SimpleNamespace(get=get)


@pytest.fixture
def windows(monkeypatch):
    windows = Windows()
    kinds = SimpleNamespace(MULTI_THREADED="many")
    for name, contents in {
        "runtime": {"ApartmentType": kinds, "init_apartment": windows.init_apartment},
        "windows.media.speechsynthesis": {"SpeechSynthesizer": windows},
        "windows.storage.streams": {"Buffer": bytes, "InputStreamOptions": SimpleNamespace(NONE=0)},
    }.items():
        monkeypatch.setitem(sys.modules, f"winrt.{name}", SimpleNamespace(**contents))
    sys.modules.pop(MODULE, None)
    yield windows
    sys.modules.pop(MODULE, None)


@pytest.fixture
def engines(windows, tmp_path):
    def no_sapi():
        raise OSError

    return Engines({"sapi5": no_sapi, "onecore": importlib.import_module(MODULE).OneCore})


def test_its_voices_are_listed_though_sapi_fails_and_the_default_leads(engines):
    listed = [(voice.name, *voice.languages) for voice in engines.load()]
    assert listed[:2] == [("Microsoft Zira", "en-us"), ("Microsoft Naayf", "ar-sa")]


@pytest.mark.parametrize(("rate", "multiple"), [(60, 0.5), (150, 1), (450, 3)])
def test_a_sentence_comes_whole_in_the_voice_and_rate_asked_for(engines, windows, rate, multiple):
    engines.load()
    seconds = len(engines.render("مرحبا" * 20, "Naayf", rate)) / SAMPLE_RATE
    assert seconds == pytest.approx(1, abs=0.01)
    assert (windows.voice, windows.options.speaking_rate) == (NAAYF, multiple)


@pytest.mark.parametrize("voice_id", ["Removed", "Broken"])
def test_a_voice_that_fails_does_not_mute_the_others(engines, voice_id):
    engines.load()
    with pytest.raises(SynthesisError):
        engines.render("Go", voice_id, 150)
    assert engines.render("Go", "Zira", 150)
