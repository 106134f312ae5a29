"""Leaves a file in the person's Documents, and says where."""

from __future__ import annotations

from pathlib import Path

from oldmaid_qt.language.phrases import Phrase, fill, isolated, translate
from oldmaid_qt.storage import user_folders


def hand_over(title: str, extension: str, content: bytes) -> tuple[Path | None, Phrase]:
    path = user_folders.free_path(title, extension)
    try:
        user_folders.write_new(path, content)
    except OSError:
        return None, cannot_write(path)
    #: "It is saved as Our pictures.pdf, in the folder Documents."
    message = translate("OwnDeck", "It is saved as {file}, in the folder {name}.")
    return path, fill(message, file=isolated(path.name), name=isolated(path.parent.name))


def cannot_write(path: Path) -> Phrase:
    #: {file} is a whole path.
    message = translate("OwnDeck", "{file} cannot be written. Its folder may be missing or full.")
    return fill(message, file=isolated(str(path)))
