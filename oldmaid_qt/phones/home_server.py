"""A web server for the home network alone. It has a thread of its own."""

from __future__ import annotations

import asyncio
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from functools import partial

from aiohttp import web
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt

from oldmaid_qt.phones import files
from oldmaid_qt.phones.doorkeeper import Doorkeeper
from oldmaid_qt.phones.limits import Refusal
from oldmaid_qt.phones.network import Place

# Safari before 15.4 does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "media-src blob:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_STOPPING_SECONDS, _LAST_TURNS = 5, 8
_AFTER_PAINTING = Qt.EventPriority.LowEventPriority.value - 1  # Or eight pages delay the window.
_UNHEARD = logging.Logger("phones", logging.CRITICAL)  # Bad requests must not fill a terminal.


class _Call(QEvent):
    def __init__(self, call: Callable[[], None]) -> None:
        super().__init__(QEvent.Type.User)
        self.call = call


class HomeServer(QObject):
    """A subclass answers each request that has come from the home network, by its own address."""

    def __init__(self, words: Mapping[Refusal, str]) -> None:
        super().__init__()
        self.was_reached = False
        self._words, self._doorkeeper = words, Doorkeeper(words)
        self._listeners: asyncio.Queue[socket.socket | None] = asyncio.Queue()
        self._is_stopped = False
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def serve_at(self, listener: socket.socket) -> None:
        self._loop.call_soon_threadsafe(self._listeners.put_nowait, listener)

    def stop(self) -> None:
        self._is_stopped = True
        self._loop.call_soon_threadsafe(self._listeners.put_nowait, None)
        self._thread.join(_STOPPING_SECONDS)

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, _Call) and not self._is_stopped:
            event.call()

    # The rest runs on the server's thread.

    def _post(self, call: Callable[[], None]) -> None:
        QCoreApplication.postEvent(self, _Call(call), _AFTER_PAINTING)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = web.Server(
            self._admit, access_log=None, logger=_UNHEARD, auto_decompress=False, lingering_time=0
        )
        servers = []
        while listener := await self._listeners.get():
            protocol = partial(self._doorkeeper.protocol, http)
            servers.append(await self._loop.create_server(protocol, sock=listener))
        # asyncio takes two turns to hand over a socket that it has accepted. If its server closes
        # first, the socket is left open, and newer Pythons print a traceback.
        for server in servers:
            self._loop.remove_reader(server.sockets[0].fileno())
        # Each open page is written its last picture meanwhile.
        for _ in range(_LAST_TURNS):
            await asyncio.sleep(0)
        for server in servers:
            server.close()
        self._doorkeeper.drop_all()

    async def _admit(self, request: web.BaseRequest) -> web.StreamResponse:
        transport = request.transport
        if transport is None or request.headers.get("Host") not in _own_names(transport):
            return self._refuse(403, Refusal.NOT_AT_HOME)
        self.was_reached = True
        return await self._answer(request, transport)

    async def _answer(
        self, request: web.BaseRequest, transport: asyncio.Transport
    ) -> web.StreamResponse:
        raise NotImplementedError

    @staticmethod
    def _is_from_own_page(request: web.BaseRequest) -> bool:
        return request.headers.get("Origin") == f"http://{request.host}"

    def _give(self, request: web.BaseRequest, file: files.File | None) -> web.Response:
        if file is None:
            return self._refuse(404, Refusal.NOT_UNDERSTOOD)
        is_zipped = file.zipped and "gzip" in request.headers.get("Accept-Encoding", "")
        is_text = file.kind.startswith("text/")
        kept = "no-cache" if is_text else "max-age=86400"
        response = web.Response(
            body=file.zipped if is_zipped else file.plain,
            content_type=file.kind,
            charset="utf-8" if is_text else None,
            headers={
                "Content-Security-Policy": _POLICY.format(host=request.host),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Cache-Control": "no-store" if file.is_secret else kept,
                **({"Content-Encoding": "gzip"} if is_zipped else {}),
            },
        )
        response.force_close()
        return response

    def _refuse(self, status: int, refusal: Refusal) -> web.Response:
        response = web.Response(status=status, text=self._words[refusal])
        response.force_close()
        return response


def _own_names(transport: asyncio.Transport) -> list[str]:
    """A name that is looked up could be a stranger's, pointed here to get round a browser."""
    own = Place(*transport.get_extra_info("sockname")[:2])
    names = [str(own), *([f"localhost:{own.port}"] if own.address in ("127.0.0.1", "::1") else [])]
    return [name.removesuffix(":80") for name in names]
