"""Controllers, through the real SDL."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from oldmaid_qt.input.controllers import POLL_MS, SEARCH_MS, Controllers
from tests.clock import FakeClock
from tests.input.virtual_pad import VirtualPad, needs_sdl

pytestmark = needs_sdl

DIRECTIONS = ["dpup", "dpdown", "dpleft", "dpright"]
MAPPED = [
    *("a", "b", "x", "y", "back", "start", "guide", "leftshoulder", "rightshoulder"),
    *("leftstick", "rightstick", "lefttrigger", "righttrigger", *DIRECTIONS),
    *("misc1", "paddle1", "paddle2", "paddle3", "paddle4", "button21"),
]
either_kind = pytest.mark.parametrize("mapped", [True, False], ids=["mapped", "unmapped"])


class Listener:
    def __init__(self, qtbot):
        self.clock, self._heard = FakeClock(), []
        self.controllers = controllers = Controllers(self.clock)
        controllers.pressed.connect(lambda number, name: self._heard.append((number, f"+{name}")))
        controllers.released.connect(lambda number, name: self._heard.append((number, f"-{name}")))
        controllers.unplugged.connect(lambda number: self._heard.append((number, "unplugged")))
        controllers.start()
        qtbot.waitUntil(lambda: controllers.is_ready, timeout=120_000)

    def plug_in(self, mapped=True):
        pad = VirtualPad(mapped)
        self.clock.advance(SEARCH_MS)
        return pad

    def hear(self, pad):
        """What is new from this pad. The computer may have real ones too."""
        self.clock.advance(POLL_MS)
        news = [what for number, what in self._heard if number == pad.number]
        self._heard = [entry for entry in self._heard if entry[0] != pad.number]
        return news


@pytest.fixture
def listener(qtbot):
    listener = Listener(qtbot)
    yield listener
    listener.controllers.close()


@pytest.mark.parametrize(
    ("mapped", "names"), [(True, MAPPED), (False, ["button0", "button1", "button14", *DIRECTIONS])]
)
def test_each_button_is_pressed_and_released_once_by_its_name(listener, qtbot, mapped, names):
    pad, heard = listener.plug_in(mapped), []
    for name in names:
        pad.press(name)
        assert listener.hear(pad) == [f"+{name}"]
        assert listener.hear(pad) == []
        pad.release(name)
        # SDL holds the guide button down for a moment.
        qtbot.waitUntil(lambda: bool(heard.extend(listener.hear(pad)) or heard), timeout=60_000)
        assert (heard.pop(), heard) == (f"-{name}", [])


@either_kind
def test_taps_between_two_polls_are_all_kept(listener, mapped):
    pad = listener.plug_in(mapped)
    for _ in range(2):
        pad.press("dpup")
        pad.release("dpup")
    assert listener.hear(pad) == ["+dpup", "-dpup"] * 2


@either_kind
@pytest.mark.parametrize(
    ("axis", "way", "name"),
    [(0, -1, "dpleft"), (0, 1, "dpright"), (1, -1, "dpup"), (1, 1, "dpdown")],
)
def test_a_trembling_stick_is_one_press(listener, mapped, axis, way, name):
    pad = listener.plug_in(mapped)
    for tilts, heard in (
        ((0.2, -0.2, 0.45, 0.1), []),
        ((0.55, 0.45, 0.6, 0.35, 1), [f"+{name}"]),
        ((0.25, 0.45, 0), [f"-{name}"]),
    ):
        for tilt in tilts:
            pad.tilt(axis, way * tilt)
        assert listener.hear(pad) == heard


@either_kind
def test_a_stick_flung_across_lets_go_before_it_presses(listener, mapped):
    pad = listener.plug_in(mapped)
    pad.tilt(0, 1)
    pad.tilt(0, -1)
    assert listener.hear(pad) == ["+dpright", "-dpright", "+dpleft"]


@either_kind
@pytest.mark.parametrize("rest", [0.25, 0.33, 0.42])
@pytest.mark.parametrize("push", [0.7, 1])
@pytest.mark.parametrize("at_plug_in", [False, True])
def test_every_push_counts_from_where_a_stick_rests(listener, mapped, rest, push, at_plug_in):
    pad = VirtualPad(mapped)
    pad.tilt(0, rest * at_plug_in)
    listener.clock.advance(SEARCH_MS)
    for way, name in [(1, "dpright")] * 3 + [(-1, "dpleft"), (1, "dpright")]:
        pad.tilt(0, way * push)
        assert listener.hear(pad) == [f"+{name}"]
        for tremble in (0, 0.03, -0.03) * 5:
            pad.tilt(0, rest + tremble)
            listener.clock.advance(POLL_MS)
        assert listener.hear(pad) == [f"-{name}"]


@either_kind
@pytest.mark.parametrize(("before", "push"), [(0, 1), (0.33, 0.6)])
def test_quick_pushes_count_from_a_third_of_the_way_over(listener, mapped, before, push):
    pad = VirtualPad(mapped)
    pad.tilt(0, before)
    listener.clock.advance(SEARCH_MS)
    for tilt in (push, 0.33) * 3:
        pad.tilt(0, tilt)
    assert listener.hear(pad) == ["+dpright", "-dpright"] * 3


@either_kind
def test_a_stick_that_is_held_just_over_half_way_stays_down(listener, mapped):
    pad = listener.plug_in(mapped)
    for tilt in (0.55, 0.45) * 20:
        pad.tilt(0, tilt)
        listener.clock.advance(5 * POLL_MS)
    assert listener.hear(pad) == ["+dpright"]


@pytest.mark.parametrize(
    ("mapped", "names"),
    [
        (True, ["rightstickleft", "rightstickright", "rightstickup", "rightstickdown"]),
        (False, ["axis2-", "axis2+", "axis3-", "axis3+"]),
    ],
)
def test_the_other_stick_has_names_of_its_own(listener, mapped, names):
    pad = listener.plug_in(mapped)
    for axis in ("rightx", "righty"):
        for tilt in (-1, 1, 0):
            pad.tilt(axis, tilt)
    assert listener.hear(pad) == [sign + name for name in names for sign in "+-"]


def test_letting_go_of_an_unknown_controllers_pedal_is_no_press(listener):
    pad = VirtualPad(mapped=False)
    pad.tilt(4, -1)
    listener.clock.advance(SEARCH_MS)
    for tilt in (1, -1) * 2:
        pad.tilt(4, tilt)
    assert listener.hear(pad) == ["+axis4+", "-axis4+"] * 2


@either_kind
def test_the_stick_and_the_pad_together_are_one_press(listener, mapped):
    pad = listener.plug_in(mapped)
    pad.press("dpleft")
    pad.tilt(0, -1)
    pad.release("dpleft")
    assert listener.hear(pad) == ["+dpleft"]
    pad.tilt(0, 0)
    assert listener.hear(pad) == ["-dpleft"]


@pytest.mark.parametrize(("mapped", "button"), [(True, "a"), (False, "button0")])
def test_what_is_down_at_plug_in_counts_only_after_it_is_let_go(listener, mapped, button):
    pad = VirtualPad(mapped)
    pad.tilt(0, -1)
    pad.press(button)
    listener.clock.advance(SEARCH_MS)
    pad.tilt(0, -0.9)
    pad.tilt(0, 0)
    pad.release(button)
    assert listener.hear(pad) == []
    pad.tilt(0, -1)
    pad.press(button)
    assert listener.hear(pad) == ["+dpleft", f"+{button}"]


@either_kind
def test_an_axis_whose_rest_is_told_after_plug_in_is_not_a_press(listener, mapped, monkeypatch):
    def rests_at_the_left(joystick, axis, rest):
        rest._obj.value = -32767

    pad = listener.plug_in(mapped)
    # A virtual pad cannot be late with its first report, as a real one is.
    monkeypatch.setattr("sdl2.SDL_JoystickGetAxisInitialState", rests_at_the_left)
    for tilt in (-1, -0.9, 0):
        pad.tilt(0, tilt)
    assert listener.hear(pad) == []
    pad.tilt(0, -1)
    assert listener.hear(pad) == ["+dpleft"]


@either_kind
def test_a_stuck_axis_does_not_block_the_same_way_on_the_pad(listener, mapped):
    pad = VirtualPad(mapped)
    pad.tilt(1, -1)
    listener.clock.advance(SEARCH_MS)
    pad.press("dpup")
    pad.release("dpup")
    assert listener.hear(pad) == ["+dpup", "-dpup"]


@either_kind
def test_unplugging_releases_what_was_held_and_leaves_the_others(listener, mapped):
    first, second = listener.plug_in(mapped), listener.plug_in(mapped)
    first.press("dpup")
    first.tilt(0, 1)
    second.press("dpdown")
    assert (listener.hear(first), listener.hear(second)) == (["+dpup", "+dpright"], ["+dpdown"])
    first.unplug()
    assert listener.hear(first) == ["-dpright", "-dpup", "unplugged"]
    third = listener.plug_in(mapped)
    second.release("dpdown")
    third.press("dpup")
    assert [listener.hear(pad) for pad in (first, second, third)] == [[], ["-dpdown"], ["+dpup"]]


def test_it_polls_seldom_with_no_controller(listener):
    import sdl2

    def polls():
        rings = []
        listener.clock.advance(3 * SEARCH_MS, lambda: rings.append(None))
        return len(rings)

    if sdl2.SDL_NumJoysticks():
        pytest.skip("a real controller is plugged in")
    assert polls() == 3
    pad = listener.plug_in()
    assert polls() == 3 * SEARCH_MS // POLL_MS
    pad.unplug()
    assert polls() == 3
    listener.controllers.close()
    assert polls() == 0


def test_a_press_may_close_it(listener):
    pad = listener.plug_in()
    listener.controllers.pressed.connect(listener.controllers.close)
    pad.press("a")
    pad.press("b")
    assert listener.hear(pad) == ["+a"]
    assert not listener.controllers.is_ready


def test_presses_keep_coming_in_order_while_a_listener_waits(listener):
    pad, in_dialog = listener.plug_in(), []

    def wait_in_a_dialog(_, name):
        if name == "start":
            pad.press("a")
            in_dialog.extend(listener.hear(pad))

    listener.controllers.pressed.connect(wait_in_a_dialog)
    pad.press("start")
    pad.release("start")
    listener.clock.advance(POLL_MS)
    assert in_dialog == ["+start", "-start", "+a"]


def test_one_can_follow_another(qtbot):
    for _ in range(3):
        listener = Listener(qtbot)
        pad = listener.plug_in()
        pad.press("a")
        assert listener.hear(pad) == ["+a"]
        listener.controllers.close()
        listener.controllers.close()
        pad.unplug()


@pytest.mark.parametrize("has_loaded", [False, True])
def test_closing_while_it_loads_leaves_it_closed(qapp, has_loaded):
    def finish_loading():
        for thread in threading.enumerate():
            if thread.name == "Loading SDL":
                thread.join()

    controllers = Controllers(FakeClock())
    controllers.start()
    if has_loaded:
        finish_loading()
    controllers.close()
    finish_loading()
    qapp.processEvents()
    assert not controllers.is_ready


FIRST_START = """
import sys, threading
from PySide6.QtCore import QCoreApplication
from oldmaid_qt.input.controllers import Controllers
from tests.clock import FakeClock

