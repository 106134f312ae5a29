"""The page in Chromium, Firefox and WebKit, served by a copy that was installed from the wheel."""

import re
import signal
import time

import pytest

from scripts import system_packages
from tests.browsers.conftest import CHROMIUM, open_firefox
from tests.browsers.phone import ALONE, TOUCH, Phone, host, picks, play_out
from tests.browsers.webkit import webkit
from tests.desktop.watching import GUARD_S, WAITS
from tests.sentences import draws_in

FAMILY = (
    "--deal 12 --players 5 --ranks 9 --pace instant "
    "--person Mia:es:phone --person Sam:fr:phone --person Noor:ar:phone --person Dad"
)
NO_WARNING_BAR = "--test-type"  # Chromium would show one about its flags, and Orca read it.


def missing_from(said, story):
    """The story's lines that were not said, or not in their order."""
    missing = []
    for line in story:
        _, found, rest = said.partition(line)
        said, missing = (rest, missing) if found else (said, [*missing, line])
    return missing


def test_three_phones_and_the_computer_play_through_every_mishap(desk, installed_oldmaid, chromium):
    game, links = host(desk, installed_oldmaid, FAMILY, 3)
    phones = mia, sam, noor = [
        Phone(chromium, link, **TOUCH).join().use_a_reader() for link in links
    ]

    def reload():
        hand = mia.hand
        mia.page.reload()
        mia.page.wait_for_selector("#hand button")
        assert mia.hand == hand

    def drop():
        sam.page.evaluate("socket.close()")

    def fall_silent():
        game.process.send_signal(signal.SIGSTOP)
        noor.page.wait_for_selector("#trouble:not([hidden])")
        game.process.send_signal(signal.SIGCONT)
        for phone in phones:
            phone.page.wait_for_selector("#trouble[hidden]", state="attached")

    def kill():
        nonlocal game
        game.process.kill()
        for phone in phones:
            phone.page.wait_for_selector("#trouble:not([hidden])")
        game, again = host(desk, installed_oldmaid, "--resume --pace instant", 3)
        assert again == links
        for phone in phones:
            phone.page.wait_for_selector("#trouble[hidden]", state="attached")

    mishaps = {3: reload, 5: drop, 7: fall_silent, 10: kill}

    def between():
        if game.lines[-1:] and game.lines[-1].startswith("Dad's turn"):
            game.advance(lambda: desk.key("Return"), until=lambda: True)
        elif (
            mishaps and any(p.awaited.count() for p in phones) and len(picks(game)) >= min(mishaps)
        ):
            mishaps.pop(min(mishaps))()

    mia.page.wait_for_selector("#screen.table")
    play_out(phones, between)
    assert mishaps == {}
    assert [phone.page.get_attribute("html", "lang") for phone in phones] == ["es", "fr", "ar"]
    for phone in phones:
        story = phone.story()
        game.wait_for("the last word", lambda p=phone, last=story[-1]: last in p.heard)
        assert missing_from(phone.heard, story) == [], phone.heard
        assert phone.page.evaluate("+sessionStorage.buzzes") > 0 and phone.errors == []
    time.sleep(GUARD_S)
    mia.press(mia.page.locator("#main"))
    noor.page.wait_for_selector("#screen.table", timeout=120_000)
    play_out(phones, between)
    assert [line for line in game.complaints() if not line.startswith("http://")] == []


def test_a_tap_while_the_connection_is_down_is_sent_once_it_is_back(
    desk, installed_oldmaid, chromium
):
    game, (link,) = host(desk, installed_oldmaid, f"{ALONE} --pace instant", 1)
    phone = Phone(chromium, link).join()
    phone.awaited.first.wait_for()
    before = picks(game)
    time.sleep(GUARD_S)
    phone.page.evaluate("socket.close(); document.querySelector('[data-invites] button').click()")
    game.wait_for("the move", lambda: picks(game) != before)
    phone.page.wait_for_function("() => /You (take|get|draw) /.test(sessionStorage.heard)")
    before = picks(game)
    time.sleep(GUARD_S)
    phone.awaited.first.dblclick(delay=80)
    assert draws_in(phone.story()) == 2


def test_a_sentence_that_a_reload_cuts_off_is_told_again(desk, installed_oldmaid, chromium):
    _, (link,) = host(desk, installed_oldmaid, f"{ALONE} --pace instant", 1)
    phone = Phone(chromium, link).join().use_a_reader()
    phone.awaited.first.wait_for()
    phone.page.evaluate("""socket.addEventListener("message", ({ data }) => {
        if (/You (take|get|draw) the/.test(data)) location.reload();
    })""")
    with phone.page.expect_event("load"):
        phone.pick()
    phone.page.wait_for_function("() => /Welcome back.*Your turn/.test(sessionStorage.heard)")
    assert draws_in([phone.heard]) == 1, phone.heard


def test_a_game_in_firefox_is_said_by_the_phones_own_voice(desk, installed_oldmaid, playwright):
    game, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    with open_firefox(playwright, env=desk.env | desk.tapped_speech()) as firefox:
        phone = Phone(firefox, link)
        phone.page.wait_for_function("() => speechSynthesis.getVoices().length")
        play_out([phone.join()])
        story = phone.story()
        game.wait_for("the last word", lambda: story[-1] in str([u.text for u in desk.utterances]))
        said = " ".join(utterance.text for utterance in desk.utterances)
        assert missing_from(said, story) == [], said
        assert (phone.heard, phone.errors) == ("", [])


