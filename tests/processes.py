"""Signalling the processes that a test started."""

import contextlib
import os
import signal
import time
from pathlib import Path


def send_signal(process_id, sign):
    # A voice with no child has the id 0, which the system takes to mean the whole test run.
    assert process_id > 0, "there is no process to signal"
    os.kill(process_id, sign)
    # On a busy computer, its other threads run on until the one that has the signal gets a turn.
    deadline = time.monotonic() + 20
    while sign == getattr(signal, "SIGSTOP", None) and _has_a_running_thread(process_id):
        assert time.monotonic() < deadline, "it never stopped"
        time.sleep(0.001)


def _has_a_running_thread(process_id):
    for status in Path(f"/proc/{process_id}/task").glob("*/status"):
        with contextlib.suppress(OSError):
            if status.read_text().partition("State:")[2].split()[0] not in "TtZX":
                return True
    return False
