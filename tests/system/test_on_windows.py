"""What only Windows does. Under Wine, scripts/test --windows runs these."""

import ctypes
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from oldmaid_qt import __version__
from oldmaid_qt.presenter import notices
from oldmaid_qt.speech.readers import Reader, poll_readers
from oldmaid_qt.speech.voice import Fault
from oldmaid_qt.storage.files import StoredFile

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


def hold_for_a_moment(path):
    """As a virus scanner does, sharing nothing."""
    import win32file

    handle = win32file.CreateFile(
        str(path), win32file.GENERIC_READ, 0, None, win32file.OPEN_EXISTING, 0, None
    )
    with pytest.raises(PermissionError):
        path.read_bytes()
    threading.Timer(0.2, handle.Close).start()


def test_a_file_that_another_program_holds_is_still_read_and_saved(tmp_path):
    troubles = []
    file = StoredFile(tmp_path / "game.json", 1, lambda *trouble: troubles.append(trouble))
    file.write({"picks": [1]})
    hold_for_a_moment(file.path)
    assert file.read(dict)["picks"] == [1]
    reader = file.path.open("rb")  # This allows reading, but not replacing.
    threading.Timer(0.2, reader.close).start()
    file.write({"picks": [1, 2]})
    assert (file.read(dict)["picks"], troubles) == ([1, 2], [])


def test_the_real_onecore_library_loads_and_lists_beside_a_single_threaded_apartment():
    import pythoncom

    from oldmaid_qt.speech.voice_process.one_core import OneCore

    pythoncom.CoInitialize()
    engine = OneCore()
    voices = engine.voices()
    assert bool(voices) != hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")  # Wine has none.
    for voice in voices:
        assert engine.render("1, 2, 3.", voice.id, 150)


def test_narrators_mutex_leaves_no_doubt():
    import win32event

    mutex = win32event.CreateMutex(None, False, "NarratorRunning")
    try:
        assert next(poll_readers()) == Reader(running=True, certain=True)
    finally:
        mutex.Close()


TERMINAL = """
import subprocess, sys, win32console, win32file
code = "import sys, oldmaid_qt.app.cli as cli; sys.stdout = sys.stderr = None; cli.main()"
subprocess.run([sys.argv[1], "-c", code, "--version"], creationflags=subprocess.DETACHED_PROCESS)
access = win32file.GENERIC_READ | win32file.GENERIC_WRITE
console = win32file.CreateFile("CONOUT$", access, 3, None, win32file.OPEN_EXISTING, 0, None)
screen = win32console.PyConsoleScreenBufferType(console)
print(screen.ReadConsoleOutputCharacter(80, win32console.PyCOORDType(0, 0)))
"""


def test_the_windowed_game_prints_to_the_terminal_that_started_it():
    windowed = Path(sys._base_executable).with_name("pythonw.exe")
    shown = subprocess.check_output(
        [sys.executable, "-c", TERMINAL, windowed],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    assert shown.split() == [b"oldmaid", __version__.encode()]


def test_windows_agrees_to_keep_the_screen_on():
    from wakepy import keep

    with keep.presenting(on_fail="error") as mode:
        assert str(mode.method) == "SetThreadExecutionState"


def test_with_no_voice_the_advice_is_for_windows():
    assert "speech settings" in notices.voice_fault(Fault.NO_ENGINE).source
