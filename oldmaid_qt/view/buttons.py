"""Every button of a game: when it is offered, to whom, and where it would like to be."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, Flag, auto
from typing import NamedTuple

from oldmaid_qt.input.actions import QUESTIONS, Action
from oldmaid_qt.input.commands import COMMANDS, PLAY_AGAIN
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.narration.variants import LITTLE_ONES
from oldmaid_qt.presenter.state import GameInView, State

#: A button after the game, and the heading of its screen.
ALL_HANDS = translate("Ending", "Show All Hands")
#: The button after the last game that a grown-up has allowed, and the screen that it opens.
GOODBYE = translate("Goodbye", "Goodbye")
#: A button for a child who is safe. It leads to the ending without waiting for the others.
_PARTY = translate("Stage", "Party Time")
#: The button that lifts the curtain: "I'm Mia. Show my cards".
_LIFT = translate("Curtain", "I'm {player}. Show my cards")
_HARMLESS = (Action.SAY_AGAIN, Action.SAY_OLDER, Action.SAY_NEWER, Action.PLAY_WITH_TOY)


class To(Flag):
    """Who is offered a button. A small child's window and phone have fewer than the others."""

    WINDOW = auto()
    PHONE = auto()
    CHILDS_WINDOW = auto()
    CHILDS_PHONE = auto()
    READERS = WINDOW | PHONE
    CHILDREN = CHILDS_WINDOW | CHILDS_PHONE
    PHONES = PHONE | CHILDS_PHONE
    ALL = READERS | CHILDREN


class Spot(Enum):
    """A button whose spot is taken goes to the bar. One that the bar cannot hold is in the Menu."""

    BAR = auto()  # Beside the sentence.
    BEFORE = auto()  # At either end of the middle row.
    AFTER = auto()
    CENTER = auto()  # Where your hand was, or under a picture.


class TableButton(NamedTuple):
    action: Action
    words: Phrase
    icon: str
    spot: Spot = Spot.BAR
    is_main: bool = False  # It is the thing to do now.
    is_needed: bool = False  # The sentence makes room for it.
    art: str = ""  # A picture in place of the icon,
    mood: str = "calm"  # and which of its looks.


class Moment(NamedTuple):
    game: GameInView
    is_paused: bool = False

    @property
    def is_held(self) -> bool:
        return self.is_paused or self.game.state is State.BETWEEN_MOVES


def _always(moment: Moment) -> bool:
    return True


def _at_the_table(moment: Moment) -> bool:
    return moment.game.state not in (State.CURTAIN, State.OVER)


def _at_the_curtain(moment: Moment) -> bool:
    return moment.game.state is State.CURTAIN


def _under_way(moment: Moment) -> bool:
    return moment.game.state.under_way


def _over(moment: Moment) -> bool:
    return moment.game.state is State.OVER


def _may_play_on(moment: Moment) -> bool:
    return _over(moment) and not moment.game.is_last


def _all_over(moment: Moment) -> bool:
    return _over(moment) and moment.game.is_last


def _awaits_a_card(moment: Moment) -> bool:
    return moment.game.state.awaits_a_card and not moment.is_held


def _can_skip(moment: Moment) -> bool:
    return _at_the_table(moment) and moment.game.can_skip


def _can_party(moment: Moment) -> bool:
    return _can_skip(moment) and not moment.is_paused


def _held(moment: Moment) -> bool:
    is_party_time = moment.game.is_little and _can_party(moment)
    return _at_the_table(moment) and moment.is_held and not is_party_time


def _can_mix(moment: Moment) -> bool:
    scene = moment.game.scene
    return scene.step is Step.OFFERING and len(scene.hand) > 1 and not moment.is_held


def _waits_for_phones(moment: Moment) -> bool:
    game = moment.game
    is_theirs = game.state is State.OTHERS_TURN or game.on_phones == game.scene.view.people
    return _at_the_table(moment) and is_theirs and not game.state.awaits_a_card


def _can_pick(moment: Moment) -> bool:
    return _at_the_table(moment) and not (moment.game.can_skip or _waits_for_phones(moment))


def _may_be_idle(moment: Moment) -> bool:
    return _at_the_table(moment) and (moment.game.can_skip or moment.game.scene.is_shared)


