"""The first screen. Tap who is playing, and then a game. It needs no reading."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.scenery import on_scenery
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, joined, live, translate
from oldmaid_qt.narration.places import PLACE_NAMES
from oldmaid_qt.narration.settings_words import group_name
from oldmaid_qt.narration.variants import LITTLE_ONES, name_at_home
from oldmaid_qt.people.animals import KINDS
from oldmaid_qt.people.household import MOST_PLAYING
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.view.home import GameOffer, HomeView
from oldmaid_qt.view.seats import YOU
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.caption import Caption
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.home import layout
from oldmaid_qt.widgets.home.buttons import (
    PersonButton,
    Standing,
    Swatch,
    Tile,
    draw_glimpse,
    draw_old_maid,
)
from oldmaid_qt.widgets.home.deck_picker import PICTURES_ON_CARDS
from oldmaid_qt.widgets.paint import posters
from oldmaid_qt.widgets.paint.scenery import draw_place

#: At the top of the first screen, above the family's animals.
_WHO = translate("Home", "Who is playing?")
#: At the top of the first screen, while nobody has a name.
_CHOOSE = translate("Home", "Choose a game.")
#: Said at the first start, before "Choose a game."
_ABOUT = translate("Home", "This is Old Maid, a card game.")
_WELCOME = joined([_ABOUT, _CHOOSE])
#: Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.
_KEYS = translate("Home", "Tab moves on, and Enter chooses.")
#: Under the name of a game that is not finished.
_CONTINUE = translate("Start", "Continue")
#: Says what a button does.
_ANOTHER_ANIMAL = translate("Playroom", "Press for another animal.")


class HomeScreen(Screen):
    title = GAME_TITLE
    for_a_child = True
    widest = 100_000

    def __init__(
        self, view: Callable[[], HomeView], guide: Guide, is_muted: Callable[[], bool]
    ) -> None:
        super().__init__()
        self._current_view, self._guide, self._is_muted = view, guide, is_muted
        self.view, sheet = view(), self.sheet
        self._has_seen_a_key = self._is_welcoming = False
        self._table_edge = 0
        self.caption = Caption(sheet, live(self._words))
        self._people: dict[str, PersonButton] = {}
        self._you = PersonButton(sheet, self.view.unnamed, YOU, self.asks(Action.NEXT_OWN_ANIMAL))
        self._you.detail = _ANOTHER_ANIMAL
        add = COMMANDS[Action.ADD_PERSON].words
        self._add = Standing(sheet, "icons/plus", add, self.asks(Action.ADD_PERSON))
        #: Under a plus sign, which adds a person.
        self._add.tag = translate("Home", "Add")
        self.games = [self._game_tile(place) for place in range(len(self.view.games))]
        rules = COMMANDS[Action.HOW_TO_PLAY].words
        self._rules = Tile(sheet, draw_old_maid, rules, self.asks(Action.HOW_TO_PLAY))
        self._place, self._deck = self._place_swatch(), self._deck_swatch()
        self._friends: list[Swatch] = []
        self._group = RoundButton(
            sheet,
            "icons/people",
            live(lambda: group_name(self.view.group or "")),
            self.asks(Action.PICK_GROUP),
        )
        self._globe, self._mute, self._grown_ups = (
            self.round_button_for(action)
            for action in (Action.LANGUAGE, Action.MUTE, Action.GROWN_UPS)
        )
        self._mute.make_checkable(is_muted)

    @property
    def look(self) -> Look:
        return on_scenery(super().look.tight())

    def first_focus(self) -> QWidget:
        return next(tile for tile in self.games if tile.primary)

    def introduction(self) -> Phrase:
        return NOTHING if self._is_welcoming else joined([self.title, self._words()], ", ")

    def entered(self) -> None:
        self._is_welcoming = self.view.is_first_start and self._guide.read_once(_WELCOME)

    def note_key(self) -> None:
        def tell() -> None:
            if self.isVisible():  # The key may have led elsewhere.
                self._guide.read_once(_KEYS)

        if self.view.is_first_start and not self._has_seen_a_key:
            self._has_seen_a_key = True
            self.refresh()
            self.after_the_focus_is_named(tell)

    def _words(self) -> Phrase:
        if self._has_seen_a_key and self.view.is_first_start:
            return _KEYS
        return _WHO if self.view.people else _CHOOSE

    def _game_tile(self, place: int) -> Tile:
        def offer() -> GameOffer:
            return self.view.games[place]

        def name() -> Phrase:
            is_little = offer().action is Action.LITTLE_ONES
            return LITTLE_ONES if is_little else name_at_home(offer().variant)

        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            if offer().action is Action.LITTLE_ONES:
                posters.deck(offer().deck, painter, box, look)
            else:
                posters.variant(painter, box, look._replace(deck=offer().deck), offer().variant)

        detail = live(lambda: _CONTINUE if offer().is_unfinished else NOTHING)
        return Tile(self.sheet, draw, live(name), self.asks(offer().action), detail=detail)

    def _place_swatch(self) -> Swatch:
        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            draw_glimpse(self.view.place, painter, box, look)

        name, press = live(lambda: PLACE_NAMES[self.view.place]), self.asks(Action.NEXT_PLACE)
        #: Says what a button does.
        detail = translate("Home", "Press for another place.")
        return Swatch(self.sheet, draw, name, press, detail=detail)

    def _deck_swatch(self) -> Swatch:
        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            posters.deck(self.view.deck, painter, box, look)

        press, detail = self.asks(Action.PICK_DECK), live(lambda: self.view.deck.title)
        return Swatch(self.sheet, draw, PICTURES_ON_CARDS, press, detail=detail)

    def _friend_swatches(self) -> list[Swatch]:
        for place, friend in enumerate(self.view.friends):
            if place == len(self._friends):
                press = self.asks(Action.NEXT_FRIEND, place)
                self._friends.append(Swatch(self.sheet, None, YOU, press, detail=_ANOTHER_ANIMAL))
            swatch = self._friends[place]
            swatch.picture = f"cast/{friend.animal}"
            swatch.words = fill("{name}: {animal}", name=friend.name, animal=KINDS[friend.animal])
        return self._friends[: len(self.view.friends)]

    def _person_button(self, person: Person) -> PersonButton:
        if person.id not in self._people:
            button = PersonButton(self.sheet, person, YOU, partial(self._toggle, person.id))
            button.make_checkable(lambda: person.id in self.view.playing)
            self._people[person.id] = button
        button = self._people[person.id]
        button.show_person(person)
        button.words, people = person.name, self.view.people
        is_the_rule = len(people) > MOST_PLAYING and person.way == people[0].way  # As in a class.
        button.shows_way = person.way != "read" and not is_the_rule
        return button

    def _toggle(self, person_id: str) -> None:
        """The focus would say the same."""
        button, before = self._people[person_id], self.view.playing
        self.requested.emit(Action.TOGGLE_PLAYER, person_id)
        if self.view.playing != before and not button.hasFocus():
            #: Said when a child's animal is touched on the first screen.
            plays = translate("Home", "{player} is playing!")
            #: Said when that animal is touched again.
            rests = translate("Home", "{player} is not playing now.")
            news = plays if person_id in self.view.playing else rests
            self.message_shown.emit(fill(news, player=button.words))

    def refresh(self) -> None:
        before, self.view = self.view, self._current_view()
        super().refresh()
        suggested = [[game.is_suggested for game in view.games] for view in (before, self.view)]
        if suggested[0] != suggested[1] and self.focusWidget() in self.games:
            self.first_focus().setFocus()
        self.sheet.update()

    def arrange(self, column: Column) -> None:
        view = self.view
        self._you.show_person(view.unnamed)
        for tile, offer in zip(self.games, view.games, strict=True):
            tile.primary, tile.is_unfinished = offer.is_suggested, offer.is_unfinished
        people: list[Button] = [*map(self._person_button, view.people)] or [self._you]
        swatches = [self._place, *self._friend_swatches(), self._deck]
        parts = layout.Parts(
            self.caption,
            bool(view.people),
            [*people, self._add],
            [*self.games, self._rules],
            [] if view.is_first_start else swatches,
            [self._globe, *[self._mute] * self._is_muted()],
            [*[self._group] * (view.group is not None), self._grown_ups],
        )
        self._table_edge = layout.arrange(column, parts)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        size, edge, look = self.sheet.size(), self._table_edge, self.look
        draw_place(painter, area, size, self.view.place, edge, look, marks_edge=bool(edge))
