import json
import random
import struct
import subprocess
import sys
import tracemalloc
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from oldmaid_qt.decks.making import archive, bare_jpeg, manifest, zips
from oldmaid_qt.decks.making.archive import open_foreign, pack, unpack
from oldmaid_qt.decks.making.crops import card_of
from oldmaid_qt.decks.making.errors import DeckError, Fault
from oldmaid_qt.decks.making.photos import read_picture
from oldmaid_qt.decks.making.recordings import RATE, samples_in, wav_of
from oldmaid_qt.decks.own import OwnCard, OwnDeck
from tests.decks.files import (
    RED,
    SAMPLES,
    damaged,
    fault_of,
    flag,
    near,
    opened,
    saved,
    unzipped,
    zipped,
)

PICTURE, SOUND = saved(flag()), b"\1\2" * 50
WAV = wav_of(SOUND)
CARDS = (OwnCard("Dog", PICTURE, WAV), OwnCard("Café", PICTURE), OwnCard("猫", PICTURE))
DECK = OwnDeck("Our family", CARDS, OwnCard("Wolf", PICTURE, WAV))
FILES = unzipped(pack(DECK))
LISTING = json.loads(FILES["deck.json"])


def with_file(name, content):
    return zipped({**FILES, name: content})


def with_keys(**keys):
    return with_file("deck.json", {**LISTING, **keys})


def named(*names):
    return [{"name": name, "picture": "01.jpg"} for name in names]


@pytest.mark.parametrize("deck", [DECK, OwnDeck("", CARDS), DECK._replace(title='"' + "[" * 20)])
def test_a_deck_comes_back_as_it_was(deck):
    assert unpack(pack(deck)) == deck


def test_the_fullest_deck_is_within_the_limits():
    noise = Image.frombytes("RGB", (1030, 1470), random.Random(1).randbytes(1030 * 1470 * 3))
    card, longest = card_of("", read_picture(saved(noise, "BMP"))), wav_of(bytes(RATE * 8))
    odd, *cards = (card._replace(name=f"{n:02}" + "🐶" * 28, recording=longest) for n in range(40))
    deck = OwnDeck("🐶" * manifest.LONGEST_TITLE, tuple(cards), odd)
    assert unpack(pack(deck)) == deck


def test_the_first_format_still_opens():
    """Never make this sample again: families have such files."""
    for read in (unpack, open_foreign):
        deck = read(SAMPLES / "deck-1.oldmaid")
        assert (deck.title, deck.odd.name) == ("Our family", "Wolf")
        assert [card.name for card in deck.cards] == ["Dog", "Café", "猫"]
        assert samples_in(deck.cards[0].recording) == SOUND
        assert near(opened(deck.odd.picture).getpixel((8, 8)), RED)


def test_packing_gives_the_same_bytes_on_any_day_and_system():
    sample = (SAMPLES / "deck-1.oldmaid").read_bytes()
    assert pack(unpack(sample)) == sample


def test_a_deck_that_would_not_open_is_not_packed():
    assert fault_of(pack, DECK._replace(cards=CARDS[:1] * 3)) is Fault.NOT_A_DECK


def test_the_second_format_opens_and_is_written_only_for_what_the_first_cannot_hold():
    """Never make this sample again: families have such files."""
    sample = (SAMPLES / "deck-2.oldmaid").read_bytes()
    deck = unpack(sample)
    assert [card.name for card in deck.all_cards] == [*"ABCDEFGHIJKLMN", "Wolf"]
    assert (samples_in(deck.cards[13].recording), pack(deck)) == (SOUND, sample)
    for count, version in ((0, 2), (2, 2), (3, 1), (13, 1), (14, 2)):
        part = deck._replace(cards=deck.cards[:count])
        assert f'"version": {version}'.encode() in pack(part)
        assert unpack(pack(part)) == part


def test_the_third_format_opens_with_its_framing_and_its_card_that_has_no_name():
    """Never make this sample again: families have such files."""
    sample = (SAMPLES / "deck-3.oldmaid").read_bytes()
    deck = unpack(sample)
    assert ([card.name for card in deck.cards], pack(deck)) == (["Dog", "", ""], sample)
    assert (deck.cards[1].framing, opened(deck.cards[1].source).size) == (
        (0.25, 0.5, 2, 1),
        (64, 32),
    )
    assert open_foreign(sample).cards[1].framing == deck.cards[1].framing


def test_what_was_cut_off_a_picture_is_not_sent():
    deck = OwnDeck("", tuple(card_of(name, PICTURE) for name in "abc"))
    assert PICTURE in pack(deck) and PICTURE not in pack(deck.to_send)
    assert b'"version": 1' in pack(deck.to_send) and b"framing" not in pack(deck.to_send)


