"""Where Piper can be installed. A test holds this to the marker in pyproject.toml."""

import sys

from oldmaid_qt.system import python_build


def newest_python() -> tuple[int, int] | None:
    """The last for which Piper and onnxruntime have wheels on this kind of computer."""
    if getattr(sys, "frozen", False):  # The standalone app has no pip.
        return None
    return {"win-arm64": None, "darwin-x86_64": (3, 13)}.get(python_build.PLATFORM, (3, 14))


def can_be_installed() -> bool:
    newest = newest_python()
    return newest is not None and newest >= python_build.VERSION
