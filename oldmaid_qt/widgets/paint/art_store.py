"""The pictures of the first screen, kept as pixels so that the next start need not draw them."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path

from PySide6.QtGui import QImage

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_MOST_BYTES = 4_000_000


class ArtStore:
    """The file is one line of JSON, which lists each key with its size, and then the pixels.

    Whatever is wrong with it, the pictures are just drawn again.
    """

    def __init__(self) -> None:
        self._kept: dict[str, tuple[int, int, bytes]] = {}
        self._is_open = self._has_news = False

    def open(self, path: Path) -> None:
        self._is_open = True
        with (
            contextlib.suppress(OSError, ValueError, TypeError, RecursionError),
            path.open("rb") as file,
        ):
            for key, width, height in json.loads(file.readline(_MOST_BYTES)):
                size = 4 * width * height
                if min(width, height) < 1 or size > _MOST_BYTES:
                    return
                if len(pixels := file.read(size)) == size:
                    self._kept[key] = width, height, pixels

    def find(self, key: str) -> QImage | None:
        if key not in self._kept:
            return None
        width, height, pixels = self._kept[key] = self._kept.pop(key)  # Now the newest.
        return QImage(pixels, width, height, _FORMAT).copy()

    def add(self, key: str, picture: QImage) -> None:
        if self._is_open:
            picture = picture.convertToFormat(_FORMAT)
            self._kept[key] = picture.width(), picture.height(), bytes(picture.constBits())
            self._has_news = True

    def close(self) -> bytes | None:
        """What the file should hold now, if that has changed. The oldest pictures give way."""
        kept, self._kept, self._is_open = self._kept, {}, False
        listed, pixels, room = [], [], _MOST_BYTES
        for key, (width, height, picture) in reversed(kept.items()):
            if (room := room - len(picture)) >= 0:
                listed.append((key, width, height))
                pixels.append(picture)
        line = json.dumps(listed[::-1]).encode()
        return b"".join([line, b"\n", *pixels[::-1]]) if self._has_news else None


FIRST_SCREEN = ArtStore()
