"""Eight phones, and then a child's tablet. docs/performance.md has the figures and the method.

Run scripts/test --phones once first, for the browser and Playwright.
"""

import contextlib
import gc
import json
import os
import random
import re
import statistics
import sys
import threading
import time
from collections import deque
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.phones.wire import Page, frame  # noqa: E402

PHONES, DEALS = 8, (4711, 900001, 900002)
BETWEEN_TAPS, SHORTEST_SENTENCE = 0.9, 0.3  # In seconds.
# Notes when the page has laid out each picture, and when it was tapped.
TIMES = """
globalThis.shown = [];
const Usual = WebSocket;
globalThis.WebSocket = class extends Usual {
  set onmessage(handler) {
    super.onmessage = handler && ((event) => {
      handler(event);
      const moment = JSON.parse(event.data).moment;
      if (moment) shown.push([+moment.split(".")[1], Date.now()]);
    });
  }
};
addEventListener("click", () => { globalThis.tapped = [shown.at(-1)?.[0], Date.now()]; }, true);
"""
# Notes how long each frame took while something moved, and each touch until it was drawn.
FRAMES = """
globalThis.frames_ms = []; globalThis.answers_ms = [];
let before = 0;
requestAnimationFrame(function frame(now) {
  const moves = globalThis.movesUntil > now;
  if (moves && before) frames_ms.push(now - before);
  before = moves ? now : 0;
  requestAnimationFrame(frame);
});
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const end = performance.now() + timing.delay + timing.duration;
  if (timing.iterations === 1) globalThis.movesUntil = Math.max(globalThis.movesUntil ?? 0, end);
  return animate.call(this, frames, timing);
};
addEventListener("pointerdown", () => {
  const at = performance.now();
  requestAnimationFrame(() => {
    if (document.querySelector(".pressed")) answers_ms.push(performance.now() - at);
  });
}, true);
"""


def run_the_table() -> None:
    """The game, which also prints when its window has painted each event."""
    from oldmaid_qt.app import cli
    from oldmaid_qt.widgets.frame.window import QEvent, Window

    usual = Window.event

    def event(window, happening):
        is_a_paint, handled = (
            happening.type() is QEvent.Type.UpdateRequest,
            usual(window, happening),
        )
        if is_a_paint and (scene := getattr(window.screens.top, "scene", None)):
            print("painted", len(scene.view.events), time.time() * 1000, flush=True)
        return handled

    Window.event = event
    cli.main(sys.argv[2:])


class BarePhone(Page):
    """It stands for a phone with a processor of its own, so it only notes when bytes arrive.

    It reads them in `catch_up`, between moves. Seven that read at once would wait for each other.
    """

    def __init__(self, link: str, number: int) -> None:
        self.shown: list[tuple[int, float]] = []
        self._arrivals: deque[tuple[float, bytes]] = deque()
        self._arrived_at = self._beat_at = 0.0
        super().__init__(link, source=f"127.0.0.{number + 1}")
        self.hello()
        self.socket.settimeout(None)
        threading.Thread(target=self._listen, daemon=True).start()

    def write(self, data: bytes) -> None:
        self.socket.sendall(data)

    def catch_up(self) -> None:
        while self._arrivals:
            self._arrived_at, data = self._arrivals.popleft()
            self.unread += data
            self._take_frames()
        if time.time() > self._beat_at + 3:
            self._beat_at = time.time()
            self.send("beat")

    def _listen(self) -> None:
        with contextlib.suppress(OSError):
            while data := self.socket.recv(1 << 16):
                self._arrivals.append((time.time() * 1000, data))

    def _follow(self, news: dict) -> None:
        if news.get("moment"):
            self.shown.append((int(news["moment"].split(".")[1]), self._arrived_at))
        super()._follow(news)


def let_play(phones: list[BarePhone], seconds: float) -> None:
    """Their voices end no sooner than a move has reached everyone, as real ones would."""
    end = time.time() + seconds
    time.sleep(SHORTEST_SENTENCE)
    while time.time() < end:
        for phone in phones:
            phone.catch_up()
        time.sleep(0.01)


