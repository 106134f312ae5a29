"""One open page, as the table sees it: something to send to, which never makes the sender wait."""

from __future__ import annotations

import asyncio
import contextlib
import json
from collections import deque

from aiohttp import web
from PySide6.QtCore import QTimer

from oldmaid_qt.phones import limits
from oldmaid_qt.phones.messages import Message

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._held: deque[bytes] = deque()
        self._unread = 0

    def send(self, message: Message) -> None:
        """From any thread."""
        self._held.append(_ENCODER.encode(message).encode())
        self._let_go()

    def send_soon(self, message: Message) -> None:
        """With the next `send`, or once the interface thread is free. Waking the server is slow."""
        self._held.append(_ENCODER.encode(message).encode())
        QTimer.singleShot(0, self._let_go)

    async def keep_writing(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                data = await self._outbox.get()
                await self._socket.send_str(data.decode())
                self._unread -= len(data)

    def _let_go(self) -> None:
        if self._held:
            with contextlib.suppress(RuntimeError):  # The server has stopped.
                self._loop.call_soon_threadsafe(self._queue)

    def _queue(self) -> None:
        while self._held:
            data = self._held.popleft()
            self._unread += len(data)
            if self._unread > limits.UNREAD_BYTES:
                self._transport.abort()
            else:
                self._outbox.put_nowait(data)
