"""Says in plain words why pip could not install the game's packages."""

import platform
import re

_NO_CONNECTION = re.compile(r"Retrying \(|Could not fetch URL|ProxyError|Read timed out")
_NO_PACKAGE = re.compile(r"No matching distribution found for ([\w.-]+)")
_NO_ROOM = re.compile(r"No space left on device|not enough space on the disk")
_LONG_PATH = "Windows Long Path"


def explain(complaint: str) -> str:
    # First, since with no connection pip also finds no package.
    if _NO_CONNECTION.search(complaint):
        return "The packages could not be downloaded. The first start needs a network connection."
    if missing := _NO_PACKAGE.search(complaint):
        return (
            f"{missing[1]} has no build for this computer ({platform.platform()},"
            f" Python {platform.python_version()}). The README lists the oldest systems that work."
        )
    if _NO_ROOM.search(complaint):
        return "The disk is full. The packages need about half a gigabyte."
    if _LONG_PATH in complaint:
        return "This folder's path is too long for Windows. Move it nearer the top of the drive."
    return "pip could not install the packages. Its reason is above."
