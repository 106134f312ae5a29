"""How much of the story is told in one go, and where it stops."""

from typing import NamedTuple

from oldmaid_qt.engine import Drew, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.presenter.cues import actor
from oldmaid_qt.presenter.state import State
from oldmaid_qt.presenter.viewpoint import Viewpoint

_GAP_MS = {"step": 250, "slow": 900, "normal": 300, "fast": 60, "instant": 0}
_LITTLE_GAP_MS = 100
_LOOK_MS = 1500  # More time to see your own new card, where the voice must not name it.
_OWN_MOVE_MS, _FRIENDS_MOVE_MS = 700, 1200
A_WHOLE_GAME = 10_000


class Pacing(NamedTuple):
    """`by_reader` is for one that never tells when it has finished, and so can pace nothing."""

    pace: str
    by_reader: bool

    @property
    def at_once(self) -> bool:
        """Whether everything up to the next decision is one utterance."""
        return self.pace == "instant" or self.by_reader

    def gap_ms(self, view: Viewpoint) -> int:
        is_little = view.style() == "little" and self.pace == "normal"
        gap = _LITTLE_GAP_MS if is_little else _GAP_MS[self.pace]
        return gap + _LOOK_MS * view.has_an_unsaid_card

    def look_ms(self, view: Viewpoint) -> int | None:
        """How long a picture stays, if a lone child's next move can then begin under its words."""
        scene, coming = view.scene, view.upcoming
        if (
            self.pace not in ("normal", "fast")
            or scene.is_shared
            or not view.is_little(view.viewer)
        ):
            return None
        is_their_turn = isinstance(coming, TurnBegan) and scene.is_you(coming.taker)
        is_asked = isinstance(coming, TurnBegan) and view.does_by_hand(coming.giver, Step.OFFERING)
        if not (is_their_turn or is_asked or view.task_before(coming)):
            return None
        event = scene.event
        is_a_friends = isinstance(event, Drew | PairsLaid) and actor(event) != view.viewer
        return _FRIENDS_MOVE_MS if is_a_friends else _OWN_MOVE_MS

    def runs_on(self, view: Viewpoint) -> bool:
        """Whether the event just shown is told together with the next. A child cannot wait."""
        event = view.scene.event
        is_brief = isinstance(event, TurnBegan) or (
            isinstance(event, WentOut) and event.seat not in view.seats
        )
        return self.at_once or (is_brief and view.style() == "little" and self.pace != "step")

    def computer_moves(self, view: Viewpoint) -> int:
        """How many to ask the table for: about as many as will be told in one go."""
        if not self.at_once or self.pace == "step":
            return 1
        return A_WHOLE_GAME if self.pace == "instant" else _holders(view)

    def computer_moves_after_a_pick(self, view: Viewpoint) -> int:
        stops = not self.at_once or self.pace == "step" or view.uses_a_curtain
        return (
            0
            if stops or view.does_by_hand(view.viewer, Step.FINDING)
            else self.computer_moves(view)
        )

    def state_at(self, view: Viewpoint) -> State:
        if view.scene.view.loser is not None:
            return State.OVER
        if view.curtained:
            return State.CURTAIN
        if view.chooser is not None:
            return State.YOUR_TURN if view.chooser in view.seats else State.OTHERS_TURN
        between_moves = isinstance(view.upcoming, TurnBegan)
        return State.BETWEEN_MOVES if between_moves and self._waits(view) else State.TELLING

    def _waits(self, view: Viewpoint) -> bool:
        if self.pace == "step":
            return True
        draws = [event for event in view.untold_events if isinstance(event, Drew)]
        if view.uses_a_curtain:  # Or it would fall before the card was seen.
            return self.at_once and any(draw.taker == view.viewer for draw in draws)
        people_play = view.scene.view.people - set(view.scene.view.safe)
        if not self.by_reader or self.pace == "instant" or people_play or not view.seats:
            return False
        # Someone who is safe is told so, and then gets the rest a round at a time.
        just_safe = any(isinstance(e, WentOut) and e.seat in view.seats for e in view.untold_events)
        return just_safe or len(draws) >= _holders(view)


def _holders(view: Viewpoint) -> int:
    return sum(map(bool, view.scene.view.counts)) or view.scene.view.players
