"""One open page, as the table sees it: something to send to, which never makes the sender wait."""

from __future__ import annotations

import asyncio
import contextlib
import json

from aiohttp import web

from oldmaid_qt.phones import limits
from oldmaid_qt.phones.messages import Message

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._unread = 0

    def send(self, message: Message) -> None:
        """From any thread."""
        data = _ENCODER.encode(message).encode()
        with contextlib.suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._queue, data)

    async def keep_writing(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                data = await self._outbox.get()
                await self._socket.send_str(data.decode())
                self._unread -= len(data)

    def _queue(self, data: bytes) -> None:
        self._unread += len(data)
        if self._unread > limits.UNREAD_BYTES:
            self._transport.abort()
        else:
            self._outbox.put_nowait(data)
