"""On Windows a file that another program has open cannot be replaced, or sometimes read.

Virus scanners, indexers and backup programs each hold a file for a moment after it changes.
"""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

_WAITS_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7) if sys.platform == "win32" else ()

T = TypeVar("T")


def when_free(use_file: Callable[[], T]) -> T:
    """Tries again for a second and a half, and then lets the error through."""
    for seconds in _WAITS_SECONDS:
        try:
            return use_file()
        except PermissionError:
            time.sleep(seconds)
    return use_file()
