"""Thirteen 48-megapixel photos become a deck, and a full shelf's first deal. See the docs."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"


def make_files(folder: Path) -> None:
    """The photos are sideways, and grainy enough to be as large as a phone's."""
    import numpy as np
    from PIL import Image

    from oldmaid_qt.decks.draft import Draft
    from oldmaid_qt.decks.gathering import gather
    from oldmaid_qt.decks.making.archive import pack

    chance, exif = np.random.default_rng(1), Image.Exif()
    exif[274] = 6
    for name in ("photos", "roll", "full/data/decks", "bare/data/decks"):
        (folder / name).mkdir(parents=True)
    for number in range(13):
        scene = Image.fromarray(chance.integers(20, 235, (30, 40, 3), np.uint8))
        grain = chance.integers(0, 14, (6000, 8000, 1), np.uint8)
        photo = Image.fromarray(np.array(scene.resize((8000, 6000))) + grain)
        photo.save(folder / f"photos/IMG_{100 + number}.jpg", quality=92, exif=exif)
    for number in range(2000):
        (folder / f"roll/IMG_{number}.jpg").hardlink_to(
            folder / f"photos/IMG_{100 + number % 13}.jpg"
        )
    deck = Draft().with_found(gather([folder / "photos"]).found)[0].whole
    for number in range(100):
        content = pack(deck._replace(title=f"Deck{number}"))
        (folder / f"full/data/decks/{number}.oldmaid").write_bytes(content)
    (folder / "bare/data/decks/99.oldmaid").write_bytes(content)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def make_a_deck(folder: Path) -> None:
    from PySide6.QtWidgets import QApplication

    from oldmaid_qt.input.actions import Action
    from tests.playing import Session

    application = QApplication([])
    session = Session(folder, size=(1200, 900))
    session.do(Action.GROWN_UPS, "decks")
    session.app.screen_factory.later.grown_ups.workshop  # noqa: B018 (the page loads it when idle)
    began = last = time.perf_counter()
    session.app.dispatcher.perform(Action.ADD_PICTURES, [folder / "photos"])
    longest, steps, turns_left = 0.0, set(), 3  # The last turns paint the first picture.
    while turns_left:
        turns_left -= bool(list(folder.glob("data/decks/*.oldmaid")))
        application.processEvents()
        steps.add(session.screen.message.text())
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
        time.sleep(0.005)
    size = sum(file.stat().st_size for file in (folder / "photos").iterdir()) / 13e6
    print(
        f"13 photos of {size:.1f} MB: {last - began:.1f} s, and {peak_megabytes():.0f} MB at most"
    )
    shown = sum(" of 13" in step for step in steps)
    print(f"{shown} steps of progress; the window's longest pause was {longest * 1000:.0f} ms")
    session.close()


def deal(folder: Path) -> None:
    """From the start of the game, with one of the shelf's decks chosen."""
    from PySide6.QtWidgets import QApplication

    from oldmaid_qt.input.actions import Action
    from oldmaid_qt.storage import user_folders
    from tests.playing import Session

    application = QApplication([])
    if folder.name == "full":
        user_folders.usual_folder = lambda _: folder.parent / "roll"
    for saved in folder.glob("data/game*"):
        saved.unlink()
    began = time.perf_counter()
    session = Session(folder, size=(1200, 900), deck="99", has_played=True)
    session.do(Action.PLAY_DECK, "99")
    application.processEvents()
    assert session.setup.deck.own.title == "Deck99"
    took = (time.perf_counter() - began) * 1000
    print(f"First deal, {folder.name} shelf: {took:.0f} ms, and {peak_megabytes():.0f} MB")
    session.close()


if __name__ == "__main__":
    if len(sys.argv) > 1:
        {"make": make_files, "deck": make_a_deck, "deal": deal}[sys.argv[1]](Path(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as scratch:  # Apart, so that only one's memory counts.
            steps = [("make", ""), ("deck", ""), *[("deal", "bare"), ("deal", "full")] * 3]
            for step, inside in steps:
                subprocess.run([sys.executable, __file__, step, f"{scratch}/{inside}"], check=True)
