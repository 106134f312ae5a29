"""How a helper, such as the voice's process, is started and tied to its parent."""

import os
import signal
import sys
from pathlib import Path
from typing import BinaryIO

PR_SET_PDEATHSIG = 1
BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def command(module: str, frozen_option: str, *arguments: object) -> list[str]:
    """Calls `main(*arguments)` in one of the game's modules, with each argument as text."""
    if getattr(sys, "frozen", False):  # The standalone app is its own interpreter.
        return [sys.executable, frozen_option, *map(str, arguments)]
    # It imports this very copy of the package, and nothing else from the folder around it.
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import oldmaid_qt; del sys.path[0]; "
        f"from oldmaid_qt.{module} import main; main(*sys.argv[2:])"
    )
    around = Path(__file__).absolute().parents[2]
    return [sys.executable, "-P", "-c", script, *map(str, (around, *arguments))]


def end_with_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to handle.
    if sys.platform == "linux":
        import ctypes  # Not at the top, since the game imports this module too.

        # Ends even a frozen process. Elsewhere the end of the input does it.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def give_way_to_parent() -> None:
    """So that long work here never slows the window or the sound."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.WinDLL("kernel32").SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


def claim_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of reach of drivers and C libraries, which print."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdout = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    replies.write(b"\n")  # Ends any line that a start-up script left open.
    return requests, replies
