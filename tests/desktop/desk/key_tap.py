"""Run inside Orca: adds a byte to a file for each press and release that reaches it."""

from pathlib import Path

from orca.input_event import KeyboardEvent


def counted(usual):
    def process(event):
        try:
            return usual(event)
        finally:
            with (Path.home() / "keys-seen").open("a") as log:
                log.write(".")

    return process


KeyboardEvent.process = counted(KeyboardEvent.process)
