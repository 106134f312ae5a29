"""A phone has one seat, and a seat one phone: the last Join wins."""

import random

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.holder import Holder
from tests.phones.home import LISTEN, TWO

HERE = (Person("a", "frog", "Al"), Person("b", "owl", "Bo"), Person("c", "cat", "Cy"))


def test_an_old_phone_that_wakes_is_told_that_the_seat_has_moved(home):
    table = home(TWO)
    old, _ = table.join_all()
    table.drop(old)
    new = table.page(0).hello()
    woken = table.page(0, device=old.device).hello(joined=True)
    assert woken.picture["note"] == "Your seat is open on another phone now."
    assert not woken.cards() and new.settle().cards()
    assert woken.press(woken.main).cards() and not new.settle().cards()


def test_a_borrowed_phone_gives_up_its_seat_in_one_press(home):
    table = home(TWO)
    mias, _ = table.join_all()
    table.drop(mias)
    borrowed = table.page(0, device=mias.device).hello(joined=False)
    assert borrowed.tool("leave")["words"] == "I Am Not Mia"
    assert borrowed.press(borrowed.tool("leave")).screen == "code"
    assert {"type": "link", "token": ""} in borrowed.news and b'"hand"' not in borrowed.received
    assert not table.page(0, device=mias.device).hello(joined=True).cards()


def test_a_phone_that_joined_by_the_wrong_code_leaves_that_seat_to_be_waited_for(home):
    table = home(TWO)
    wrong = table.page(1).hello()
    table.drop(wrong)
    mia = table.page(0, device=wrong.device).hello()
    assert (mia.screen, table.session.title) == ("waiting", "Phones")
    assert table.page(1).hello().screen == mia.settle().screen == "table"


def test_two_codes_wait_their_turn_and_an_empty_one_is_no_guess(home):
    table = home(TWO)
    pages = [table.page().hello(token="", joined=False) for _ in range(2)]
    for _ in range(20):
        pages[0].send("code", code=" ")
    for page, phone in zip(pages, table.host.phones, strict=True):
        page.send("code", code=table.host.door.codes[phone])
        assert page.settle().caption == "Now someone at the computer must let you in."
    for name, page, phone in zip(("Mia", "Sam"), pages, table.host.phones, strict=True):
        assert table.session.title == f"A phone wants to join as {name}. Is it theirs?"
        table.session.tap("Yes, Let It In")
        assert page.settle().news[-1] == {"type": "link", "token": phone.token}


def test_a_seat_stays_handed_over_through_a_restart_but_not_for_a_new_table(home):
    table = home(TWO)
    table.join_all()
    table.host.phones[0].hand_to(Holder.COMPUTER)
    table.close()
    again = home(f"{LISTEN} --resume")
    again.page(1).hello()
    again.finish()
    again.close()
    assert [phone.holder for phone in home(TWO).host.phones] == [Holder.PHONE] * 2


def test_phones_hear_that_the_game_has_stopped(home):
    table = home(TWO)
    mia, _ = table.join_all()
    table.session.start(table.session.setup._replace(players=HERE))
    mia.wait_until(lambda: mia.is_closed)
    assert mia.caption.startswith("The game has stopped") and mia.picture["offline"] == ""


def test_a_phone_that_is_opened_early_waits_and_joins_by_itself(home):
    table = home(LISTEN)
    table.session.have(Person("mia", "frog", "Mia", on_phone=True))
    assert table.session.app.host.lobby.phones is None  # Her phone has never been let in.
    table.session.tap("Classic")
    (first,), link = table.join_all(), table.link()
    table.close()
    tomorrow = home(LISTEN, child_lock=True)
    early = tomorrow.page(link=link, device=first.device).hello(joined=False)
    assert early.caption.startswith("No game has a seat") and early.tool("leave")
    tomorrow.session.do(Action.CLASSIC)
    assert early.settle().cards() and tomorrow.session.title == "Table"