def _needs_a_pause(moment: Moment) -> bool:
    """For a teacher, and for eyes that need a rest."""
    return _at_the_table(moment) and (moment.game.scene.is_shared or moment.game.by_gaze)


def _lift(game: GameInView) -> Phrase:
    return game.scene.say(_LIFT, player=game.scene.name(game.scene.view.turn or 0))


def _again(game: GameInView) -> Phrase:
    return LITTLE_ONES if game.is_practice else PLAY_AGAIN


def _goodbye(game: GameInView) -> Phrase:
    return GOODBYE


class Offer(NamedTuple):
    """Its words and icon are those of its command, unless they are given."""

    action: Action
    when: Callable[[Moment], bool] = _at_the_table
    to: To = To.READERS
    spot: Spot = Spot.BAR
    is_main: bool = False
    is_needed: bool = False
    icon: str = ""
    words: Callable[[GameInView], Phrase] | None = None

    def button(self, game: GameInView) -> TableButton:
        words = self.words(game) if self.words else COMMANDS[self.action].words
        icon = self.icon or COMMANDS[self.action].icon
        is_needed = self.is_needed or self.is_main
        return TableButton(self.action, words, icon, self.spot, self.is_main, is_needed)


# Where room is short, the later ones give way.
OFFERS = [
    Offer(Action.GO_ON, _at_the_curtain, To.WINDOW, Spot.CENTER, True, icon="cards", words=_lift),
    Offer(Action.PLAY_AGAIN, _may_play_on, To.ALL, Spot.CENTER, True, icon="play", words=_again),
    Offer(Action.PLAY_AGAIN, _all_over, To.ALL, Spot.CENTER, True, icon="hand", words=_goodbye),
    Offer(Action.GO_ON, _held, To.ALL, Spot.AFTER, True),
    Offer(Action.SKIP_TO_END, _can_skip, To.READERS, Spot.CENTER, True),
    Offer(
        Action.SKIP_TO_END,
        _can_party,
        To.CHILDREN,
        Spot.CENTER,
        True,
        icon="party",
        words=lambda _: _PARTY,
    ),
    Offer(Action.MIX_CARDS, _can_mix, To.ALL, Spot.AFTER),
    Offer(Action.TAKE, _awaits_a_card, To.WINDOW, Spot.AFTER),
    Offer(Action.MENU, _always, To.READERS, is_needed=True),
    Offer(Action.HOME, _always, To.CHILDS_WINDOW, is_needed=True),
    Offer(Action.PAUSE, to=To.WINDOW, is_needed=True),
    Offer(Action.ALL_HANDS, _over, To.WINDOW, Spot.BEFORE, icon="eye", words=lambda _: ALL_HANDS),
    Offer(Action.REPLAY, _may_play_on, To.WINDOW, Spot.BEFORE),
    Offer(Action.HOME, _over, To.WINDOW, Spot.AFTER),
    Offer(Action.SAY_AGAIN, _always, To.CHILDREN, is_needed=True),
    Offer(Action.PAUSE, _needs_a_pause, To.CHILDS_WINDOW, is_needed=True),
    Offer(Action.PLAY_WITH_TOY, _may_be_idle, To.CHILDREN),
    Offer(Action.SAY_AGAIN, _always),
    Offer(Action.HINT),
    Offer(Action.PICK_FOR_ME, _can_pick, To.WINDOW, Spot.BEFORE),
    Offer(Action.PICK_FOR_ME, to=To.PHONE),
    Offer(Action.PHONES, _waits_for_phones, To.WINDOW | To.CHILDS_WINDOW, Spot.BEFORE),
    Offer(Action.LANGUAGE, _always, To.WINDOW),
    Offer(Action.HOW_TO_PLAY, _under_way, To.WINDOW),
    Offer(Action.ASK_DEAL_NUMBER, _may_play_on, To.WINDOW, Spot.AFTER),
]


def buttons_for(moment: Moment, to: To) -> tuple[TableButton, ...]:
    return tuple(o.button(moment.game) for o in OFFERS if o.to & to and o.when(moment))


def phone_actions() -> frozenset[Action]:
    return frozenset(offer.action for offer in OFFERS if offer.to & To.PHONES)


def is_a_question(action: Action) -> bool:
    """It changes nothing, so it may be asked at any time and any number of times."""
    return action in QUESTIONS or action in _HARMLESS
