"""Photos from a phone, over a bare connection to the real game."""

from urllib.parse import quote, urlsplit

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.phones import limits
from tests.decks.files import SAMPLES, flag, opened, saved
from tests.decks.pictures import exif_with
from tests.phones.wire import Wire
from tests.widgets.grown_ups import open_page
from tests.widgets.own_pictures import add_pictures, photos

PHOTO = saved(flag(), exif=exif_with(6))


class Phone:
    def __init__(self, session):
        self.session, self.link = session, session.screen.link.address
        self.path, self._server = urlsplit(self.link).path, session.screen.link._server

    def ask(self, path, method="GET", content=b"", **headers):
        wire = Wire(self.link, self.session.settle)
        try:
            return wire.ask(path, method, content, **headers), wire.body().decode()
        finally:
            wire.close()

    def send(self, content=PHOTO, name="IMG_1.jpg", path=None, **headers):
        usual = {"Origin": self.link.rpartition("/")[0], "X_Name": quote(name)}
        usual["Content_Length"] = str(len(content))
        return self.ask(path or self.path, "POST", content, **usual | headers)

    @property
    def cards(self):
        shelf = self.session.app.shelf
        return [card for name in shelf.own_names for card in shelf.draft(name).cards]

    def is_refused(self):
        """Asked of the game, since the port may be another program's by now."""
        return not self._server._thread.is_alive()


@pytest.fixture
def phone(play):
    session = play()
    open_page(session, "Decks and printing", "Photos from a Phone")
    return Phone(session)


def test_a_photo_arrives_upright_and_without_its_notes(phone):
    assert "Up to 40 photos in a deck, and 40 MB for each." in phone.ask(phone.path)[1]
    assert phone.send() == (200, "")
    assert phone.send((SAMPLES / "sideways.heic").read_bytes(), "../<b>gran.heic") == (200, "")
    first, _ = phone.cards
    assert (first.name, opened(first.source).size) == ("", (32, 64))
    assert b"secret" in PHOTO and b"secret" not in first.source + first.picture
    assert phone.session.said[-1] == "Photos so far: 2."


def test_it_adds_to_the_deck_that_is_open(play, tmp_path):
    session = play()
    editor = add_pictures(session, photos(tmp_path / "toys")).editor
    session.tap("Photos from a Phone")
    Phone(session).send()
    session.tap("Name the Pictures")
    assert (len(editor.draft.cards), session.title) == (7, "One of your pictures")


@pytest.mark.parametrize("end", ["the last photo", "silence"])
def test_naming_is_not_offered_while_more_are_coming(phone, end):
    session = phone.session
    phone.send(X_More="yes")
    assert session.said[-1] == "Photos so far: 1. More are coming."
    assert "Name the Pictures" not in map(session.words_on, session.screen.controls)
    phone.send(saved(flag())) if end == "the last photo" else session.pass_time(30_000)
    assert session.words_on(session.focus) == "Name the Pictures"


def test_what_cannot_be_used_is_told_to_the_phone(phone):
    phone.send()
    assert phone.send(name="again.jpg")[1] == "This picture is in the deck already: again.jpg."
    assert phone.send(b"words", "a.jpg")[1] == "This could not be read as a picture: a.jpg."
    unsent = phone.send(b"", "b.jpg", Content_Length=str(limits.PHOTO_BYTES + 1))
    assert unsent[1] == "This is too large: b.jpg. Limit: 40 MB."
    assert len(phone.cards) == 1


@pytest.mark.parametrize(
    "wrong",
    [
        {"path": "/"},
        {"path": "/1"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": ""},
        {"Host": "elsewhere.invalid"},
        {"X_Name": ""},
    ],
    ids=str,
)
def test_only_its_own_page_with_the_code_may_send(phone, wrong):
    assert phone.send(b"", **wrong)[0] in (400, 403, 404)
    assert not phone.session.said[-1].startswith("This could not be read")
    assert phone.send(b"")[0] == 200 and phone.session.said[-1].startswith("This could not be read")


def test_it_gives_no_picture_and_no_table(phone):
    phone.send()
    assert {phone.ask(path)[0] for path in ("/", "/table", f"{phone.path}/01.jpg")} == {404}


@pytest.mark.parametrize("end", ["leaving", "a game", "time", "guessing", "count"])
def test_the_link_ends(play, monkeypatch, end):
    monkeypatch.setattr(limits, "PHOTOS", 1)
    session = play()
    open_page(session, "Decks and printing", "Photos from a Phone")
    phone = Phone(session)
    session.pass_time(limits.PHOTO_LINK_MINUTES * 60_000 - 10_000)
    assert phone.send()[0] == 200 if end == "count" else not phone.is_refused()
    if end == "leaving":
        session.key("Esc")
    elif end == "a game":
        session.do(Action.CLASSIC)
    else:
        if end == "time":
            session.pass_time(10_000)
        for _ in range({"guessing": limits.WRONG_CODES, "count": 1}.get(end, 0)):
            assert phone.ask(phone.path if end == "count" else "/1")[0] in (403, None)
        session.wait_until(lambda: session.said[-1] == "The link has run out.")
        session.tap("Make a New Link")
        assert Phone(session).path != phone.path
    assert phone.is_refused()
