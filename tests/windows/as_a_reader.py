"""Run by Windows Python: does one of the things by which a screen reader shows itself."""

import ctypes
import sys
import time

import win32gui

SPI_SETSCREENREADER, WM_GETOBJECT, ROOT_OBJECT = 0x47, 0x3D, -25
LATE_SECONDS = 2


def set_flag(on=1):
    ctypes.windll.user32.SystemParametersInfoW(SPI_SETSCREENREADER, on, None, 0)


def clear_flag():
    set_flag(0)


def be_narrator():
    ctypes.windll.kernel32.CreateMutexW(None, False, "NarratorRunning")
    follow_windows()


def be_nvda():
    import nvda

    nvda.serve()
    follow_windows()


def follow_windows():
    """Ask about each new window, but late, as on a slow computer."""
    print("A reader is running", flush=True)
    asked = None
    while not win32gui.PumpWaitingMessages():
        time.sleep(0.1)
        if (window := win32gui.GetForegroundWindow()) not in (0, asked):
            time.sleep(LATE_SECONDS)
            asked = window
            ask_for_tree()


def ask_for_tree():
    ctypes.windll.user32.SendMessageW(win32gui.GetForegroundWindow(), WM_GETOBJECT, 0, ROOT_OBJECT)


def read_window():
    window, parts = win32gui.GetForegroundWindow(), []
    win32gui.EnumChildWindows(window, lambda part, _: parts.append(part), None)
    print(
        *map(win32gui.GetWindowText, (window, *filter(win32gui.IsWindowVisible, parts))), sep="\n"
    )


globals()[sys.argv[1]]()
