"""Links, codes, and what the table says when nobody can connect."""

import base64
import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest

from oldmaid_qt.app.arguments import parse
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Person
from oldmaid_qt.phones import limits, network
from oldmaid_qt.phones.network import own_addresses
from oldmaid_qt.widgets.grown_ups.phone_words import ADVICE_AFTER_MS
from tests.phones.home import LISTEN, TWO
from tests.widgets.grown_ups import unlock

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


def with_no_link(table):
    return table.page().hello(token="", joined=False)


def type_code(page, code):
    page.send("code", code=code)
    return page.settle()


def is_served(place):
    with socket.socket() as probe:
        return probe.connect_ex(tuple(place)) == 0


def test_nothing_of_the_phones_is_loaded_until_one_is_invited(tmp_path):
    program = f"""
import pathlib, sys
from PySide6.QtWidgets import QApplication
application = QApplication([])
from tests.playing import Session
session = Session(pathlib.Path({str(tmp_path)!r}), "--deal 7 --people 2")
print([name for name in sys.modules if name.startswith(("aiohttp", "segno", "oldmaid_qt.phones"))])
session.close()
"""
    top = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=top, text=True) == "[]\n"


def test_the_server_stops_when_no_seat_needs_it(home):
    table = home(TWO)
    place = table.host.place
    assert is_served(place)
    table.session.key("Esc")
    assert (table.session.app.host.lobby.phones, is_served(place)) == (None, False)


def test_a_family_invites_phones_by_picture_and_behind_the_lock(home):
    table = home(LISTEN, child_lock=True)
    session = table.session
    session.have(Person("mia", "frog", "Mia", on_phone=True), Person("dad", "owl", "Dad"))
    session.tap("Classic")
    assert session.app.host.lobby.phones is None
    unlock(session)
    assert session.title == "Phones"
    table.join_all()
    session.do(Action.PHONES)
    assert session.title != "Phones"


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="it needs zbarimg")
@pytest.mark.parametrize("theme", ["felt", "plain"])
def test_a_camera_reads_each_link_from_the_smallest_window_until_it_is_used(home, tmp_path, theme):
    table = home(f"{TWO} --theme {theme}")

    def links_on_show():
        table.session.window.grab().save(str(tmp_path / "window.png"))
        read = subprocess.run(
            ["zbarimg", "-q", "--raw", tmp_path / "window.png"], capture_output=True
        )
        return set(read.stdout.decode().split())

    assert links_on_show() == {table.link(0), table.link(1)}
    table.page(0).hello()
    assert links_on_show() == {table.link(1)}


def test_a_link_has_128_bits_and_can_be_revoked(home):
    table = home(TWO)
    mia, _ = table.join_all()
    old = table.link(0)
    assert len(base64.urlsafe_b64decode(f"{mia.token}==")) == 16
    for button in ("Phones", "Mia", "Make a New Link"):
        table.session.tap(button)
    for page in (mia.settle(), table.page(link=old).hello()):
        assert page.caption.startswith("This link no longer works") and "hand" not in page.picture
    assert table.page(0).hello().screen == "table"


def test_a_seat_is_open_on_one_page_at_a_time(home):
    table = home(TWO)
    first, _ = table.join_all()
    assert table.page(0).hello().screen == "table"
    assert (first.settle().screen, first.picture["note"][:22]) == (
        "welcome",
        "Your seat is open on a",
    )


def test_a_code_is_said_aloud_and_its_join_is_approved_at_the_table(home):
    table = home(TWO)
    session, code = table.session, table.host.door.codes[table.host.phones[0]]
    session.key("Return")
    assert str(table.host.place) in session.said[-1]
    assert f"Mia: Code {' '.join(code)}." in session.said[-1]
    page = type_code(with_no_link(table), code)
    assert session.title == "A phone wants to join as Mia. Is it theirs?"
    session.tap("No, Go Back")
    assert page.settle().caption == "You were not let in this time."
    assert page.token not in str(page.received)
    type_code(page, " ".join(chr(0x660 + int(digit)) for digit in code))  # In Arabic digits.
    session.tap("Yes, Let It In")
    assert page.settle().news[-1] == {"type": "link", "token": page.token}
    assert session.title == "Phones"


