"""The real voice for tests and benchmarks, fetched once into a folder that git ignores."""

from pathlib import Path

from PySide6.QtCore import QEventLoop

from oldmaid_qt.speech.piper_voices import Download, offers

OFFER = offers("en")[0]
VOICE_ID = f"piper:{OFFER.name}"
FOLDER = Path(__file__).resolve().parents[2] / "build" / "piper-voices"
MODEL = FOLDER / f"{OFFER.name}.onnx"


def fetch():
    """Whether MODEL is there, after downloading it if it was not. Needs a Qt application."""
    if not MODEL.exists():
        loop, download = QEventLoop(), Download(OFFER, FOLDER)
        download.finished.connect(loop.quit)
        download.failed.connect(loop.quit)
        download.start()
        loop.exec()
    return MODEL.exists()
