"""Where a child picks their animal, their friends and a place. It needs no reading."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase, fill, live, said_by, translate
from oldmaid_qt.narration.characters import OWN_LINES
from oldmaid_qt.people.animals import ANIMALS, KINDS
from oldmaid_qt.people.players import Person, Player
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.table.setup import FRIENDS, Setup
from oldmaid_qt.view.seats import YOU
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint import posters
from oldmaid_qt.widgets.paint.figures import HEIGHT, RAISED, RESTING, Figure, draw_tag
from oldmaid_qt.widgets.paint.look import Look, look_of
from oldmaid_qt.widgets.paint.scenery import draw_place, on_scenery
from oldmaid_qt.widgets.paint.shapes import (
    RING,
    draw_badge,
    draw_panel,
    draw_ring,
    inset,
    smooth_painter,
)
from oldmaid_qt.widgets.settings.deck_choice import PICTURES_ON_CARDS, DeckPicker

_PLACES: dict[str, Phrase] = {
    #: A place to play in.
    "kitchen": translate("Playroom", "The kitchen"),
    #: A place to play in.
    "garden": translate("Playroom", "The garden"),
    #: A place to play in.
    "beach": translate("Playroom", "The beach"),
    #: A place to play in.
    "moon": translate("Playroom", "The moon"),
}
_SMALL, _LARGE, _DECK = 76, 128, 170


class PlayroomScreen(Screen):
    """At a table of several people, who plays is set on the Family screen."""

    title = COMMANDS[Action.PLAYROOM].words
    for_a_child = True
    widest = 1100

    def __init__(
        self, preferences: Preferences, shelf: DeckLibrary, *, picks_animals: bool
    ) -> None:
        super().__init__()
        self._preferences, self._table_edge = preferences, 0
        #: The button that leads from picking friends to the game.
        play = translate("Playroom", "Play")
        self.play = RoundButton(
            self.sheet, "icons/play", play, self.asks(Action.PLAY_WITH_FRIENDS), primary=True
        )
        self._menu = RoundButton(
            self.sheet, "icons/menu", COMMANDS[Action.MENU].words, self.asks(Action.MENU)
        )
        self.deck = _DeckButton(self, preferences, shelf)
        seats = (1, 0, *range(2, FRIENDS + 1)) if picks_animals else ()  # The child in the middle.
        self.animals = {seat: _AnimalButton(self, seat) for seat in seats}
        self.places = {name: _PlaceButton(self, name, preferences) for name in _PLACES}
        little = [person for person in preferences.people.now.people if person.way == "little"]
        self._children = [
            Button(self.sheet, f"cast/{child.animal}", child.name, partial(self._be, child))
            for child in (little if picks_animals and len(little) > 1 else ())
        ]

    @property
    def look(self) -> Look:
        return on_scenery(super().look.tight())

    @property
    def players(self) -> tuple[Player, ...]:
        preferences = self._preferences
        return Setup.for_little_ones(preferences.game, preferences.people.now.child).players

    def first_focus(self) -> QWidget:
        return self.play

    def next_animal(self, seat: int) -> None:
        animals = [player.animal for player in self.players]
        start = ANIMALS.index(animals[seat])
        animal = next(a for a in (*ANIMALS[start:], *ANIMALS) if a not in animals)
        animals[seat] = animal
        own = {} if seat else {"own_animal": animal}
        self._preferences.choose(friends=" ".join(animals[1:]), **own)
        self.refresh()
        self.message_shown.emit(said_by(animal, OWN_LINES[animal]))

    def _be(self, child: Person) -> None:
        self._preferences.people.remember_alone(child)
        self._preferences.choose(own_animal="")
        self.refresh()

    def arrange(self, column: Column) -> None:
        look, width = column.look, column.width
        small, large, top = look.px(_SMALL), look.px(_LARGE), column.y
        cell = min(width // len(self.places), column.room * 2 // 5)
        picture = (cell - 2 * look.px(RING)) * 9 // 16 + 2 * look.px(RING)
        below = picture + large + column.grid_height(self._children, 180)
        room = max(column.room_left - below, look.px(150))
        self._table_edge = top + room * 4 // 5
        column.put(self.play, (width - large) // 2, large, large, room + below - large)
        step = min((width - 2 * small) // max(1, len(self.animals)), room)
        for place, button in enumerate(self.animals.values()):
            left = (width - step * len(self.animals)) // 2 + place * step
            column.put(button, left, step, room)
        column.skip(room)
        for place, choice in enumerate(self.places.values()):
            column.put(choice, (width - cell * len(self.places)) // 2 + place * cell, cell, picture)
        column.skip(picture)
        column.grid(self._children, 180)
        column.skip(large)
        column.put(self.deck, 0, min(look.px(_DECK), (width - large) // 2), large, -large)
        column.put(self._menu, width - small, small, small, -small)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        place = self._preferences.game.place
        draw_place(painter, area, self.sheet.size(), place, self._table_edge, self.look)

    def refresh(self) -> None:
        super().refresh()
        self.sheet.update()


class _AnimalButton(Button):
    """Each press brings the next animal."""

    def __init__(self, room: PlayroomScreen, seat: int) -> None:
        self._room, self._seat = room, seat
        #: Says what a button does.
        detail = translate("Playroom", "Press for another animal.")
        effect = partial(room.next_animal, seat)
        super().__init__(room.sheet, None, live(self._words), effect, detail=detail)

    def _words(self) -> Phrase:
        player = self._room.players[self._seat]
        return fill("{name}: {animal}", name=self._name, animal=KINDS[player.animal])

    @property
    def _name(self) -> Phrase:
        player = self._room.players[self._seat]
        is_nameless = isinstance(player, Person) and not player.typed_name
        return YOU if is_nameless else player.name

    def paintEvent(self, event: QPaintEvent) -> None:
        look, is_yours = look_of(self), self._seat == 0
        box, tag = inset(self.rect(), look.px(RING)), min(look.text_px(28), self.height() // 5)
        scale = min(box.width() / 124, (box.height() - tag) / HEIGHT) * (1 if is_yours else 0.86)
        corner = QPointF(box.center().x() - 50 * scale, box.bottom() - tag - HEIGHT * scale)
        dim = look.theme.spotlight and not self.hasFocus()
        figure = Figure(self._room.players[self._seat].animal, corner, scale, dim)
        with smooth_painter(self) as painter:
            if is_yours and not look.theme.spotlight:
                figure.draw_halo(painter, box.width(), look)
            figure.draw(painter, "happy" if is_yours else "calm", RAISED if is_yours else RESTING)
            draw_badge(painter, figure.box(76, 118, 30, 30), "icons/again", look)
            name = QRectF(box.x(), box.bottom() - tag, box.width(), tag)
            draw_tag(painter, name, look.shown(self._name), look, 18)
            if self.hasFocus():
                draw_ring(painter, box, look.px(18), look)


class _DeckButton(Button):
    def __init__(self, room: PlayroomScreen, preferences: Preferences, shelf: DeckLibrary) -> None:
        def pick() -> None:
            room.open(DeckPicker(preferences, shelf))

        super().__init__(room.sheet, None, PICTURES_ON_CARDS, pick)
        self._shelf, self.detail = shelf, live(lambda: shelf.chosen.title)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        box = inset(self.rect(), look.px(RING))
        size = box.height() * 0.32
        with smooth_painter(self) as painter:
            posters.deck(self._shelf.chosen, painter, box, look)
            badge = QRectF(box.right() - size, box.bottom() - size, size, size)
            draw_badge(painter, badge, "icons/again", look)
            if self.hasFocus():
                draw_ring(painter, box, look.px(18), look)


class _PlaceButton(Button):
    def __init__(self, room: PlayroomScreen, name: str, preferences: Preferences) -> None:
        def choose() -> None:
            preferences.choose(place=name)
            room.refresh()

        super().__init__(room.sheet, f"places/{name}", _PLACES[name], choose)
        self.make_checkable(lambda: preferences.game.place == name, one_of_many=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        box, radius, shape = inset(self.rect(), look.px(RING)), look.px(14), QPainterPath()
        shape.addRoundedRect(inset(box, 1), radius, radius)
        with smooth_painter(self) as painter:
            painter.setClipPath(shape)
            # The top left quarter says most about a place.
            zoomed = QRectF(box.topLeft(), box.size() * 1.9)
            self._draw_picture(painter, zoomed, look.theme.text, look)
            painter.setClipping(False)
            draw_panel(painter, box, radius, None, look.theme.text, look.px(3))
            if self.isChecked():
                size = box.height() * 0.42
                mark = QRectF(box.right() - size * 1.1, box.bottom() - size * 1.1, size, size)
                draw_badge(painter, mark, "icons/check", look)
            if self.hasFocus():
                draw_ring(painter, box, radius, look)
