"""Getting a natural voice in the real window."""

import sys

import pytest

from oldmaid_qt.app import checkup
from tests.widgets.grown_ups import open_page

with_espeak = pytest.mark.skipif(sys.platform != "linux", reason="espeak is Linux's voice")


NAME = "en_US-ljspeech-medium"


BUTTON = "Download LJ Speech"


VOICE_ID = f"piper:{NAME}"


def voice_for(session, code):
    chosen = session.app.preferences.device.voices.get(code, "")
    voice = session.app.natural.choose(code, chosen)
    return voice and voice.id


def wait_for_news(session, words):
    session.wait_until(lambda: words in session.screen.message.text())


def open_screen(session):
    open_page(session, "Voice and sound", "Add a Natural Voice")
    return session


def check_up(session):
    lines = checkup.report(session.app.voice, session.app.folder.path, has_reader=False)
    return "\n".join(map(session.shown, lines))
