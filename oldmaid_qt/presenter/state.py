"""Where a listener can be in a game. docs/architecture.md explains each state."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from oldmaid_qt.language.phrases import NOTHING, Language, Text
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.toys import Toy


class State(Enum):
    NO_GAME = auto()
    STORING = auto()
    TELLING = auto()
    BETWEEN_MOVES = auto()
    OTHERS_TURN = auto()
    CURTAIN = auto()
    YOUR_TURN = auto()
    HANDS_ON = auto()
    SKIPPING = auto()
    OVER = auto()

    @property
    def under_way(self) -> bool:
        return self not in (State.NO_GAME, State.OVER)

    @property
    def awaits_a_card(self) -> bool:
        return self in (State.YOUR_TURN, State.HANDS_ON)

    @property
    def calls_for_a_choice(self) -> bool:
        return self.awaits_a_card or self is State.CURTAIN

    @property
    def waits_for_the_disk(self) -> bool:
        return self in (State.STORING, State.SKIPPING)


_STORY_GOES_ON = frozenset(State) - {State.NO_GAME}

# Joining a table leads to TELLING from any state. These are all the other changes.
NEXT_STATES: dict[State, frozenset[State]] = {
    State.NO_GAME: frozenset(),
    State.TELLING: _STORY_GOES_ON,
    State.STORING: frozenset({State.TELLING, State.SKIPPING}),
    State.BETWEEN_MOVES: frozenset({State.TELLING, State.SKIPPING}),
    State.OTHERS_TURN: frozenset({State.TELLING}),
    State.CURTAIN: frozenset({State.YOUR_TURN, State.TELLING}),
    State.YOUR_TURN: frozenset({State.STORING, State.TELLING}),
    State.HANDS_ON: frozenset({State.TELLING}),
    State.SKIPPING: frozenset({State.OVER}),
    State.OVER: frozenset(),
}


class Hold(Enum):
    """Why the story stands still, whatever the state."""

    PAUSED = auto()
    AWAY = auto()  # Another screen or another window has the player.


class GameInView(NamedTuple):
    """Nothing in it gives a card that this listener may not know."""

    identity: object
    scene: Scene
    state: State
    place: str
    is_practice: bool = False
    on_phones: frozenset[int] = frozenset()
    deal: int | None = None  # It gives every hand, so with other people it waits for the end.
    can_skip: bool = False
    is_little: bool = False
    pointed: int | None = None  # The place that a helping hand points at.
    is_last: bool = False  # Of today's games.
    by_gaze: bool = False  # Someone here presses by looking, and needs a way to rest.

    @property
    def is_elsewhere(self) -> bool:
        """Whether one person plays it alone, on a phone."""
        return len(self.on_phones) == 1 and self.on_phones == self.scene.view.people

    @property
    def chooser(self) -> int | None:
        """The seat that is waited for."""
        view = self.scene.view
        if not self.state.calls_for_a_choice:
            return None
        return view.seat if self.state is State.HANDS_ON else view.turn

    def is_of(self, other: GameInView) -> bool:
        """Whether both are moments of one game. A replay is another."""
        return self.identity is other.identity


class Played(NamedTuple):
    """The toy that was touched last. After the game, it is the one that the ending holds."""

    toy: Toy
    mood: str  # One of the looks in its picture, or in the ending's.
    touches: int  # So that each touch is news.


class Showing(NamedTuple):
    """All that a screen is told. The caption is in the story's language."""

    language: Language
    game: GameInView | None = None
    caption: Text = NOTHING
    caption_is_story: bool = False  # And not an answer.
    paused: bool = False
    caption_aloud: Text = NOTHING  # For a screen reader. A secret is only in `caption`.
    played: Played | None = None