@pytest.mark.parametrize("framing", [[0, 0, 1e999, 0], [0, 0, 1], [0, 0, 1, 0.5], "abcd", [-1] * 4])
def test_a_framing_that_makes_no_sense_costs_no_card(framing):
    odd = {"name": "Wolf", "picture": "01.jpg", "source": "02.jpg", "framing": framing}
    assert unpack(with_keys(odd=odd)).odd == OwnCard("Wolf", PICTURE, source=PICTURE)


def test_unpacking_needs_no_pillow():
    code = (
        "import sys; from oldmaid_qt.decks.making import archive, file_names;"
        "archive.unpack(sys.stdin.buffer.read()); assert 'PIL' not in sys.modules"
    )
    subprocess.run(
        [sys.executable, "-c", code], input=pack(DECK), check=True, cwd=SAMPLES.parents[2]
    )


def test_none_of_a_strangers_bytes_survive():
    picture = saved(flag(), comment="secret", xmp=b"secret", progressive=True) + b"secret"
    card = OwnCard("Wolf", picture, WAV + b"secret")
    deck = open_foreign(pack(OwnDeck("", (card._replace(name="Dog"), *CARDS[1:]), card)))
    assert b"secret" not in pack(deck)
    assert deck.odd.recording == WAV


def test_a_strangers_notes_never_reach_the_decoder():
    assert bare_jpeg.bare_jpeg(saved(flag(), exif=b"Exif\0\0x", icc_profile=b"x")) == PICTURE


CARRIED = {
    "in a folder": {f"Our deck/{name}": content for name, content in FILES.items()},
    "by Windows": {f"deck\\{name}": content for name, content in FILES.items()},
    "by tar": {f"./{name}": content for name, content in FILES.items()},
    "by a Mac": {**FILES, "__MACOSX/deck.json": b"x", "._deck.json": b"x", ".DS_Store": b"x"},
    "with a BOM": {**FILES, "deck.json": b"\xef\xbb\xbf" + FILES["deck.json"]},
    "in a zip": {"Ours.oldmaid": pack(DECK), "__MACOSX/._Ours.oldmaid": b"x"},
    "with a later key": {**FILES, "deck.json": {**LISTING, "later": [1]}},
}


@pytest.mark.parametrize("how", CARRIED)
def test_it_survives_mail_and_archivers(how):
    assert unpack(zipped(CARRIED[how])) == DECK


