"""Tells a parent what works on this computer, and how to mend what does not."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.app import diagnosis
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.voice import Fault

translate = QCoreApplication.translate


def window_trouble(library: str | None, translate: Callable[[str, str], str]) -> str | None:
    """Why no window can open, if that is so. There may be no application to translate with."""
    if library:
        #: On the command line. {library} and {package} are file names. Leave the command as it is.
        message = translate(
            "Check",
            "The system library {library} is missing. "
            "On Debian or Ubuntu, run: sudo apt install {package}",
        )
        return message.format(library=library, package=diagnosis.debian_package(library))
    if not diagnosis.has_display():
        #: On the command line. Leave DISPLAY as it is.
        return translate(
            "Check",
            "There is no display to open a window on. "
            "Start the game from a desktop, or set DISPLAY.",
        )
    return None


def window() -> str:
    #: A line of the check-up.
    fine = translate("Check", "Window: the display and its libraries are there.")
    return window_trouble(diagnosis.missing_library(), translate) or fine


def sound(fault: Fault | None, ready: bool) -> str:
    if fault is Fault.NO_SOUND:
        #: A line of the check-up.
        return translate(
            "Check",
            "Sound: none was found. "
            "Plug in a speaker or headphones, and look at the computer's sound settings.",
        )
    if fault is Fault.CRASHED:
        #: A line of the check-up.
        return translate(
            "Check", "Sound: the voice does not answer. If it stays so, install the game again."
        )
    if fault is None and not ready:
        #: A line of the check-up, for a moment.
        return translate("Check", "Sound: still checking.")
    #: A line of the check-up.
    return translate("Check", "Sound: it works.")


def voices(language: str, count: int) -> str:
    if count:
        #: A line of the check-up: "Voices for Français: 3."
        message = translate("Check", "Voices for {language}: {count}.")
    elif sys.platform == "linux":
        #: A line of the check-up. espeak-ng is a program's name.
        message = translate("Check", "Voices for {language}: none. Install espeak-ng.")
    else:
        #: A line of the check-up.
        message = translate(
            "Check", "Voices for {language}: none. Add one in the computer's speech settings."
        )
    return message.format(language=language, count=count)


def screen_reader(reader: Reader) -> str:
    if reader.running:
        #: A line of the check-up.
        return translate("Check", "Screen reader: one is running. If that is wrong, press F2.")
    #: A line of the check-up.
    return translate("Check", "Screen reader: none is running. If you do use one, press F2.")


def fonts(missing: list[str]) -> str:
    if missing:
        #: A line of the check-up. {languages} is like "Thai, Hindi".
        message = translate(
            "Check", "Fonts: install one for {languages}, such as one of the Noto fonts."
        )
        return message.format(languages=", ".join(missing))
    #: A line of the check-up.
    return translate("Check", "Fonts: every language can be shown.")


def data_folder(folder: Path, writable: bool) -> str:
    if writable:
        #: A line of the check-up. {folder} is a path.
        message = translate("Check", "Saving: it works, in {folder}")
    else:
        #: A line of the check-up. {folder} is a path.
        message = translate(
            "Check",
            "Saving: nothing can be written. Make room on the disk, or allow writing to {folder}",
        )
    return message.format(folder=folder)
