"""Finds out why Qt cannot open a window. It imports no Qt, which may be the very thing missing."""

from __future__ import annotations

import importlib.util
import os
import re
import sys
from pathlib import Path

_ODD_PACKAGES = {"libglib-2.0": "libglib2.0-0", "libgthread-2.0": "libglib2.0-0"}


def library_in(error: BaseException) -> str | None:
    """The system library that a failed import or load complains of."""
    found = re.search(r"(lib[\w.+-]+\.so[.\d]*): cannot open", str(error))
    return found[1] if found else None


def debian_package(library: str) -> str:
    """By Debian's rule: libxcb-cursor.so.0 is in libxcb-cursor0, libdbus-1.so.3 in libdbus-1-3."""
    name, _, version = library.lower().partition(".so.")
    return _ODD_PACKAGES.get(name) or f"{name}{'-' * name[-1].isdigit()}{version}"


def missing_library() -> str | None:
    """Qt blames xcb-cursor whichever library is missing; loading its plugin names the real one."""
    import ctypes

    pyside = importlib.util.find_spec("PySide6")
    if sys.platform != "linux" or pyside is None or pyside.origin is None:
        return None
    try:
        ctypes.CDLL(str(Path(pyside.origin).parent / "Qt/plugins/platforms/libqxcb.so"))
    except OSError as error:
        return library_in(error)
    return None


def has_display() -> bool:
    import ctypes

    if sys.platform != "linux" or os.environ.get("WAYLAND_DISPLAY"):
        return True
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return bool(os.environ.get("DISPLAY"))
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed
