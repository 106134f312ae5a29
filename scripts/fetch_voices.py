"""Download the natural voices that the standalone app brings, into build/voices."""

import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop

from oldmaid_qt.speech.natural.catalog import BUNDLED, Offer, offers
from oldmaid_qt.speech.natural.download import Download

FOLDER = Path(__file__).resolve().parent.parent / "build" / "voices"


def outcome(download: Download) -> object:
    """What it ends in: the voice's id, or its failure."""
    loop, ends = QEventLoop(QCoreApplication.instance()), []
    for signal in (download.finished, download.failed):
        signal.connect(lambda end: (ends.append(end), loop.quit()))
    download.setParent(QCoreApplication.instance())  # Or another thread might collect it.
    download.start()
    if not ends:
        loop.exec()
    download.deleteLater()
    loop.deleteLater()
    return ends[0]


def is_there(offer: Offer) -> bool:
    return all((FOLDER / file.place).exists() for file in offer.files)


def fetch(offer: Offer) -> object:
    return offer.id if is_there(offer) else outcome(Download(offer, FOLDER))


if __name__ == "__main__":
    application = QCoreApplication()
    for name in BUNDLED:
        if (end := fetch(offers()[name])) != name:
            sys.exit(f"The voice {name} could not be downloaded: {end}")
