"""Serves the table's page, and carries its messages. It knows no rule."""

from __future__ import annotations

import asyncio
import contextlib
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from aiohttp import WSMsgType, web

from oldmaid_qt.phones import files, limits, messages
from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.doorkeeper import address_of
from oldmaid_qt.phones.home_server import HomeServer
from oldmaid_qt.phones.limits import Budget, Refusal
from oldmaid_qt.phones.messages import Message

# After each send this thread waits for Python's lock, by default 5 ms while the window is busy.
_THREADS_TURN_SECONDS = 0.0003


class Server(HomeServer):
    """`receive` and `part` are called on the interface thread, one message of a page at a time."""

    def __init__(
        self,
        words: Mapping[Refusal, str],
        front_page: files.File,
        receive: Callable[[Connection, Message], None],
        part: Callable[[Connection], None],
    ) -> None:
        super().__init__(words)
        self.photos: Mapping[str, files.File] = {}  # Of the deck in play.
        self.lent: dict[str, files.File] = {}  # Sounds, each for one request.
        self._front_page, self._receive, self._part = front_page, receive, part
        self._budget = Budget(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self._pages: Counter[str] = Counter()
        self._usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(_THREADS_TURN_SECONDS)

    def stop(self) -> None:
        super().stop()
        sys.setswitchinterval(self._usual_turn)

    # The rest runs on the server's thread.

    async def _answer(
        self, request: web.BaseRequest, transport: asyncio.Transport
    ) -> web.StreamResponse:
        if request.method != "GET":
            return self._refuse(405, Refusal.NOT_UNDERSTOOD)
        if request.path == "/table":
            if not self._is_from_own_page(request):
                return self._refuse(403, Refusal.NOT_AT_HOME)
            return await self._open_page(request, transport)
        file = self._front_page if request.path == "/" else self.photos.get(request.path)
        return self._give(
            request, file or self.lent.pop(request.path, None) or files.find(request.path)
        )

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
