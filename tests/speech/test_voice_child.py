"""The parts of the voice process that need no sound device."""

import subprocess
import sys
import threading
import time
from array import array

import pytest

from oldmaid_qt.speech.voice_process import samples, text
from oldmaid_qt.speech.voice_process.mixer import DRAIN_FRAMES, Mixer, Speech
from oldmaid_qt.speech.voice_process.protocol import Rendered
from oldmaid_qt.speech.voice_process.renderer import CACHED_FRAMES
from oldmaid_qt.speech.voice_process.system_voices import windows_tags
from tests.speech.listening import write_tone
from tests.speech.rig import MANNER, Beeper, OneVoice, Rig, aiff


class Mute(OneVoice):
    def render(self, piece, voice_id, rate):
        return samples.silence(0)


class MuteButSpeaking(Mute):
    def __init__(self):
        self.spoken = []

    def speak(self, piece, voice_id, rate, volume, go_on):
        self.spoken.append((piece, go_on()))


@pytest.mark.parametrize("heavy", ["PySide6", "numpy"])
def test_the_child_starts_without(heavy):
    script = f"import sys, oldmaid_qt.speech.voice_process.main; sys.exit('{heavy}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_child_ends_with_its_input_and_takes_its_scratch_file(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.touch()
    script = (
        "import io, pathlib, sys; from oldmaid_qt.speech.voice_process.main import Child; "
        "Child(io.BytesIO(), io.BytesIO(), pathlib.Path(sys.argv[1]))._read_requests()"
    )
    subprocess.run([sys.executable, "-c", script, scratch], check=True)
    assert not scratch.exists()


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("\x010A Zoë\x00\n", "0A Zoë"),
        ("<silence/>[[h@loU]]", "silence/ h@loU"),
        ("\u2068سلمى\u2069 \ud800", "سلمى"),
        ("می\u200cرود", "می\u200cرود"),
    ],
)
def test_clean(raw, cleaned):
    assert text.clean(raw) == cleaned


def test_pieces_end_with_sentences_and_lose_nothing():
    sentence = "Mr. Walt takes a card from June and puts down the 2. pair."
    assert text.pieces(f"{sentence} {sentence} Go!") == [sentence, sentence, "Go!"]
    assert text.pieces("Go. Mrs. J. Li wins! はい。え？") == [
        "Go.",
        "Mrs. J. Li wins!",
        "はい。",
        "え？",
    ]
    unbroken = text.pieces("あ" * 1000)
    assert "".join(unbroken) == "あ" * 1000
    assert max(map(len, unbroken)) == text.LONGEST_PIECE


def test_trim_keeps_a_margin_and_the_pauses_inside():
    sound = array("h", [900]) + samples.silence(5000) + array("h", [-900])
    trimmed = samples.trim(samples.silence(9000) + sound + samples.silence(9000))
    before, after = samples.frames(samples.MARGIN_BEFORE), samples.frames(samples.MARGIN_AFTER)
    assert trimmed == samples.silence(before) + sound + samples.silence(after)
    assert not samples.trim(samples.silence(9000))


def test_decode_reads_the_aiff_that_macos_writes():
    values = list(range(-5000, 5000, 100))
    assert list(samples.decode(aiff(values))) == values
    assert not samples.decode(b"")


def test_windows_tags():
    assert windows_tags("409;9")[0] == "en-us"
    assert windows_tags("416") == ("pt-br",)
    assert windows_tags("ffff") == ()


