"""A controller that exists only within SDL, and sends the events that a real one would."""

import platform
import sys

import pytest

needs_sdl = pytest.mark.skipif(
    sys.platform == "win32" and platform.machine() == "ARM64", reason="SDL has no wheel here"
)

AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
BUTTONS = 23  # More than SDL has names for.
HAT = {"dpup": 1, "dpright": 2, "dpdown": 4, "dpleft": 8}


class VirtualPad:
    """Make one once a Controllers is ready, and let SEARCH_MS pass before the first press.

    Each change is queued at once, and reported at the next poll. Closing the Controllers
    unplugs it. With no mapping it has "button0" to "button22", and a hat for the dp names.
    """

    def __init__(self, mapped=True):
        import sdl2  # Controllers has loaded it, without its warning.

        self._sdl, self._mapped, self._hat = sdl2, mapped, 0
        kind = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER if mapped else sdl2.SDL_JOYSTICK_TYPE_UNKNOWN
        place = sdl2.SDL_JoystickAttachVirtual(kind, len(AXES), BUTTONS, 0 if mapped else 1)
        assert place >= 0, sdl2.SDL_GetError()
        assert bool(sdl2.SDL_IsGameController(place)) == mapped
        self.number = sdl2.SDL_JoystickInstanceID(sdl2.SDL_JoystickOpen(place))

    def press(self, name):
        self._push(name, True)

    def release(self, name):
        self._push(name, False)

    def tilt(self, axis, value):
        """`axis` is a number or one of AXES. `value` is from -1 to 1; a trigger rests at -1."""
        assert -1 <= value <= 1
        axis = AXES.index(axis) if isinstance(axis, str) else axis
        self._set(self._sdl.SDL_JoystickSetVirtualAxis, axis, round(value * 32767))

    def unplug(self):
        sdl2 = self._sdl
        for place in range(sdl2.SDL_NumJoysticks()):
            if sdl2.SDL_JoystickGetDeviceInstanceID(place) == self.number:
                joystick = sdl2.SDL_JoystickFromInstanceID(self.number)
                assert sdl2.SDL_JoystickDetachVirtual(place) == 0, sdl2.SDL_GetError()
                sdl2.SDL_JoystickClose(joystick)
                return

    def _push(self, name, is_down):
        sdl2 = self._sdl
        if self._mapped and name in AXES:
            self.tilt(name, 1 if is_down else -1)
        elif self._mapped and not name.startswith("button"):
            button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
            self._set(sdl2.SDL_JoystickSetVirtualButton, button, is_down)
        elif name in HAT:
            self._hat = self._hat | HAT[name] if is_down else self._hat & ~HAT[name]
            self._set(sdl2.SDL_JoystickSetVirtualHat, 0, self._hat)
        else:
            self._set(sdl2.SDL_JoystickSetVirtualButton, int(name.removeprefix("button")), is_down)

    def _set(self, setter, which, value):
        sdl2 = self._sdl
        joystick = sdl2.SDL_JoystickFromInstanceID(self.number)
        assert setter(joystick, which, value) == 0, sdl2.SDL_GetError()
        sdl2.SDL_JoystickUpdate()
