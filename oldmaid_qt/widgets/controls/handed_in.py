"""The pictures in what is dropped or pasted."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage

_UNCOMPRESSED = 100


def has_pictures(data: QMimeData) -> bool:
    return bool(_files_in(data)) or data.hasImage()


def pictures_in(data: QMimeData) -> list[Path | bytes]:
    """Files come first: with them, the image may be only their icon."""
    if (files := _files_in(data)) or not data.hasImage():
        return [*files]
    file = QBuffer()
    QImage(data.imageData()).save(file, "PNG", _UNCOMPRESSED)  # type: ignore[call-overload]
    return [bytes(file.data().data())]


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
