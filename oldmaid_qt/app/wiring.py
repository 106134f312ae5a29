"""Makes the parts, and hands each what it needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from oldmaid_qt.app.activity import Activity
from oldmaid_qt.app.adjusting import Adjusting
from oldmaid_qt.app.dealing import Dealing
from oldmaid_qt.app.inviting import Inviting
from oldmaid_qt.app.launch import Launch
from oldmaid_qt.app.music import Music
from oldmaid_qt.app.opening import Opening
from oldmaid_qt.app.own_ears import OwnEars
from oldmaid_qt.app.reader_question import ReaderQuestion
from oldmaid_qt.app.seating import Seating
from oldmaid_qt.app.unsaved_work import UnsavedWork
from oldmaid_qt.app.voice_offer import VoiceOffer
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.controllers import Controllers
from oldmaid_qt.input.dispatcher import Dispatcher
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language, Phrase
from oldmaid_qt.narration import answers
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.output import Output
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_output import VoiceOutput
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.stores import Stores
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.announcer import Announcer
from oldmaid_qt.widgets.access.focus_voice import FocusVoice
from oldmaid_qt.widgets.access.inputs import Inputs
from oldmaid_qt.widgets.access.navigator import Navigator
from oldmaid_qt.widgets.access.router import Router
from oldmaid_qt.widgets.access.scanner import Scanner
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.frame.presenter_view import PresenterView
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.paint import fonts

_USUAL_WRITE_SECONDS = 0.02

if TYPE_CHECKING:
    from oldmaid_qt.app.own_ear import OwnEar
    from oldmaid_qt.app.phone_table import PhoneTable
    from oldmaid_qt.storage.transcript import Transcript
    from oldmaid_qt.widgets.access.dwell import Dwell


class OldMaid:
    """The running game and its window. Needs a QApplication."""

    def __init__(
        self, launch: Launch, folder: DataFolder, readers: ReaderWatch, clock: Clock
    ) -> None:
        self._launch, self._readers, self._clock = launch, readers, clock
        self.notices = NoticeBoard()
        self._open_storage(folder)
        self.voice = Voice(piper_folder=folder.path / "voices")
        self.output = DeviceOutput(self.preferences, self.voice, readers)
        self.output.recordings = self.shelf.recordings.path
        self.speaker = Speaker(self.output, clock)
        self._load_language = cache(self._readable)
        self.presenter = self._presenter_with(self.speaker)
        self.window = Window(self.preferences.way, self.presenter.game_language)
        self._voice_offer = VoiceOffer(self.preferences, self.voice, self.output, self.notices)
        self._voice_offer.changed.connect(self.window.refresh)
        self._wire_people()
        self._wire_actions()
        self._wire_notices()
        self.window.first_seen.connect(self.stores.clean_up)
        ReaderQuestion(self.window, self.output, self.preferences, self.presenter.guide, clock)
        self.activity = Activity(self.window, self.presenter, self._scanner, clock)
        self.activity.changed.connect(self.voice.hold_awake)
        self.activity.changed.connect(self.own_ears.hold_awake)
        self.music = Music(
            self.window.screens, self.presenter, self.output, self.preferences, self.activity
        )
        self._transcript = self._open_transcript(launch.transcript) if launch.transcript else None
        self._dwell: Dwell | None = None
        self._dwell_ms = 0
        self._is_locked: bool | None = None
        self.seating.changed.connect(self._settings_changed)
        self._settings_changed()

    def open(self) -> None:
        self.window.show()
        try:
            self._begin()
            self.folder.wait(_USUAL_WRITE_SECONDS)  # Or the first paint would be an empty window.
        finally:
            # Only now, since a change of screen would hush them.
            self.notices.posted.connect(self.presenter.guide.add)
            for notice in self.notices.notices:
                self.presenter.guide.add(notice)

    def show_start(self) -> None:
        self.window.screens.start_over(self._opening.start_screen())

    def close(self) -> None:
        self.presenter.act(Action.LEAVE_TABLE)
        self.speaker.hush()
        self._readers.close()
        self.controllers.close()
        self.own_ears.close()
        self.inviting.close()
        self.voice.close()
        self.folder.close()
        if self._transcript:
            self._transcript.close()

    def _begin(self) -> None:
        setup = self._launch.setup(
            self.people.now, self.presenter.game_language, self.preferences.game
        )
        if setup and self._launch.deck:
            from oldmaid_qt.app.deck_flag import find_deck

            deck, note = find_deck(self._launch.deck, self.folder.path, self._launch.language)
            self.shelf.lend(deck)
            self.dealing.start(setup.with_deck(self.shelf.chosen))
            if note:
                self.notices.post(self._launch.deck, note)
        elif setup:
            self.dealing.start(setup)
        elif self._launch.resume and (game := next(iter(self.saved.to_continue), self.saved.now)):
            self.dealing.resume(game)
        else:
            self.show_start()
            if self._launch.resume:
                self.notices.post(answers.NO_SAVED_GAME, answers.NO_SAVED_GAME)

    def _open_storage(self, folder: DataFolder) -> None:
        board, self.folder = self.notices, folder
        folder.troubled.connect(lambda *what: board.post(what, notices.storage_trouble(*what)))
        stores = self.stores = Stores(folder, _system_defaults(), self._launch.settings)
        self.preferences, self.people = stores.preferences, stores.people
        self.saved, self.shelf = stores.saved, stores.shelf

    def _presenter_with(self, speaker: Speaker) -> Presenter:
        preferences = self.preferences
        language, way = preferences.device.language, preferences.way
        return Presenter(
            speaker, self._clock, language, way, self._load_language, preferences.way_of
        )

    def _new_ear(self) -> OwnEar:
        from oldmaid_qt.app.own_ear import OwnEar

        voice = Voice(piper_folder=self.voice.voices.piper_folder)
        output = VoiceOutput(self.preferences, voice)
        output.recordings = self.shelf.recordings.path
        return OwnEar(voice, output, self._presenter_with(Speaker(output, self._clock)))

    def _new_phones(self) -> PhoneTable:
        from oldmaid_qt.app.phone_table import PhoneTable, Room
        from oldmaid_qt.phones.phone import Home

        def new_presenter(
            output: Output, load: Callable[[str], Language], way_of: Callable[[Person], Way]
        ) -> Presenter:
            return Presenter(Speaker(output, self._clock), self._clock, "", Way(), load, way_of)

        room = Room(
            self.presenter,
            self.window.screens,
            self.notices,
            self.dealing.seat_again,
            self.own_ears.have_more_to_tell,
        )
        home = Home(self.stores.phones, self.preferences, self._clock, new_presenter)
        launch = self._launch
        prints_links = bool(launch.listen or launch.named)
        return PhoneTable(room, home, launch.listen, prints_links=prints_links)

    def _wire_people(self) -> None:
        window, presenter, preferences = self.window, self.presenter, self.preferences
        self.seating = Seating(window, presenter, self.output, preferences)
        owners = self.seating.owners
        self.own_ears = OwnEars(
            presenter, self.voice, owners, preferences, self.notices, self._new_ear
        )
        self._turns = Turns(window.screens, presenter, owners, self.own_ears.have_more_to_tell)
        self._turns.changed_hands.connect(self._follow_language)
        self.inviting = Inviting(window.screens, self.notices, self._new_phones)
        self.dealing = Dealing(
            presenter,
            window.screens,
            preferences,
            self.saved,
            self.notices,
            self.inviting,
            self.shelf,
        )
        self.dealing.table_made.connect(self._table_made)

    def _table_made(self, is_resumed: bool) -> None:
        assert self.dealing.table is not None
        self.own_ears.join(self.dealing.table, is_resumed=is_resumed)
        setup = self.dealing.table.setup
        self.seating.seat(setup, self.inviting.seats_here(setup))
        self._voice_offer.table_made([p.language for p in setup.players if isinstance(p, Person)])

    def _wire_devices(self, focus_voice: FocusVoice) -> None:
        window, turns, clock = self.window, self._turns, self._clock
        self._scanner = Scanner(window, self.presenter, turns, focus_voice, clock)
        self._router = Router(window, turns, self._scanner, focus_voice, self.own_ears.takes, clock)
        inputs = Inputs(window, focus_voice, self._router, clock)
        self.controllers = Controllers(clock)
        self.controllers.pressed.connect(inputs.controller_pressed)
        self.controllers.released.connect(inputs.controller_released)
        self.controllers.unplugged.connect(turns.owners.unplug)

    def _wire_actions(self) -> None:
        window, presenter, preferences = self.window, self.presenter, self.preferences
        screens, guide = window.screens, presenter.guide
        self._view = PresenterView(window, presenter, lambda: self._turns.user)
        focus_voice = FocusVoice(window, guide)
        self._wire_devices(focus_voice)
        Announcer(window, self.output, self._clock)
        self._opening = Opening(
            window,
            presenter,
            self.dealing,
            preferences,
            self.voice,
            self.shelf,
            self._voice_offer.look,
        )
        adjusting = Adjusting(
            window, guide, preferences, self.voice, self.seating, self._turns, self._voice_offer
        )
        self.dispatcher = Dispatcher(
            # A switch that is pressed at random must not quit, or turn itself off.
            lambda: preferences.device.child_lock or self._router.switches.is_choosing_error_free,
            adjusting.ask_grown_up,
            lambda: screens.has_a_grown_up,
        )
        navigator = Navigator(window, guide, focus_voice, self._view.attend)
        unsaved = UnsavedWork(self.folder, window, self.notices)
        parts = (
            navigator,
            self._view,
            self.dealing,
            self._opening,
            adjusting,
            self.inviting,
            unsaved,
        )
        for part in parts:
            self.dispatcher.handle(part.handlers())
        self.dispatcher.handle(
            {
                Action.NEXT_STOP: self._scanner.step,
                Action.BY_EAR: self.own_ears.act,
                Action.DISMISS_NOTICE: self.notices.dismiss,
                Action.CHECK_COMPUTER: self._check_computer,
            }
        )
        window.requested.connect(self.dispatcher.perform)

    def _wire_notices(self) -> None:
        board = self.notices
        self.output.failed.connect(lambda *what: board.post(what, notices.voice_fault(what[0])))
        self.output.recovered.connect(lambda *what: board.withdraw(what))
        board.changed.connect(self._show_notice)
        self._show_notice()

    def _show_notice(self) -> None:
        self.window.screens.show_notice(next(iter(self.notices.notices), None))

    def _open_transcript(self, path: Path) -> Transcript:
        from oldmaid_qt.storage.transcript import Transcript

        transcript = Transcript(path, self.folder.report)
        self.presenter.narrated.connect(transcript.add)
        self.presenter.ended.connect(lambda: transcript.add(""))
        return transcript

    def _check_computer(self) -> None:
        from oldmaid_qt.app import checkup
        from oldmaid_qt.widgets.settings.checkup import CheckupScreen

        def report() -> list[Phrase]:
            return checkup.report(self.voice, self.folder.path, has_reader=self.output.has_reader)

        self.voice.start()
        self.window.screens.push(CheckupScreen(report, lambda: checkup.has_answered(self.voice)))

    def _readable(self, code: str) -> Language:
        if fonts.can_show(catalogs.native_name(code)):
            return catalogs.load(code)
        self.notices.post(code, notices.no_font(catalogs.english_name(code)))
        return catalogs.load(catalogs.ENGLISH)

    def _settings_changed(self) -> None:
        self._view.follow_language()
        self.window.refresh()
        self._scanner.wait()
        self.own_ears.follow()
        if self._is_locked != self.preferences.device.child_lock:
            self._is_locked = self.preferences.device.child_lock
            self.window.set_locked(self._is_locked)
        if self._dwell_ms != self.window.way.dwell_ms:
            self._dwell_ms = self.window.way.dwell_ms
            self._follow_dwell()

    def _follow_language(self) -> None:
        if self._view.follow_language():
            self.window.refresh()

    def _follow_dwell(self) -> None:
        if not self._dwell:
            from oldmaid_qt.widgets.access.dwell import Dwell

            self._dwell = Dwell(self.window, self._router, self._clock)
        self._dwell.start_over()


def _system_defaults() -> dict[str, object]:
    style = QGuiApplication.styleHints()  # Named, or PySide deletes it under `wishes`.
    wishes = style.accessibility()
    high_contrast = wishes.contrastPreference() is Qt.ContrastPreference.HighContrast
    return {
        "language": catalogs.system_language(),
        "theme": "system" if high_contrast else "felt",
        "motion": wishes.motionPreference() is not Qt.MotionPreference.ReducedMotion,
    }
