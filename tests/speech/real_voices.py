"""The real voices for tests and benchmarks, fetched once into a folder that git ignores."""

import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QLockFile

from oldmaid_qt.speech.natural.catalog import BUNDLED, KOKORO, offers
from oldmaid_qt.speech.natural.catalog import LJ_SPEECH as PIPER
from scripts import fetch_voices
from scripts.fetch_voices import FOLDER

__all__ = ["BUNDLED", "FOLDER", "KOKORO", "PIPER", "fetch", "put_in"]

_REAL_HUB = {"HF_ENDPOINT": os.environ.get("HF_ENDPOINT", "")}  # Before a test replaces it.
_MAKERS_PACKAGE = "kokoro-js@1.2.1"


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


def _bring_kokoros_speakers():
    """Some mirrors of the hub lack them. Its makers' npm package has the very same files."""
    (parts := FOLDER / ".parts").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", _MAKERS_PACKAGE],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            for file in offers()[KOKORO].files:
                if file.place.endswith(".bin"):
                    speaker = package.extractfile(f"package/voices/{Path(file.place).name}")
                    (parts / file.md5).write_bytes(speaker.read())


def fetch(voice_id):
    """Needs a Qt application."""
    offer = offers()[voice_id]
    with _one_at_a_time(), patch.dict(os.environ, _REAL_HUB):
        if voice_id == KOKORO and not fetch_voices.is_there(offer):
            _bring_kokoros_speakers()
        assert fetch_voices.fetch(offer) == voice_id


def put_in(folder, *voice_ids, put=os.symlink):
    for voice_id in voice_ids:
        fetch(voice_id)
        for file in offers()[voice_id].files:
            (folder / file.place).parent.mkdir(parents=True, exist_ok=True)
            put(FOLDER / file.place, folder / file.place)
    return folder


if __name__ == "__main__":
    application = QCoreApplication(sys.argv)
    for name in BUNDLED:
        fetch(name)
