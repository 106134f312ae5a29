"""Make the manual's pictures, in docs/pictures/, from the real window and a real browser.

Name some pictures to make only those. For the phone's, run scripts/test --phones once first.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication  # noqa: E402

from oldmaid_qt.input.actions import Action  # noqa: E402
from tests.playing import Session  # noqa: E402

# Each picture's flags, and the keys pressed before it is taken.
PICTURES = {
    "stage": ("--deal 12 --person Mia::little --players 3", "P P"),
    "table": ("--deal 4711", "Right Return Right"),
    "start": ("", ""),
    "family": (
        "",
        "Right Right Right Return Tab Tab Return Right Return "
        "Tab Tab Tab Tab Return Right Right Right Return",
    ),
    "ways": ("", "Ctrl+, Tab Return Right Right Right Right"),
    "switch": ("--deal 8 --players 3 --variant pictures --ranks 9 --person Mia::switch", ""),
    "decks": ("", ""),
    "large": ("--deal 4711 --theme yellow-on-black --text-size 300", "Right"),
    "arabic": ("--deal 8 --players 3 --variant pictures --ranks 9 --lang ar", ""),
}


def phone(picture: Path) -> None:
    """Only this one needs Playwright to be installed."""
    from playwright.sync_api import sync_playwright

    from tests.browsers.conftest import open_chromium
    from tests.browsers.phone import Phone

    flags = "--deal 4711 --person Mia::phone --listen 127.0.0.1:0 --lang en --pace instant"
    with tempfile.TemporaryDirectory() as data, sync_playwright() as driver:
        command = [sys.executable, "-m", "oldmaid_qt", *flags.split(), "--speech", "off"]
        with subprocess.Popen([*command, "--data-dir", data], stdout=subprocess.PIPE) as game:
            try:
                link = game.stdout.readline().decode().strip()
                player = Phone(open_chromium(driver), link, reduced_motion="reduce").join()
                player.awaited.first.wait_for()
                player.page.wait_for_load_state("networkidle")
                player.page.wait_for_timeout(1000)
                player.page.screenshot(path=picture)
            finally:
                game.kill()


if __name__ == "__main__":
    application = QApplication([])
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    for name in sys.argv[1:] or ["phone", *PICTURES]:
        if name == "phone":
            phone(folder / "phone.png")
            continue
        flags, keys = PICTURES[name]
        with tempfile.TemporaryDirectory() as data:
            session = Session(Path(data), flags, size=(1120, 760), place="garden")
            session.key(*keys.split())
            if name == "decks":
                session.do(Action.DECKS)
            session.land()
            session.window.grab().save(str(folder / f"{name}.png"))
            session.close()
