"""Game controllers, through real SDL, in the real window."""

import pytest

from oldmaid_qt.input.controllers import POLL_MS, SEARCH_MS
from oldmaid_qt.widgets.grown_ups.switch_setup import switch_words
from tests.input.virtual_pad import VirtualPad, needs_sdl
from tests.widgets.turns import choose_the_switch_way, own_places, until_the_turn_of

pytestmark = needs_sdl


class Pad(VirtualPad):
    def __init__(self, session, mapped=True):
        if not session.app.controllers.is_ready:
            session.app.controllers.start()
            session.wait_until(lambda: session.app.controllers.is_ready)
        super().__init__(mapped)
        self._session = session
        session.clock.advance(SEARCH_MS)

    def flick(self, axis, way):
        self._session.clock.advance(520)
        for tilt in (way, 0):
            self.tilt(axis, tilt)
            self._session.pass_time(2 * POLL_MS)

    def push(self, *names):
        for name in names:
            self._session.clock.advance(520)
            for change in (self.press, self.release):
                change(name)
                self._session.pass_time(2 * POLL_MS)


@pytest.mark.slow
def test_a_controller_plays_from_the_start_screen_to_the_next_game(play):
    session = play(has_played=True)
    pad = Pad(session)
    pad.push("dpright", "a")
    pad.push("dpright", "a", "x")
    assert len(own_places(session)) == 1 and session.caption.startswith("You have")
    pad.push("start")
    assert session.title == "Menu"
    pad.push("b")
    session.finish(lambda: pad.push("a"))
    pad.push("a")
    assert session.state.under_way


def test_each_controller_is_one_seats_and_may_come_and_go(play):
    session = play("--deal 7 --person Ann::little --person Bo::little", find_pair="never")
    pads = {}
    for seat in (1, 0):
        until_the_turn_of(session, seat)
        before = session.picks
        for other in pads.values():
            other.push("dpright", "a")
        assert session.picks == before
        pads[seat] = Pad(session)
        pads[seat].push("a")
        assert session.picks != before
    pads[1].unplug()
    until_the_turn_of(session, 1)
    before = session.picks
    Pad(session).push("a")
    assert session.picks != before


def test_an_eager_switch_on_a_controller_is_not_given_to_whoever_has_the_turn(play):
    session = play("--deal 7 --person Ann::little --person Bo::switch")
    until_the_turn_of(session, 0)
    pad, before = Pad(session, mapped=False), session.picks
    pad.push("button3")
    assert session.picks == before
    until_the_turn_of(session, 1)
    before = session.picks
    pad.push("button3")
    assert session.picks != before


@pytest.mark.parametrize("button", ["y", "start", "paddle2"])
def test_a_controllers_button_is_set_up_as_the_switch(play, button):
    session = play()
    pad = Pad(session)
    choose_the_switch_way(session)
    pad.push(button)
    session.deal(4711)
    pad.push(button)
    assert own_places(session) == [0]


@pytest.mark.parametrize(("mapped", "button"), [(True, "paddle1"), (False, "button16")])
def test_the_right_stick_moves_and_an_extra_button_takes(play, mapped, button):
    session = play("--deal 4711")
    pad = Pad(session, mapped)
    for way in (1, 1, 1, -1):
        pad.flick("rightx", way)
    pad.push(button)
    assert own_places(session) == [2]


def test_the_right_stick_is_stored_as_a_switch(play):
    session = play()
    pad = Pad(session)
    choose_the_switch_way(session)
    pad.flick("righty", -1)
    session.close()
    session = play("--deal 4711")
    assert session.app.preferences.way.switch == "pad:rightstickup"
    Pad(session).flick("righty", -1)
    assert own_places(session) == [0]


@pytest.mark.parametrize(
    ("button", "words"),
    [
        ("a", "A game controller, Button A"),
        ("button0", "A game controller, Button 1"),
        ("paddle3", "A game controller, Paddle 3"),
        ("rightstickup", "A game controller, Right stick"),
        ("lefttrigger", "A game controller, Left trigger"),
        ("axis2+", "A game controller"),
    ],
)
def test_a_stored_switch_has_a_name_to_say(play, button, words):
    session = play(switches=1, switch=f"pad:{button}")
    assert session.shown(switch_words(session.app.preferences.way)) == words
