"""What people bring: folders, zips, and decks that have been through the mail."""

import os
import zipfile

import pytest
from PIL import Image

from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.gathering import gather, pictures_to_pick
from oldmaid_qt.decks.making import photos, sources, zips
from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit
from oldmaid_qt.decks.troubles import fault_words
from oldmaid_qt.language import catalogs
from tests.decks.files import SAMPLES, fault_of, flag, limit_of, saved, unzipped, zipped

DECK = (SAMPLES / "deck-1.oldmaid").read_bytes()
EXPORT = """IMG_1.jpg IMG_2041.jpg IMG_2041-bearbeitet.jpg IMG_2041.jpg.json IMG_2042.HEIC
    IMG_E2042.jpg IMG_2042.AAE IMG_2042.MOV IMG_2043(1).jpg IMG_2043-muokattu(1).jpg Gran.jpg
    Gran-edited.jpg PXL_20240101_123456789.MP PXL_20240101_123456789.MP.jpg metadata.json"""
ONE_OF_EACH = """Gran-edited.jpg IMG_1.jpg IMG_2041-bearbeitet.jpg IMG_2043-muokattu(1).jpg
    IMG_E2042.jpg PXL_20240101_123456789.MP.jpg"""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def pictures(names, inside=""):
    return {inside + name: saved(flag((20 + n, 20))) for n, name in enumerate(names.split())}


def found(*paths):
    return " ".join(each.file_name for each in gather(paths).found)


def told(*paths):
    try:
        words = Draft().with_found(gather(paths).found)[1]
    except DeckError as error:
        words = fault_words(error)
    return words(catalogs.load("en")).shown


def test_a_folder_gives_its_pictures_in_natural_order(tmp_path):
    write(tmp_path, pictures("10.png 2.png Zebra.JPG ant éclair.gif inner.png/deep.png"))
    write(tmp_path, pictures(".DS_Store ._2.png Thumbs.db desktop.ini a.AAE a.MOV notes.txt"))
    assert found(tmp_path) == "2.png 10.png ant éclair.gif Zebra.JPG"


def test_twins_count_once(tmp_path):
    assert found(write(tmp_path, pictures("a.HEIC a.JPG a.png b.heic"))) == "a.JPG a.png b.heic"


@pytest.mark.parametrize("how", ["folder", "folders in a folder", "zip"])
def test_a_photo_services_export_gives_one_card_for_each_photo(tmp_path, how):
    files = pictures(EXPORT, "" if how == "folder" else "Takeout/Photos/Trip/")
    if how == "zip":
        files = {"Trip": zipped({**files, "__MACOSX/._IMG_1.jpg": b"x", "Takeout/": b""})}
    gathered = gather([write(tmp_path, files) / ("Trip" if how == "zip" else "")])
    assert [each.file_name for each in gathered.found] == ONE_OF_EACH.split()
    assert [each.result.name for each in gathered.found] == ["Gran", *[""] * 5]


def test_a_zip_from_a_mac_keeps_its_accents_and_names_the_deck(tmp_path):
    content = zipped(pictures("cafXX.jpg")).replace(b"cafXX", "café".encode())
    gathered = gather([write(tmp_path, {"Our trip.zip": content}) / "Our trip.zip"])
    assert (gathered.title, gathered.found[0].result.name) == ("Our trip", "Café")


CARRIED = {
    "renamed": ({"Ours.zip": DECK}, "Ours.zip"),
    "with no name": ({"noname": DECK}, "noname"),
    "unpacked": (unzipped(DECK), ""),
    "its list alone": (unzipped(DECK), "deck.json"),
    "unpacked deeper": (
        {f"a.oldmaid/a/{n}": c for n, c in unzipped(DECK).items()},
        "a.oldmaid",
    ),
    "zipped": ({"Archive.zip": zipped({"Ours.oldmaid": DECK})}, "Archive.zip"),
    "in a folder": ({"mail/Ours.oldmaid": DECK}, "mail"),
}


@pytest.mark.parametrize("how", CARRIED)
def test_a_deck_is_known_by_what_is_in_it(tmp_path, how):
    files, chosen = CARRIED[how]
    deck = gather([write(tmp_path, files) / chosen]).deck.whole
    assert [card.name for card in deck.all_cards] == ["Dog", "Café", "猫", "Wolf"]
    assert deck.cards[0].recording


def test_an_unpacked_deck_cannot_name_a_file_outside_itself(tmp_path):
    files = unzipped(DECK)
    files["deck.json"] = files["deck.json"].replace(b"01.jpg", b"../private.jpg")
    write(tmp_path, pictures("private.jpg"))
    assert fault_of(gather, [write(tmp_path / "deck", files)]) is Fault.NOT_A_DECK


def test_a_missing_file_is_reported(tmp_path):
    write(tmp_path, pictures("b.png b.MOV other.png"))
    chosen = (tmp_path / name for name in ("gone.png", "b.MOV", "b.png"))
    assert told(*chosen) == "This could not be read as a picture: gone.png."


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such pipes")
def test_pipes_and_looping_links_hold_nothing_up(tmp_path):
    os.mkfifo(tmp_path / "pipe.png")
    (tmp_path / "loop.png").symlink_to("loop.png")
    (tmp_path / "again").symlink_to(".")
    assert told(tmp_path) == "No pictures were found there."
    assert told(tmp_path / "pipe.png") == "This could not be read as a picture: pipe.png."


def test_the_picker_has_every_photo_of_2000_and_nothing_else(tmp_path):
    write(tmp_path, dict.fromkeys([*(f"IMG_{n}.jpg" for n in range(2000)), "notes", "a.list"], b""))
    assert [p.name for p in pictures_to_pick(tmp_path)] == [f"IMG_{n}.jpg" for n in range(2000)]


def test_each_limit_is_named(tmp_path, monkeypatch):
    write(tmp_path, {"a.png": saved(Image.new("1", (9000, 8000)), "PNG"), "b.svg": b"<svg" * 2**21})
    with (tmp_path / "c.jpg").open("wb") as file:
        file.truncate(photos.MOST_BYTES + 1)
    assert told(tmp_path) == (
        "This is too large: a.png. Limit: 70 megapixels. This is too large: b.svg. Limit: 5 MB. "
        "This is too large: c.jpg. Limit: 150 MB."
    )
    monkeypatch.setattr(sources, "MOST_FILES", 2)
    assert told(tmp_path).endswith("Limit: 2 files.")


@pytest.mark.parametrize("name_length", [1, 500])
def test_a_zip_with_too_many_files_is_refused_before_they_are_listed(name_length, monkeypatch):
    content = zipped({f"{n:{name_length}}": b"" for n in range(zips.MOST_ENTRIES + 1)})
    monkeypatch.setattr(zipfile, "ZipInfo", None)
    assert limit_of(zips.Zip, content) == (zips.MOST_ENTRIES, Unit.FILES)


def test_giving_up_reads_no_more(tmp_path):
    write(tmp_path, pictures("a.jpg b.jpg c.jpg"))
    assert len(gather([tmp_path], lambda number, _: number < 2).found) == 1


def test_a_forbidden_folder_is_unreadable(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(path)

    with monkeypatch.context() as patch:  # No mode keeps root out.
        patch.setattr(os, "scandir", refuse)
        assert fault_of(gather, [tmp_path]) is Fault.UNREADABLE
