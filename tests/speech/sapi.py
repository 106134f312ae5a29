"""pyttsx3's Windows driver, on a stand-in for SAPI."""

import sys
from array import array
from types import SimpleNamespace

import pyttsx3

from oldmaid_qt.speech.voice_process import system_voices


def sound_of(text):
    return array("h", map(ord, text))


def open_driver(monkeypatch, platform, driver, modules, scratch):
    """The game's synthesizer for a platform, with these modules in place of the system's."""
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    sys.modules.pop(f"pyttsx3.drivers.{driver}", None)  # It holds the last test's fakes.
    monkeypatch.setattr(pyttsx3, "_activeEngines", {})
    monkeypatch.setattr(system_voices, "sys", SimpleNamespace(platform=platform))
    return system_voices.DRIVERS[driver](scratch)
