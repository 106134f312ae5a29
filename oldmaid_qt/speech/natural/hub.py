"""Asks the Hugging Face hub for files, with the system's certificates and proxy."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

TIMEOUT_MS = 30_000  # With no data.
_MOST_REDIRECTS = 8
_Attribute = QNetworkRequest.Attribute
_BY_HAND = QNetworkRequest.RedirectPolicy.ManualRedirectPolicy.value

Arriving = Callable[[int, bytes], None]  # The HTTP status, and the next piece of the file.
Ended = Callable[[bool], None]  # Whether all that was sent has arrived.


def address() -> QUrl:
    """HF_ENDPOINT is the hub's own setting for a mirror."""
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return QUrl(f"{hub.rstrip('/')}/")


@cache
def _network() -> QNetworkAccessManager:
    """One for the whole run, since it must outlive each of its replies."""
    return QNetworkAccessManager(QCoreApplication.instance())


class Hub:
    def __init__(self) -> None:
        self._under_way: set[QNetworkReply] = set()

    def get(self, path: str, start: int, arriving: Arriving, ended: Ended) -> None:
        self._ask([_url_of(path)], start, arriving, ended)

    def _ask(self, urls: list[QUrl], start: int, arriving: Arriving, ended: Ended) -> None:
        """The last of `urls`, to which the others have led.

        When Qt itself follows a redirect, now and then the reply never ends, nor times out.
        """
        request = QNetworkRequest(urls[-1])
        request.setAttribute(_Attribute.RedirectPolicyAttribute, _BY_HAND)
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
                if not reply.attribute(_Attribute.RedirectionTargetAttribute):
                    arriving(reply.attribute(_Attribute.HttpStatusCodeAttribute), piece)

        def finish() -> None:
            reply.deleteLater()
            if reply not in self._under_way:
                return
            self._under_way.remove(reply)
            if not (target := reply.attribute(_Attribute.RedirectionTargetAttribute)):
                ended(_is_whole(reply, received))
            elif _may_follow(urls, url := urls[-1].resolved(target)):
                self._ask([*urls, url], start, arriving, ended)
            else:
                ended(False)

        self._under_way.add(reply)
        reply.readyRead.connect(read)
        reply.finished.connect(finish)

    def stop(self) -> None:
        """End every request. Nothing more is heard of them."""
        replies, self._under_way = self._under_way, set()
        for reply in replies:
            reply.abort()


def _is_whole(reply: QNetworkReply, received: int) -> bool:
    """Qt now and then reports no error for a connection that was lost halfway."""
    promised = reply.header(QNetworkRequest.KnownHeaders.ContentLengthHeader) or 0
    return reply.error() is QNetworkReply.NetworkError.NoError and received >= promised


def _url_of(path: str) -> QUrl:
    url = address()
    url.setPath(url.path() + path)
    return url


def _may_follow(urls: list[QUrl], target: QUrl) -> bool:
    return len(urls) <= _MOST_REDIRECTS and target.scheme() in ("https", urls[-1].scheme())
