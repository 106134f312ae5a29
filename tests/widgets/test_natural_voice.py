"""The screen that adds a voice, against a small local server."""

import hashlib
import json
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from oldmaid_qt.narration.respelling import respelled
from oldmaid_qt.speech import piper_voices
from oldmaid_qt.speech.piper_voices import Pin
from oldmaid_qt.widgets.screens.natural_voice import NaturalVoiceScreen
from tests.playing import wait_until

pytestmark = pytest.mark.skipif(not piper_voices.is_installed(), reason="needs the piper extra")

BUTTON = "Download en_US-ljspeech-medium"
SETTINGS = {
    "audio": {"sample_rate": 22050},
    "language": {"code": "en_US"},
    "espeak": {"voice": "en-us"},
    "phoneme_id_map": {"_": [0]},
}


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Serves a small stand-in for the real offer. Yields its model's file and the requests."""
    (real,) = piper_voices.offers("en")[:1]
    model, requests = tmp_path / "hub" / real.path, []
    model.parent.mkdir(parents=True)
    contents = {
        model: b"\x08\x08" + bytes(5000),
        model.with_suffix(".onnx.json"): json.dumps(SETTINGS).encode(),
    }
    pins = [
        Pin(path.write_bytes(data), hashlib.sha256(data).hexdigest())
        for path, data in contents.items()
    ]
    monkeypatch.setattr(piper_voices, "_OFFERS", (replace(real, model=pins[0], settings=pins[1]),))

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(Handler, directory=tmp_path / "hub")
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(NaturalVoiceScreen, "source", f"http://127.0.0.1:{server.server_port}")
        yield model, requests
        server.shutdown()


@pytest.fixture
def session(play, hub, sound):
    session = play()
    session.tap("Settings")
    session.tap("Add a Natural Voice")
    return session


def test_nothing_is_fetched_until_asked_and_then_the_voice_is_used(session, hub):
    assert session.button(BUTTON).detail() == "64 MB from huggingface.co. License: public domain."
    assert hub[1] == []
    session.tap(BUTTON)
    wait_until(lambda: "ready" in session.screen.message.text())
    assert session.app.preferences.now.voices == {"en": "piper:en_US-ljspeech-medium"}


def test_cancel_leaves_nothing(session, tmp_path):
    session.button(BUTTON).click()
    assert session.focus is session.button("Cancel")
    session.focus.click()
    assert session.button(BUTTON)
    assert (list(tmp_path.glob("data/voices/*.onnx")), session.app.preferences.now.voices) == (
        [],
        {},
    )


def test_a_failed_download_says_what_to_do(session, hub):
    hub[0].unlink()
    session.tap(BUTTON)
    wait_until(lambda: "try again" in session.said[-1])


def test_a_file_is_added_and_a_wrong_one_is_explained(session, hub):
    session.screen.add_file(hub[0].with_name("missing.onnx"))
    assert "not a Piper voice" in session.screen.message.text()
    session.screen.add_file(hub[0])
    assert session.app.preferences.now.voices["en"].startswith("piper:")


def test_what_is_rendered_ahead_is_what_comes_to_be_said(play, sound):
    session = play("--deal 4711 --speech game --pace slow", voices={"en": "piper:absent"})
    prepared = []
    session.app.voice.prepare = lambda texts, **_: prepared.extend(texts)
    session.key("Return")
    for _ in range(25):
        before, ready = len(session.story), set(prepared)
        session.key("Return")
        assert set(map(respelled, session.story[before:])) <= ready
