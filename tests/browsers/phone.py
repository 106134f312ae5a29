"""The page in a real browser, used as a person would use it."""

import json
import re
import time
from pathlib import Path

from tests.desktop.watching import GUARD_S, Watched

AXE = Path(__file__).parents[2] / ".ci/page/node_modules/axe-core/axe.min.js"
TOUCH = {"has_touch": True, "is_mobile": True}
ALONE = "--deal 29 --players 2 --ranks 4 --person Mia::phone"
SMALLEST = {"width": 320, "height": 568}
# Notes what a reader is handed and what the motor is asked, and lets a test cut the connection.
SPY = """
const Usual = WebSocket;
globalThis.WebSocket = class extends Usual {
  constructor(url) { super(url); globalThis.socket = this; }
};
navigator.vibrate = () => { sessionStorage.buzzes = +(sessionStorage.buzzes ?? 0) + 1; };
new MutationObserver((changes) => {
  for (const change of changes.filter((c) => c.target.id === "announcements"))
    for (const node of change.addedNodes)
      sessionStorage.heard = `${sessionStorage.heard ?? ""}${node.textContent} `;
}).observe(document, { childList: true, subtree: true });
"""


def host(desk, command, flags, phones, **settings):
    """The game, and the links that it has printed."""
    known = len(links(desk))
    game = Watched(
        desk, command, f"--lang en --speech off --listen 127.0.0.1:0 {flags}", **settings
    )
    game.wait_for("the links", lambda: len(links(desk)) >= known + phones)
    return game, links(desk)[known:]


def mia_with(**adjusted):
    """For `host`'s `people`."""
    return [{"id": "mia", "animal": "frog", "person": True, "name": "Mia", "adjusted": adjusted}]


def links(desk):
    return re.findall(r"^http://\S+$", desk.log(), re.M)


def picks(game):
    return json.loads((game.data / "game.json").read_bytes())["picks"]


class Phone:
    def __init__(self, browser, link, page=None, script="", **device):
        self.page = page or browser.new_context(**{"viewport": SMALLEST} | device).new_page()
        self.errors, self._is_touched = [], device.get("has_touch")
        self._pressed_at = 0
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._note)
        self.page.add_init_script(SPY + script)
        if page is None:  # Going to its own address again leaves Orca waiting for it to load.
            self.page.goto(link)
        self.page.wait_for_selector("#main")

    def _note(self, message):
        if message.type == "error" and "WebSocket" not in message.text:
            self.errors.append(message.text)

    @property
    def screen(self):
        return self.page.get_attribute("#screen", "class")

    @property
    def heard(self):
        return self.page.evaluate("sessionStorage.heard ?? ''")

    @property
    def awaited(self):
        return self.page.locator("[data-invites] button")

    @property
    def hand(self):
        return self.page.eval_on_selector_all("#hand button", "all => all.map((c) => c.ariaLabel)")

    def press(self, control):
        time.sleep(max(0, self._pressed_at + GUARD_S - time.monotonic()))
        control.tap() if self._is_touched else control.click()
        self._pressed_at = time.monotonic()

    def join(self):
        self.press(self.page.locator("#main"))
        self.page.wait_for_selector("#screen:not(.welcome)")
        return self

    def pick(self):
        time.sleep(GUARD_S)
        if self.awaited.count():  # It may have been the last pick, on its way to the table.
            self.press(self.awaited.first)

    def open(self, panel):
        for name in dict.fromkeys(["menu"] * (self.screen != "welcome") + [panel]):
            self.press(self.page.locator(f"#{name}"))
            self.page.wait_for_selector(f"#screen.{name}")

    def back(self):
        self.press(self.page.locator("#main"))
        self.page.wait_for_selector("#screen:not([data-kind=panel])")

    def choose(self, *choices):
        self.open("settings")
        for words in choices:
            self.press(self.page.get_by_label(words, exact=True))
        self.back()

    def use_a_reader(self):
        self.open("settings")
        self.press(self.page.locator("#setting-0 input").nth(1))
        self.back()
        return self

    def story(self):
        self.open("history")
        lines = self.page.locator("section li").all_text_contents()
        self.back()
        return lines

    def violations(self):
        return violations(self.page)


def violations(page):
    """By WCAG 2.2 up to AAA contrast, and axe-core's own best practice."""
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    rules = {rule: {"enabled": True} for rule in ("color-contrast-enhanced", "target-size")}
    found = page.evaluate("(rules) => axe.run({ rules, preload: false })", rules)
    return [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]


def play_out(phones, between=lambda: None, seconds=240):
    deadline = time.monotonic() + seconds
    while any(phone.screen != "ending" for phone in phones):
        assert time.monotonic() < deadline, "the game never ended"
        between()
        for phone in phones:
            if phone.awaited.count():
                phone.pick()
        time.sleep(0.05)
