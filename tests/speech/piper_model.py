"""The real voice for tests and benchmarks, fetched once into a folder that git ignores."""

import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEventLoop, QLockFile

from oldmaid_qt.speech.natural.catalog import License
from oldmaid_qt.speech.natural.download import Download
from oldmaid_qt.speech.natural.listing import Listing

NAME = "en_US-ljspeech-medium"
VOICE_ID = f"piper:{NAME}"
FOLDER = Path(__file__).resolve().parents[2] / "build" / "piper-voices"
MODEL = FOLDER / f"{NAME}.onnx"
_REAL_HUB = {"HF_ENDPOINT": os.environ.get("HF_ENDPOINT", "")}  # Before a test replaces it.


def outcome(work):
    """What a listing or a download ends in: its result, or its failure."""
    loop, ends = QEventLoop(QCoreApplication.instance()), []
    for signal in (work.finished, work.failed):
        signal.connect(lambda *result: (ends.append(result[0] if result else None), loop.quit()))
    work.setParent(QCoreApplication.instance())  # Or a server's thread might collect it.
    work.start()
    if not ends:
        loop.exec()
    work.deleteLater()
    loop.deleteLater()
    (end,) = ends
    return end


@contextmanager
def _one_at_a_time():
    """Test workers that download into one folder at once spoil each other's parts."""
    FOLDER.parent.mkdir(exist_ok=True)
    lock = QLockFile(str(FOLDER.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # A slow download keeps it. A dead process does not.
    assert lock.lock(), lock.error()
    try:
        yield
    finally:
        lock.unlock()


def fetch():
    """Whether MODEL is there, after downloading it if it was not. Needs a Qt application."""
    with _one_at_a_time(), patch.dict(os.environ, _REAL_HUB):
        if not MODEL.exists() and isinstance(offers := outcome(Listing(["en"])), list):
            assert (offers[0].name, offers[0].license) == (NAME, License.PUBLIC_DOMAIN)
            outcome(Download(offers[0], FOLDER))
    return MODEL.exists()
