"""Makes up for what the process was started without. It imports no Qt."""

import io
import os
import sys
from collections.abc import Callable, MutableMapping
from typing import TextIO

_PARENT_PROCESS = -1


def supply_streams() -> Callable[[], None]:
    """A windowed program on Windows has none, even when it is started from a terminal.

    Call the result once there is no more to print, or closing that terminal would end the game.
    """
    borrowed = sys.stdout is None and _kernel("AttachConsole", _PARENT_PROCESS)
    if sys.stdout is None or sys.stderr is None:
        stream = _open("CONOUT$" if borrowed else os.devnull)
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console may lack a language's letters.
    return _give_console_back if borrowed else lambda: None


def _give_console_back() -> None:
    sys.stdout = sys.stderr = _open(os.devnull)
    _kernel("FreeConsole")


def _open(name: str) -> TextIO:
    return open(name, "w", encoding="utf-8")  # noqa: PTH123 (a device, and no path)


def _kernel(function: str, *arguments: int) -> bool:
    if sys.platform != "win32":
        return False
    import ctypes

    return bool(getattr(ctypes.windll.kernel32, function)(*arguments))


def reach_fcitx(environment: MutableMapping[str, str]) -> None:
    """PySide has no plugin for the fcitx input method, but fcitx 5 also answers as IBus's portal.

    On Wayland, with no module named, the compositor carries the typing and nothing is needed.
    """
    named = environment.get("QT_IM_MODULE", "")
    by_x11 = not named and not environment.get("WAYLAND_DISPLAY")
    if named.startswith("fcitx") or (by_x11 and "@im=fcitx" in environment.get("XMODIFIERS", "")):
        environment.pop("QT_IM_MODULES", None)  # It would overrule the one name.
        environment.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
