"""Where the standalone app starts, as the game, or as one of its helping processes."""

import contextlib
import importlib
import os
import sys
from pathlib import Path


def main() -> int:
    _hide_bundle_from_other_programs()
    if len(sys.argv) == 3 and sys.argv[1] == "--voice-process":
        from oldmaid_qt.speech.voice_process.main import main as serve

        scratch = Path(sys.argv[2]).absolute()
        _use_bundled_espeak_data()
        serve(str(scratch))
    if len(sys.argv) == 4 and sys.argv[1] == "--natural-process":
        from oldmaid_qt.speech.natural_process.main import main as render

        render(*sys.argv[2:])
    if sys.argv[1:] == ["--recording-process"]:
        from oldmaid_qt.speech.voice_process.recording import main as record

        record()
    if len(sys.argv) == 3 and sys.argv[1] == "--picture-process":
        from oldmaid_qt.decks.making.picture_process import main as read_picture

        read_picture(sys.argv[2])
        return 0
    with contextlib.suppress(ImportError):  # The game names a missing library in plain words.
        importlib.import_module("pyi_rth_pyside6")  # Tells Qt where its plugins are.
    if sys.argv[1:] == ["--svg-process"]:
        from oldmaid_qt.drawing.svg_process import main as draw

        draw()
        return 0
    from oldmaid_qt.app.cli import main as play

    return play()


def _hide_bundle_from_other_programs() -> None:
    """This process's loader has read the path already; a file manager must not inherit it."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # So the voice process has to set the path up again for itself.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _use_bundled_espeak_data() -> None:
    if sys.platform == "linux":
        # Relative, because espeak-ng cuts a long path short.
        os.chdir(Path(__file__).parent)
        os.environ["ESPEAK_DATA_PATH"] = "."


if __name__ == "__main__":
    sys.exit(main())
