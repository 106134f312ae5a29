"""A press of any device, and whether it is somebody's switch."""

from __future__ import annotations

import re
from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.way import Way

_CONTROLLER_BUTTONS = {
    "dpleft": Action.LEFT,
    "dpright": Action.RIGHT,
    "dpup": Action.UP,
    "dpdown": Action.DOWN,
    "rightstickleft": Action.LEFT,
    "rightstickright": Action.RIGHT,
    "rightstickup": Action.UP,
    "rightstickdown": Action.DOWN,
    "leftshoulder": Action.PREVIOUS_CONTROL,
    "rightshoulder": Action.NEXT_CONTROL,
    "b": Action.PAUSE,
    "x": Action.SAY_CARDS,
    "y": Action.HINT,
    "back": Action.SAY_AGAIN,
    "start": Action.MENU,
}
_OTHER_AXES = {"-": Action.LEFT, "+": Action.RIGHT}  # By a name's end, as in "axis2+".
# A helper needs these, whoever plays. The keys for volume and the like belong to the computer.
_COMMAND_KEYS = re.compile(r"Ctrl\+.*|F\d+|Esc|Tab|Backtab|Print|(Volume|Media|Monitor) .*")
_SPACE = "key:Space"


class Press(NamedTuple):
    """`action` and `target` are what it means to someone for whom it is no switch."""

    device: str  # key, mouse, tap, pad or gaze.
    button: str = ""
    action: Action | None = Action.CHOOSE
    target: int | None = None
    controller: int | None = None

    @classmethod
    def of_controller(cls, controller: int, button: str) -> Press:
        action = _CONTROLLER_BUTTONS.get(button) or _OTHER_AXES.get(button[-1], Action.CHOOSE)
        return cls("pad", button, action, None, controller)

    @property
    def name(self) -> str:
        """As a way stores a switch."""
        return f"{self.device}:{self.button}"

    @property
    def points(self) -> bool:
        return self.device in ("mouse", "tap", "gaze")

    def is_chosen_by(self, way: Way) -> bool:
        return self.name in (way.switch or _SPACE, way.second_switch)[: way.switches]

    def is_the_stepping_switch_of(self, way: Way) -> bool:
        return way.switches == 2 and self.name == (way.switch or _SPACE)

    def is_a_switch_for(self, way: Way, *, in_a_game: bool) -> bool:
        """Until one is chosen, nearly any press is. Outside a game, keys keep their meaning."""
        if not way.switches or self.device == "gaze":
            return False
        if self.is_chosen_by(way):
            return True
        if way.switches == 2:
            return not way.second_switch and self.action is Action.CHOOSE and not self.points
        if way.switch and not (self.device == "pad" and way.switch.startswith("pad:")):
            return False
        is_a_command = self.device == "key" and _COMMAND_KEYS.fullmatch(self.button)
        return not is_a_command and (in_a_game or self.action in (None, Action.CHOOSE))
