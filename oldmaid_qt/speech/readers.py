"""Asks each platform whether a screen reader is running. Every answer is a good guess at best."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from oldmaid_qt.speech.direct_reader import DirectReader

_REGISTRY = "org.a11y.atspi.Registry"
_LINUX_READERS = ("orca", "cthulhu", "odilia")
_TIMEOUT_S = 2


class Reader(NamedTuple):
    running: bool = False
    certain: bool = False  # False where it might be some other program, or none.
    hears_announcements: bool = True
    direct: DirectReader | None = None
    tells_the_end: bool = False  # Of each sentence, so that it can set the pace.


def poll_readers() -> Iterator[Reader]:
    """A fresh answer each time that one is asked for. Each may block, so ask from a thread."""
    while True:
        if sys.platform == "win32":
            yield from _poll_windows()
        elif sys.platform == "darwin":
            yield _mac_reader()
        else:
            with contextlib.suppress(Exception):  # No bus, or it went away: so did any reader.
                yield from _poll_atspi()
            yield Reader()


def reader_among(events: list[tuple[str, str]], programs: dict[str, str]) -> Reader:
    """Judge AT-SPI's (listener, event) list, given the name of each listener's program.

    Qt's own `QAccessible.isActive()` and GNOME's ScreenReaderEnabled are both unreliable.
    Magnifiers and on-screen keyboards listen too, but only for the focus and the caret.
    """
    known = {listener for listener, program in programs.items() if program in _LINUX_READERS}
    likely = {listener for listener, event in events if event.startswith("Document:LoadComplete")}
    readers = known or likely
    if not readers:
        return Reader()
    hears = any(who in readers and event.startswith("Object:Announcement") for who, event in events)
    return Reader(True, bool(known), hears)


def _poll_atspi() -> Iterator[Reader]:
    # QtDBus cannot decode the registry's reply.
    from jeepney import DBusAddress, message_bus, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    def ask(bus: Any, message: Any) -> Any:
        return unwrap_msg(bus.send_and_get_reply(message, timeout=_TIMEOUT_S))[0]

    def program(bus: Any, listener: str) -> str:
        with contextlib.suppress(Exception):  # It has just left, or is outside our sandbox.
            process = ask(bus, message_bus.GetConnectionUnixProcessID(listener))
            return Path(f"/proc/{process}/comm").read_text().strip()
        return ""

    address = os.environ.get("AT_SPI_BUS_ADDRESS")
    if not address:
        with open_dbus_connection("SESSION") as session:
            launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
            address = ask(session, new_method_call(launcher, "GetAddress"))
    registry = DBusAddress("/org/a11y/atspi/registry", _REGISTRY, _REGISTRY)
    with open_dbus_connection(address) as bus:
        seen, reader = None, Reader()
        while True:
            events = ask(bus, new_method_call(registry, "GetRegisteredEvents"))
            if events != seen:
                programs = {who: program(bus, who) for who in {who for who, _ in events}}
                seen, reader = events, reader_among(events, programs)
            yield reader


def _poll_windows() -> Iterator[Reader]:
    direct = DirectReader()
    while True:
        if direct.is_running():
            yield Reader(True, True, direct=direct, tells_the_end=direct.tells_the_end)
        else:
            yield _other_windows_reader()


def _other_windows_reader() -> Reader:
    """Other programs set SPI_GETSCREENREADER too, and a reader that crashes leaves it set."""
    import ctypes

    windows = getattr(ctypes, "windll")  # noqa: B009 (it exists only on Windows)
    spi_getscreenreader, synchronize = 0x0046, 0x00100000
    flag = ctypes.c_int(0)
    windows.user32.SystemParametersInfoW(spi_getscreenreader, 0, ctypes.byref(flag), 0)
    windows.kernel32.OpenMutexW.restype = ctypes.c_void_p
    narrator = windows.kernel32.OpenMutexW(synchronize, False, "NarratorRunning")
    if narrator:
        windows.kernel32.CloseHandle(ctypes.c_void_p(narrator))
    return Reader(running=bool(narrator or flag.value), certain=bool(narrator))


def _mac_reader() -> Reader:
    from AppKit import NSWorkspace  # It comes with pyttsx3.

    running = bool(NSWorkspace.sharedWorkspace().isVoiceOverEnabled())
    return Reader(running, certain=running)
