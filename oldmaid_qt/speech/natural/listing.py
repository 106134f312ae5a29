"""Finds the voices that can be had for some languages, with their sizes and licenses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.speech.natural import catalog
from oldmaid_qt.speech.natural.catalog import Offer
from oldmaid_qt.speech.natural.hub import Failure, Hub
from oldmaid_qt.speech.piper_folder import language_in

MOST_FOR_A_LANGUAGE = 4


class Listing(QObject):
    """`start()` ends in one `finished` or `failed`, unless it is cancelled."""

    finished = Signal(object)  # Offers, by language, and then the freest and the best first.
    failed = Signal(object)

    def __init__(self, languages: Sequence[str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._languages, self._hub = languages, Hub()
        self._offers: list[Offer] = []
        self._files: dict[str, bytes | None] = {}

    def start(self) -> None:
        self._hub.read(catalog.CATALOG, self._catalog_came)

    def cancel(self) -> None:
        self._hub.stop()

    def _catalog_came(self, content: bytes | None) -> None:
        try:  # A hotel's Wi-Fi answers with a page of its own.
            lists = [catalog.offers_in(content or b"", code) for code in self._languages]
        except ValueError:
            self.failed.emit(Failure.OFFLINE)
            return
        best = (offer for offers in lists for offer in offers[:MOST_FOR_A_LANGUAGE])
        self._offers = list(dict.fromkeys(best))
        for path in self._wanted:
            self._hub.read(path, partial(self._file_came, path))
        if not self._offers:
            self.finished.emit([])

    @property
    def _wanted(self) -> set[str]:
        return {file.path for offer in self._offers for file in (offer.settings, offer.card)}

    def _order(self, offer: Offer) -> tuple[object, ...]:
        """A voice of the right country comes before a freer one from elsewhere."""
        families = [not offer.name.startswith(f"{c.partition('_')[0]}_") for c in self._languages]
        return families, not offer.name.startswith(tuple(self._languages)), offer.license

    def _file_came(self, path: str, content: bytes | None) -> None:
        self._files[path] = content
        if self._files.keys() != self._wanted:
            return
        known = [
            (offer._replace(license=catalog.license_in(card)), settings)
            for offer in self._offers
            if (card := self._files[offer.card.path])
            and (settings := self._files[offer.settings.path])
        ]
        known.sort(key=lambda each: self._order(each[0]))
        if known:
            self.finished.emit([offer for offer, settings in known if language_in(settings)])
        else:
            self.failed.emit(Failure.OFFLINE)
