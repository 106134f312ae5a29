"""What only Windows does. Under Wine, scripts/test --windows runs these."""

import sys
import threading

import pytest

from oldmaid_qt.presenter import notices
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
    assert file.write({"picks": [1]})
    hold_for_a_moment(file.path)
    assert file.read(dict)["picks"] == [1]
    reader = file.path.open("rb")  # This allows reading, but not replacing.
    threading.Timer(0.2, reader.close).start()
    assert file.write({"picks": [1, 2]})
    assert (file.read(dict)["picks"], troubles) == ([1, 2], [])


def test_the_real_onecore_library_loads_and_lists_beside_a_single_threaded_apartment():
    import pythoncom

    from oldmaid_qt.speech.voice_process.one_core import OneCore

    pythoncom.CoInitialize()
    engine = OneCore()
    for voice in engine.voices():  # Wine has none.
        assert engine.render("Your turn.", voice.id, 150)
    assert engine.voices() == OneCore().voices()


def test_windows_agrees_to_keep_the_screen_on():
    from wakepy import keep

    with keep.presenting(on_fail="error") as mode:
        assert str(mode.method) == "SetThreadExecutionState"


def test_with_no_voice_the_advice_is_for_windows():
    assert "speech settings" in notices.voice_fault(Fault.NO_ENGINE).source
