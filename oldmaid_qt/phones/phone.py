"""One person's phone: a presenter whose screen and voice are at the far end of a connection."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language, Phrase, translate
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way
from oldmaid_qt.phones import messages
from oldmaid_qt.phones.choices import ROUTES, Choices, is_offered
from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.game_picture import GamePicture
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.output import PhoneOutput
from oldmaid_qt.phones.pictures import Part, Pictures
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Output, Route
from oldmaid_qt.storage.phones import KnownPhones
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.table.table import Table

NewPresenter = Callable[[Output, Callable[[str], Language], Callable[[Person], Way]], Presenter]


class Home(NamedTuple):
    """What the game hands to its phones."""

    known: KnownPhones
    preferences: Preferences
    clock: Clock
    new_presenter: NewPresenter


_WHY_NO_CARDS = {
    #: On a phone, before the deal.
    Holder.PHONE: translate("Phone", "You have a seat. The game begins when everyone is here."),
    #: On a phone whose seat was handed over.
    Holder.SCREEN: translate("Phone", "Your cards are on the computer's screen now."),
    #: On a phone whose seat was handed over.
    Holder.COMPUTER: translate("Phone", "The computer is playing your cards for now."),
}
#: A button on a phone whose seat was handed over.
_PLAY_HERE = translate("Phone", "Play on This Phone")
#: On a phone, while someone has paused the game at the computer.
_PAUSED = translate("Phone", "The game is paused at the computer.")


class Phone(QObject):
    """While it is away its presenter leaves the table, and on its return tells what it missed."""

    changed = Signal()  # Its connection, or who plays its seat.
    again_wanted = Signal()

    def __init__(self, person: Person, home: Home) -> None:
        super().__init__()
        self.person, self._home = person, home
        self.connection: Connection | None = None
        self.holder, self.has_joined = Holder.PHONE, False
        self.seat = 0
        self._table: Table | None = None
        self._told: int | None = None  # How many events it has heard to the end, if that is known.
        self._panel, self._is_paused = "", False
        self._note: Phrase | None = None
        self._sent: Part | None = None
        self._choices = self._chosen()
        self.pictures = Pictures(self._choices)
        self._output = PhoneOutput(self._send, home.clock)
        self.presenter = home.new_presenter(self._output, lambda _: self._language, self._way_of)
        self.presenter.changed.connect(self._show)
        self.presenter.guide.fell_silent.connect(self._show)
        self.follow_settings()

    @property
    def token(self) -> str:
        return self._home.known.of(self.person).token

    @property
    def has_more_to_tell(self) -> bool:
        return self.presenter.state.under_way or self.presenter.is_telling

    def sit_at(self, table: Table | None, seat: int = 0, *, is_resumed: bool = False) -> None:
        if table is not self._table or table is None:
            self._told = None if is_resumed else 0
        self._table, self.seat, self._panel, self._note = table, seat, "", None
        self.follow_settings()
        self._take_seat()

    def connect_to(self, connection: Connection, hello: Message) -> None:
        self.connection, self.has_joined = connection, True
        if self.holder is Holder.COMPUTER:  # One who plays at the screen may be busy there.
            self.holder = Holder.PHONE
        self._sent, self._panel = None, ""
        if self._table and hello["game"] == self._home.known.now.games:
            self._told = min(hello["told"], self._table.event_count)
        self._take_seat()
        self.changed.emit()

    def disconnect_from(self) -> None:
        self.connection = None
        self.presenter.get_up()
        self.changed.emit()

    def hand_to(self, holder: Holder) -> None:
        if holder is not self.holder:
            self.holder = holder
            self._take_seat()
            self.changed.emit()

    def pause(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self.presenter.act(Action.LEAVE_TABLE if is_paused else Action.RETURN_TO_TABLE)
            self.tell(_PAUSED if is_paused else None)
            if not is_paused and self.presenter.state is State.NO_GAME and self._table:
                self._take_seat()

    def tell(self, note: Phrase | None) -> None:
        """Show and say something from the table, until there is another note or a new game."""
        self._note = note
        if note and self.connection:
            self.presenter.guide.add(note)
        self._show()

    def follow_settings(self) -> None:
        self._choices = self._chosen()
        way = self._way_of(self.person)
        self.pictures = Pictures(self._choices, motion=way.motion)
        self._output.rate = way.rate
        self.presenter.suit(self._choices.language, way)
        self.presenter.guide.language = self._language
        self._output.choose_route(ROUTES[self._choices.speech])
        self._show()

    def receive(self, message: Message) -> None:
        match message["type"]:
            case "act":
                self._act(Action[message["action"]], message["target"], message["moment"])
            case "spoken":
                self._output.spoken(message["id"], heard=message["heard"])
            case "open":
                self._panel = message["panel"]
                self._show()
            case "choose" if is_offered(message["name"], message["value"]):
                self._choose(message["name"], message["value"])
            case "return":
                self.hand_to(Holder.PHONE)

    @property
    def _language(self) -> Language:
        return catalogs.load(self._choices.language)

    @property
    def _why_no_cards(self) -> Phrase:
        is_held_up = self._is_paused and self._table and self.holder is Holder.PHONE
        return _PAUSED if is_held_up else _WHY_NO_CARDS[self.holder]

    @property
    def _moment(self) -> str:
        if (game := self.presenter.showing.game) is None:
            return ""
        scene, games = game.scene, self._home.known.now.games
        task = (
            f".{scene.task.step.name}.{len(scene.found)}.{scene.task.chosen}" if scene.task else ""
        )
        return f"{games}.{len(scene.view.events)}{task}"

    def _chosen(self) -> Choices:
        preferences = self._home.preferences
        language = preferences.current(self.person).language or preferences.device.language
        chosen = self._home.known.of(self.person).choices
        return Choices.of(preferences.way_of(self.person), language, chosen)

    def _way_of(self, person: Person) -> Way:
        way = self._home.preferences.way_of(person)
        if person.id != self.person.id:
            return way
        return way._replace(style=self._choices.style, cards="secret", switches=0)

    def _choose(self, name: str, value: str) -> None:
        if getattr(self._choices, name) != value:
            was_little = self._choices.style == "little"
            self._home.known.choose(self.person, name, value)
            self.follow_settings()
            if was_little != (self._choices.style == "little"):  # A child's hand is not sorted.
                self._take_seat()

    def _take_seat(self) -> None:
        table, told = self._table, self._told
        self.presenter.get_up()
        if self.connection and table and self.holder is Holder.PHONE and not self._is_paused:
            players = len(table.setup.players)
            if told is not None and told <= players and len(table.record.picks) < players:
                self.presenter.join(table, [self.seat])
            else:
                self.presenter.rejoin(table, [self.seat], told=told)
        elif self.connection:
            self.presenter.guide.answer(self._why_no_cards)
        self._show()

    def _act(self, action: Action, target: int, moment: str) -> None:
        game = self.presenter.showing.game
        if game is None or (action in messages.MOVES and moment != self._moment):
            return
        if action in messages.MOVES and self._is_paused:
            self.presenter.guide.answer(_PAUSED)
        elif action is Action.PLAY_AGAIN:
            if game.state is State.OVER:
                self.again_wanted.emit()
        elif action not in messages.WITH_A_TARGET:
            self.presenter.act(action)
        elif action is not Action.SAY_PLAYER or target < len(game.scene.players):
            self.presenter.act(action, target)

    def _send(self, message: Message) -> None:
        if self.connection:
            self.connection.send(message)

    def _show(self) -> None:
        if self.connection is None:
            return
        game = self.presenter.showing.game
        if game and not (self.presenter.is_telling and self._output.route is Route.GAME):
            self._told = len(game.scene.view.events)
        picture = self._picture() | {
            "moment": self._moment,
            "guard": self._way_of(self.person).guard_ms,
        }
        if self._table and self._told is not None:
            picture |= {"game": self._home.known.now.games, "told": self._told}
        if picture != self._sent:
            self._sent = picture
            self._send(picture)

    def _picture(self) -> Part:
        pictures, showing = self.pictures, self.presenter.showing
        if self._panel == "settings":
            return pictures.settings()
        if self._panel == "history":
            return pictures.history(self.presenter.story if showing.game else ())
        if showing.game is None:
            back = pictures.button(_PLAY_HERE, "phone", {"type": "return"}, is_main=True)
            return pictures.waiting(
                self._why_no_cards,
                self.person.face,
                main=None if self.holder is Holder.PHONE else back,
                tools=[pictures.opener("settings")],
            )
        game = GamePicture(pictures, showing, self._moment)
        if showing.game.state is State.OVER:
            return game.ending(self._note)
        return game.table() | ({"note": pictures.shown(self._note)} if self._note else {})
