"""--deck and --print-deck, and the printed pages as a PDF reader sees them."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.print_options import CARD_SIZES, PAPERS, PrintOptions
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.widgets.decks.printing import pdf_of
from oldmaid_qt.widgets.decks.sheets import PAPER_SIZES
from tests.widgets.own_pictures import photos

DOTS = 2  # To a millimetre.
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="it needs poppler-utils")


def oldmaid(folder, *flags):
    headless = {
        k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"
    }
    command = [sys.executable, "-m", "oldmaid_qt", "--lang", "en", "--data-dir", folder, *flags]
    return subprocess.run(
        command, env=headless, capture_output=True, text=True, errors="replace", timeout=120
    )


def pages(folder, pdf):
    (folder / "deck.pdf").write_bytes(pdf)
    reader = ["pdftoppm", "-gray", "-r", str(25.4 * DOTS), folder / "deck.pdf", folder / "page"]
    subprocess.run(reader, check=True)
    return [np.array(Image.open(file)) for file in sorted(folder.glob("page*.pgm"))]


def printed(options, deck="animals", ranks=5):
    return pdf_of(DECKS[deck], Rules("pictures", ranks=ranks), options, catalogs.load("en"))


@needs_poppler
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.slow
def test_each_back_lies_behind_its_face_when_the_sheet_is_turned(tmp_path, paper, size):
    *sheets, rules = pages(tmp_path, printed(PrintOptions(paper, size)))
    assert len(sheets) == 2 * {"usual": 2, "giant": 6}[size]
    assert rules.shape[::-1] == pytest.approx([DOTS * mm for mm in PAPER_SIZES[paper]], abs=2)
    for faces, backs in zip(sheets[::2], sheets[1::2], strict=True):
        down, across = np.nonzero(backs[:, ::-1] < 128)
        edges = faces < 200
        top, bottom, left, right = down.min(), down.max(), across.min(), across.max()
        for line in (edges[top - 2 : top + 3].any(0), edges[bottom - 2 : bottom + 3].any(0)):
            assert line[left:right].sum() > 40 * DOTS
        for line in (edges[:, left - 2 : left + 3].any(1), edges[:, right - 2 : right + 3].any(1)):
            assert line[top:bottom].sum() > 60 * DOTS
        assert edges[: top - 4 * DOTS].any(), "cutting marks reach into the margin"


@pytest.mark.slow
@needs_poppler
def test_the_sparing_version_takes_a_fraction_of_the_ink(tmp_path):
    def ink(how):
        return sum((255 - page).sum() for page in pages(tmp_path, printed(PrintOptions(ink=how))))

    assert ink("spare") < 0.33 * ink("full")


@pytest.mark.slow
@needs_poppler
@pytest.mark.parametrize(
    ("flags", "count", "word"), [((), 13, "sevens"), (("--deck", "toys"), 5, "Our dog")]
)
def test_print_deck_needs_no_display(tmp_path, flags, count, word):
    flags = [str(photos(tmp_path / flag)) if flag == "toys" else flag for flag in flags]
    done = oldmaid(tmp_path, "--print-deck", tmp_path / "out.pdf", *flags)
    text = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], text=True)
    assert (done.returncode, done.stderr, text.count("\f")) == (0, "", count)
    assert word in text and "Mix the cards well" in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "status", "words"),
    [
        ("dinosaurs", 2, "no deck or folder"),
        ("two", 2, "at least three"),
        ("food", 1, "cannot be written"),
    ],
)
def test_a_bad_deck_or_file_gets_one_line(tmp_path, deck, status, words):
    deck = photos(tmp_path / deck, ["a.png", "b.png"]) if deck == "two" else deck
    done = oldmaid(tmp_path, "--deck", deck, "--print-deck", tmp_path / "missing" / "out.pdf")
    assert done.returncode == status and words in done.stderr.splitlines()[-1]


def test_a_folder_is_dealt_with_a_note_and_is_not_kept(play, tmp_path):
    folder = photos(tmp_path / "toys", ["ball.png", "doll.png", "IMG_2041.png"])
    (folder / "cat.jpg").touch()
    session = play("--deal 7 --deck", folder)
    assert session.notices == ["This could not be read as a picture: cat.jpg."]
    session.finish()
    session.do(Action.PLAY_AGAIN)
    assert [card.name for card in session.setup.deck.own.cards] == ["Ball", "Doll", ""]
    assert not (tmp_path / "data" / "decks").exists()


def test_the_game_leaves_the_pages_in_documents_and_never_over_another_file(play, documents):
    session = play()
    session.do(Action.GROWN_UPS, "decks")
    for words in ("Classic", "Paper", "Letter", "Make the Pages", "Make the Pages"):
        session.tap(words)
    made = sorted(documents.glob("*.pdf"))
    assert [file.name for file in made] == ["Old Maid – Classic 2.pdf", "Old Maid – Classic.pdf"]
    assert b"/MediaBox [0 0 612" in made[0].read_bytes()
