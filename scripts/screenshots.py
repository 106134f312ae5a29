"""Make the manual's pictures, in docs/pictures/, from the real window and a real browser.

Name some pictures to make only those. For the tablet's, run scripts/test --phones once first.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication  # noqa: E402

from oldmaid_qt.input.actions import Action  # noqa: E402
from oldmaid_qt.people.players import Person  # noqa: E402
from tests.playing import Session  # noqa: E402

FAMILY = (
    Person("mia", "rabbit", "Mia", way="little"),
    Person("leo", "cat", "Leo"),
    Person("oma", "owl", "Oma", way="ear", language="de"),
    Person("sam", "dog", "Sam", way="switch"),
)
CLASS = (
    "Ava, Ben, Chloe, Daniel, Elif, Fatima, George, Hana, Isaac, Jada, Kenji, Lucia, "
    "Mateo, Nia, Oliver, Priya, Quinn, Rosa, Samuel, Tariq, Uma, Victor, Wen, Zoe"
)


def keys(*names: str) -> Callable[[Session], None]:
    return lambda session: session.key(*names)


def home(session: Session) -> None:
    session.app.preferences.choose(has_played=True)
    session.have(*FAMILY, playing=[FAMILY[0], FAMILY[2]])


def page_of(name: str) -> Callable[[Session], None]:
    def open_it(session: Session) -> None:
        home(session)
        session.tap("Grown-ups")
        session.tap(name)
        session.screen.field.deselect()

    return open_it


def a_class(session: Session) -> None:
    session.app.preferences.choose(has_played=True)
    session.tap("Grown-ups")
    session.tap("Add a Class")
    session.screen.names.insertPlainText(CLASS)
    session.tap("Done")
    for name in ("Ben", "Elif", "Hana", "Kenji", "Priya", "Tariq"):
        session.tap(name)


# Each picture's flags, and what is done before it is taken.
PICTURES = {
    "home": ("", home),
    "stage": ("--deal 12 --person Mia::little --players 3", keys("P", "P")),
    "table": ("--deal 4711", keys("Right", "Return", "Right")),
    "person": ("", page_of("Mia")),
    "class": ("", a_class),
    "switch-settings": ("", page_of("Sam")),
    "switch": ("--deal 8 --players 3 --variant pictures --ranks 9 --person Mia::switch", keys()),
    "decks": ("", lambda session: session.do(Action.GROWN_UPS, "decks")),
    "large": ("--deal 4711 --theme yellow-on-black --text-size 300", keys("Right")),
    "arabic": ("--deal 8 --players 3 --variant pictures --ranks 9 --lang ar", keys()),
}


def tablet(picture: Path) -> None:
    """Only this one needs Playwright to be installed."""
    from playwright.sync_api import sync_playwright

    from tests.browsers.conftest import open_chromium
    from tests.browsers.phone import Phone

    flags = "--deal 12 --person Mia:en:little+phone --players 3 --listen 127.0.0.1:0 --pace instant"
    with tempfile.TemporaryDirectory() as data, sync_playwright() as driver:
        command = [sys.executable, "-m", "oldmaid_qt", *flags.split(), "--speech", "off"]
        with subprocess.Popen([*command, "--data-dir", data], stdout=subprocess.PIPE) as game:
            try:
                link = game.stdout.readline().decode().strip()
                screen = {"viewport": {"width": 1120, "height": 760}, "reduced_motion": "reduce"}
                player = Phone(open_chromium(driver), link, **screen).join()
                while not player.page.locator("#middle[data-invites]").count():
                    player.page.wait_for_selector("#hand[data-invites]")
                    names = [card.partition(",")[0] for card in player.hand]
                    for twin in player.page.get_by_label(max(names, key=names.count) + ",").all():
                        player.press(twin)
                    player.page.wait_for_timeout(1000)
                for notice in player.page.locator("#notice").all():
                    player.press(notice)
                player.page.wait_for_load_state("networkidle")
                player.page.wait_for_timeout(1000)
                player.page.screenshot(path=picture)
            finally:
                game.kill()


if __name__ == "__main__":
    application = QApplication([])
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    for name in sys.argv[1:] or ["tablet", *PICTURES]:
        if name == "tablet":
            tablet(folder / "tablet.png")
            continue
        flags, prepare = PICTURES[name]
        with tempfile.TemporaryDirectory() as data:
            session = Session(Path(data), flags, size=(1120, 760), place="garden")
            prepare(session)
            session.land()
            session.window.grab().save(str(folder / f"{name}.png"))
            session.close()
