"""Whatever a device sends or fails to read, the table plays on."""

import gzip
import json
import random
import re
import socket

import pytest

from oldmaid_qt.phones import limits, messages
from oldmaid_qt.phones.doorkeeper import Doorkeeper
from oldmaid_qt.phones.limits import Budget, Refusal
from oldmaid_qt.system.paths import resource
from tests.phones.home import LISTEN, TWO
from tests.phones.wire import BINARY, PING, frame


@pytest.mark.parametrize("host", ["evil.test", "evil.test:{port}", "127.0.0.1:1", "127.0.0.1.test"])
def test_a_request_under_another_name_is_refused(home, host):
    table = home(TWO)
    wire = table.wire()
    assert wire.ask("/", Host=host.format(port=table.host.place.port)) == 403
    assert b"only for its home network" in wire.body()


@pytest.mark.parametrize("origin", ["http://evil.test", "null", "", "http://127.0.0.1:1"])
def test_another_sites_page_gets_no_connection(home, origin):
    assert home(TWO).wire().upgrade(Origin=origin) == 403


@pytest.mark.parametrize(
    ("peer", "own", "is_served"),
    [
        ("192.168.1.5", "192.168.1.20", True),
        ("fd00::5", "fd00::1", True),
        ("203.0.113.5", "192.168.1.20", False),
        ("192.168.1.5", "203.0.113.9", False),
        ("100.64.0.5", "10.0.0.1", False),
        ("2001:db8::5", "fd00::1", False),
    ],
)
def test_only_the_home_network_is_served(peer, own, is_served):
    assert Doorkeeper({})._refusal(peer, own) is (None if is_served else Refusal.NOT_AT_HOME)


def test_only_the_pages_own_files_are_served(home):
    table = home(TWO)
    wire = table.wire()
    assert wire.ask("/", Accept_Encoding="gzip") == 200
    assert b'<p id="too-old">This browser is too old' in gzip.decompress(wire.body())
    assert "default-src 'none'" in wire.head and "unsafe" not in wire.head
    outside = ("/../pyproject.toml", "/art/000000/calm/../desktop/x.svg", "/%2e%2e/", "/types.d.ts")
    outside += ("/sounds/../page/main.js", "/index.html")
    assert {table.wire().ask(path) for path in (*outside, "/art/<x>/calm/back.svg")} <= {400, 404}
    assert table.wire().ask("/", "POST") == 405


def test_the_page_never_turns_words_into_markup_and_names_no_other_site():
    for path in (path for path in resource("page").iterdir() if path.suffix != ".mp4"):
        source = path.read_text(encoding="utf-8")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|eval\(|https?://", source), (
            path
        )


def test_a_message_that_is_too_large_ends_only_its_own_connection(home):
    table = home(TWO)
    mia, sam = table.join_all()
    mia.write(frame(b" " * (limits.MESSAGE_BYTES + 1)))
    mia.wait_until(lambda: mia.is_closed)
    assert (mia.close_code, sam.settle().is_closed) == (1009, False)


@pytest.mark.parametrize("message", [frame(b'{"type":"beat"}'), frame(b"", PING)])
def test_a_flood_is_refused_in_plain_words(home, monkeypatch, message):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 20)
    page = home(TWO).page()
    page.write(message * 2000)
    page.wait_until(lambda: page.is_closed)
    assert page.refusals == ["That was too much at once. Please wait a moment."]


def test_a_budget_comes_back_with_time_and_is_each_addresses_own():
    now = [0.0]
    budget = Budget(2, 3, lambda: now[0])
    assert [budget.allows("a") for _ in range(4)] == [True, True, True, False]
    assert budget.allows("b")
    now[0] = 1
    assert [budget.allows("a") for _ in range(3)] == [True, True, False]


def test_one_page_too_many_is_told_so(home):
    table = home(TWO)
    pages = [table.page().settle() for _ in range(limits.PAGES_OF_ONE_ADDRESS + 1)]
    assert [page.refusals for page in pages[-2:]] == [
        [],
        ["Too many pages are open. Close one, and try again."],
    ]


