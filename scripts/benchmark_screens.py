"""How long each screen takes to open, with 100 people and 100 decks. It runs off screen."""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["HF_ENDPOINT"] = "file:///nowhere"

from PIL import Image  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from oldmaid_qt.decks.draft import Draft  # noqa: E402
from oldmaid_qt.decks.making.archive import pack  # noqa: E402
from oldmaid_qt.decks.making.photos import read_picture  # noqa: E402
from oldmaid_qt.decks.own import OwnCard  # noqa: E402
from oldmaid_qt.input.actions import Action  # noqa: E402
from oldmaid_qt.people.animals import ANIMALS  # noqa: E402
from oldmaid_qt.people.players import Person  # noqa: E402
from tests.playing import Session, settle  # noqa: E402

PEOPLE = DECKS = 100
PAGES = ("people", "game", "decks", "sound", "look", "limits", "help")


def fill(folder: Path) -> None:
    """Everyone is in one group, and each deck has thirteen of 40 photos."""
    pictures = []
    for number in range(40):
        grain = [Image.effect_noise((300, 400), 40 + number) for _ in "RGB"]
        Image.merge("RGB", grain).resize((1200, 1600)).save(folder / "photo.jpg")
        pictures.append(read_picture(folder / "photo.jpg"))
    (decks := folder / "data" / "decks").mkdir(parents=True)
    for deck in range(DECKS):
        cards = (OwnCard(f"Card {n}", pictures[(deck + 3 * n) % 40]) for n in range(13))
        (decks / f"{deck}.oldmaid").write_bytes(pack(Draft(f"Deck {deck}", (*cards,)).whole))
    session = Session(folder)
    people = [Person(f"p{n}", ANIMALS[n % 8], f"Child {n}", way="little") for n in range(PEOPLE)]
    session.have(*people, playing=people[:6])
    session.app.preferences.choose(has_played=True, deck="50")
    session.settle()
    session.close()


def measure(folder: Path) -> None:
    session = Session(folder, size=(1200, 900))
    do = session.app.dispatcher.perform

    def press(words: str) -> None:
        session.button(words).choose(0)

    def press_own_deck() -> None:
        next(c for c in session.screen.controls if session.words_on(c)[:5] == "Deck ").choose(0)

    steps = {
        "Grown-ups": partial(do, Action.GROWN_UPS),
        "a person": partial(press, "Child 7"),
        "More Settings": partial(press, "More Settings"),
        **{f"page {name}": partial(do, Action.GROWN_UPS, name) for name in reversed(PAGES)},
        "Add a Class": partial(press, "Add a Class"),
        "decks again": partial(do, Action.GROWN_UPS, "decks"),
        "Show More": partial(press, "Show More"),
        "a deck": press_own_deck,
        **{
            action.name: partial(do, action)
            for action in (
                *(Action.HOME, Action.PICK_DECK, Action.ADD_PERSON, Action.LANGUAGE),
                *(Action.HOW_TO_PLAY, Action.KEYS, Action.ASK_DEAL_NUMBER),
            )
        },
        "Home again": partial(do, Action.HOME),
        "a deal": partial(do, Action.LITTLE_ONES),
        **{a.name: partial(do, a) for a in (Action.MENU, Action.ASK, Action.HISTORY)},
    }
    times = {}
    for name, step in steps.items():
        before, started = session.screen, time.perf_counter()
        step()
        while session.screen is before and session.app.folder.busy:
            settle()
        QApplication.processEvents()
        times[name] = (time.perf_counter() - started) * 1000
        QTest.qWait(500)
    print(", ".join(f"{name} {taken:.0f}" for name, taken in times.items()))
    print(f"A deal took {times.pop('a deal'):.0f} ms, with its saving.")
    print(f"The slowest screen took {max(times.values()):.0f} ms.")
    session.close()


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name))
        measure(Path(name))
