"""The person's own folders, and names for the files that the game leaves there."""

import itertools
import os
import re
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)  # On Windows.


def usual_folder(kind: QStandardPaths.StandardLocation) -> Path:
    folder = QStandardPaths.writableLocation(kind)
    return Path(folder if folder and QDir(folder).exists() else QDir.homePath())


def write_new(path: Path, content: bytes) -> None:
    """With no hidden draft, which a kill would leave among the person's own files."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()
        raise


def free_path(title: str, extension: str) -> Path:
    """In the person's Documents, and never over another file. A title may be a stranger's."""
    folder = usual_folder(QStandardPaths.StandardLocation.DocumentsLocation)
    stem = " ".join(re.sub(r'[<>:"/\\|?*.\u2066-\u2069]', " ", title).split())
    stem = f"{stem} 1" if _RESERVED.fullmatch(stem) or not stem else stem
    stems = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    return next(p for s in stems if not os.path.lexists(p := folder / f"{s.strip()}{extension}"))