def caught_signals():
    if sys.platform == "linux":
        with open("/proc/self/status") as status:
            mask = next(line for line in status if line.startswith("SigCgt")).split()[1]
        return int(mask, 16) & 0x7FFF_FFFF  # Those above are the thread library's.

app, before = QCoreApplication(), caught_signals()
controllers = Controllers(FakeClock())
assert not any(name.startswith("sdl2") for name in sys.modules)
{trouble}
controllers.start()
for thread in threading.enumerate()[1:]:
    thread.join()
app.processEvents()
assert caught_signals() == before
if controllers.is_ready:
    import sdl2
    assert not sdl2.SDL_WasInit(sdl2.SDL_INIT_VIDEO)  # Which is what holds off the screen saver.
print(controllers.is_ready)
controllers.close()
"""
TROUBLES = {
    "none": "",
    "not installed": "sys.modules['sdl2'] = sys.modules['sdl2dll'] = None",
    "a damaged library": "import ctypes.util; ctypes.util.find_library = lambda name: None",
    "it cannot start": "import sdl2dll, sdl2; sdl2.SDL_InitSubSystem = lambda parts: -1",
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_first_start_prints_nothing_and_takes_over_nothing(trouble, tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "PYSDL2_DLL_PATH"}
    if trouble == "a damaged library":
        env["PYSDL2_DLL_PATH"] = str(tmp_path)
        for name in ("SDL2.dll", "libSDL2.so", "libSDL2.dylib"):
            (tmp_path / name).write_text("damaged")
    done = subprocess.run(
        [sys.executable, "-c", FIRST_START.format(trouble=TROUBLES[trouble])],
        cwd=Path(__file__).parents[2],
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert (done.stdout, done.stderr, done.returncode) == (f"{trouble == 'none'}\n", "", 0)
