"""What a seat may not know never goes on the wire."""

import pytest

from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.engine.twins import dealt_again, places, twins_at_a_persons_turn
from tests.phones.home import LISTEN, TWO

PLAYERS = (
    Person("mia", "frog", "Mia", on_phone=True),
    Person("dad", "owl", "Dad"),
    Person("sam", "cat", "Sam"),
    Computer("fox"),
)


def sent_to_mia(home, game, speech, style):
    """She asks all that she can after every draw. Each run starts with no files."""
    table = home(f"{LISTEN} --pace normal", guard_ms=0, reminders=False)
    app, live = (
        table.session.app,
        Table(Setup(game.rules, PLAYERS, find_pair="never"), dealt_again(game)),
    )
    app.host.lobby.seat(live, is_resumed=False)
    mia = table.page().hello()
    mia.send("choose", name="speech", value=speech)
    mia.send("choose", name="style", value=style)
    for number, place in enumerate([*places(game), None]):
        mia.settle()
        table.settle(60_000)
        table.settle(60_000)
        for question in ("HINT", "SAY_AGAIN", "SAY_PLAYER"):
            mia.send("act", action=question, target=1, moment="")
            mia.settle()
        mia.send("open", panel="history")
        mia.send("open", panel="")
        mia.settle()
        if place is not None and len(live.record.picks) == number:
            if (turn := live.event(0, live.event_count - 1).taker) == 3:
                live.play_on(1)
            else:
                live.take(turn, place)
    assert list(live.record.picks) == places(game)
    table.close()
    (app.folder.path / "phones.json").unlink()
    return mia.received


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "speech", "style"),
    [("classic", "voice", "story"), ("pictures", "reader", "little"), ("classic", "off", "brief")],
)
def test_games_that_differ_only_in_hidden_cards_send_the_same_bytes(home, variant, speech, style):
    game, twin = twins_at_a_persons_turn(variant, 0)
    assert [game.hand(seat) for seat in range(4)] != [twin.hand(seat) for seat in range(4)]
    one, other = (sent_to_mia(home, each, speech, style) for each in (game, twin))
    assert one == other and len(one) > 20_000


def test_the_deal_number_waits_until_the_end(home):
    table = home(TWO.replace("--deal 12", "--deal 987654"))
    mia, _ = table.join_all()
    table.finish()
    assert {news.get("screen") for news in mia.news if "987654" in str(news)} == {"ending"}
