"""Has a helper process read an iPhone's HEIC photo.

The decoder's wheel has code under the full GPL, which the window's process never loads.
A decoder that crashes or hangs then costs only that photo, too.
"""

from __future__ import annotations

import subprocess

from oldmaid_qt.decks.making.errors import DeckError, Fault, failing_as
from oldmaid_qt.system import helper_process

MOST_SECONDS = 120
TOO_LARGE_STATUS = 75  # No status that Python or a crash ends with.

_BRANDS = b"heic heix heim heis hevc hevx hevm hevs mif1 msf1".split()
_JPEG_START = b"\xff\xd8"


def is_heic(content: bytes) -> bool:
    return content[4:8] == b"ftyp" and content[8:12] in _BRANDS


def read(content: bytes, most_pixels: int) -> bytes:
    """The card's JPEG. Raises DeckError."""
    with failing_as(Fault.NOT_A_PICTURE):
        done = subprocess.run(
            helper_process.command("decks.making.heic_process", "--heic-process", most_pixels),
            input=content,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=MOST_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        if done.returncode == TOO_LARGE_STATUS:
            raise DeckError(Fault.TOO_LARGE)
        done.check_returncode()
        return done.stdout[done.stdout.index(_JPEG_START) :]  # A start-up script may print first.
