"""One open page, and what it has said of itself."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QSize

from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.messages import Message


@dataclass(eq=False)
class Visit:
    """`device` is a random name that a browser keeps. It has heard `told` events of `game`."""

    connection: Connection
    token: str
    device: str
    languages: str
    joined: bool  # It had the seat when it was last open, or is waiting for it.
    game: int
    told: int
    size: QSize
    panel: str = ""

    @classmethod
    def of(cls, connection: Connection, hello: Message) -> Visit:
        fields = (
            hello[name] for name in ("token", "device", "languages", "joined", "game", "told")
        )
        token, device, languages, joined, game, told = fields
        size = QSize(hello["width"], hello["height"])
        return cls(connection, token, device, languages, joined, game, told, size)
