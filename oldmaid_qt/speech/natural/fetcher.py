"""Gets one voice at a time, with Piper's library first if that is missing, while play goes on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.speech.natural import folder
from oldmaid_qt.speech.natural.catalog import Offer
from oldmaid_qt.speech.natural.failure import Failure
from oldmaid_qt.speech.natural.voices import NaturalVoices

if TYPE_CHECKING:
    from oldmaid_qt.speech.natural.download import Download
    from oldmaid_qt.speech.natural.library import Installation


class Fetcher(QObject):
    """`percent` is None while the library is installed. Qt's networking loads when it is used."""

    progressed = Signal()
    finished = Signal(str)  # The id of the voice, or "" if only the library was wanted.
    failed = Signal(object)

    def __init__(self, voices: NaturalVoices) -> None:
        super().__init__(voices)
        self.offer: Offer | None = None
        self.percent: int | None = None
        self._voices = voices
        self._work: Download | Installation | None = None

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def fetch(self, offer: Offer) -> None:
        self.offer = offer
        self._with_library(lambda: self._download(offer))

    def make_usable(self, voice_id: str = "") -> None:
        """For voices that are in the folder already."""
        self.offer = None
        self._with_library(lambda: self._finish(voice_id))

    def cancel(self) -> None:
        work, self._work = self._work, None
        if work:
            work.cancel()
            work.deleteLater()

    def _with_library(self, then: Callable[[], None]) -> None:
        from oldmaid_qt.speech.natural.library import Installation

        if folder.has_library(self._voices.folder):
            then()
            return
        installation = Installation(self._voices.folder, self)
        installation.finished.connect(self._voices.rescan)
        installation.finished.connect(then)
        self._begin(installation)
        if self._work is installation:
            self._note_progress(None)

    def _download(self, offer: Offer) -> None:
        from oldmaid_qt.speech.natural.download import Download

        download = Download(offer, self._voices.folder, self)
        download.progress.connect(self._note_progress)
        download.finished.connect(self._finish)
        self._begin(download)

    def _begin(self, work: Download | Installation) -> None:
        self.cancel()
        self._work = work
        work.failed.connect(self._fail)
        work.start()

    def _note_progress(self, percent: int | None) -> None:
        self.percent = percent
        self.progressed.emit()

    def _finish(self, voice_id: str) -> None:
        self.cancel()
        self._voices.rescan()
        self.finished.emit(voice_id)

    def _fail(self, failure: Failure) -> None:
        self.cancel()
        self.failed.emit(failure)
