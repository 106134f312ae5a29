"""Serves the page, and carries its messages. It has a thread of its own, and knows no rule."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import socket
import sys
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from aiohttp import WSMsgType, web
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt

from oldmaid_qt.phones import files, limits, messages
from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.doorkeeper import Doorkeeper, address_of
from oldmaid_qt.phones.limits import Budget, Refusal
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.network import Place

# Safari before 15.4 does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "media-src blob:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_STOPPING_SECONDS, _LAST_TURNS = 5, 8
# After each send this thread waits for Python's lock, by default 5 ms while the window is busy.
_THREADS_TURN_SECONDS = 0.0003
_AFTER_PAINTING = Qt.EventPriority.LowEventPriority.value - 1  # Or eight pages delay the window.
_UNHEARD = logging.Logger("phones", logging.CRITICAL)  # Bad requests must not fill a terminal.


class _Call(QEvent):
    def __init__(self, call: Callable[[], None]) -> None:
        super().__init__(QEvent.Type.User)
        self.call = call


class Server(QObject):
    """`receive` and `part` are called on the interface thread, one message of a page at a time."""

    def __init__(
        self,
        words: Mapping[Refusal, str],
        front_page: files.File,
        receive: Callable[[Connection, Message], None],
        part: Callable[[Connection], None],
    ) -> None:
        super().__init__()
        self.was_reached = False
        self.photos: Mapping[str, files.File] = {}  # Of the deck in play.
        self._words, self._receive, self._part = words, receive, part
        self._front_page, self._doorkeeper = front_page, Doorkeeper(words)
        self._budget = Budget(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self._pages: Counter[str] = Counter()
        self._listeners: asyncio.Queue[socket.socket | None] = asyncio.Queue()
        self._is_stopped = False
        self._usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(_THREADS_TURN_SECONDS)
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def serve_at(self, listener: socket.socket) -> None:
        self._loop.call_soon_threadsafe(self._listeners.put_nowait, listener)

    def stop(self) -> None:
        self._is_stopped = True
        self._loop.call_soon_threadsafe(self._listeners.put_nowait, None)
        self._thread.join(_STOPPING_SECONDS)
        sys.setswitchinterval(self._usual_turn)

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
            self._answer, access_log=None, logger=_UNHEARD, auto_decompress=False, lingering_time=0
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

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host, transport = request.headers.get("Host", ""), request.transport
        if transport is None or host not in _own_names(transport):
            return self._refuse(403, Refusal.NOT_AT_HOME)
        self.was_reached = True
        if request.method != "GET":
            return self._refuse(405, Refusal.NOT_UNDERSTOOD)
        if request.path == "/table":
            if request.headers.get("Origin") != f"http://{host}":
                return self._refuse(403, Refusal.NOT_AT_HOME)
            return await self._open_page(request, transport)
        file = self._front_page if request.path == "/" else self.photos.get(request.path)
        if (file := file or files.find(request.path)) is None:
            return self._refuse(404, Refusal.NOT_UNDERSTOOD)
        is_zipped = file.zipped and "gzip" in request.headers.get("Accept-Encoding", "")
        is_text = file.kind.startswith("text/")
        response = web.Response(
            body=file.zipped if is_zipped else file.plain,
            content_type=file.kind,
            charset="utf-8" if is_text else None,
            headers={
                "Content-Security-Policy": _POLICY.format(host=host),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Cache-Control": "no-cache" if is_text else "max-age=86400",
                **({"Content-Encoding": "gzip"} if is_zipped else {}),
            },
        )
        response.force_close()
        return response

    def _refuse(self, status: int, refusal: Refusal) -> web.Response:
        response = web.Response(status=status, text=self._words[refusal])
        response.force_close()
        return response

    async def _open_page(
        self, request: web.BaseRequest, transport: asyncio.Transport
    ) -> web.StreamResponse:
        page = web.WebSocketResponse(
            timeout=1, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES
        )
        if not page.can_prepare(request):
            return self._refuse(400, Refusal.NOT_UNDERSTOOD)
        await page.prepare(request)
        address, refusal = address_of(transport), None
        if self._pages.total() >= limits.PAGES or (
            self._pages[address] >= limits.PAGES_OF_ONE_ADDRESS
        ):
            refusal = Refusal.TOO_MANY
        else:
            self._doorkeeper.may_stay(transport)
            refusal = await self._keep_open(page, Connection(page, transport), address)
        self._loop.call_later(2, transport.abort)  # Even if it reads nothing.
        if refusal:
            with contextlib.suppress(ConnectionError):
                await page.send_json({"type": "refused", "words": self._words[refusal]})
        await page.close()
        return page

    async def _keep_open(
        self, page: web.WebSocketResponse, connection: Connection, address: str
    ) -> Refusal | None:
        self._pages[address] += 1
        writing = asyncio.create_task(connection.keep_writing())
        try:
            return await self._read(page, connection, address)
        except TimeoutError:
            return None
        finally:
            writing.cancel()
            self._pages -= Counter([address])
            self._post(partial(self._part, connection))

    async def _read(
        self, page: web.WebSocketResponse, connection: Connection, address: str
    ) -> Refusal | None:
        while True:
            frame = await page.receive(limits.SILENT_SECONDS)
            if page.closed or frame.type in (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.ERROR):
                return None
            if not self._budget.allows(address):
                return Refusal.TOO_FAST
            if frame.type in (WSMsgType.PING, WSMsgType.PONG):
                continue
            message = messages.parse(frame.data) if frame.type is WSMsgType.TEXT else None
            if message is None:
                return Refusal.NOT_UNDERSTOOD
            if message["type"] == "beat":
                connection.send(message)
            else:
                await self._hand_over(connection, message)

    async def _hand_over(self, connection: Connection, message: Message) -> None:
        """It waits for the table, so that no page can queue up work in front of the window's."""
        done = asyncio.Event()

        def receive() -> None:
            try:
                self._receive(connection, message)
            finally:
                if not self._is_stopped:
                    self._loop.call_soon_threadsafe(done.set)

        self._post(receive)
        await done.wait()


def _own_names(transport: asyncio.Transport) -> list[str]:
    """A name that is looked up could be a stranger's, pointed here to get round a browser."""
    own = Place(*transport.get_extra_info("sockname")[:2])
    names = [str(own), *([f"localhost:{own.port}"] if own.address in ("127.0.0.1", "::1") else [])]
    return [name.removesuffix(":80") for name in names]