def test_sockets_that_ask_for_nothing_are_counted(home, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_OF_ONE_ADDRESS", 3)
    table = home(TWO)
    wires = [table.wire() for _ in range(4)]
    assert b"429" in wires[-1].body() and wires[0].ask("/") == 200


@pytest.mark.parametrize("limit", ["REQUEST_SECONDS", "SILENT_SECONDS"])
def test_a_silent_device_is_let_go(home, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0.1)
    table = home(TWO)
    wire = table.wire() if limit == "REQUEST_SECONDS" else table.page()
    wire.wait_until(lambda: wire.is_closed)


@pytest.mark.slow
def test_a_page_that_reads_nothing_is_dropped_while_the_table_plays_on(home, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 50_000)
    table = home(TWO)
    mia, _ = table.join_all()
    table.pages.remove(mia)
    mia.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    for _ in table.session.until(lambda: table.host.phones[0].connection is None, 10_000):
        mia.send("open", panel="settings")
        mia.send("open", panel="")
        table.pages[0].settle()
    mia.close()
    table.page(0).hello()
    table.finish()


ODD = [None, True, -1, 0, 1, 7, 99, 10**30, 1.5, float("nan"), "", "x", "\ud800", "é" * 50, [], {}]

TOUCHES = sorted(action.name for action in messages.WITH_A_TARGET)


def mangled(message, chance):
    message = dict(message)
    for _ in range(chance.choice((1, 1, 2))):
        name = chance.choice([*message, "extra"])
        message[name] = chance.choice(ODD)
        if chance.random() < 0.1:
            del message[name]
    return message


def any_message(page, chance):
    moment = page.picture.get("moment", "")
    action = chance.choice(
        ["HINT", "SAY_AGAIN", "PLAY_WITH_TOY", *sorted(a.name for a in messages.MOVES), *TOUCHES]
    )
    target = chance.choice((0, 0, 1, 2, 5, 99))
    name, value = chance.choice(
        [("style", "little"), ("style", "brief"), ("language", "ar"), ("speech", "reader"),
         ("speech", "off"), ("speech", "voice"), ("size", "7"), ("size", "300"),
         ("size", "100"), ("child_lock", "True")]
    )  # fmt: skip
    told = chance.choice((0, 3, 20, 10**8))
    card = f"{chance.choice(('hand', 'middle', 'x'))}-{target}"

    def side():
        return chance.choice((200, 320, 559, 560, 1024, 4000))

    return chance.choice(
        [
            *[{"type": "act", "action": action, "target": target, "moment": moment}] * 8,
            {
                "type": "hello",
                "token": page.token,
                "device": page.device,
                "width": 360,
                "height": 640,
                "languages": "-,_",
                "joined": True,
                "game": 1,
                "told": told,
            },
            {"type": "choose", "name": name, "value": value},
            {"type": "open", "panel": chance.choice(("", *messages.PANELS))},
            {
                "type": "spoken",
                "id": chance.randrange(30),
                "fault": chance.choice(messages.VOICE_FAULTS),
            },
            {"type": "code", "code": "\u00b2\ud800"},
            {"type": "size", "width": side(), "height": side()},
            {"type": "point", "card": card},
            {"type": "drop", "card": card, "x": side(), "y": side(), "moment": moment},
            {"type": chance.choice(("return", "dismiss", "join"))},
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_fuzzed_messages_break_nothing(home, pace):
    """pytest-qt fails the test on any exception in the game."""
    table, chance = home(f"{TWO} --pace {pace}"), random.Random(pace)
    table.join_all()
    refused, settings = 0, table.session.app.preferences.device
    for _ in range(1200):
        number = chance.randrange(2)
        (page,) = (p for p in table.pages if p.token == table.host.phones[number].token)
        message, kind = any_message(page, chance), chance.random()
        if kind < 0.03:
            page.write(
                chance.choice(
                    (frame(chance.randbytes(40), BINARY), frame(b"[" * 1000), frame(b"\xff"))
                )
            )
        else:
            page.write(
                frame(json.dumps(mangled(message, chance) if kind < 0.15 else message).encode())
            )
        table.session.pass_time(chance.choice((0, 100, 3000)))
        if page.settle().is_closed or "moment" not in page.picture:
            refused += 1
            table.drop(page)
            table.page(number).hello()
    for page in table.pages:
        page.send("choose", name="style", value="story")
        page.hello()
    table.session.set(pace="instant")
    table.finish()
    noted = {name: getattr(settings, name) for name in ("has_played", "owes_show_me", "window")}
    assert refused > 50 and table.session.app.preferences.device._replace(**noted) == settings


def test_garbage_in_place_of_http_prints_nothing(home, capfd):
    table, chance = home(f"{LISTEN} --deal 7 --person Mia::phone"), random.Random(1)
    capfd.readouterr()
    for garbage in (chance.randbytes(300), b"GET /" + b"a" * 20_000, b"GET / HTTP/1.1\r\n\x00: 1"):
        wire = table.wire()
        wire.write(garbage + b"\r\n\r\n")
        wire.body()
    assert table.page().hello().screen == "table" and capfd.readouterr() == ("", "")
