"""Makes the parts, and hands each what it needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from oldmaid_qt.app.launch import Launch
from oldmaid_qt.drawing import fonts
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.controllers import Controllers
from oldmaid_qt.input.dispatcher import Dispatcher
from oldmaid_qt.input.owners import Owners
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language, Phrase
from oldmaid_qt.narration import answers
from oldmaid_qt.options.voice_offer import VoiceOffer
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way
from oldmaid_qt.play.headset import Headset
from oldmaid_qt.play.host import Devices, Host
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.output import Output
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_output import VoiceOutput
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.stores import Stores
from oldmaid_qt.storage.transcript import Transcript
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.table.table import Table
from oldmaid_qt.widgets.access.announcer import Announcer
from oldmaid_qt.widgets.access.dwell import Dwell
from oldmaid_qt.widgets.access.focus_voice import FocusVoice
from oldmaid_qt.widgets.access.inputs import Inputs
from oldmaid_qt.widgets.access.magnifier import lead_magnifier
from oldmaid_qt.widgets.access.navigator import Navigator
from oldmaid_qt.widgets.access.router import Router
from oldmaid_qt.widgets.access.scanner import Scanner
from oldmaid_qt.widgets.access.switch_finder import SwitchFinder
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.flow.activity import Activity, PhoneActivity
from oldmaid_qt.widgets.flow.host_screens import HostScreens
from oldmaid_qt.widgets.flow.music import Music
from oldmaid_qt.widgets.flow.parts import Parts
from oldmaid_qt.widgets.flow.reader_question import ReaderQuestion
from oldmaid_qt.widgets.flow.screen_factory import ScreenFactory
from oldmaid_qt.widgets.flow.settings_actions import SettingsActions
from oldmaid_qt.widgets.flow.unsaved_work import UnsavedWork
from oldmaid_qt.widgets.frame.presenter_view import PresenterView
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.grown_ups.gate import GateScreen

_USUAL_WRITE_SECONDS = 0.02

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup


class OldMaid:
    """The running game and its window. Needs a QApplication."""

    def __init__(
        self, launch: Launch, folder: DataFolder, readers: ReaderWatch, clock: Clock
    ) -> None:
        self._launch, self._readers, self._clock = launch, readers, clock
        self.notices = NoticeBoard()
        self._open_storage(folder)
        self.natural = NaturalVoices(folder.path / "voices")
        self.stores.names_deleted.connect(self.natural.renderer.forget_all)
        self.voice = Voice(self.natural)
        self.output = DeviceOutput(self.preferences, self.voice, readers)
        self.output.recordings = self.shelf.recordings.path
        self.speaker = Speaker(self.output, clock)
        self._load_language = cache(self._readable)
        self.presenter = self._presenter_with(self.speaker)
        self.window = Window(
            self.preferences.way, self.presenter.game_language, self.preferences.device.window
        )
        self.window.fit.chosen.connect(lambda size: self.preferences.choose(window=size))
        self._voice_offer = VoiceOffer(self.preferences, self.natural, self.output, self.notices)
        self.dispatcher = Dispatcher(
            self._is_locked_now,
            lambda passed: self.window.screens.push(GateScreen(passed)),
            lambda: self.window.screens.has_a_grown_up,
        )
        self.phone_activity = PhoneActivity(self.window, clock)
        self.host = self._new_host()
        self._wire_host()
        self._wire_actions()
        self.window.first_seen.connect(self.stores.clean_up)
        ReaderQuestion(self.window, self.output, self.preferences, self.presenter.guide, clock)
        self.activity = Activity(self.window, self.presenter, self._scanner, clock)
        self.activity.changed.connect(self.voice.hold_awake)
        self.activity.changed.connect(self.host.headsets.hold_awake)
        self.music = Music(
            self.window.screens, self.presenter, self.output, self.preferences, self.activity
        )
        self._transcript = self._open_transcript(launch.transcript) if launch.transcript else None
        self._dwell: Dwell | None = None
        self._dwell_ms = 0
        self._is_locked: bool | None = None
        self.host.seating.changed.connect(self._settings_changed)
        self._settings_changed()

    def open(self) -> None:
        self.window.fit.show()
        try:
            self._begin()
            self.folder.wait(_USUAL_WRITE_SECONDS)  # Or the first paint would be an empty window.
        finally:
            self.host.notices.open()

    def show_home(self) -> None:
        self.screen_factory.show_home()

    def close(self) -> None:
        self.host.close()
        self._readers.close()
        self.controllers.close()
        self.voice.close()
        self._voice_offer.cancel()
        self.natural.close()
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
            self.host.dealing.start(setup.with_deck(self.shelf.chosen))
            if note:
                self.notices.post(self._launch.deck, note)
        elif setup:
            self.host.dealing.start(setup)
        elif self._launch.resume and (game := next(iter(self.saved.to_continue), self.saved.now)):
            self.host.dealing.resume(game)
        else:
            self.show_home()
            self._finder.start()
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

    def _new_host(self) -> Host:
        screens = HostScreens(self.window, self.dispatcher, self.presenter.guide, self._clock)
        devices = Devices(self.presenter, screens, self.voice, self._new_headset, self._new_phones)
        return Host(devices, self.stores, self.notices, self._clock)

    def _new_headset(self) -> Headset:
        voice = Voice(self.natural)
        output = VoiceOutput(self.preferences, voice)
        output.recordings = self.shelf.recordings.path
        return Headset(voice, output, self._presenter_with(Speaker(output, self._clock)))

    def _new_phones(self) -> PhoneGroup:
        """The server's libraries take long to load, so they wait until now."""
        from oldmaid_qt.app.phone_links import print_links_of
        from oldmaid_qt.phones.group import PhoneGroup
        from oldmaid_qt.phones.phone import Home

        def new_presenter(
            output: Output, load: Callable[[str], Language], way_of: Callable[[Person], Way]
        ) -> Presenter:
            return Presenter(Speaker(output, self._clock), self._clock, "", Way(), load, way_of)

        home = Home(self.stores.phones, self.preferences, self._clock, new_presenter, self.natural)
        phones = PhoneGroup(home, self._launch.listen)
        phones.changed.connect(self.phone_activity.stir)
        if self._launch.listen or self._launch.named:
            print_links_of(phones, self.presenter.game_language)
        return phones

    def _wire_host(self) -> None:
        host, window, seating, board = self.host, self.window, self.host.seating, self.notices
        seating.ways_changed.connect(lambda: self.output.serve([*seating.ways.values()]))
        seating.screen_way_changed.connect(lambda: window.suit(seating.screen_way))
        self.output.serve([*seating.ways.values()])
        window.suit(seating.screen_way)
        host.dealing.table_made.connect(self._table_made)
        window.screens.changed.connect(host.screen_changed)
        host.notices.changed.connect(lambda: window.screens.show_notice(host.notices.on_show))
        self.output.failed.connect(lambda *what: board.post(what, notices.voice_fault(what[0])))
        self.output.recovered.connect(lambda *what: board.withdraw(what))
        others_are_told = host.headsets.have_more_to_tell
        self._turns = Turns(window.screens, self.presenter, Owners(seating), others_are_told)
        self._turns.changed_hands.connect(self._follow_language)

    def _table_made(self, table: Table, is_resumed: bool) -> None:
        people = (player for player in table.setup.players if isinstance(player, Person))
        self._voice_offer.table_made([person.language for person in people])

    def _is_locked_now(self) -> bool:
        """A switch that is pressed at random must not quit, or turn itself off."""
        return self.preferences.device.child_lock or self._router.switches.is_choosing_error_free

    def _wire_devices(self, focus_voice: FocusVoice) -> None:
        window, turns, clock = self.window, self._turns, self._clock
        self._scanner = Scanner(window, self.presenter, turns, focus_voice, clock)
        finder = self._finder = SwitchFinder(
            window.screens, self.preferences, self.presenter, self.output, clock
        )
        self._router = Router(
            window, turns, self._scanner, finder, focus_voice, self.host.headsets.takes, clock
        )
        inputs = Inputs(window, focus_voice, self._router, clock)
        self.controllers = Controllers(clock)
        self.controllers.pressed.connect(inputs.controller_pressed)
        self.controllers.released.connect(inputs.controller_released)
        self.controllers.unplugged.connect(turns.owners.unplug)

    def _wire_actions(self) -> None:
        window, presenter = self.window, self.presenter
        guide = presenter.guide
        self._view = PresenterView(window, presenter, lambda: self._turns.user)
        focus_voice = FocusVoice(window, guide)
        self._wire_devices(focus_voice)
        lead_magnifier(window, presenter, self.output)
        Announcer(window, self.output, self._clock)
        parts = Parts(
            window,
            self.host,
            presenter,
            self.stores,
            self.voice,
            self.output,
            self._voice_offer,
            self._check_up,
            self._clock,
            self._launch.listen,
        )
        self.screen_factory, settings = ScreenFactory(parts), SettingsActions(parts, self._turns)
        navigator = Navigator(window, guide, focus_voice, self._view.attend)
        unsaved = UnsavedWork(self.folder, window, self.notices)
        for part in (navigator, self._view, self.host, self.screen_factory, settings, unsaved):
            self.dispatcher.handle(part.handlers())
        self.dispatcher.handle({Action.NEXT_STOP: self._scanner.step})
        window.requested.connect(self.dispatcher.perform)

    def _open_transcript(self, path: Path) -> Transcript:
        transcript = Transcript(path, self.folder.report)
        self.presenter.narrated.connect(transcript.add)
        self.presenter.ended.connect(lambda: transcript.add(""))
        return transcript

    def _check_up(self) -> tuple[list[Phrase], bool]:
        from oldmaid_qt.app import checkup

        lines = checkup.report(self.voice, self.folder.path, has_reader=self.output.has_reader)
        return lines, checkup.has_answered(self.voice)

    def _readable(self, code: str) -> Language:
        if fonts.can_show(catalogs.native_name(code)):
            return catalogs.load(code)
        self.notices.post(code, notices.no_font(catalogs.english_name(code)))
        return catalogs.load(catalogs.ENGLISH)

    def _settings_changed(self) -> None:
        self._view.follow_language()
        self.window.refresh()
        self._scanner.wait()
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
