"""All that one listener's table shows at one moment."""

from __future__ import annotations

from typing import NamedTuple

from oldmaid_qt.engine import Card, Dealt, Drew, PairsLaid, TurnBegan
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, Text, translate
from oldmaid_qt.narration.answers import taken_from_you
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.narration.toys import TOYS, Toy
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.state import Played, Showing, State
from oldmaid_qt.view import cards
from oldmaid_qt.view.buttons import Moment, Spot, TableButton, To, buttons_for
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.seats import Seat, actor, gaze, holds_out, last_play, seats_on_show
from oldmaid_qt.view.signs import Sign, signs_for

#: Under a small picture of each card that you have lost since your last turn.
TAKEN = translate("Table", "Taken from you")
_MOST_IN_A_ROW = 7


class Row(NamedTuple):
    """Choosing a card asks for `action`, with the card's place."""

    name: Phrase
    slots: tuple[Slot, ...]
    action: Action
    is_awaited: bool = False  # The game is waiting for one of these cards.
    pointed: int | None = None  # The place that a helping hand points at.


class TableView(NamedTuple):
    scene: Scene  # What this listener knows, from which a screen works out what has just moved.
    place: str
    is_little: bool
    is_held: bool  # The story waits for Go On.
    caption: Text
    caption_aloud: Text  # For a screen reader. A secret is only in `caption`.
    caption_is_story: bool
    middle: Row
    hand: Row
    open_hands: tuple[Row, ...]  # By seat, in a game with open hands.
    seats: tuple[Seat, ...]  # Everyone, by seat.
    buttons: tuple[TableButton, ...]
    signs: tuple[Sign, ...]  # Beside the caption.
    toys: tuple[Toy, ...]
    played: Played | None
    called: int | None  # The seat that a whole table of children is waiting for.

    @property
    def awaited(self) -> Row | None:
        return next((row for row in (self.middle, self.hand) if row.is_awaited), None)

    @property
    def scenery(self) -> str:
        """A child would touch the things that are painted in a place, so toys replace them."""
        return f"{self.place}/bare" if self.toys else self.place

    @property
    def main_button(self) -> TableButton | None:
        """The one that moves the game on, if any."""
        return next((b for b in self.buttons if b.spot in (Spot.AFTER, Spot.CENTER)), None)

    @property
    def friends(self) -> list[Seat]:
        """Those who sit behind the table, from the left."""
        return [self.seats[seat] for seat in seats_on_show(self.scene)]

    @property
    def you(self) -> Seat | None:
        return None if self.scene.is_public else self.seats[self.scene.view.seat]

    @property
    def watched(self) -> int | None:
        """The seat that the middle of the table belongs to."""
        giver = holds_out(self.scene)
        return actor(self.scene) if giver is None else giver

    @property
    def giver(self) -> Seat | None:
        """Whose cards were last in play."""
        match event := last_play(self.scene):
            case TurnBegan() | Drew():
                return self.seats[event.giver]
            case PairsLaid():
                return self.seats[event.seat]
        return self.seats[event.dealer] if event else None

    @property
    def taker(self) -> Seat | None:
        event = last_play(self.scene)
        return self.seats[event.taker] if isinstance(event, TurnBegan | Drew) else None

    @property
    def lost(self) -> list[tuple[Seat, Card]]:
        """Who has taken which card from you since your last turn. A small child is spared this."""
        lost = () if self.is_little else self.scene.lost_cards
        return [(self.seats[taker], card) for taker, card in lost]

    @property
    def lost_words(self) -> Phrase:
        return TAKEN if self.scene.is_secret and self.lost else taken_from_you(self.scene)

    @property
    def is_dealing(self) -> bool:
        """Your hand is at its largest then, and the middle of the table is empty."""
        scene = self.scene
        is_first = isinstance(scene.event, Dealt) or scene.step is Step.PAIRING
        return is_first and len(scene.hand) > (_MOST_IN_A_ROW if scene.found else 0)

    @property
    def speakers(self) -> list[int]:
        """The seats that have a line of their own in the caption."""
        animals = {passage.speaker for passage in self.caption.passages}
        # Two people may have one animal, and then neither is shown to speak for the other.
        kinds = [seat.player.animal for seat in self.seats]
        return [n for n, kind in enumerate(kinds) if kind in animals and kinds.count(kind) == 1]

    @property
    def scanned_cards(self) -> range:
        """The places in the awaited row at which a switch stops."""
        row = None if self.is_held else self.awaited
        if row and row.pointed is not None:
            return range(row.pointed, row.pointed + 1)
        any_will_do = self.scene.step is Step.OFFERING
        return range(0 if row is None else 1 if any_will_do else len(row.slots))

    def touch_of(self, seat: Seat) -> Action:
        """What a touch of a player asks for."""
        if not self.is_little:
            return Action.SAY_PLAYER
        return Action.DRESS if isinstance(seat.player, Person) else Action.GREET

    def faces(self, looked_at: int | None, toward: str = "down") -> dict[int, str]:
        """Each seat's expression. The giver looks `toward` the card `looked_at`, or giggles."""
        scene = self.scene
        faces = {
            s.number: gaze(scene, s.number) if s.mood == "calm" else s.mood for s in self.seats
        }
        faces |= dict.fromkeys(self.speakers, "talk" if self.caption_is_story else "happy")
        if (giver := holds_out(scene)) is not None and looked_at is not None:
            is_deadpan = scene.giggles is not None and toward == "down"
            calm = "straight" if is_deadpan else toward
            faces[giver] = "giggle" if looked_at in (scene.giggles or ()) else calm
        return faces


def table_view(showing: Showing, *, on_a_phone: bool = False) -> TableView:
    assert showing.game is not None
    game, scene, moment = showing.game, showing.game.scene, Moment(showing.game, showing.paused)
    is_little = game.is_little and game.state is not State.CURTAIN
    to = (To.CHILDREN if is_little else To.READERS) & (To.PHONES if on_a_phone else ~To.PHONES)

    def row(name: Phrase, slots: tuple[Slot, ...], action: Action, awaited_in: State) -> Row:
        is_awaited = game.state is awaited_in
        return Row(name, slots, action, is_awaited, game.pointed if is_awaited else None)

    def with_its_toy(button: TableButton) -> TableButton:
        toy, mood, _ = showing.played or Played(TOYS[game.place][0], "calm", 0)
        is_for_toys = button.action is Action.PLAY_WITH_TOY
        return button._replace(art=f"toys/{toy.name}", mood=mood) if is_for_toys else button

    middle = cards.middle_cards(scene)
    if on_a_phone and game.state is not State.YOUR_TURN:  # Another's choice would invite a tap.
        middle = tuple(slot for slot in middle if not slot.numbered)
    return TableView(
        scene,
        game.place,
        is_little,
        moment.is_held,
        showing.caption,
        showing.caption_aloud,
        showing.caption_is_story,
        row(cards.middle_name(scene), middle, Action.TAKE, State.YOUR_TURN),
        row(cards.hand_name(scene), cards.own_cards(scene), Action.TOUCH_OWN_CARD, State.HANDS_ON),
        tuple(
            Row(cards.cards_of(scene, seat), cards.open_cards(scene, seat), Action.SAY_PLAYER)
            for seat in range(len(scene.open_hands))
        ),
        tuple(Seat.of(scene, seat) for seat in range(scene.view.players)),
        tuple(map(with_its_toy, buttons_for(moment, to))),
        signs_for(game) if is_little and not moment.is_held else (),
        TOYS[game.place] if is_little else (),
        showing.played,
        game.chooser if is_little and scene.is_shared else None,
    )
