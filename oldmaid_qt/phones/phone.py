"""One person's phone: a presenter whose screen and voice are at the far end of a connection."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.decks.deck import USUAL
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import NOTHING, Language, Phrase, joined, plain, translate
from oldmaid_qt.narration.answers import GOODBYE
from oldmaid_qt.narration.picture_rules import aim
from oldmaid_qt.narration.rulebook import differences
from oldmaid_qt.narration.variants import deal_words
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way
from oldmaid_qt.phones import messages
from oldmaid_qt.phones.choices import ROUTES, Choices, is_offered
from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.files import File, sound_path
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.notes import Notes
from oldmaid_qt.phones.output import PhoneOutput
from oldmaid_qt.phones.pictures import Part, Pictures
from oldmaid_qt.phones.presses import Presses
from oldmaid_qt.phones.stage import Stage
from oldmaid_qt.phones.visit import Visit
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.natural.listener import Listener
from oldmaid_qt.speech.natural.voices import NaturalVoices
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
    natural: NaturalVoices

    def choices_of(self, person: Person) -> Choices:
        preferences = self.preferences
        language = preferences.current(person).language or preferences.device.language
        return Choices.of(preferences.way_of(person), language, self.known.of(person).choices)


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
_USUAL_AIM = aim(Rules(), USUAL, maid_wins=False)


class Phone(QObject):
    """While it is away its presenter leaves the table, and on its return tells what it missed."""

    changed = Signal()  # Its connection, or who plays its seat.
    again_wanted = Signal()
    hat_wanted = Signal()

    def __init__(self, person: Person, home: Home, lent: dict[str, File]) -> None:
        super().__init__()
        self.person, self._home = person, home
        self.visit: Visit | None = None
        self.holder, self.has_joined = Holder.PHONE, False
        self.seat = 0
        self._table: Table | None = None
        self._told: int | None = None  # How many events it has heard to the end, if that is known.
        self._is_paused = self._says_goodbye = False
        self._notes = Notes()
        self._sent: Part | None = None
        self._choices = home.choices_of(person)
        self.pictures = Pictures(self._choices)
        self._stage = Stage(home.clock, self.show)
        natural = Listener(home.natural, home.preferences)
        recordings = home.preferences.people.recordings.path
        self._output = PhoneOutput(self._send_soon, home.clock, natural, recordings, lent)
        self.presenter = home.new_presenter(self._output, lambda _: self._language, self._way_of)
        self._presses = Presses(
            self.presenter, self._stage, self._move, self.again_wanted.emit, self.hat_wanted.emit
        )
        self.presenter.changed.connect(self.show)
        self.presenter.guide.fell_silent.connect(self.show)
        self.follow_settings()

    @property
    def connection(self) -> Connection | None:
        return self.visit.connection if self.visit else None

    @property
    def token(self) -> str:
        return self._home.known.of(self.person).token

    @property
    def has_more_to_tell(self) -> bool:
        return self.presenter.state.under_way or self.presenter.is_telling

    @property
    def panels(self) -> tuple[str, ...]:
        """A small child has no Settings, and nobody has while the child lock is on."""
        preferences = self._home.preferences
        is_locked = (
            preferences.device.child_lock or preferences.way_of(self.person).style == "little"
        )
        return ("rules", "history") if is_locked else ("rules", "history", "settings")

    def sit_at(self, table: Table | None, seat: int = 0, *, is_resumed: bool = False) -> None:
        known = self._home.known
        if table is not self._table or table is None:
            self._told = None if is_resumed else 0
        if is_resumed and self._table is None and not self.visit:
            holders = {holder.name.lower(): holder for holder in Holder}
            self.holder = holders.get(known.of(self.person).holder, Holder.PHONE)
        self._table, self.seat, self._says_goodbye = table, seat, False
        self._notes.from_the_table = None
        self._notes.close()
        if table:
            known.note(self.person, holder=self.holder.name.lower())
        self.follow_settings()
        self._take_seat()

    def connect_to(self, visit: Visit) -> None:
        self.visit, self.has_joined, self._sent = visit, True, None
        self._notes.start_a_visit()
        self._stage.start_over()
        if self.holder is Holder.COMPUTER:  # One who plays at the screen may be busy there.
            self._note_holder(Holder.PHONE)
        if self._table and visit.game == self._home.known.now.games:
            self._told = min(visit.told, self._table.event_count)
        self._take_seat()
        self.changed.emit()

    def disconnect_from(self) -> None:
        self.visit = None
        self._stage.motions.stop()
        self.presenter.get_up()
        self.changed.emit()

    def release(self) -> None:
        """The seat is no longer that phone's, so a deal waits for another."""
        self.has_joined = False
        self.disconnect_from()

    def hand_to(self, holder: Holder) -> None:
        if holder is not self.holder:
            self._note_holder(holder)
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
        self._notes.from_the_table = note
        if note and self.visit:
            self.presenter.guide.add(note)
        self.show()

    def say_goodbye(self) -> None:
        """Until a grown-up allows more games."""
        self._says_goodbye = True
        self.presenter.guide.answer(GOODBYE)
        self.show()

    def follow_settings(self) -> None:
        self._choices = self._home.choices_of(self.person)
        way, table = self._way_of(self.person), self._table
        self.pictures = Pictures(self._choices)
        # The room plays the sounds for a table of readers.
        has_sounds = way.style == "little" or bool(table and table.setup.is_played_elsewhere)
        self._output.rate = way.rate
        self._output.loudness = self._home.preferences.device.sounds / 100 * has_sounds
        self.presenter.suit(self._choices.language, way)
        self.presenter.guide.language = self._language
        self._output.choose_route(ROUTES[self._choices.speech])
        self.show()

    def choose(self, name: str, value: str) -> None:
        may_choose = "settings" in self.panels and is_offered(name, value)
        if may_choose and getattr(self._choices, name) != value:
            was_little = self._choices.style == "little"
            self._home.known.choose(self.person, name, value)
            self.follow_settings()
            if was_little != (self._choices.style == "little"):  # A child's hand is not sorted.
                self._take_seat()

    def receive(self, message: Message) -> None:
        game, is_now = self.presenter.showing.game, message.get("moment") == self._moment
        was_storing = self._is_storing
        match message["type"]:
            case "act" if game and (is_now or Action[message["action"]] not in messages.MOVES):
                self._open("")
                self._presses.act(game, Action[message["action"]], message["target"])
            case "drop" if game and is_now:
                self._presses.drop(message)
            case "point" if game:
                self._presses.point(message["card"], says_it=self._way_of(self.person).switches > 0)
            case "spoken":
                is_the_last_try = self._output.spoken(message["id"], heard=not message["fault"])
                is_known = is_the_last_try or not message["fault"]
                if not (is_known and self._notes.note_voice(message["fault"])):
                    return  # The presenter has shown whatever comes next.
            case "open":
                self._open(message["panel"])
            case "choose":
                self.choose(message["name"], message["value"])
            case "dismiss":
                self._notes.close()
            case "return":
                self.hand_to(Holder.PHONE)
        # A move is shown once it is stored, and a picture now would only delay that.
        if was_storing or not self._is_storing:
            self.show()

    def show(self) -> None:
        if self.visit is None:
            return
        game, way = self.presenter.showing.game, self._way_of(self.person)
        if game is None and self._is_to_play and not self.visit.panel:
            return  # Its game is a moment away, and a waiting screen would only flash.
        if game and not (self.presenter.is_telling and self._output.route is Route.GAME):
            self._told = len(game.scene.view.events)
        picture = self._picture(self.visit, way) | {
            "moment": self._moment,
            "guard": way.guard_ms,
            "scan": way.scan_ms if way.switches else 0,
            "staysAwake": self.presenter.state is not State.OVER,
            "music": self._music,
        }
        if self._table and self._told is not None:
            picture |= {"game": self._home.known.now.games, "told": self._told}
        # The page has had its drawings, so the same picture again would have none.
        if picture != self._sent:
            self._sent = picture | (
                {"drawings": {}, "startsOver": False} if "drawings" in picture else {}
            )
            self.visit.connection.send(picture)

    def panel(self, name: str) -> Part | None:
        pictures, game = self.pictures, self.presenter.showing.game
        if name == "menu":
            moves = [
                pictures.button(
                    b.words,
                    b.icon,
                    {"type": "act", "action": b.action.name, "target": 0, "moment": self._moment},
                )
                for b in (self._stage.left_out if game else ())
            ]
            return pictures.menu(
                [*moves, *map(pictures.opener, self.panels), pictures.not_me(self.person)]
            )
        if name not in self.panels:
            return None
        if name == "rules":
            setup = self._table.setup if self._table else None
            return pictures.rules([*self._aim, *differences(setup.rules)] if setup else _USUAL_AIM)
        return (
            pictures.history(self.presenter.story if game else ())
            if name == "history"
            else pictures.settings()
        )

    @property
    def _language(self) -> Language:
        return catalogs.load(self._choices.language)

    @property
    def _is_storing(self) -> bool:
        return self.presenter.state is State.STORING

    @property
    def _is_to_play(self) -> bool:
        return self._table is not None and self.holder is Holder.PHONE and not self._is_paused

    @property
    def _why_no_cards(self) -> Phrase:
        is_held_up = self._is_paused and self._table and self.holder is Holder.PHONE
        return _PAUSED if is_held_up else _WHY_NO_CARDS[self.holder]

    @property
    def _moment(self) -> str:
        if (game := self.presenter.showing.game) is None:
            return ""
        scene, games = game.scene, self._home.known.now.games
        task = f".{scene.task.step.name}.{len(scene.found)}" if scene.task else ""
        return f"{games}.{len(scene.view.events)}{task}"

    @property
    def _aim(self) -> list[Phrase]:
        setup = self._table.setup if self._table else None
        return aim(setup.rules, setup.deck, maid_wins=setup.maid_wins) if setup else []

    @property
    def _music(self) -> Part | None:
        """For a small child who plays alone. After the game it plays to its end, and stops."""
        game, device = self.presenter.showing.game, self._home.preferences.device
        is_on = device.music and self._output.route is Route.GAME and not self._is_paused
        if not (is_on and game and game.is_little and game.is_elsewhere) or self._says_goodbye:
            return None
        path = sound_path(game.place, "music")
        return {"path": path, "volume": device.sounds / 100, "loops": game.state.under_way}

    def _way_of(self, person: Person) -> Way:
        way, choices = self._home.preferences.way_of(person), self._choices
        if person.id != self.person.id:
            return way
        way = way._replace(theme=choices.theme, text_size=int(choices.size), style=choices.style)
        return way._replace(cards="secret", dwell_ms=0)

    def _note_holder(self, holder: Holder) -> None:
        self.holder = holder
        self._home.known.note(self.person, holder=holder.name.lower())

    def _take_seat(self) -> None:
        table, told = self._table, self._told
        self.presenter.get_up()
        if self.visit and table and self._is_to_play:
            players = len(table.setup.players)
            if told is not None and told <= players and len(table.record.picks) < players:
                self._join(table)
            else:
                self._rejoin(table, told)
        elif self.visit:
            self.presenter.guide.answer(self._why_no_cards)
        self.show()

    def _join(self, table: Table) -> None:
        """A small child is shown the aim by the game itself."""
        is_little = self._choices.style == "little" or table.setup.little_ones
        is_a_newcomer = not (self._home.known.of(self.person).knows_the_aim or is_little)
        if is_a_newcomer:
            self._home.known.note(self.person, knows_the_aim=True)
            self._notes.show(joined(self._aim))
        self.presenter.join(table, [self.seat], opening=self._aim if is_a_newcomer else ())

    def _rejoin(self, table: Table, told: int | None) -> None:
        lines: list[str] = []
        self.presenter.narrated.connect(lines.append)
        self.presenter.rejoin(table, [self.seat], told=told)
        self.presenter.narrated.disconnect(lines.append)
        game = self.presenter.showing.game
        if game and not game.is_little and (missed := lines[1:-1]):  # The last is the caption.
            self._notes.show(plain(" ".join([lines[0], *missed])))

    def _open(self, panel: str) -> None:
        assert self.visit
        if panel == self.visit.panel:
            return
        self.visit.panel = panel
        self._stage.motions.stop()
        if panel == "rules" and self._aim and self._output.route is Route.GAME:
            self.presenter.guide.answer(joined(self._aim))

    def _move(self, action: Action, *target: Any) -> None:
        if self._is_paused:
            self.presenter.guide.answer(_PAUSED)
        else:
            self._notes.note_move(self._moment)
            self.presenter.act(action, *target)

    def _send_soon(self, message: Message) -> None:
        """A sentence or a sound goes with the picture that follows it."""
        if self.visit:
            self.visit.connection.send_soon(message)

    def _picture(self, visit: Visit, way: Way) -> Part:
        pictures, showing = self.pictures, self.presenter.showing
        if panel := self.panel(visit.panel):
            return panel
        if showing.game is None:
            back = [pictures.button(_PLAY_HERE, "phone", {"type": "return"}, is_main=True)]
            buttons = [*back * (self.holder is not Holder.PHONE), pictures.opener("menu")]
            return pictures.waiting(self._why_no_cards, self.person.face, buttons=buttons)
        if self._says_goodbye and showing.game.is_last:
            return pictures.waiting(GOODBYE)
        is_told_the_deal = showing.game.state is State.OVER and not showing.game.is_little
        note = self._notes.at(self._moment) or (is_told_the_deal and deal_words(showing.game.deal))
        return self._stage.picture(
            showing, pictures, way, visit.size, pictures.shown(note or NOTHING), self._moment
        )