def test_speech_waits_for_a_tiny_cue_and_a_stop_ends_both():
    mixer = Mixer(lambda *_: None)
    mixer.add_cue(array("h", [100, 30_000, -30_000, 100]), 0.5)
    mixer.set_speech(Speech(1.0, array("h", [100, 30_000, -30_000])))
    assert list(mixer.pull(5)) == [50, 50, 15_000, 15_000, -15_000, -15_000, 50, 50, 0, 0]
    assert list(mixer.pull(2)) == [100, 100, 30_000, 30_000]
    mixer.add_cue(array("h", [100]), 1)
    mixer.set_speech(None)
    assert list(mixer.pull(2)) == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("pan", "ears"), [(-1, [800, 200]), (-0.5, [800, 400]), (0, [800, 800]), (1, [200, 800])]
)
def test_a_panned_cue_reaches_both_ears(pan, ears):
    mixer = Mixer(print)
    mixer.add_cue(array("h", [1600]), 0.5, pan)
    assert list(mixer.pull(2)) == [*ears, 0, 0]


def test_finished_waits_for_the_device_buffer_to_drain():
    rig = Rig(Beeper())
    rig.speak("Go")
    rig.mixer.pull(DRAIN_FRAMES)
    assert rig.reports == ["started"]
    rig.mixer.pull(len("Go"))
    assert rig.reports == ["started", "finished"]
    assert not rig.mixer.busy


def test_a_stop_during_synthesis_renders_and_plays_no_more():
    class Interrupted(Beeper):
        def render(self, *request):
            rig.mixer.set_speech(None)
            return super().render(*request)

    synthesizer = Interrupted()
    rig = Rig(synthesizer)
    rig.speak(" ".join(f"This is sentence number {n} of a long story." for n in range(9)))
    assert len(synthesizer.rendered) == 1
    assert not any(rig.mixer.pull(100))
    assert rig.reports == []


class Droner(Beeper):
    """Each sentence fills a tenth of the cache."""

    def render(self, *request):
        super().render(*request)
        return array("h", [1000]) * (CACHED_FRAMES // 10)


def test_only_recent_sentences_are_cached():
    synthesizer = Droner()
    rig = Rig(synthesizer)
    for words in ("Go", "Go", *map(str, range(10)), "Go"):
        rig.speak(words)
    assert synthesizer.rendered.count("Go") == 2


def test_a_sentence_is_rendered_once_whatever_line_it_is_in():
    synthesizer = Beeper()
    rig = Rig(synthesizer)
    rig.speak("Your turn. Pick one.")
    assert synthesizer.rendered == ["Your turn.", "Pick one."]
    rig.speak("A pair! Your turn.")
    assert synthesizer.rendered[2:] == ["A pair!"]


def test_the_systems_voice_says_only_the_sentences_that_are_not_rendered_in_time(tmp_path):
    synthesizer = Beeper()
    rig, there = Rig(synthesizer), write_tone(tmp_path / "there.wav", 0.02)
    sentences = [("One.", str(tmp_path / "late.wav")), ("Two.", str(there))]
    rig.mixer.set_speech(speech := Speech(1.0))
    rig.builder.speak(speech, "One. Two.", MANNER, Rendered(sentences, 0))
    assert synthesizer.rendered == ["One."]
    assert speech.complete and max(speech.samples) > 7000


def test_words_that_render_as_silence_are_unspeakable():
    rig = Rig(Mute())
    rig.speak("Go")
    assert rig.reports == ["unspeakable"]
    assert not rig.mixer.busy


def test_a_synthesizer_that_renders_nothing_may_speak_directly():
    synthesizer = MuteButSpeaking()
    rig = Rig(synthesizer)
    speaking = threading.Thread(target=rig.speak, args=["Go"], daemon=True)
    speaking.start()
    deadline = time.monotonic() + 20
    while speaking.is_alive() or rig.mixer.busy:
        assert time.monotonic() < deadline
        rig.mixer.pull(200)
    assert synthesizer.spoken == [("Go", True)]
    assert rig.reports == ["started", "progress", "finished"]


def test_for_a_named_output_it_may_not():
    synthesizer = MuteButSpeaking()
    rig = Rig(synthesizer, may_speak_directly=False)
    rig.speak("Go")
    assert synthesizer.spoken == []
    assert rig.reports == ["unspeakable"]
