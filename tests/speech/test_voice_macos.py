"""pyttsx3's real macOS driver, over fakes of the Cocoa objects that it talks to."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from oldmaid_qt.speech.voice_child import scratch_name
from oldmaid_qt.speech.voice_process.system_voices import MacSpeech
from tests.speech.rig import aiff
from tests.speech.sapi import open_driver, sound_of

BELLS = "com.apple.speech.synthesis.voice.Bells"
DANIEL = "com.apple.voice.compact.en-GB.Daniel"
SAMANTHA = "com.apple.voice.compact.en-US.Samantha"
LOCALES = {BELLS: "en_US", DANIEL: "en_GB", SAMANTHA: "en_US", "nowhere": None}


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        return self


class Mac:
    """The NSSpeechSynthesizer, and the run loop without which its work never ends."""

    def __init__(self):
        self.files, self.place = "written", "en_US@rg=dezzzz"
        self.aloud, self.stops = [], 0
        self._turns = []
        self.setVoice_(SAMANTHA)

    def alloc(self):
        return self

    def initWithVoice_(self, _voice):
        return self

    def localeIdentifier(self):
        return self.place

    def availableVoices(self):
        return LOCALES

    def attributesForVoice_(self, voice):
        return {"VoiceIdentifier": voice, "VoiceName": "A", "VoiceLocaleIdentifier": LOCALES[voice]}

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def setVoice_(self, voice):
        self._voice, self._rate, self._volume = voice, 175, 1.0

    def setRate_(self, rate):
        self._rate = rate

    def setVolume_(self, volume):
        self._volume = volume

    def voice(self):
        return self._voice

    def rate(self):
        return self._rate

    def volume(self):
        return self._volume

    def startSpeakingString_toURL_(self, text, path):
        if self.files == "refused" or path.suffix != ".aiff":
            return False  # And the delegate never hears of it.
        content = aiff(sound_of(text)) if self.files == "written" else b""
        self._turns += [list, lambda: path.write_bytes(content), self._finish]
        return True

    def startSpeakingString_(self, text):
        self.aloud.append((text, self._voice, self._rate, self._volume))
        self._turns += [list] * 5 + [self._finish]
        return True

    def stopSpeaking(self):
        self.stops += 1
        self._turns = [list, self._finish] if self._turns else []

    def runUntilDate_(self, _date):
        if self._turns:
            self._turns.pop(0)()

    def _finish(self):
        self._delegate.speechSynthesizer_didFinishSpeaking_(self, True)


@pytest.fixture
def mac(request):
    mac = Mac()
    if place := getattr(request, "param", None):  # As on macOS 15, which names no default voice.
        mac.setVoice_("")
        mac.place = place
    return mac


@pytest.fixture
def speech(mac, monkeypatch, tmp_path):
    helper = SimpleNamespace(PyObjCAppHelperRunLoopStopper=NSObject)
    modules = {
        "objc": SimpleNamespace(python_method=lambda method: method, super=super),
        "AppKit": SimpleNamespace(NSSpeechSynthesizer=mac),
        "Foundation": SimpleNamespace(
            NSObject=NSObject,
            NSURL=SimpleNamespace(fileURLWithPath_=Path),
            NSLocale=SimpleNamespace(currentLocale=lambda: mac),
            NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
            NSRunLoop=SimpleNamespace(currentRunLoop=lambda: mac),
            NSDefaultRunLoopMode=None,
            NSTimer=None,
        ),
        "PyObjCTools": SimpleNamespace(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }
    return open_driver(monkeypatch, "darwin", "nsss", modules, tmp_path / scratch_name("darwin"))


def test_the_default_voice_leads_and_the_jokes_come_last(speech):
    listed = [(voice.id, *voice.languages) for voice in speech.voices()]
    assert listed == [(SAMANTHA, "en-us"), (DANIEL, "en-gb"), (BELLS, "en-us")]


def test_every_sentence_in_a_row_is_rendered(speech, mac, tmp_path):
    for text in ("Your turn.", "A pair!", "Zoë"):
        assert speech.render(text, DANIEL, 120) == sound_of(text)
    assert (mac.voice(), mac.rate()) == (DANIEL, 120)
    assert mac.aloud == list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("files", ["empty", "refused"])
def test_with_no_file_it_can_still_speak_directly(speech, mac, monkeypatch, files):
    mac.files = files
    with monkeypatch.context() as hurry:
        hurry.setattr(MacSpeech, "LONGEST_RENDER_SECONDS", 0.1)
        assert not speech.render("Go", DANIEL, 120)
    speech.speak("Go", DANIEL, 120, 0.5, lambda: True)
    assert mac.aloud == [("Go", DANIEL, 120, 0.5)]
    mac.files = "written"
    assert speech.render("On", DANIEL, 120) == sound_of("On")
    assert mac.volume() == 1


def test_stopped_direct_speech_does_not_cut_the_next_sentence_short(speech, mac):
    speech.speak("Go", DANIEL, 150, 1, lambda: False)
    assert mac.stops == 1
    assert speech.render("On", DANIEL, 150) == sound_of("On")


@pytest.mark.parametrize(
    ("mac", "first"), [("en_US@rg=dezzzz", SAMANTHA), ("en_GB", DANIEL)], indirect=["mac"]
)
def test_with_no_default_voice_that_of_the_users_own_country_leads(speech, first):
    assert speech.voices()[0].id == first
    assert speech.render("Go", first, 150) == sound_of("Go")
