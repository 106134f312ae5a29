"""Says in plain words why pip could not install the game's packages."""

import platform
import re
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from oldmaid_qt.system.pip_complaint import Cause, cause_of


def explain(complaint: str) -> str:
    named = re.search(r"No matching distribution found for ([\w.-]+)", complaint)
    return {
        Cause.NO_ROOM: "The disk is full. The packages need about half a gigabyte.",
        Cause.NO_CONNECTION: (
            "The packages could not be downloaded. The first start needs a network connection."
        ),
        Cause.NO_BUILD: (
            f"{named[1] if named else 'A package'} has no build for this computer"
            f" ({platform.platform()}, Python {platform.python_version()})."
            " The README lists the systems and Pythons that work."
        ),
        Cause.LONG_PATH: (
            "This folder's path is too long for Windows. Move it nearer the top of the drive."
        ),
        None: "pip could not install the packages. Its reason is above.",
    }[cause_of(complaint)]
