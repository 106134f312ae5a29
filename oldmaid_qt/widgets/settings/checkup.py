"""Check This Computer: the same report as `oldmaid --check`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from oldmaid_qt import __version__, languages
from oldmaid_qt.narration import checkup
from oldmaid_qt.narration.card_names import game_title
from oldmaid_qt.narration.cast import isolated
from oldmaid_qt.narration.text import Line, Text, plain
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.files import can_write
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.reading import ReadingScreen
from oldmaid_qt.widgets.paint import fonts

_POLL_MS = 250


def report(voice: Voice, reader: Reader, folder: Path) -> list[Line]:
    codes = languages.available()
    unseen = [
        languages.english_name(c) for c in codes if not fonts.can_show(languages.native_name(c))
    ]

    def voices(code: str) -> str:
        name = isolated(languages.native_name(code)).shown
        return checkup.voices(name, len(voice.voices(code)))

    def line(words: Callable[[], str]) -> Text:
        return plain(words())

    lines: list[Callable[[], str]] = [
        lambda: f"{game_title()} {__version__}",
        checkup.window,
        partial(checkup.sound, voice.fault, voice.ready),
        *(partial(voices, code) for code in codes if voice.ready or voice.fault),
        partial(checkup.screen_reader, reader),
        partial(checkup.fonts, unseen),
        partial(checkup.data_folder, folder, can_write(folder)),
    ]
    return [partial(line, words) for words in lines]


class CheckupScreen(ReadingScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, [])
        context.speaker.voice.start()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look_again)
        self._poll.start()
        self._look()

    def _look(self) -> None:
        speaker = self.context.speaker
        if speaker.voice.ready or speaker.voice.fault:
            self._poll.stop()
        folder = self.context.preferences.folder
        self.list.lines.set_rows(report(speaker.voice, speaker.readers.now, folder))

    def _look_again(self) -> None:
        self._look()
        self.refresh()

    def title(self) -> str:
        return self.context.commands["check"].words()
