"""A phone plays the computer's natural voice and the family's recordings."""

import signal
import sys

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import fill, in_language, plain, recorded
from oldmaid_qt.speech.voice_process import clips, samples
from tests.clock import FakeClock
from tests.phones.home import LISTEN, output_of_a_phone
from tests.processes import send_signal
from tests.speech import real_voices
from tests.speech.measuring import hum
from tests.speech.piper_wheel import needs_piper

with_a_real_voice = pytest.mark.skipif(sys.platform != "linux", reason="it stops a process")
ENGLISH = f"{LISTEN} --deal 12 --players 3 --ranks 6 --person Mia::phone --person Sam::phone"


@pytest.fixture
def table(home, tmp_path, qapp):
    real_voices.put_in(tmp_path / "data/voices", real_voices.PIPER)
    return home(ENGLISH)


def sayings(page):
    return [news for news in page.news if news["type"] == "say"]


def next_saying(page, fault=""):
    said = sayings(page)
    page.send("spoken", id=said[-1]["id"], fault=fault)
    page.wait_until(lambda: len(sayings(page)) > len(said), 60)
    return sayings(page)[-1]


@needs_piper
@with_a_real_voice
@pytest.mark.slow
def test_a_sentence_can_be_fetched_once_by_a_path_that_only_its_phone_was_told(table):
    mia, sam = table.page(0, speaks=False).hello(), table.page(1, speaks=False).hello()
    mia.wait_until(lambda: sayings(mia), 60)
    saying = sayings(mia)[-1]
    while "sound" not in saying:  # This phone has no voice, so the computer's is waited for.
        saying = next_saying(mia, "no-voice")
    assert saying["sound"].encode() not in sam.settle().received
    assert (wire := table.wire()).ask(saying["sound"]) == 200
    assert "no-store" in wire.head and len(samples.decode(wire.body())) > samples.frames(0.3)
    assert table.wire().ask(saying["sound"]) == 404

    saying = next_saying(mia)
    while "sound" not in saying:
        saying = next_saying(mia, "no-voice")
    table.drop(mia)
    assert table.wire().ask(saying["sound"]) == 404


@needs_piper
@with_a_real_voice
@pytest.mark.slow
def test_the_phones_own_voice_says_what_is_not_rendered_in_time(table):
    pages = table.join_all()
    send_signal(table.session.app.natural.renderer.process_id, signal.SIGSTOP)
    table.finish()
    assert all(len(page.heard) > 10 for page in pages)


def test_a_recording_is_played_between_the_words(qapp, tmp_path):
    sent, ends, lent, english = [], [], {}, catalogs.load("en")
    (tmp_path / "d06.wav").write_bytes(clips.as_wav(hum(0.3)))
    phone = output_of_a_phone(tmp_path, sent.append, FakeClock(), lent)
    line = fill("You drew the {card} from Rose.", card=recorded("d06", plain("dog")))
    phone.speak(line(english), english, ends.append)
    heard = []
    while not ends:
        sound = lent.get(sent[-1].get("sound"))
        heard.append(
            len(samples.decode(sound.plain)) if sound else sent[-1]["passages"][0]["words"]
        )
        phone.spoken(sent[-1]["id"], heard=True)
    assert heard == ["You drew the", pytest.approx(samples.frames(0.3), abs=50), "from Rose."]
    assert (ends, lent) == ([True], {})


def test_the_rest_of_a_line_follows_a_part_that_had_to_wait_for_a_tap(qapp, tmp_path):
    sent, ends, english = [], [], catalogs.load("en")
    (tmp_path / "d06.wav").write_bytes(clips.as_wav(hum(0.3)))
    phone = output_of_a_phone(tmp_path, sent.append, FakeClock())
    line = fill("{name} is safe.", name=recorded("d06", plain("Mia")))
    phone.speak(line(english), english, ends.append)
    phone.spoken(sent[-1]["id"], heard=False)
    phone.stop_speaking()
    phone.spoken(sent[0]["id"], heard=True)
    assert (ends, sent[-1]["passages"][0]["words"]) == ([False], "is safe.")


def test_a_last_word_in_a_language_that_the_phone_lacks_is_left_out_with_no_fault(qapp, tmp_path):
    sent, ends, english = [], [], catalogs.load("en")
    (tmp_path / "d06.wav").write_bytes(clips.as_wav(hum(0.3)))
    phone = output_of_a_phone(tmp_path, sent.append, FakeClock())
    dog, hund = recorded("d06", plain("dog")), in_language("de", plain("Hund"))
    phone.speak(fill("{dog} {again}", dog=dog, again=hund)(english), english, ends.append)
    phone.spoken(sent[-1]["id"], heard=True)
    assert sent[-1]["passages"][0]["language"] == "de"
    is_worth_a_notice = phone.spoken(sent[-1]["id"], heard=False)
    assert (ends, is_worth_a_notice) == ([True], False)
