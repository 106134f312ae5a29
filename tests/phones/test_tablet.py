"""A tablet has the window's stage, and a child can play on it alone."""

import random

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import plain
from oldmaid_qt.people.players import Person
from oldmaid_qt.play.allowance import Allowance
from tests.clock import FakeClock
from tests.phones.home import LISTEN, TWO, output_of_a_phone

MIA = Person("mia", "frog", "Mia", way="little", on_phone=True)


def alone(home, **settings):
    table = home(f"{LISTEN} --pace normal", **{"has_played": True} | settings)
    table.session.have(MIA)
    table.session.tap("Little Ones")
    return table, table.page(size=(1024, 700)).hello()


def play(table, page, until=None):
    """By guessing, until a hand points."""
    chance = random.Random(1)
    for _ in table.session.until(until or (lambda: page.screen == "ending"), 600):
        table.settle(1200)
        if page.awaited and not (until and until()):
            page.press(
                next((c for c in page.awaited if c["isPointedAt"]), chance.choice(page.awaited))
            )


def box_of(part):
    return [
        float(part["style"][name].removesuffix("px")) for name in ("left", "top", "width", "height")
    ]


def middle_of(page, row, place):
    (left, top, *_), (x, y, width, height) = map(
        box_of, (page.picture[row], page.picture[row]["things"][place])
    )
    return {"x": int(left + x + width / 2), "y": int(top + y + height / 2)}


def drag(page, card, onto):
    page.send("drop", card=card, moment=page.picture["moment"], **middle_of(page, *onto))
    return page.settle()


@pytest.mark.slow
def test_a_child_plays_game_after_game_while_the_computer_is_silent_and_used_for_something_else(
    home,
):
    table, mia = alone(home, has_played=False)
    session, said = table.session, len(table.session.said)
    assert session.setup.practice
    play(table, mia)
    assert session.said[said:] == [] and not session.app.preferences.device.owes_show_me
    assert session.app.music.playing is None and mia.picture["music"]["loops"] is False
    session.do(Action.GROWN_UPS)
    endings = []
    for _ in range(2):
        mia.press(mia.main)
        play(table, mia, lambda: mia.screen == "table")
        assert mia.picture["music"]["loops"]
        play(table, mia)
        endings.append(mia.picture["pictures"][0]["words"])
    assert session.title == "People" and endings[0] != endings[1]
    assert {"/sounds/pair.wav", "/sounds/party.wav"} <= {news.get("path") for news in mia.news}
    session.key("Esc")
    table.settle(1000)
    assert session.over


@pytest.mark.slow
def test_a_grown_ups_limit_holds_on_the_tablet(home):
    table, mia = alone(home)
    play(table, mia)
    allowance, dealt = Allowance(table.session.app.preferences), table.session.setup
    allowance.allow(0)
    assert mia.settle().main["words"] == "Goodbye"
    mia.press(mia.main)
    table.settle(5000)
    assert (mia.caption[:22], mia.picture.get("buttons")) == ("Thank you for playing!", None)
    assert table.session.setup is dealt
    allowance.allow(1)
    assert mia.settle().main["words"] == "Play Again"


def test_a_pair_is_dragged_together_and_the_card_drawn_is_kept_by_a_tap(home):
    table, mia = alone(home)
    play(table, mia, lambda: mia.awaited)
    names = [card.partition(",")[0] for card in mia.cards()]
    one, other = [n for n, name in enumerate(names) if name == max(names, key=names.count)][:2]
    assert len(drag(mia, f"hand-{one}", ("hand", other)).cards()) == len(names) - 2
    assert mia.picture["flights"]
    play(table, mia, lambda: mia.picture.get("middle", {}).get("invites"))
    table.settle(600)
    drag(mia, "middle-0", ("hand", 0))
    table.settle(600)
    assert ".FINDING." in mia.picture["moment"] and mia.picture["middle"]["things"][0]["sends"]


def test_a_toy_moves_sounds_and_comes_to_rest_and_a_hat_is_kept(home):
    table, mia = alone(home)
    play(table, mia, lambda: mia.awaited)
    resting = mia.picture["toys"]
    assert len(resting) == 8 and mia.press(resting[2]).picture["toys"][2] != resting[2]
    assert [n["path"] for n in mia.news if n["type"] == "sound"][-1].startswith("/sounds/toys/")
    table.settle(2000)
    assert mia.picture["toys"] == resting
    mia.press(mia.picture["you"]["things"][0])
    assert table.session.app.people.now.find("mia").hat


