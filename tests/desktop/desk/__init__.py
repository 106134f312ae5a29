"""Use a desktop app as a screen reader user would, and read what Orca says.

A Desk is a private, throw-away Linux desktop: X server, D-Bus, accessibility bus, window
manager, sound server and, if wanted, Orca with a real voice. It needs nothing from the app,
and stops only what it started. scripts/test installs the Debian packages that it uses.

    with Desk() as desk:
        desk.launch(["oldmaid"])
        desk.hear("Your turn")
        desk.key("Tab")
        print(*desk.hear("Take This Card"))

Orca allows one copy of itself per user, so a second one raises OrcaBusyError. Key echo and
braille are off; other settings are Orca's defaults. An utterance holds the text that Orca
sent, before the voice expands symbols. The app inherits only PATH; pass the rest in `env`.
"""

from .desktop import Desk, OrcaBusyError, missing_programs
from .processes import DeskError
from .speech_tap import Utterance
from .tree import Node, centre, outline, showing

__all__ = [
    "Desk",
    "DeskError",
    "Node",
    "OrcaBusyError",
    "Utterance",
    "centre",
    "missing_programs",
    "outline",
    "showing",
]