def test_settings_are_there_before_joining_and_never_for_a_child_or_under_the_lock(home):
    table = home(f"{TWO} --person Kid::little+phone".replace("--players 3", "--players 4"))
    mia, kid = (table.page(number).hello(joined=False) for number in (0, 2))
    reader = mia.press(mia.tool("settings")).picture["settings"][0]["choices"][1]
    assert mia.press(reader).picture["settings"][0]["choices"][1]["chosen"]
    table.session.set(child_lock=True)
    for page in (mia, kid):
        page.send("choose", name="language", value="pl")
        page.send("open", panel="settings")
        ids = [button["id"] for button in page.settle().picture["buttons"]]
        assert (page.picture["language"], ids) == ("en", ["main", "leave", "rules"])


class Family:
    """Three people and four phones. `owner` is the phone of each seat, as a parent would expect."""

    FLAGS = "--deal 12 --players 4 --person A::phone --person B::phone --person C::phone"

    def __init__(self, home, seed):
        self._home, self.chance = home, random.Random(seed)
        self.table = home(f"{LISTEN} {self.FLAGS}")
        self.owner, self.open, self.seat_of_link = {}, {}, {}
        self.devices = [f"{number:08x}" for number in range(1, 5)]
        for seat in range(3):
            self.join(self.devices[seat], seat)

    def _visit(self, device, link, **how):
        self.close(device)
        self.open[device] = self.table.page(link=link, device=device).hello(**how)
        return self.open[device]

    def _link(self, seat):
        self.seat_of_link[self.table.link(seat)] = seat
        return self.table.link(seat)

    def join(self, device, seat):
        self._visit(device, self._link(seat))
        self.owner = {s: d for s, d in self.owner.items() if d != device} | {seat: device}

    def look(self, device, seat):
        self._visit(device, self._link(seat), joined=False)

    def wake(self, device, seat):
        """With any link that there has been, as if it had had that seat."""
        link = self.chance.choice([*self.seat_of_link])
        seat = self.seat_of_link[link]
        if (
            link != self.table.link(seat)
            or self.table.session.app.stores.phones.of(self.table.host.phones[seat].person).device
        ):
            self._visit(device, link, joined=True)

    def borrow(self, device, seat):
        page = self._visit(device, self._link(seat), joined=False)
        page.press(page.tool("leave"))
        if self.owner.get(seat) == device:
            del self.owner[seat]

    def close(self, device, seat=None):
        if page := self.open.pop(device, None):
            page.close()
            self.table.pages.remove(page)
            visits = (phone.visit for phone in self.table.host.phones)
            mine = [visit for visit in visits if visit and visit.device == device]
            self.table.session.wait_until(
                lambda: not any(p.visit in mine for p in self.table.host.phones)
            )

    def revoke(self, device, seat):
        self.table.host.revoke(self.table.host.phones[seat])
        self.owner.pop(seat, None)

    def restart(self, device, seat):
        self.table.close()
        self.table, self.open = self._home(f"{LISTEN} --resume"), {}

    def play(self, device, seat):
        self.table.settle(600)
        if page := next((page for page in self.open.values() if page.awaited), None):
            page.press(page.awaited[0])

    def step(self):
        deeds = [
            self.join,
            self.look,
            self.wake,
            self.borrow,
            self.close,
            self.revoke,
            self.restart,
            self.play,
        ]
        (deed,) = self.chance.choices(deeds, (6, 2, 4, 2, 2, 1, 0.5, 3))
        known = {page: len(page.news) for page in self.open.values()}
        before = dict(self.owner)
        deed(self.chance.choice(self.devices), self.chance.randrange(3))
        self.table.settle()
        for device, page in self.open.items():
            seat = next(s for link, s in self.seat_of_link.items() if link.endswith(page.token))
            was_sent_a_hand = any("hand" in news for news in page.news[known.get(page, 0) :])
            assert not was_sent_a_hand or device in (self.owner.get(seat), before.get(seat))
            assert "hand" not in page.picture or self.owner.get(seat) == device
            assert page.picture.get("buttons") or page.screen == "waiting"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_hand_reaches_only_its_persons_current_phone_and_there_is_always_a_way_on(home, seed):
    family = Family(home, seed)
    for _ in range(70):
        family.step()
    for device in family.devices:
        family.close(device)
    for seat in range(3):
        family.join(family.devices[seat + 1], seat)
    family.table.finish()
