"""Makes up for what the process was started without. It imports no Qt."""

import io
import os
import sys
from collections.abc import MutableMapping


def supply_streams() -> None:
    """A windowed program on Windows has none, even when it is started from a terminal."""
    if sys.stdout is None or sys.stderr is None:
        terminal = "CONOUT$" if _join_parents_console() else os.devnull
        stream = open(terminal, "w", encoding="utf-8")  # noqa: SIM115, PTH123 (it stays open)
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console may lack a language's letters.


def _join_parents_console() -> bool:
    if sys.platform != "win32":
        return False
    import ctypes

    return bool(ctypes.windll.kernel32.AttachConsole(-1))


def reach_fcitx(environment: MutableMapping[str, str]) -> None:
    """PySide has no plugin for the fcitx input method, but fcitx 5 also answers as IBus's portal.

    On Wayland, with no module named, the compositor carries the typing and nothing is needed.
    """
    named = environment.get("QT_IM_MODULE", "")
    by_x11 = not named and not environment.get("WAYLAND_DISPLAY")
    if named.startswith("fcitx") or (by_x11 and "@im=fcitx" in environment.get("XMODIFIERS", "")):
        environment.pop("QT_IM_MODULES", None)  # It would overrule the one name.
        environment.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