def test_everything_that_a_tablet_is_told_to_fetch_is_served(home):
    table, mia = alone(home)
    play(table, mia)
    for _ in range(2):
        mia.press(mia.picture["pictures"][0])
    paths = {path for path in str(mia.news).split("'") if path.startswith("/")}
    assert len(paths) > 40
    for path in paths:
        wire = table.wire()
        assert wire.ask(path) == 200, path
        wire.close()


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_cards_lie_where_they_do_in_a_window_of_the_same_size(home, language):
    flags = f"--deal 5 --pace normal --lang {language} --person Mia::little"
    table = home(f"{LISTEN} {flags}+phone")
    mia = table.page(size=(1024, 700)).hello()
    play(table, mia, lambda: mia.awaited)
    on_the_tablet = [middle_of(mia, "hand", place) for place in range(len(mia.cards()))]
    table.close()
    session = home(flags).session
    session.resize(1024, 700)
    session.pass_time_until(lambda: session.state.awaits_a_card)
    centers = (session.screen.hand.card_rect(n).center() for n in range(session.screen.hand.count))
    assert on_the_tablet == [pytest.approx({"x": c.x(), "y": c.y()}, abs=1.5) for c in centers]


def test_a_newcomer_is_told_the_aim_once_and_how_to_play_is_in_the_menu(home):
    table = home(TWO)
    mia, _ = table.join_all()
    aim = mia.picture["note"]
    assert aim.startswith("Take one card from a friend.") and " ".join(mia.heard).count(aim) == 1
    assert all(button["words"] and button["shape"] != "round" for button in mia.picture["buttons"])
    assert "What you need" in [
        section["title"] for section in mia.open("rules").picture["sections"]
    ]
    table.close()
    assert "note" not in home(TWO).join_all()[0].picture


def test_a_persons_way_comes_with_them(home):
    table = home(LISTEN)
    own = {"four_colors": True, "switches": 1, "scan_ms": 2200}
    table.session.have(Person("gran", "owl", "Gran", way="large", adjusted=own, on_phone=True))
    table.session.tap("Classic")
    (gran,) = table.join_all()
    table.until(lambda: gran.awaited)
    assert (gran.picture["size"], gran.picture["scan"]) == (2, 2200)
    assert all(card["isStop"] for card in gran.awaited)
    assert (
        b"/art/5ce1ff/calm/suits/" in gran.received or b"/art/6dff8a/calm/suits/" in gran.received
    )


@pytest.mark.parametrize("fault", ["needs-a-tap", "no-speech", "no-voice"])
def test_a_page_that_cannot_speak_says_what_to_do_until_it_can(home, fault):
    table = home(f"{LISTEN} --deal 29 --person Mia::phone")
    table.drop(table.page().hello())
    mia = table.page(speaks=False).hello()

    def answer(fault):
        mia.press(mia.tool("SAY_AGAIN"))
        mia.send("spoken", id=[n["id"] for n in mia.news if n["type"] == "say"][-1], fault=fault)
        return mia.settle().picture.get("note", "")

    mia.send("dismiss")
    assert any(word in answer(fault) for word in ("Tap anywhere", "Safari or Chrome", "Add one"))
    assert answer("") == ""


def test_chinese_has_as_long_to_be_said_as_its_syllables_need(qapp, tmp_path):
    clock, ended = FakeClock(), []
    chinese, output = catalogs.load("zh_CN"), output_of_a_phone(tmp_path, print, clock)
    output.speak(plain("该你了" * 12)(chinese), chinese, ended.append)
    clock.advance(36 * 400)  # A slow voice says two and a half a second.
    assert ended == []
    clock.advance(60_000)
    assert ended == [False]


def test_nothing_comes_between_an_ending_and_the_next_game(home):
    table = home(f"{LISTEN} --person Mia:en:little+phone --players 3")
    (mia,) = table.join_all()
    table.finish()
    before = len(mia.news)
    table.settle(5000)
    mia.press(mia.main)
    table.settle(1000)
    screens = [news["screen"] for news in mia.news[before:] if news["type"] == "picture"]
    assert screens[-1] == "table" and "waiting" not in screens
