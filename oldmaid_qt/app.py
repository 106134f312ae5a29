"""Wires the parts together."""

from __future__ import annotations

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication

from oldmaid_qt import languages
from oldmaid_qt.controller import Controller
from oldmaid_qt.launch import Launch
from oldmaid_qt.narration import notices
from oldmaid_qt.narration.text import Line
from oldmaid_qt.notice_board import NoticeBoard
from oldmaid_qt.paths import resource
from oldmaid_qt.speech import readers
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.speaker import Route, Speaker
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import Preferences, Settings
from oldmaid_qt.storage.transcript import Transcript
from oldmaid_qt.widgets.window import Window


class OldMaid:
    """The running game and its window. Needs a QApplication."""

    def __init__(self, launch: Launch, readers: ReaderWatch) -> None:
        self._launch = launch
        self.notices = NoticeBoard()
        self.preferences = Preferences(
            launch.data_dir or _usual_folder(),
            self.notices.report,
            _system_defaults(),
            launch.settings,
        )
        languages.install(self.preferences.now.language)
        self.preferences.changed.connect(self._settings_changed)
        self.voice = Voice()
        readers.await_first_answer()
        self.speaker = Speaker(self.preferences, self.voice, readers)
        if self.speaker.route is Route.GAME:
            self.voice.start()
        self.speaker.failed.connect(
            lambda fault: self.notices.post(lambda: notices.voice_fault(fault))
        )
        self.controller = Controller(self.preferences, self.speaker)
        if launch.transcript:
            self._keep_transcript(Transcript(launch.transcript, self.notices.report))
        self.window = Window(self.preferences, self.speaker, self.controller, self.notices)

    def open(self) -> None:
        self.window.show()
        setup = self._launch.setup()
        if setup:
            self.controller.start(setup)
        else:
            self.window.show_start()
        self.notices.posted.connect(self._say_notice)
        for line in self.notices.lines:
            self._say_notice(line)

    def close(self) -> None:
        self.controller.leave()
        self.speaker.hush()
        self.speaker.readers.close()
        self.voice.close()

    def _say_notice(self, line: Line) -> None:
        self.speaker.say(line, captioned=False)

    def _settings_changed(self, names: frozenset[str]) -> None:
        if "language" in names:
            languages.install(self.preferences.now.language)

    def _keep_transcript(self, transcript: Transcript) -> None:
        controller = self.controller

        def add_sentence(line: Line) -> None:
            transcript.add(line().shown)
            if controller.scene.view.loser is not None:
                transcript.add("")

        def add_answer(line: Line) -> None:
            if controller.under_way:
                transcript.add(line().shown)

        controller.history.added.connect(add_sentence)
        controller.history.answered.connect(add_answer)


def run(launch: Launch) -> int:
    # Qt's bridge otherwise waits for a desktop setting that only GNOME keeps true.
    os.environ.setdefault("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    watch = ReaderWatch()
    watch.start(readers.sightings())
    application = QApplication(sys.argv[:1])
    application.setApplicationName("oldmaid")
    application.setWindowIcon(QIcon(str(resource("art", "app-icon.svg"))))
    game = OldMaid(launch, watch)
    game.open()
    try:
        return application.exec()
    finally:
        game.close()


def _usual_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def _system_defaults() -> Settings:
    style = QGuiApplication.styleHints()  # Named, or PySide deletes it under `wishes`.
    wishes = style.accessibility()
    return Settings(
        language=languages.system_language(),
        theme="system"
        if wishes.contrastPreference() is Qt.ContrastPreference.HighContrast
        else "felt",
        motion=wishes.motionPreference() is not Qt.MotionPreference.ReducedMotion,
    )
