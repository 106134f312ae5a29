"""Reads controllers through SDL. Importing this loads SDL, which is slow and may fail."""

from __future__ import annotations

import contextlib
import ctypes
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import sdl2

from oldmaid_qt.input.travel import Travel

_HINTS = {
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # SDL has no window to hold the focus.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    b"SDL_TIMER_RESOLUTION": b"0",  # Or Windows would wake every millisecond.
}

# In SDL's order. A switch is stored by its name, so none of these may change.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
    *("misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
# For each axis, the name of each way that it goes.
_STICK = {0: {"dpleft": -1, "dpright": 1}, 1: {"dpup": -1, "dpdown": 1}}
# Of a controller that SDL does not know, each may be half a stick, a trigger or a pedal.
_OTHER_AXES = {axis: {f"axis{axis}-": -1, f"axis{axis}+": 1} for axis in range(2, 6)}
_RAW_AXES = {**_STICK, **_OTHER_AXES}
_MAPPED_AXES = {
    **_STICK,
    sdl2.SDL_CONTROLLER_AXIS_RIGHTX: {"rightstickleft": -1, "rightstickright": 1},
    sdl2.SDL_CONTROLLER_AXIS_RIGHTY: {"rightstickup": -1, "rightstickdown": 1},
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT: {"lefttrigger": 1},
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT: {"righttrigger": 1},
}
_HAT = {
    "dpup": sdl2.SDL_HAT_UP,
    "dpdown": sdl2.SDL_HAT_DOWN,
    "dpleft": sdl2.SDL_HAT_LEFT,
    "dpright": sdl2.SDL_HAT_RIGHT,
}
_RAW_BUTTON_EVENTS = {sdl2.SDL_JOYBUTTONDOWN, sdl2.SDL_JOYBUTTONUP}
_RAW_EVENTS = {sdl2.SDL_JOYAXISMOTION, sdl2.SDL_JOYHATMOTION, *_RAW_BUTTON_EVENTS}
_MAPPED_EVENTS = {
    sdl2.SDL_CONTROLLERAXISMOTION,
    sdl2.SDL_CONTROLLERBUTTONDOWN,
    sdl2.SDL_CONTROLLERBUTTONUP,
}


class Change(NamedTuple):
    number: int
    name: str | None  # None when the controller is unplugged.
    is_down: bool = False


class _Reading(NamedTuple):
    """How far one part of a controller is pushed towards a name. Two parts may share a name."""

    part: str
    name: str
    amount: float


class Pads:
    """Every controller that is plugged in."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        self._tried: set[int] = set()

    @classmethod
    def open(cls) -> Pads | None:
        _keep_xinput_loaded()
        for hint in _HINTS.items():
            sdl2.SDL_SetHint(*hint)
        return cls() if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) == 0 else None

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._pads)

    def read(self) -> list[Change]:
        """What happened since the last time. Events keep a tap that began and ended between."""
        events = list(_events())
        places = range(sdl2.SDL_NumJoysticks())
        present = {sdl2.SDL_JoystickGetDeviceInstanceID(place): place for place in places}
        changes: list[Change] = []
        # Its last events are left unread: SDL makes some up, to put each axis back as it began.
        for number in self._pads.keys() - present.keys():
            changes += self._pads.pop(number).close()
        for event in events:
            if pad := self._pads.get(event.jbutton.which):  # Each kind has it in the same place.
                changes += pad.take(event)
        for pad in self._pads.values():
            changes += pad.take_mapped() + pad.note_poll()
        for number in present.keys() - self._tried:
            if pad := _Pad.open(present[number]):
                self._pads[pad.number] = pad
        self._tried = set(present)
        return changes

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)


def _keep_xinput_loaded() -> None:
    """SDL unloads it as it closes, and Wine's has a thread that may then still be running in it."""
    if sys.platform == "win32":
        with contextlib.suppress(OSError):
            ctypes.WinDLL("xinput1_4")


def _events() -> Iterator[Any]:
    while sdl2.SDL_PollEvent(event := sdl2.SDL_Event()):
        if event.type in _RAW_EVENTS or event.type in _MAPPED_EVENTS:
            yield event


class _Pad:
    """One controller. What is down when it is plugged in counts only after it has been let go."""

    def __init__(self, joystick: Any, controller: Any) -> None:
        self.number: int = sdl2.SDL_JoystickInstanceID(joystick)
        self._joystick, self._controller = joystick, controller
        self._travels: dict[tuple[str, str], Travel] = defaultdict(Travel)  # By part and name.
        self._held: set[str] = set()
        self._extra_buttons = _extra_buttons(joystick, controller) if controller else set()
        self._moved_axes: set[int] = set()
        self._mapped: list[_Reading] = []
        self._apply(self._mapped_state() if controller else self._raw_state(), at_rest=True)

    @classmethod
    def open(cls, place: int) -> _Pad | None:
        if controller := sdl2.SDL_IsGameController(place) and sdl2.SDL_GameControllerOpen(place):
            return cls(sdl2.SDL_GameControllerGetJoystick(controller), controller)
        joystick = sdl2.SDL_JoystickOpen(place)
        return cls(joystick, None) if joystick else None

    def take(self, event: Any) -> list[Change]:
        """A mapped event waits for the raw one that caused it, which SDL sends next."""
        if event.type in _MAPPED_EVENTS:
            self._mapped += _mapped_readings(event)
            return []
        at_rest = event.type == sdl2.SDL_JOYAXISMOTION and self._tells_its_rest(event.jaxis)
        is_extra = event.type in _RAW_BUTTON_EVENTS and event.jbutton.button in self._extra_buttons
        if self._controller and not is_extra:
            return self.take_mapped(at_rest)
        return self._apply(_raw_readings(event), at_rest)

    def take_mapped(self, at_rest: bool = False) -> list[Change]:
        readings, self._mapped = self._mapped, []
        return self._apply(readings, at_rest)

    def note_poll(self) -> list[Change]:
        for travel in self._travels.values():
            travel.note_poll()
        return self._changes()

    def close(self) -> list[Change]:
        if self._controller:
            sdl2.SDL_GameControllerClose(self._controller)
        else:
            sdl2.SDL_JoystickClose(self._joystick)
        return [Change(self.number, name) for name in (*sorted(self._held), None)]

    def _tells_its_rest(self, motion: Any) -> bool:
        """Many devices report only after they are opened. SDL passes it on at the first move."""
        if motion.axis in self._moved_axes:
            return False
        self._moved_axes.add(motion.axis)
        rest = ctypes.c_int16()
        sdl2.SDL_JoystickGetAxisInitialState(self._joystick, motion.axis, ctypes.byref(rest))
        return bool(motion.value == rest.value)

    def _apply(self, readings: list[_Reading], at_rest: bool) -> list[Change]:
        for part, name, amount in readings:
            travel = self._travels[part, name]
            is_a_pedal_let_go = travel.rests_pushed and name.startswith("axis")
            if at_rest:
                travel.rest_at(amount)
            elif not is_a_pedal_let_go:
                travel.move_to(amount)
        return self._changes()

    def _changes(self) -> list[Change]:
        now = {name for (_, name), travel in self._travels.items() if travel.is_pressed}
        before, self._held = self._held, now
        names = (*sorted(before - now), *sorted(now - before))
        return [Change(self.number, name, name in now) for name in names]

    def _mapped_state(self) -> list[_Reading]:
        readings = []
        for button in range(len(_BUTTONS)):
            is_down = sdl2.SDL_GameControllerGetButton(self._controller, button)
            readings += _mapped_button(button, is_down)
        for axis, ways in _MAPPED_AXES.items():
            readings += _axis(ways, sdl2.SDL_GameControllerGetAxis(self._controller, axis))
        return readings

    def _raw_state(self) -> list[_Reading]:
        readings = []
        for button in range(sdl2.SDL_JoystickNumButtons(self._joystick)):
            readings += _raw_button(button, sdl2.SDL_JoystickGetButton(self._joystick, button))
        for hat in range(sdl2.SDL_JoystickNumHats(self._joystick)):
            readings += _hat(hat, sdl2.SDL_JoystickGetHat(self._joystick, hat))
        for axis, ways in _RAW_AXES.items():  # One that it lacks reads as centred.
            readings += _axis(ways, sdl2.SDL_JoystickGetAxis(self._joystick, axis))
        return readings


def _extra_buttons(joystick: Any, controller: Any) -> set[int]:
    """Those that SDL's mapping of a controller leaves out."""
    mapped = re.findall(rb":b([0-9]+)", sdl2.SDL_GameControllerMapping(controller))
    return set(range(sdl2.SDL_JoystickNumButtons(joystick))) - set(map(int, mapped))


def _mapped_readings(event: Any) -> list[_Reading]:
    if event.type == sdl2.SDL_CONTROLLERAXISMOTION:
        return _axis(_MAPPED_AXES.get(event.caxis.axis, {}), event.caxis.value)
    return _mapped_button(event.cbutton.button, event.cbutton.state)


def _raw_readings(event: Any) -> list[_Reading]:
    if event.type == sdl2.SDL_JOYAXISMOTION:
        return _axis(_RAW_AXES.get(event.jaxis.axis, {}), event.jaxis.value)
    if event.type == sdl2.SDL_JOYHATMOTION:
        return _hat(event.jhat.hat, event.jhat.value)
    return _raw_button(event.jbutton.button, event.jbutton.state)


def _mapped_button(button: int, is_down: int) -> list[_Reading]:
    return [_Reading("button", _BUTTONS[button], is_down)] if button < len(_BUTTONS) else []


def _raw_button(button: int, is_down: int) -> list[_Reading]:
    return [_Reading("button", f"button{button}", is_down)]


def _hat(hat: int, position: int) -> list[_Reading]:
    return [_Reading(f"hat{hat}", name, bool(position & bit)) for name, bit in _HAT.items()]


def _axis(ways: dict[str, int], value: int) -> list[_Reading]:
    return [_Reading("axis", name, sign * value / 32767) for name, sign in ways.items()]