def test_a_whole_game_is_played_in_webkit(desk, installed_oldmaid):
    game, (link,) = host(desk, installed_oldmaid, f"{ALONE} --pace fast", 1)
    with webkit(desk) as page:
        page.open(link)
        game.wait_for("Join", lambda: page.find("#screen.welcome #main"))
        page.run("addEventListener('error', (e) => { window.fault = e.message; })")
        page.click("#main")
        for _ in range(100):
            game.wait_for("a turn", lambda: page.find("[data-invites] button, #screen.ending"))
            if page.find("#screen.ending"):
                break
            time.sleep(GUARD_S)
            page.click("[data-invites] button")
            time.sleep(GUARD_S)
        broken = "return [...document.images].filter((i) => !i.naturalWidth).length"
        game.wait_for("the pictures", lambda: page.run(broken) == 0)
        assert page.find("#screen.ending") and page.run("return window.fault") is None


def test_orca_hears_each_sentence_once_and_in_order(orca_desk, installed_oldmaid, playwright):
    desk = orca_desk
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    with playwright.chromium.launch_persistent_context(
        desk.home / "chromium",
        executable_path=system_packages.browser("chromium"),
        args=[*CHROMIUM, "--force-renderer-accessibility", NO_WARNING_BAR, f"--app={link}"],
        headless=False,
        no_viewport=True,
        env={**desk.env, "ACCESSIBILITY_ENABLED": "1"},
    ) as browser:
        phone = Phone(browser, link, browser.pages[0])
        desk.hear("Join.*Hello, Mia!")
        desk.heard()
        start = len(desk.utterances)
        desk.key("Return")
        desk.hear("whoever has the last card")  # The aim ends as a call to pick does.
        while not re.search("else is safe!$", desk.hear(WAITS, 120)[-1].text):
            if not phone.page.evaluate("!!document.activeElement.closest('#middle')"):
                desk.key("Tab")
            desk.heard()
            desk.key("Return")
        heard, story = desk.utterances[start:], phone.story()
    said = " ".join(utterance.text for utterance in heard)
    print(*heard, sep="\n")
    assert missing_from(said, story) == []
    assert [line for line in story if said.count(line) != story.count(line)] == []
    assert [u.text for u in heard if not u.finished and any(line in u.text for line in story)] == []


@pytest.mark.parametrize("theme", ["felt", "light", "white-on-black", "yellow-on-black", "plain"])
def test_axe_finds_nothing_on_any_screen(desk, installed_oldmaid, chromium, theme):
    flags = f"{ALONE} --pace instant --theme {theme} --person Sam::phone"
    _, links = host(desk, installed_oldmaid, flags, 2)
    stranger, mia = Phone(chromium, links[0].partition("#")[0]), Phone(chromium, links[0])
    found = {phone.screen: phone.violations() for phone in (stranger, mia)}
    found["waiting"] = mia.join().violations()
    phones = [mia, Phone(chromium, links[1]).join()]
    for phone in phones:
        phone.page.emulate_media(reduced_motion="reduce")
        phone.page.wait_for_selector("#screen.table")
        found[f"table {phone.awaited.count()}"] = phone.violations()
    for panel in ("menu", "rules", "history", "settings"):
        mia.open(panel)
        found[panel] = mia.violations()
        mia.back()
    play_out(phones)
    found |= {f"ending {n}": phone.violations() for n, phone in enumerate(phones)}
    assert len(found) == 11 and {name: bad for name, bad in found.items() if bad} == {}


def test_the_cards_and_the_sentence_are_in_view_together(desk, installed_oldmaid, chromium):
    _, (link,) = host(desk, installed_oldmaid, "--deal 4711 --pace instant --person Mia::phone", 1)
    phone = Phone(chromium, link, **TOUCH).join()
    phone.awaited.first.wait_for()
    for width, height in ((320, 568), (568, 320), (768, 1024), (1024, 768)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_function(
            "([across, down]) => document.documentElement.scrollWidth === across"
            " && document.documentElement.scrollHeight === down",
            arg=[width, height],
        )
        boxes = [each.bounding_box() for each in phone.page.locator(".thing.loose, .tool").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 47.5


def test_a_name_is_only_ever_text(desk, installed_oldmaid, chromium):
    _, (link,) = host(desk, installed_oldmaid, "--deal 7 --person <img/src=x>&lt;::phone", 1)
    phone = Phone(chromium, link)
    assert (phone.page.text_content("#caption"), phone.errors) == ("Hello, <img/src=x>&lt;!", [])


def test_a_typed_code_joins_and_the_bare_address_works_from_then_on(
    desk, installed_oldmaid, chromium
):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    address = link.partition("#")[0]
    phone = Phone(chromium, address)
    phone.page.fill("#code", desk.find("Mia", "button")["description"].removeprefix("Code "))
    phone.page.press("#code", "Enter")
    desk.click(*desk.find("Yes, Let It In")["centre"])
    phone.page.wait_for_selector("#screen.table")
    later = phone.page.context.new_page()
    later.goto(address)
    assert later.text_content("#caption") == "Hello, Mia!"
