"""A by-ear player's own sound output, with the real voice and a real sound server."""

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.state import State
from tests.sentences import names_a_card

pytestmark = pytest.mark.slow

TABLE = "--deal 7 --person Rose::little --person Walt::ear --speech game"
WALT = 1


class Headphones:
    """Waits until Walt is heard in them."""

    def __init__(self, session):
        self._session = session
        session.wait_until(lambda: self.is_on)
        self.presenter = session.app.host.headsets.ears[WALT].presenter

    @property
    def is_on(self):
        ear = self._session.app.host.headsets.ears.get(WALT)
        return bool(ear and ear.is_seated and ear.voice.ready)

    @property
    def caption(self):
        return self.presenter.showing.caption.shown


def test_the_keys_play_in_the_headphones_and_a_pause_holds_both_stories(play, sound):
    sound.add_sink("ear", "USB Headset")
    session = play(TABLE, rate=400, find_pair="never")
    walt = Headphones(session)
    assert (walt.presenter.state, session.chooser) == (State.YOUR_TURN, WALT)
    said = len(session.said)
    session.key("H")
    assert names_a_card(walt.caption)
    session.key("End", "Left", "Esc")
    assert session.presenter.showing.paused and not walt.presenter.guide.is_speaking
    before = session.picks
    session.key("Return")
    assert session.picks == before
    session.key("Return")
    assert session.picks[len(before)] == 3
    assert any(
        line(walt.presenter.language).shown.startswith("You take") for line in walt.presenter.story
    )
    assert names_a_card(" ".join(session.said[said:])) == []
    assert session.notices == []


def test_unplugged_the_player_goes_on_in_the_room_with_no_secret_and_is_welcomed_back(play, sound):
    sound.add_sink("ear", "USB Headset")
    session = play(TABLE, rate=400, find_pair="never")
    walt = Headphones(session)
    sound.remove_sink("ear")
    session.wait_until(lambda: session.notices)
    assert session.notices[0].startswith("Walt has no headphones")
    session.key("H")
    assert session.said[-1].startswith("Everyone can hear this voice")
    before = session.picks
    session.key("Return")
    assert session.picks != before
    assert names_a_card(" ".join(session.said)) == []
    sound.add_sink("tv", "Living room")  # It is not what he was given.
    sound.add_sink("ear", "USB Headset")
    walt = Headphones(session)
    assert session.notices == []
    session.key("H")
    assert names_a_card(walt.caption)
    assert sound.stream_names("tv") == []


def test_the_next_game_is_told_in_the_same_headphones(play, sound):
    sound.add_sink("ear", "USB Headset")
    session = play(TABLE, rate=400, find_pair="never")
    walt = Headphones(session)
    session.finish(lambda: session.do(Action.PICK_FOR_ME))
    session.do(Action.PLAY_AGAIN)
    assert walt.presenter.showing.game.is_of(session.presenter.showing.game)
