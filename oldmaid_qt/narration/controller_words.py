"""What a grown-up is told where SDL has no wheel, as on Windows on Arm."""

from importlib.util import find_spec

from oldmaid_qt.language.phrases import Phrase, translate


def why_no_controllers() -> Phrase | None:
    #: In the check-up, and under "Press your switch". SDL is a library's name.
    no_sdl = translate(
        "Switch",
        "Game controllers need SDL, which cannot be installed on this computer. "
        "Keys, mouse buttons and taps still work.",
    )
    return None if find_spec("sdl2") else no_sdl