def test_names_in_the_file_are_never_paths(tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    (beside := tmp_path / "beside.jpg").write_bytes(PICTURE)
    monkeypatch.chdir(inner)
    open_foreign(with_file("../escaped.jpg", PICTURE))
    assert set(tmp_path.rglob("*")) == {inner, beside}
    for path in ("../beside.jpg", str(beside)):
        content = with_keys(odd={"name": "Wolf", "picture": path})
        assert fault_of(open_foreign, content) is Fault.NOT_A_DECK


def test_names_are_tidied():
    deck = unpack(
        with_keys(title="t" * 99, cards=named(" a\n\u202eb\0", "e\u0301\ud800", "x" * 99))
    )
    assert [card.name for card in deck.cards] == ["a b", "é", "x" * 30]
    assert deck.title == "t" * manifest.LONGEST_TITLE


def test_a_newer_deck_says_so_whatever_else_has_changed():
    assert fault_of(unpack, with_keys(version=archive.FORMAT_VERSION + 1, cards=0)) is Fault.NEWER


NOT_DECKS = {
    "empty": b"",
    "a picture": PICTURE,
    "cut short": pack(DECK)[:-30],
    "another zip": zipped({"a.txt": b"a"}),
    "two decks": zipped({**FILES, **CARRIED["in a folder"]}),
    "two zips deep": zipped({"a.oldmaid": zipped(CARRIED["in a zip"])}),
    "a name twice": with_file("0x.jpg", PICTURE).replace(b"0x.jpg", b"01.jpg"),
    "bzip2": zipped(FILES, zipfile.ZIP_BZIP2),
    "no JSON": with_file("deck.json", b"{"),
    "too deep": with_keys(later=json.loads("[" * manifest.MOST_DEPTH + "]" * manifest.MOST_DEPTH)),
    "another format": with_keys(format="other"),
    "version 0": with_keys(version=0),
    "too few": with_keys(cards=named(*"ab")),
    "too many": with_keys(cards=named(*"abcdefghijklmn")),
    "no picture at all": with_keys(version=2, cards=[], odd=None),
    "past what can be left out": with_keys(version=2, cards=named(*map(str, range(40)))),
    "one name twice": with_keys(cards=named(*"abA")),
    "the odd card's name": with_keys(cards=named("a", "b", "wolf")),
    "an unseen name": with_keys(cards=named("a", "b", "\u200b\u3164\ufe0f")),
    "a number for a name": with_keys(cards=named("a", "b", 3)),
    "an empty picture": with_file("01.jpg", b""),
    "no WAV": with_file("01.wav", b"RIFF"),
    "a silent WAV": with_file("01.wav", wav_of(b"")),
    "a cut WAV": with_file("01.wav", WAV[:-2]),
    "stereo": with_file("01.wav", WAV[:22] + b"\2" + WAV[23:]),
    "another rate": with_file("01.wav", WAV[:24] + struct.pack("<I", 44100) + WAV[28:]),
}


@pytest.mark.parametrize("why", NOT_DECKS)
def test_what_is_not_a_deck(why):
    assert fault_of(unpack, NOT_DECKS[why]) is Fault.NOT_A_DECK


def test_a_strangers_picture_must_be_a_whole_jpeg():
    for picture in (saved(flag(), "PNG"), PICTURE[:100], PICTURE[:-40]):
        assert fault_of(open_foreign, with_file("01.jpg", picture)) is Fault.NOT_A_DECK


def with_long_extras():
    made = BytesIO(pack(DECK))
    with zipfile.ZipFile(made, "a") as file:
        for number in range(zips.MOST_EXTRA_BYTES // 60_000 + 1):
            entry = zipfile.ZipInfo(str(number))
            entry.extra = bytes(60_000)
            file.writestr(entry, b"")
    return made.getvalue()


PAST_LIMITS = {
    "file": lambda: bytes(archive.MOST_FILE_BYTES + 1),
    "entries": lambda: zipped({**FILES, **{str(n): b"" for n in range(zips.MOST_ENTRIES)}}),
    "extra fields": with_long_extras,
    "unpacked": lambda: with_file("bomb", bytes(archive.MOST_FILE_BYTES)),
    "manifest": lambda: with_keys(later=" " * archive.MOST_MANIFEST_BYTES),
    "picture": lambda: with_file("01.jpg", PICTURE + bytes(archive.MOST_PICTURE_BYTES)),
    "pixels": lambda: with_file("01.jpg", saved(Image.new("L", (2001, 1000)))),
    "scans": lambda: with_file("01.jpg", PICTURE + b"\xff\xda" * bare_jpeg.MOST_SCANS),
    "segments": lambda: with_file(
        "01.jpg", PICTURE[:2] + b"\xff\xfe\0\2" * bare_jpeg.MOST_SEGMENTS + PICTURE[2:]
    ),
    "recording": lambda: with_file("01.wav", WAV + bytes(archive.MOST_RECORDING_BYTES)),
    "seconds": lambda: with_file("01.wav", wav_of(bytes(RATE * 8 + 2))),
}


@pytest.mark.parametrize("limit", PAST_LIMITS)
def test_each_limit(limit):
    assert fault_of(open_foreign, PAST_LIMITS[limit]()) is Fault.TOO_LARGE


def test_a_lying_header_unpacks_no_more_than_it_claims():
    size = 10_000_000
    bomb = with_file("01.jpg", bytes(size)).replace(struct.pack("<I", size), struct.pack("<I", 99))
    tracemalloc.start()
    try:
        assert fault_of(unpack, bomb) is Fault.NOT_A_DECK
        assert tracemalloc.get_traced_memory()[1] < size / 10
    finally:
        tracemalloc.stop()


def damaged_zip(chance):
    return damaged(chance.choice((pack(DECK), zipped(FILES))), chance)


def damaged_entry(chance):
    name = chance.choice(list(FILES))
    return with_file(name, damaged(FILES[name], chance))


def wrong_value(chance):
    listing = json.loads(FILES["deck.json"])
    place = chance.choice((listing, listing["odd"], listing["cards"][0]))
    values = (
        None,
        True,
        -1,
        1e999,
        "",
        "\ud800",
        "deck.json",
        "01.wav",
        [],
        [[]] * 3,
        {},
        {"a": 1},
    )
    place[chance.choice(list(place))] = chance.choice(values)
    return with_file("deck.json", listing)


@pytest.mark.parametrize("spoil", [damaged_zip, damaged_entry, wrong_value])
def test_fuzz_gives_a_sound_deck_or_a_fault(spoil):
    chance, outcomes = random.Random(1), set()
    for _ in range(150):
        content = spoil(chance)
        try:
            deck = open_foreign(content)
        except DeckError:
            outcomes.add("refused")
        else:
            outcomes.add("opened")
            assert unpack(pack(deck)) == deck
    assert outcomes == {"refused", "opened"}
