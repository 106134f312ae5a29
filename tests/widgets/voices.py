"""Getting a natural voice in the real window."""

import sys

import pytest

from oldmaid_qt.app import checkup

with_espeak = pytest.mark.skipif(sys.platform != "linux", reason="espeak is Linux's voice")


NAME = "en_US-ljspeech-medium"


BUTTON = "Download Ljspeech (US, medium)"


OFFER = "Grown-ups: Get a Natural Voice"


ADDED = {"en": f"piper:{NAME}"}


def wait_for_news(session, words):
    session.wait_until(lambda: words in session.screen.message.text())


def is_offered(session):
    return OFFER in map(session.words_on, session.screen.controls)


def check_up(session):
    lines = checkup.report(session.app.voice, session.app.folder.path, has_reader=False)
    return "\n".join(map(session.shown, lines))