def test_a_phone_that_stops_asking_takes_its_question_with_it(home):
    table = home(TWO)
    type_code(with_no_link(table), table.host.door.codes[table.host.phones[0]]).close()
    table.session.wait_until(lambda: table.session.title == "Phones")


def test_guesses_run_out_for_everyone_together(home):
    table = home(TWO)
    code = table.host.door.codes[table.host.phones[0]]
    for guess in range(limits.WRONG_CODES):
        page = type_code(
            table.page(
                source=f"127.0.0.{1 + guess % 2}" if sys.platform == "linux" else "127.0.0.1"
            ).hello(token=""),
            f"0{guess}",
        )
    assert type_code(page, code).caption.startswith("Joining is locked")
    assert table.session.title == "Phones" and table.host.door.request is None


def test_no_code_works_while_the_table_shows_none(home):
    table = home(TWO)
    code = table.host.door.codes[table.host.phones[0]]
    table.join_all()
    assert type_code(with_no_link(table), code).caption.startswith("Joining is locked")


def test_a_page_with_no_seat_is_spoken_to_in_the_phones_own_language(home):
    assert home(TWO).page().hello(token="", languages="xx,de-AT").picture["language"] == "de"


def test_when_nobody_connects_the_table_says_what_to_try(home, monkeypatch):
    other = "127.0.0.2" if sys.platform != "darwin" else "::1"
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.1", other])
    table = home(TWO.replace(LISTEN, ""))
    table.session.pass_time(ADVICE_AFTER_MS)
    assert all(w in table.session.said[-1] for w in ("same Wi-Fi", "firewall", "guest network"))
    first = table.host.place
    table.session.tap("Another Address")
    assert table.host.place.address == other and is_served(first)
    assert other in table.session.said[-1]


def test_with_no_network_there_is_a_way_on(home, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", list)
    session = home("--deal 7 --person Mia::phone").session
    assert "not on a home network" in session.words_on(session.focus)
    session.tap("Try Again")
    session.tap("Mia")
    session.tap("On this screen")
    session.finish()


def test_a_port_that_is_taken_gets_a_plain_message(home, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        home(f"--deal 7 --person Mia::phone --listen 127.0.0.1:{taken.getsockname()[1]}")
    printed = capsys.readouterr()
    assert (printed.out, printed.err[:42]) == ("", "oldmaid: Phones cannot connect to 127.0.0.")


@pytest.mark.parametrize(
    "bad", ["8.8.8.8:80", "example.test:80", "127.0.0.1", "10.0.0.1:70000", ":0"]
)
def test_listen_takes_only_a_home_address(bad, capsys):
    with pytest.raises(SystemExit):
        parse(["--lang", "en", "--listen", bad])
    assert "on your home network" in capsys.readouterr().err


def test_the_likeliest_home_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wan": "203.0.113.9", "eth0": "10.1.2.3"}
    found |= {"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=k, ips=[SimpleNamespace(ip=v)]) for k, v in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses() == ["192.168.1.20", "10.1.2.3", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_file_opens_whole(home, tmp_path, version):
    sample = SAMPLES / f"phones-{version}.json"
    (tmp_path / "data").mkdir()
    shutil.copy(sample, tmp_path / "data" / "phones.json")
    table = home(TWO)
    assert table.link(0).endswith(json.loads(sample.read_bytes())["known"]["guest:mia"]["token"])
    picture = table.join_all()[0].picture
    assert (picture["language"], picture["size"], picture["game"]) == ("es", 1.5, 13)
    assert ("note" in picture) == (version == 1)  # Version 2 knows who has been told the aim.
