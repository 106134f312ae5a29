"""Keeps the screen from blanking, or only the computer from sleeping, through wakepy."""

import contextlib
import threading


class ScreenAwake:
    """Asking the desktop can block, so each hold has a thread. A refusal is no fault."""

    def __init__(self, *, may_blank: bool = False) -> None:
        self._may_blank = may_blank
        self._let_go: threading.Event | None = None

    def hold(self, wanted: bool) -> None:
        if wanted and self._let_go is None:
            self._let_go = threading.Event()
            how = (self._let_go, self._may_blank)
            threading.Thread(target=_hold_until, args=how, daemon=True).start()
        elif not wanted and self._let_go is not None:
            self._let_go.set()
            self._let_go = None


def _hold_until(let_go: threading.Event, may_blank: bool) -> None:
    with contextlib.suppress(Exception):
        from wakepy import keep

        with (keep.running if may_blank else keep.presenting)(on_fail="pass"):
            let_go.wait()
