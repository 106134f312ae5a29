"""The actions that change the device or its settings, and the screens for them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.language.phrases import joined
from oldmaid_qt.people.players import Person
from oldmaid_qt.play.seating import Seating
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.flow.voice_offer import VoiceOffer
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.settings import options
from oldmaid_qt.widgets.settings.settings_screen import SettingsScreen

if TYPE_CHECKING:
    from oldmaid_qt.widgets.settings.natural_voice import NaturalVoiceScreen


class SettingsActions:
    def __init__(
        self,
        window: Window,
        guide: Guide,
        preferences: Preferences,
        voice: Voice,
        seating: Seating,
        turns: Turns,
        voice_offer: VoiceOffer,
    ) -> None:
        self._voice_offer = voice_offer
        self._seating, self._turns = seating, turns
        self._window, self._screens, self._guide = window, window.screens, guide
        self._preferences, self._voice = preferences, voice

    def handlers(self) -> Handlers:
        return {
            Action.LARGER: partial(self._zoom, larger=True),
            Action.SMALLER: partial(self._zoom, larger=False),
            Action.FULL_SCREEN: self._full_screen,
            Action.CHILD_LOCK: self._toggle_lock,
            Action.CHANGE_SPEAKER: self._guide.change_speaker,
            Action.SAY_IN_ROOM: self._toggle_cards_aloud,
            Action.SETTINGS: self._open_settings,
            Action.LANGUAGE: self._open_languages,
            Action.NATURAL_VOICE: lambda: self._screens.push(
                self._voices(self._voice_offer.languages)
            ),
            Action.GET_VOICE: self._get_a_voice,
        }

    def _zoom(self, *, larger: bool) -> None:
        person, now = self._seating.looker, self._window.way.text_size
        beyond = [size for size in options.TEXT_SIZES if (size > now if larger else size < now)]
        self._preferences.choose(person, text_size=(min if larger else max)(beyond, default=now))
        self._guide.answer(options.text_size(self._preferences, person).summary())

    def _full_screen(self) -> None:
        if self._preferences.device.child_lock:
            self._preferences.choose(child_lock=False)
        else:
            self._window.toggle_full_screen()

    def _toggle_lock(self) -> None:
        self._preferences.choose(child_lock=not self._preferences.device.child_lock)
        self._screens.back_to_root()
        self._guide.add(options.child_lock(self._preferences).summary())

    def _toggle_cards_aloud(self) -> None:
        option = options.cards_aloud(self._preferences, self._asker)
        option.choose(not option.value())
        self._guide.answer(joined([self._asker.name, option.summary()], ", "))

    @property
    def _asker(self) -> Person:
        """A by-ear player never has the screen, so they are known by their press."""
        seating, seat = self._seating, self._turns.presser
        by_ear = seat is not None and seating.ways[seat].is_by_ear
        return seating.people[seat] if seat is not None and by_ear else self._seating.looker

    def _open_settings(self) -> None:
        self._screens.push(SettingsScreen(self._preferences, self._voice, self._asker))

    def _open_languages(self) -> None:
        self._screens.push(Chooser(options.language(self._preferences)))

    def _get_a_voice(self) -> None:
        screen = self._voices([self._preferences.device.language])
        screen.get_the_best()
        self._screens.push(screen)

    def _voices(self, languages: list[str]) -> NaturalVoiceScreen:
        from oldmaid_qt.widgets.settings.natural_voice import NaturalVoiceScreen

        return NaturalVoiceScreen(self._preferences, self._voice, languages)
