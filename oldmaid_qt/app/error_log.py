"""An exception that nothing expected goes to a log, and the player gets one calm sentence."""

from __future__ import annotations

import contextlib
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from oldmaid_qt import __version__
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard

_MOST_BYTES = 200_000


class ErrorLog:
    """Meant as `sys.excepthook`. The saved game is not touched: it was whole before the fault."""

    def __init__(self, folder: Path, board: NoticeBoard) -> None:
        self._log, self._board = folder / "errors.log", board
        self._seen: set[str] = set()

    def _tell(self) -> None:
        self._board.post(notices.UNEXPECTED_ERROR, notices.UNEXPECTED_ERROR)

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        told = "".join(traceback.format_exception(kind, error, trace))
        if told in self._seen:  # A fault in painting comes back with every frame.
            return
        if not self._seen:  # Later, since the fault may lie in showing something.
            QTimer.singleShot(0, self._tell)
        self._seen.add(told)
        with contextlib.suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _MOST_BYTES:
                self._log.replace(self._log.with_suffix(".old"))
            with self._log.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} oldmaid {__version__}\n{told}\n")
