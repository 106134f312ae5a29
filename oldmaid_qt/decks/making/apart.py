"""Has a helper process read a picture, under a cap on its time and memory.

A decoder that crashes, hangs or swells then costs only that picture.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Callable

from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit, failing_as, too_large
from oldmaid_qt.system import helper_process

MOST_SECONDS = 20
MOST_MEMORY = 1_000_000_000  # Only Linux holds a process to this.

_PICTURE = b"\0picture\0"  # A start-up script may print before it.
_LIMIT = re.compile(rb"\0limit (\d{1,12}) (%s)\0" % "|".join(Unit.__members__).encode())


def read(module: str, frozen_option: str, content: bytes, *arguments: object) -> bytes:
    """What the module's process makes of it. Raises DeckError."""
    with failing_as(Fault.NOT_A_PICTURE):
        try:
            reply = subprocess.run(
                helper_process.command(module, frozen_option, *arguments),
                input=content,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                timeout=MOST_SECONDS,
                check=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ).stdout
        except subprocess.TimeoutExpired as error:
            raise too_large(MOST_SECONDS, Unit.SECONDS) from error
    if picture := reply.partition(_PICTURE)[2]:
        return picture
    if limit := _LIMIT.search(reply):
        raise too_large(int(limit[1]), Unit[limit[2].decode()])
    raise DeckError(Fault.NOT_A_PICTURE)


def answer(make: Callable[[bytes], bytes]) -> None:
    """The helper's side."""
    helper_process.end_with_parent()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    content, reply = helper_process.claim_pipes()
    with content, reply:
        try:
            reply.write(_PICTURE + make(content.read()))
        except DeckError as error:
            if error.fault is Fault.TOO_LARGE:
                most, unit = error.limit or (MOST_MEMORY, Unit.MEMORY)
                reply.write(f"\0limit {most} {unit.name}\0".encode())
