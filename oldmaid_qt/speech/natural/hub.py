"""Asks the Hugging Face hub for files, with the system's certificates and proxy."""

from __future__ import annotations

import os
from collections.abc import Callable
from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

TIMEOUT_MS = 30_000  # With no data.
_LARGEST_PAGE_BYTES = 5_000_000

Arriving = Callable[[int, bytes], None]  # The HTTP status, and the next piece of the file.
Ended = Callable[[bool], None]  # Whether all that was sent has arrived.


class Failure(Enum):
    OFFLINE = auto()
    DAMAGED = auto()
    NO_ROOM = auto()
    NO_BUILD = auto()  # Of Piper, for this computer and its Python.
    NO_LIBRARY = auto()  # pip failed for some other reason.


def address() -> QUrl:
    """HF_ENDPOINT is the hub's own setting for a mirror."""
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return QUrl(f"{hub.rstrip('/')}/rhasspy/piper-voices/resolve/main/")


@cache
def _network() -> QNetworkAccessManager:
    """One for the whole run, since it must outlive each of its replies."""
    return QNetworkAccessManager(QCoreApplication.instance())


class Hub:
    def __init__(self) -> None:
        self._under_way: set[QNetworkReply] = set()

    def get(self, path: str, start: int, arriving: Arriving, ended: Ended) -> QNetworkReply:
        url = address()
        url.setPath(url.path() + path)
        request = QNetworkRequest(url)
        request.setTransferTimeout(TIMEOUT_MS)
        request.setRawHeader(b"Accept-Encoding", b"identity")
        if start:
            request.setRawHeader(b"Range", f"bytes={start}-".encode())
        reply, received = _network().get(request), 0

        def read() -> None:
            nonlocal received
            if reply in self._under_way:
                piece = bytes(reply.readAll().data())
                received += len(piece)
                arriving(reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute), piece)

        def finish() -> None:
            reply.deleteLater()
            if reply in self._under_way:
                self._under_way.remove(reply)
                ended(_is_whole(reply, received))

        self._under_way.add(reply)
        reply.readyRead.connect(read)
        reply.finished.connect(finish)
        return reply

    def read(self, path: str, then: Callable[[bytes | None], None]) -> None:
        """A small file, whole, or None."""
        page = bytearray()

        def keep(_status: int, piece: bytes) -> None:
            page.extend(piece)
            if len(page) > _LARGEST_PAGE_BYTES:
                reply.abort()

        reply = self.get(path, 0, keep, lambda is_whole: then(bytes(page) if is_whole else None))

    def stop(self) -> None:
        """End every request. Nothing more is heard of them."""
        replies, self._under_way = self._under_way, set()
        for reply in replies:
            reply.abort()


def _is_whole(reply: QNetworkReply, received: int) -> bool:
    """Qt now and then reports no error for a connection that was lost halfway."""
    promised = reply.header(QNetworkRequest.KnownHeaders.ContentLengthHeader) or 0
    return reply.error() is QNetworkReply.NetworkError.NoError and received >= promised
