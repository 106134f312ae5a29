"""The real window on an X server whose screen changes under it."""

import re
import sys
from pathlib import Path

import pytest

from tests.desktop.desk import Desk

ROOT = Path(__file__).parents[2]
TASK_BAR = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget
application, bar = QApplication([]), QWidget(windowTitle="Task bar")
bar.setAttribute(Qt.WidgetAttribute.WA_X11NetWmWindowTypeDock)
bar.setGeometry(0, 880, 1920, 200)
bar.show()
application.exec()
"""


class Monitor:
    """A screen of 1920x1080, with the game on it."""

    def __init__(self, desk):
        self.desk, self._modes = desk, {"1920x1080"}
        flags = ["--deal", "4711", "--speech", "off", "--pace", "instant"]
        desk.launch([sys.executable, "-m", "oldmaid_qt", *flags], {"PYTHONPATH": str(ROOT)})
        self.window = desk.active_window()

    def change_to(self, width, height):
        mode, run = f"{width}x{height}", self.desk.run
        if mode not in self._modes:
            self._modes.add(mode)
            run("xrandr", "--newmode", mode, 0, width, 0, 0, width, height, 0, 0, height)
            run("xrandr", "--addmode", "screen", mode)
        run("xrandr", "--output", "screen", "--mode", mode)

    @property
    def box(self):
        """The window's left, top, width and height, without its frame."""
        told = self.desk.run("xwininfo", "-id", self.window)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(re.search(rf"{name}: +(-?\d+)", told)[1]) for name in names)

    def wait_until_within(self, width, height, left=0):
        def is_within():
            x, y, across, down = self.box
            return left <= x <= left + width - across and 0 <= y <= height - down

        self.desk.wait_for(f"a window within {width}x{height}", is_within)

    def wait_for_size(self, *size):
        self.desk.wait_for(f"a window of {size}", lambda: self.box[2:] == size)


@pytest.fixture
def monitor():
    with Desk(orca=False, size="1920x1080") as desk:
        yield Monitor(desk)


def test_the_window_fits_each_screen_and_gets_its_size_back(monitor):
    assert monitor.desk.resize(1500, 1000) == (1500, 1000)
    for size in ((912, 512), (600, 1024)):
        monitor.change_to(*size)
        monitor.wait_until_within(*size)
    monitor.desk.wait_for("the height to be used", lambda: monitor.box[3] > 900)
    monitor.change_to(1920, 1080)
    monitor.wait_for_size(1500, 1000)
    monitor.wait_until_within(1920, 1080)


@pytest.mark.parametrize("way", ["full screen", "maximized"])
def test_a_window_that_fills_the_screen_follows_it_and_fits_afterwards(monitor, way):
    def toggle():
        if way == "full screen":
            monitor.desk.key("F11")
        else:
            left, top, width, _ = monitor.box
            monitor.desk.double_click(left + width // 2, top - 10)

    toggle()
    monitor.desk.wait_for(way, lambda: monitor.box[2] == 1920)
    monitor.change_to(912, 512)
    monitor.wait_until_within(912, 512)
    filled = monitor.box
    assert filled[2] == 912
    toggle()
    monitor.desk.wait_for("its edges", lambda: monitor.box != filled)
    monitor.wait_until_within(912, 512)
    monitor.change_to(1920, 1080)
    monitor.wait_for_size(1200, 900)


def test_the_window_makes_room_for_a_task_bar(monitor):
    desk = monitor.desk
    bar = desk.spawn([sys.executable, "-c", TASK_BAR])
    shown = desk.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Task bar").strip()
    desk.run(
        "xprop", "-id", shown, "-f", "_NET_WM_STRUT", "32c", "-set", "_NET_WM_STRUT", "0,0,0,200"
    )
    monitor.wait_until_within(1920, 880)
    desk.stop(bar)
    monitor.wait_for_size(1200, 900)


def test_the_window_fits_a_monitor_that_it_is_moved_to_and_leaves_one_that_is_unplugged(monitor):
    run = monitor.desk.run
    run("xrandr", "--setmonitor", "large", "1220/320x1080/280+0+0", "screen")
    run("xrandr", "--setmonitor", "small", "700/180x500/130+1220+0", "none")
    monitor.wait_until_within(1220, 1080)
    run("xdotool", "windowmove", monitor.window, 1000, 0)
    monitor.wait_until_within(700, 500, left=1220)
    run("xrandr", "--delmonitor", "small")
    monitor.wait_for_size(1200, 900)
    monitor.wait_until_within(1220, 1080)
