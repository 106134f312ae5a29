"""What a grown-up is told where SDL has no wheel, as on Windows on Arm."""

from importlib.util import find_spec

from oldmaid_qt.language.phrases import Phrase, translate

#: In the check-up, and under "Press your switch". SDL is a library's name.
_NO_SDL = translate(
    "Switch",
    "Game controllers need SDL, which cannot be installed on this computer. "
    "Keys, mouse buttons and taps still work.",
)


def why_no_controllers() -> Phrase | None:
    return None if find_spec("sdl2") else _NO_SDL
