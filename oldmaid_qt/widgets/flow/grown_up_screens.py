"""Fills the grown-ups' pages with their options."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from oldmaid_qt.drawing.fonts import can_show
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Language, live
from oldmaid_qt.options import computer, game, groups, pressing, senses
from oldmaid_qt.options.everyone import Everyone
from oldmaid_qt.options.person import options_for
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.people.household import MOST_PEOPLE
from oldmaid_qt.people.players import Person
from oldmaid_qt.speech.output import Cue
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.decks.decks_page import DecksPage
from oldmaid_qt.widgets.flow.parts import Parts
from oldmaid_qt.widgets.grown_ups.file_picker import FilePicker
from oldmaid_qt.widgets.grown_ups.group import GroupScreen
from oldmaid_qt.widgets.grown_ups.natural_voice import NaturalVoiceScreen, progress_of
from oldmaid_qt.widgets.grown_ups.page import Page, PageList, has_room_for_the_list
from oldmaid_qt.widgets.grown_ups.people_page import PeopleLinks, PeoplePage
from oldmaid_qt.widgets.grown_ups.person import PersonScreen

if TYPE_CHECKING:
    from oldmaid_qt.widgets.decks.workshop import Workshop

_TO_LOOK_MS = 200
_HELP = (
    Action.HOW_TO_PLAY,
    Action.PRACTICE,
    Action.KEYS,
    Action.CHECK_COMPUTER,
    Action.FULL_SCREEN,
)


class GrownUpScreens:
    def __init__(self, parts: Parts, picker: FilePicker) -> None:
        self._parts, self._picker = parts, picker
        self._window, self._host, self._voice = parts.window, parts.host, parts.voice
        self._preferences, self._people = parts.stores.preferences, parts.stores.people
        self._everyone = Everyone(parts.host.seating, self._preferences)
        self._new_group = groups.GroupEditor(self._people, None, self._language)
        self._pages = {
            "people": self._people_page,
            "game": self._game_page,
            "decks": self._decks_page,
            "sound": self._sound_page,
            "look": self._look_page,
            "limits": self._limits_page,
            "help": self._help_page,
        }

    @cached_property
    def workshop(self) -> Workshop:
        """It loads Pillow."""
        from oldmaid_qt.widgets.decks.workshop import Workshop

        parts = self._parts
        shelf, screens = parts.stores.shelf, self._window.screens
        return Workshop(screens, shelf, self._picker, parts.clock, parts.listen)

    def open(self, name: str = "") -> None:
        window = self._window
        if name or has_room_for_the_list(window.width(), window.look):
            window.screens.push(self.page(name or "people"))
        else:
            window.screens.push(PageList(self.page), in_place_of=(Page,))

    def page(self, name: str) -> Screen:
        return self._pages[name]()

    def add_person(self) -> None:
        household = self._people.now
        if len(household.people) < MOST_PEOPLE:
            person = Person.new(household.next_animal, household.group)
            self._window.screens.push(self.person(person))
        else:
            self._parts.presenter.guide.answer(groups.TOO_MANY)

    def person(self, person: Person) -> Screen:
        editor = PersonEditor(self._preferences, person, self._language)
        options = options_for(editor, self._voice, self._language, can_show)
        language = options.language._replace(then=self._offer_a_voice)
        return PersonScreen(editor, options._replace(language=language))

    def group(self, name: str | None) -> Screen:
        """What was typed for a new group is still there, if its screen was left by mistake."""
        if name is None:
            return GroupScreen(self._new_group)
        return GroupScreen(groups.GroupEditor(self._people, name, self._language))

    def groups(self) -> Screen:
        return Chooser(groups.present_group(self._people))

    def languages(self) -> Screen:
        option = computer.language(self._preferences, can_show)
        return Chooser(option._replace(then=self._offer_a_voice))

    def natural_voice(self, code: str = "") -> Screen:
        offer = self._parts.voice_offer
        return NaturalVoiceScreen(offer, [code] if code else offer.languages, self._picker)

    def _open_natural_voice(self, code: str) -> None:
        self._window.screens.push(self.natural_voice(code))

    def _offer_a_voice(self, code: str) -> None:
        if code and (offer := self._parts.voice_offer).takes_turn_for(code):
            self._window.screens.push(NaturalVoiceScreen(offer, [code], None))

    def _language(self) -> Language:
        return self._parts.presenter.game_language

    def _people_page(self) -> Page:
        links = PeopleLinks(lambda: self._people.now, self.person, self.group)
        return PeoplePage(self.page, groups.present_group(self._people), links)

    def _game_page(self) -> Page:
        def people() -> int:
            dealing = self._host.dealing
            return len(dealing.next.people_after(dealing.table.setup if dealing.table else None))

        page = Page("game", self.page, game.for_the_next_game(self._preferences, people))
        page.buttons = [page.button_for(a) for a in (Action.PLAY_AGAIN, Action.ASK_DEAL_NUMBER)]
        return page

    def _decks_page(self) -> Page:
        naming = game.second_language(self._preferences, can_show)
        shelf = self._parts.stores.shelf
        page = DecksPage(self.page, naming, shelf, lambda name: self.workshop.deck_screen(name))
        QTimer.singleShot(_TO_LOOK_MS, page, lambda: self.workshop)  # Before it is waited for.
        return page

    def _sound_page(self) -> Page:
        preferences, voice, offer = self._preferences, self._voice, self._parts.voice_offer
        voice.start()  # It has to be running to list its voices.
        options = [
            computer.volume(preferences),
            computer.sounds(preferences, lambda: self._parts.output.play_cue(Cue("pair"))),
            computer.who_speaks(preferences),
            *(
                computer.voice_for(c, preferences, voice, partial(self._open_natural_voice, c))
                for c in offer.languages[:5]
            ),
            computer.music(preferences),
        ]
        page = Page("sound", self.page, options)
        page.buttons = [page.button_for(action) for action in (Action.NATURAL_VOICE, Action.MUTE)]
        page.buttons[0].detail = live(lambda: progress_of(offer.fetcher))
        offer.fetcher.progressed.connect(page.refresh)
        offer.ended.connect(page.refresh)
        page.buttons[-1].make_checkable(lambda: self._parts.output.is_muted)
        own = [senses.speed(self._everyone), pressing.pace(self._everyone)]
        page.add_own(live(self._everyone.whose), own)
        return page

    def _look_page(self) -> Page:
        page = Page("look", self.page)
        page.least_width = 500
        page.add_own(live(self._everyone.whose), senses.seeing(self._everyone))
        return page

    def _limits_page(self) -> Page:
        options = [
            computer.child_lock(self._preferences),
            computer.more_games(self._host.allowance),
        ]
        page = Page("limits", self.page, options)
        page.least_width = 500
        return page

    def _help_page(self) -> Page:
        page = Page("help", self.page)
        page.buttons = [page.button_for(action) for action in (*_HELP, Action.QUIT)]
        return page
