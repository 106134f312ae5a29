"""A small child on a tablet in Chromium, with real touches."""

import random
import time

import pytest

from tests.browsers.phone import TOUCH, Phone, host, mia_with, picks
from tests.desktop.watching import GUARD_S

MIA = "--person Mia:en:little+phone --players 3"
CENTERS = """(things) => things.map((thing) => {
    const box = thing.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
})"""

# An arm is a panel with no place of its own, which a button would put in its middle.
ARMS_ORIGINS = """(panels) => panels.filter((panel) => !panel.style.left)
    .flatMap((panel) => [panel.offsetLeft, panel.offsetTop])"""


class Child(Phone):
    def __init__(self, browser, link, width, height):
        super().__init__(browser, link, viewport={"width": width, "height": height}, **TOUCH)
        self._glass = self.page.context.new_cdp_session(self.page)

    def places(self, selector):
        return self.page.eval_on_selector_all(selector, CENTERS)

    def touch(self, *points):
        """One finger lands on the first, slides through the others, and lifts."""
        kinds = ["touchStart", *["touchMove"] * len(points[1:])]
        for kind, fingers in [*zip(kinds, ([p] for p in points), strict=True), ("touchEnd", [])]:
            self._glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def drag(self, source, target):
        halfway = {axis: (source[axis] + target[axis]) / 2 for axis in "xy"}
        self.touch(source, halfway, target)


@pytest.mark.parametrize("size", [(768, 1024), (1024, 768)], ids=["upright", "sideways"])
def test_a_child_who_taps_early_twice_and_wrongly_and_drags_finishes_three_games(
    desk, installed_oldmaid, chromium, size
):
    game, (link,) = host(desk, installed_oldmaid, f"{MIA} --pace fast", 1)
    mia, chance = Child(chromium, link, *size).join(), random.Random(1)
    mia.page.wait_for_selector("#screen.table")  # The deal follows her joining.
    screens, deadline = ["table"], time.monotonic() + 600
    while screens.count("ending") < 3:
        assert time.monotonic() < deadline, screens
        if (screen := mia.screen) != screens[-1]:
            screens.append(screen)
            assert not any(mia.page.eval_on_selector_all(".panel", ARMS_ORIGINS))
        wanted = mia.places("[data-invites] button, #main")
        anything = mia.places("#screen button") or [{"x": 300, "y": 300}]
        point, deed = (
            chance.choice(wanted if wanted and chance.random() < 0.7 else anything),
            chance.random(),
        )
        if deed < 0.3:
            mia.drag(point, chance.choice(anything))
        else:
            for _ in range(1 + (deed < 0.6)):
                mia.touch(point)
        time.sleep(0.25)
    assert set(screens) == {"table", "ending"} and mia.errors == []
    assert [line for line in game.complaints() if not line.startswith("http://")] == []


def test_a_pair_is_dragged_together_and_axe_finds_nothing_on_the_stage(
    desk, installed_oldmaid, chromium
):
    game, (link,) = host(desk, installed_oldmaid, f"{MIA} --pace fast", 1)
    mia = Child(chromium, link, 1024, 768).join()
    mia.page.wait_for_selector("#hand[data-invites]")
    time.sleep(GUARD_S)
    assert mia.violations() == []
    names = [card.partition(",")[0] for card in mia.hand]
    twins = [
        at
        for at, name in zip(mia.places("#hand button"), names, strict=True)
        if name == max(names, key=names.count)
    ]
    mia.drag(*twins[:2])
    game.wait_for("the pair", lambda: len(mia.hand) == len(names) - 2)


def test_a_tap_anywhere_is_a_switch(desk, installed_oldmaid, chromium):
    flags = "--deal 4711 --pace instant --person Mia::phone"
    game, (link,) = host(
        desk, installed_oldmaid, flags, 1, people=mia_with(switches=1, scan_ms=6000)
    )
    mia = Child(chromium, link, 360, 640).join()
    mia.page.wait_for_selector("#middle-1[data-lit]")
    before = len(picks(game))
    time.sleep(GUARD_S)
    mia.touch({"x": 5, "y": 5})
    game.wait_for("the pick", lambda: picks(game)[before:])
    assert picks(game)[before] == 1
