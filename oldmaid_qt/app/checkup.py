"""Tells a parent what works on this computer, and how to mend what does not."""

from __future__ import annotations

import sys
from pathlib import Path

from oldmaid_qt import __version__
from oldmaid_qt.app import diagnosis
from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Phrase, fill, isolated, joined, plain, translate
from oldmaid_qt.narration import voice_words
from oldmaid_qt.narration.controller_words import why_no_controllers
from oldmaid_qt.speech.natural import builds
from oldmaid_qt.speech.natural import folder as voice_folder
from oldmaid_qt.speech.voice import Fault, Voice
from oldmaid_qt.storage.files import can_write


def window_trouble(library: str | None) -> Phrase | None:
    """Why no window can open, if that is so."""
    if library:
        #: On the command line. {library} and {package} are file names. Leave the command as it is.
        message = translate(
            "Check",
            "The system library {library} is missing. "
            "On Debian or Ubuntu, run: sudo apt install {package}",
        )
        return fill(message, library=library, package=diagnosis.debian_package(library))
    if not diagnosis.has_display():
        #: On the command line. Leave DISPLAY as it is.
        return translate(
            "Check",
            "There is no display to open a window on. "
            "Start the game from a desktop, or set DISPLAY.",
        )
    return None


def report(voice: Voice, folder: Path, *, has_reader: bool) -> list[Phrase]:
    from oldmaid_qt.drawing.fonts import can_show, has_own_shapes

    def has_a_font(code: str) -> bool:
        return can_show(catalogs.native_name(code)) and has_own_shapes(catalogs.load(code).script)

    names = {code: catalogs.native_name(code) for code in catalogs.available()}
    listed = names if has_answered(voice) else {}
    return [
        joined([GAME_TITLE, plain(__version__)]),
        _window(),
        _sound(voice.fault, voice.ready),
        *(_voices(isolated(names[code]), len(voice.voices.speaking(code))) for code in listed),
        *_missing_piper(voice.voices.natural.folder),
        *filter(None, [why_no_controllers()]),
        _screen_reader(has_reader),
        _fonts(
            [catalogs.english_name(code) for code in catalogs.available() if not has_a_font(code)]
        ),
        _data_folder(folder, can_write(folder)),
    ]


def has_answered(voice: Voice) -> bool:
    return voice.ready or voice.fault is not None


def _window() -> Phrase:
    #: A line of the check-up.
    fine = translate("Check", "Window: the display and its libraries are there.")
    return window_trouble(diagnosis.missing_library()) or fine


def _sound(fault: Fault | None, ready: bool) -> Phrase:
    if fault is Fault.NO_SOUND:
        #: A line of the check-up.
        return translate(
            "Check",
            "Sound: none was found. "
            "Plug in a speaker or headphones, and look at the computer's sound settings.",
        )
    if fault is Fault.CRASHED:
        #: A line of the check-up.
        return translate(
            "Check", "Sound: the voice does not answer. If it stays so, install the game again."
        )
    if fault is None and not ready:
        #: A line of the check-up, for a moment.
        return translate("Check", "Sound: still checking.")
    #: A line of the check-up.
    return translate("Check", "Sound: it works.")


def _voices(language: Phrase, count: int) -> Phrase:
    if count:
        #: A line of the check-up: "Voices for Français: 3."
        message = translate("Check", "Voices for {language}: {count}.")
    elif sys.platform == "linux":
        #: A line of the check-up. espeak-ng is a program's name.
        message = translate("Check", "Voices for {language}: none. Install espeak-ng.")
    else:
        #: A line of the check-up.
        message = translate(
            "Check", "Voices for {language}: none. Add one in the computer's speech settings."
        )
    return fill(message, language=language, count=count)


def _missing_piper(voices: Path) -> list[Phrase]:
    if not voice_folder.can_be_had(voices):
        return [voice_words.no_build(builds.newest_python())]
    if voice_folder.has_voices_without_piper(voices):
        return [joined([voice_words.PIPER_IS_GONE, voice_words.WHERE_TO_ADD])]
    return []


def _screen_reader(has_reader: bool) -> Phrase:
    if has_reader:
        #: A line of the check-up.
        return translate("Check", "Screen reader: one is running. If that is wrong, press F2.")
    #: A line of the check-up.
    return translate("Check", "Screen reader: none is running. If you do use one, press F2.")


def _fonts(missing: list[str]) -> Phrase:
    if missing:
        #: A line of the check-up. {languages} is like "Thai, Hindi".
        message = translate(
            "Check", "Fonts: install one for {languages}, such as one of the Noto fonts."
        )
        return fill(message, languages=", ".join(missing))
    #: A line of the check-up.
    return translate("Check", "Fonts: every language can be shown.")


def _data_folder(folder: Path, writable: bool) -> Phrase:
    if writable:
        #: A line of the check-up. {folder} is a path.
        message = translate("Check", "Saving: it works, in {folder}")
    else:
        #: A line of the check-up. {folder} is a path.
        message = translate(
            "Check",
            "Saving: nothing can be written. Make room on the disk, or allow writing to {folder}",
        )
    return fill(message, folder=folder)
