"""Starts Qt, and runs the game or the check-up in it."""

from __future__ import annotations

import contextlib
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEventLoop,
    QLoggingCategory,
    QStandardPaths,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from oldmaid_qt.app import diagnosis, environment
from oldmaid_qt.app.error_log import ErrorLog
from oldmaid_qt.app.launch import Launch
from oldmaid_qt.app.single_copy import SingleCopy
from oldmaid_qt.app.wiring import OldMaid
from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import Rules
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.readers import poll_readers
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.files import write_whole
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.system.qt_clock import SystemClock
from oldmaid_qt.system.screen_awake import ScreenAwake
from oldmaid_qt.table.class_deck import fitted_to

# Qt prints a line about any screen reader, and about each font that lacks Devanagari.
QUIET_TOPICS = "qt.accessibility.atspi*=false\nqt.text.font.db=false"


def run(launch: Launch, let_terminal_go: Callable[[], None]) -> int:
    # Qt's bridge otherwise waits for a desktop setting that only GNOME keeps true.
    os.environ.setdefault("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    environment.reach_fcitx(os.environ)
    application = _application(launch)
    folder, readers = _data_folder(launch), ReaderWatch()
    if launch.deck:
        _deck_or_exit(launch, folder)
    data = DataFolder(folder)
    copy = SingleCopy(data)
    if launch.asks_for_nothing and copy.hand_over():
        return 0
    game = OldMaid(launch, data, readers, SystemClock())
    sys.excepthook = ErrorLog(folder, game.notices)
    screen, computer = ScreenAwake(), ScreenAwake(may_blank=True)

    def finish_starting() -> None:
        """The player can see and play before any of this is done."""
        if game.preferences.device.speech != "off":
            game.voice.start()
        readers.start(poll_readers())
        game.controllers.start()
        copy.called_forward.connect(game.window.come_forward)
        copy.listen()
        game.window.set_icon()
        let_terminal_go()
        game.phone_activity.changed.connect(computer.hold)
        game.activity.changed.connect(screen.hold)
        screen.hold(game.activity.is_active)

    game.window.first_seen.connect(finish_starting)
    try:
        game.open()
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        game.show_home()
    gc.freeze()
    gc.enable()
    try:
        return application.exec()
    finally:
        game.close()


def check(launch: Launch) -> int:
    """Print the check-up. It opens no window, so it also works where none can open."""
    from oldmaid_qt.app import checkup

    _need_no_display()
    application = _application(launch)
    folder, readers = _data_folder(launch), ReaderWatch()
    readers.start(poll_readers())
    voice = Voice(NaturalVoices(folder / "voices"))
    voice.start()
    while not checkup.has_answered(voice) or readers.now is None:  # Both have deadlines.
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    lines = checkup.report(voice, folder, has_reader=readers.now.certain)
    print(*(line(launch.language).shown for line in lines), sep="\n")
    voice.close()
    readers.close()
    return 0


def print_deck(launch: Launch) -> int:
    """It opens no window, so it needs no display."""
    from oldmaid_qt.widgets.decks.handing_over import cannot_write
    from oldmaid_qt.widgets.decks.printing import pdf_of, usual_print_options

    _need_no_display()
    application = _application(launch)
    if launch.language.is_right_to_left:
        application.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    deck = _deck_or_exit(launch, _data_folder(launch)) if launch.deck else USUAL
    asked = {name: launch.table[name] for name in ("variant", "ranks") if name in launch.table}
    rules, options = fitted_to(Rules(**asked), len(deck.faces), 2), dict(launch.printing)
    path = options.pop("print_deck")
    pdf = pdf_of(deck, rules, usual_print_options()._replace(**options), launch.language)
    with contextlib.suppress(OSError):
        if path.name and path.parent.is_dir():
            write_whole(path, pdf)
            return 0
    print(f"oldmaid: {cannot_write(path)(launch.language).shown}", file=sys.stderr)
    return 1


def _deck_or_exit(launch: Launch, folder: Path) -> Deck:
    from oldmaid_qt.app.deck_flag import NoDeckError, find_deck

    try:
        deck, note = find_deck(launch.deck, folder, launch.language)
    except NoDeckError as error:
        print(f"oldmaid: {error.words(launch.language).shown}", file=sys.stderr)
        sys.exit(2)
    if note:
        print(f"oldmaid: {note(launch.language).shown}", file=sys.stderr)
    return deck


def _need_no_display() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen" if sys.platform == "linux" else ""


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
    QLoggingCategory.setFilterRules(QUIET_TOPICS)
    QApplication.setApplicationName("oldmaid")
    QApplication.setDesktopFileName("oldmaid")
    qInstallMessageHandler(explain_instead_of_aborting)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return application


def _data_folder(launch: Launch) -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return launch.data_dir or Path(usual)
