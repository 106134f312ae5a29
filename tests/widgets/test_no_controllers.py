"""Where SDL has no wheel, the game says so to whoever may want a controller."""

import sys

import pytest

from tests.input.virtual_pad import needs_sdl
from tests.widgets.turns import choose_the_switch_way
from tests.widgets.voices import check_up


@pytest.mark.parametrize("has_sdl", [pytest.param(True, marks=needs_sdl), False])
def test_the_check_up_and_the_switchs_screen_say_so(play, monkeypatch, has_sdl):
    session = play()
    if not has_sdl:
        monkeypatch.setitem(sys.modules, "sdl2", None)
    choose_the_switch_way(session)
    for words in (check_up(session), session.screen.message.text()):
        assert ("Game controllers need SDL" in words) != has_sdl
