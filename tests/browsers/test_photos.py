"""From a phone's camera roll to a deal, with a real browser and the real window."""

import threading

import pytest
from playwright.sync_api import sync_playwright

from oldmaid_qt.phones import limits
from tests.browsers.conftest import open_chromium, open_firefox
from tests.browsers.phone import SMALLEST, TOUCH, violations
from tests.widgets.own_pictures import camera_roll, finish, type_name

NAMES = ["Gran", "Grandpa", "Mia", "Sam", "Rex", "Mom", "Dad", "Bo", "Ana", "Teddy"]


def on_a_phone(session, browser_name, use):
    """The window is in this process, so the browser is driven from another thread."""
    link, results = session.screen.link.address, []

    def drive():
        with sync_playwright() as driver:
            if browser_name == "chromium":
                browser, device = open_chromium(driver), TOUCH
            else:
                browser, device = open_firefox(driver), {}
            with browser:
                page = browser.new_context(viewport=SMALLEST, **device).new_page()
                page.goto(link)
                results.append(use(page))

    thread = threading.Thread(target=drive, daemon=True)
    thread.start()
    session.wait_until(lambda: not thread.is_alive(), seconds=180)
    (result,) = results
    return result


def send(page, files):
    page.set_input_files("#picker", files)
    page.wait_for_selector("#state:has-text('Finished')", timeout=120_000)
    return page.locator("#sent li").all_text_contents()[::-1]


def test_ten_wide_photos_are_sent_named_and_dealt_in_16_presses(play, tmp_path):
    session, files = play(has_played=True), camera_roll(tmp_path / "roll")
    taps = ["Grown-ups", "Decks and printing", "Photos from a Phone"]
    for words in taps:
        session.tap(words)
    lines, faults = on_a_phone(session, "chromium", lambda p: (send(p, files), violations(p)))
    assert (lines, faults) == ([f"Added: {file.name}" for file in files], [])
    taps += ["Name the Pictures", "Play with This Deck"]
    session.tap(taps[-2])
    for name in NAMES:
        type_name(session, name)
    session.tap(taps[-1])
    cards = session.setup.deck.own.cards
    assert [card.name for card in cards] == NAMES and len(taps) + len(NAMES) <= 16
    assert {card.framing.zoom for card in cards} == {1}
    assert "Grandpa cards" in finish(session)


@pytest.mark.parametrize("browser_name", ["chromium", "firefox"])
def test_the_page_says_why_a_file_was_not_added(play, tmp_path, browser_name):
    session, (photo,) = play(), camera_roll(tmp_path, 1)
    (broken := tmp_path / "<b>é.jpg").write_text("words")
    with (large := tmp_path / "film.jpg").open("wb") as file:
        file.truncate(limits.PHOTO_BYTES + 1)
    for words in ("Grown-ups", "Decks and printing", "Photos from a Phone"):
        session.tap(words)
    assert on_a_phone(session, browser_name, lambda page: send(page, [large, broken, photo])) == [
        "This is too large: film.jpg. Limit: 40 MB.",
        "This could not be read as a picture: <b>é.jpg.",
        "Added: IMG_2041.jpg",
    ]
