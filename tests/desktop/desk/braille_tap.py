"""Run inside Orca: stands in for a braille display, by the log that Orca writes for one."""

import os
from pathlib import Path

from gi.repository import GLib
from orca import braille, debug

HOME = Path.home()
SHOWN = "VISIBLE:  '"


def tapped(usual):
    def note(level, text="", *more, **options):
        if str(text).lstrip().startswith(SHOWN):
            with (HOME / "braille.txt").open("a") as log:
                cells = text.partition(SHOWN)[2].rpartition("', cursor")[0]
                print(braille.viewport[0], cells.replace("\n", " "), file=log)
        usual(level, text, *more, **options)

    return note


def pan_if_asked():
    if (HOME / "pan").exists():
        (HOME / "pan").unlink()
        while not braille.endIsShowing and braille.panRight():
            braille.refresh(False)
        (HOME / "panned").touch()
    return True


for name in {"println", "printMessage", "print_message"} & set(dir(debug)):  # By Orca's version.
    setattr(debug, name, tapped(getattr(debug, name)))
braille._displaySize = [int(os.environ["BRAILLE_CELLS"]), 1]
GLib.timeout_add(20, pan_if_asked)
