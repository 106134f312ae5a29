"""Wires the parts together."""

from __future__ import annotations

import gc
import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QEventLoop,
    QLoggingCategory,
    QStandardPaths,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication

from oldmaid_qt import languages
from oldmaid_qt.app import diagnosis
from oldmaid_qt.app.error_log import ErrorLog
from oldmaid_qt.app.launch import Launch
from oldmaid_qt.controller import Controller, State
from oldmaid_qt.engine import ONLOOKER
from oldmaid_qt.narration import answers, notices
from oldmaid_qt.narration.cast import Player
from oldmaid_qt.narration.text import Line
from oldmaid_qt.notice_board import NoticeBoard
from oldmaid_qt.play.reminder import Reminder
from oldmaid_qt.speech import readers
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.speaker import Route, Speaker
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.people import People
from oldmaid_qt.storage.saved_game import Save, SavedGame
from oldmaid_qt.storage.settings import Preferences, Settings
from oldmaid_qt.storage.transcript import Transcript
from oldmaid_qt.system.paths import resource
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.paint import fonts


class OldMaid:
    """The running game and its window. Needs a QApplication."""

    def __init__(self, launch: Launch, readers: ReaderWatch) -> None:
        self._launch = launch
        self._host: Player | None = None
        self.notices = NoticeBoard()
        folder, report = launch.data_dir or _usual_folder(), self.notices.report
        self.preferences = Preferences(folder, report, _system_defaults(), launch.settings)
        self.people, self.saved = People(folder, report), SavedGame(folder, report)
        self._install_language()
        self.preferences.changed.connect(self._settings_changed)
        self.voice = Voice(piper_folder=folder / "voices")
        readers.await_first_answer()
        self.speaker = Speaker(self.preferences, self.voice, readers)
        if self.speaker.route is Route.GAME:
            self.voice.start()
        self.speaker.failed.connect(
            lambda fault: self.notices.post(lambda: notices.voice_fault(fault))
        )
        self.controller = Controller(self.preferences, self.speaker)
        self.reminder = Reminder(self.preferences, self.speaker, self.controller)
        self.controller.drawn.connect(self._save)
        self.controller.changed.connect(self._follow_language)
        self.controller.ended.connect(self._remember_maid)
        if launch.transcript:
            transcript = Transcript(launch.transcript, report)
            self.controller.history.narrated.connect(lambda line: transcript.add(line().shown))
            self.controller.ended.connect(lambda: transcript.add(""))
        self.window = Window(
            self.preferences, self.speaker, self.controller, self.notices, self.people, self.saved
        )

    def open(self) -> None:
        self.window.show()
        try:
            self._begin()
        finally:  # Only now, since a change of screen would hush them.
            self.notices.posted.connect(self._say_notice)
            for line in self.notices.lines:
                self._say_notice(line)

    def _begin(self) -> None:
        setup, save = self._launch.setup(self.people.now), self.saved.now
        if setup:
            self.controller.start(setup)
        elif self._launch.resume and save:
            self.controller.resume(save.setup, save.picks)
        else:
            self.window.show_start()
            if self._launch.resume:
                self.notices.post(answers.no_saved_game)

    def close(self) -> None:
        self.controller.leave()
        self.speaker.hush()
        self.speaker.readers.close()
        self.voice.close()

    def _say_notice(self, line: Line) -> None:
        self.speaker.say(line, captioned=False)

    def _settings_changed(self, names: frozenset[str]) -> None:
        if "language" in names:
            self._install_language()

    def _install_language(self) -> None:
        code = self.preferences.now.language
        if not fonts.can_show(languages.native_name(code)):
            self.notices.post(partial(notices.no_font, languages.english_name(code)))
            code = languages.ENGLISH
        languages.install(code)
        directions = Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft
        QGuiApplication.setLayoutDirection(directions[languages.is_right_to_left()])

    def _save(self) -> None:
        if not self.controller.setup.practice:
            self.saved.keep(Save(self.controller.setup, self.controller.picks))

    def _remember_maid(self) -> None:
        scene = self.controller.scene
        if scene.view.loser is not None and not self.controller.setup.practice:
            self.people.remember_maid(scene.players[scene.view.loser])

    def _follow_language(self) -> None:
        """A person's language lasts from their curtain until the next one, or the end."""
        scene = self.controller.scene
        seat = scene.view.turn if self.controller.state is State.CURTAIN else scene.view.seat
        player = None if seat in (None, ONLOOKER) else scene.players[seat or 0]
        if player is not self._host:
            self._host = player
            self.preferences.speak_for_a_turn(player.language if player else "")


def run(launch: Launch) -> int:
    # Qt's bridge otherwise waits for a desktop setting that only GNOME keeps true.
    os.environ.setdefault("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    watch = _watch_for_readers()
    application = _application(launch)
    game = OldMaid(launch, watch)
    sys.excepthook = ErrorLog(game.preferences.folder, game.notices)
    QTimer.singleShot(
        0, lambda: application.setWindowIcon(QIcon(str(resource("art", "app-icon.svg"))))
    )
    try:
        game.open()
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        game.window.show_start()
    gc.freeze()
    gc.enable()
    try:
        return application.exec()
    finally:
        game.close()


def check(launch: Launch) -> int:
    """Print the check-up. It opens no window, so it also works where none can open."""
    from oldmaid_qt.widgets.settings.checkup import report

    os.environ["QT_QPA_PLATFORM"] = "offscreen" if sys.platform == "linux" else ""
    watch = _watch_for_readers()
    application = _application(launch)
    folder = launch.data_dir or _usual_folder()
    languages.install(launch.settings.get("language") or languages.system_language())
    voice = Voice(piper_folder=folder / "voices")
    voice.start()
    while not (voice.ready or voice.fault):  # The voice has deadlines of its own.
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    watch.await_first_answer()
    print(*(line().shown for line in report(voice, watch.now, folder)), sep="\n")
    voice.close()
    watch.close()
    return 0


def _watch_for_readers() -> ReaderWatch:
    watch = ReaderWatch()
    watch.start(readers.sightings())
    return watch


def _application(launch: Launch) -> QApplication:
    def explain_instead_of_aborting(kind: QtMsgType, _: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            print(
                launch.why_no_window(diagnosis.missing_library(), message),
                file=sys.stderr,
                flush=True,
            )
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    QLoggingCategory.setFilterRules("qt.accessibility.atspi*=false")  # Chatter about any reader.
    QApplication.setApplicationName("oldmaid")
    QApplication.setDesktopFileName("oldmaid")
    qInstallMessageHandler(explain_instead_of_aborting)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return application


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