def delays_of_a_game(desk, browser, deal: int) -> tuple[list[list[float]], int]:
    """For each tap, the window's delay and then each phone's. And the bytes of a first load."""
    gc.disable()  # Or a pause of this process counts as the table's.
    people = [word for n in range(PHONES) for word in ("--person", f"P{n}::phone")]
    flags = ["--listen", "127.0.0.1:0", "--deal", str(deal), "--data-dir", f"{desk.home}/{deal}"]
    game = desk.launch([sys.executable, __file__, "--table", *flags, *people, "--pace", "instant"])

    def printed(pattern: str) -> list:
        return re.findall(pattern, desk.log(Path(sys.executable).name), re.M)

    desk.wait_for("the links", lambda: len(printed("^http.*")) == PHONES, game)
    first, *others = printed("^http.*")
    page, sizes = browser.new_context(viewport={"width": 360, "height": 640}).new_page(), []
    page.on("requestfinished", lambda request: sizes.append(request.sizes()))
    page.add_init_script(TIMES)
    page.goto(first)
    page.click("#main")
    bare = [BarePhone(link, number) for number, link in enumerate(others, 1)]
    let_play(bare, 3)
    page.wait_for_selector("#screen.table")
    page.wait_for_timeout(1000)  # Playwright reports requests only while it is being called.
    first_load = bytes_of(sizes)
    delays = []
    while bare[0].screen != "ending":
        if mover := next((phone for phone in bare if phone.awaited), None):
            events, tapped = mover.shown[-1][0], time.time() * 1000
            mover.write(frame(json.dumps(mover.awaited[0]["sends"]).encode()))
            let_play(bare, BETWEEN_TAPS)
        else:
            page.evaluate("document.querySelector('[data-invites] button').click()")
            let_play(bare, BETWEEN_TAPS)
            events, tapped = page.evaluate("tapped")
        window = [(int(n), float(at)) for n, at in printed(r"^painted (\d+) (.*)")]
        screens = [window, page.evaluate("shown"), *(phone.shown for phone in bare)]
        delays.append([next(at for n, at in s if n > events) - tapped for s in screens])
    page.close()
    desk.stop(game)
    (desk.home / f"{Path(sys.executable).name}.log").unlink()
    return delays, first_load


def a_childs_game(desk, browser) -> tuple[list[float], list[float], int]:
    """The frames, the answers to touches, and the bytes up to the first turn, music aside."""
    flags = ["--listen", "127.0.0.1:0", "--person", "Mia:en:little+phone", "--players", "3"]
    flags += ["--speech", "off", "--data-dir", f"{desk.home}/child"]
    game = desk.launch([sys.executable, "-m", "oldmaid_qt", *flags])

    def links() -> list[str]:
        return re.findall("^http.*", desk.log(Path(sys.executable).name), re.M)

    desk.wait_for("the link", links, game)
    page, requests = browser.new_context(viewport={"width": 1024, "height": 768}).new_page(), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.add_init_script(FRAMES)
    page.goto(links()[0])
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.click("#main")
    page.wait_for_selector("[data-invites]")
    sizes = [request.sizes() for request in requests if "/music/" not in request.url]
    chance = random.Random(1)
    while not page.locator("#screen.ending").count():
        page.wait_for_timeout(900)
        if cards := page.locator("[data-invites] button").all():
            box = chance.choice(cards).bounding_box()
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=80)
    desk.stop(game)
    return page.evaluate("frames_ms"), page.evaluate("answers_ms"), bytes_of(sizes)


def bytes_of(sizes: list[dict]) -> int:
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def summary(times: list[float]) -> str:
    times = sorted(times)
    return (
        f"{len(times)} of them, median {statistics.median(times):.1f} ms, "
        f"95% under {times[len(times) * 95 // 100]:.1f} ms, worst {times[-1]:.0f} ms"
    )


def main() -> None:
    from playwright.sync_api import sync_playwright

    from tests.browsers.conftest import open_chromium
    from tests.desktop.desk import Desk

    with Desk(orca=False) as desk:
        # A real phone's browser takes no core from the game, so this one gets only the last.
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {max(cores)})
        with sync_playwright() as driver, open_chromium(driver) as browser:
            os.sched_setaffinity(0, cores)
            games = [delays_of_a_game(desk, browser, deal) for deal in DEALS]
        with sync_playwright() as driver, open_chromium(driver) as browser:
            frames, answers, tablets_load = a_childs_game(desk, browser)
    taps = [tap for game, _ in games for tap in game]
    print(f"Taps, to the last of eight phones: {summary([max(tap[1:]) for tap in taps])}")
    print(f"Taps, to the window: {summary([tap[0] for tap in taps])}")
    print(f"Slowed four times, from frame to frame: {summary(frames)}")
    print(f"Slowed four times, from a touch to its frame: {summary(answers)}")
    print(f"First load: a phone {games[0][1] / 1000:.0f} KB, a tablet {tablets_load / 1000:.0f} KB")


if __name__ == "__main__":
    run_the_table() if sys.argv[1:2] == ["--table"] else main()
