"""Calm words for a grown-up about something that is not working."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.speech.voice import Fault
from oldmaid_qt.storage.files import Trouble

translate = QCoreApplication.translate


def voice_fault(fault: Fault) -> Text:
    if fault is Fault.NO_SOUND:
        #: A notice.
        message = translate(
            "Notice", "No speaker or headphones were found, so the game shows its words instead."
        )
    elif fault is Fault.NO_VOICE:
        #: A notice. "This language" is the one that you are translating into.
        message = translate(
            "Notice",
            "This computer has no voice for this language, so the game shows its words instead. "
            "You can add one in the computer's speech settings.",
        )
    elif fault is Fault.NO_ENGINE:
        #: A notice. espeak-ng is a program's name.
        message = translate(
            "Notice",
            "This computer has no voice installed, so the game shows its words instead. "
            "On Linux, install espeak-ng.",
        )
    else:
        #: A notice.
        message = translate(
            "Notice", "The voice has stopped, so the game shows its words until it is back."
        )
    return fill(message)


def storage_trouble(trouble: Trouble, path: Path) -> Text:
    if trouble is Trouble.DAMAGED:
        #: A notice. {file} is like "settings.damaged-1.json".
        message = translate(
            "Notice", "A saved file was damaged. It has been kept as {file}, and you can play on."
        )
    elif trouble is Trouble.NEWER:
        #: A notice. {file} is like "settings.json".
        message = translate(
            "Notice",
            "The file {file} is from a newer version of the game, so it is left as it is. "
            "You can still play.",
        )
    elif trouble is Trouble.UNREADABLE:
        #: A notice. {file} is like "settings.json".
        message = translate(
            "Notice", "The file {file} cannot be read, so it is left as it is. You can still play."
        )
    elif trouble is Trouble.BAD_VALUE:
        #: A notice. {file} is like "settings.json".
        message = translate(
            "Notice", "A setting in {file} was not understood, so its usual value is used."
        )
    else:
        #: A notice. {file} is a folder's name.
        message = translate(
            "Notice",
            "Nothing can be saved in {file}. It may be full or read-only. You can still play.",
        )
    return fill(message, file=path.name)


def mishap() -> Text:
    #: A notice after a fault in the program. A child may hear it, so keep it calm.
    return fill(
        translate(
            "Notice",
            "Oops, something went wrong, but your game is kept. "
            "You can play on, or close the game and open it again.",
        )
    )


def no_font(language: str) -> Text:
    #: A notice, shown in English since your language cannot be. {language} is like "Thai".
    message = translate(
        "Notice",
        "To play in that language, install a font for {language}, such as one of the Noto fonts.",
    )
    return fill(message, language=language)


def who_speaks(reader: bool) -> Text:
    if reader:
        #: Said by both voices after the F2 key.
        message = translate(
            "Notice", "Your screen reader speaks now. Press F2 for the game's voice."
        )
    else:
        #: Said by both voices after the F2 key.
        message = translate(
            "Notice", "The game's voice speaks now. Press F2 for your screen reader."
        )
    return fill(message)
