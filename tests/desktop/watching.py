"""The installed game on a private desktop, followed through its transcript."""

import json
import re
import time

SHORT = "--deal 63 --players 3 --ranks 5"  # Three or four turns for you, whatever you pick.
GUARD_S = 0.6  # A second press sooner than this is ignored on purpose.


class Watched:
    def __init__(self, desk, command, flags="", **settings):
        self.desk = desk
        self.data, self._transcript = desk.home / "data", desk.home / "said.txt"
        self.data.mkdir(exist_ok=True)
        (self.data / "settings.json").write_text(
            json.dumps({"version": 1, "sounds": 0, **settings})
        )
        self._transcript.touch()
        files = ["--data-dir", str(self.data), "--transcript", str(self._transcript)]
        self.process = desk.launch([str(command), *files, *flags.split()])

    @property
    def lines(self):
        return self._transcript.read_text(encoding="utf-8").splitlines()

    @property
    def picks(self):
        return sum(line.startswith("You take") for line in self.lines)

    @property
    def over(self):
        return self.lines[-1:] == [""]

    @property
    def your_turn(self):
        return "".join(self.lines[-1:]).startswith("Your turn")

    def wait_for(self, what, ready, timeout=60):
        self.desk.wait_for(what, ready, self.process, timeout)

    def play_out(self, pick):
        while True:
            self.wait_for("your turn, or the end", lambda: self.your_turn or self.over)
            if self.over:
                return
            time.sleep(GUARD_S)
            self.advance(pick)

    def advance(self, act):
        """Do something, and wait until the game has said all that it has to say of it."""
        before = len(self.lines)
        act()
        self.wait_for("an answer", lambda: len(self.lines) > before)
        time.sleep(0.15)

    def _focused(self):
        """Qt calls the current row of every list focused, so go by the list that is."""
        controls = (n for n in self.desk.find_all() if n["role"] != "list item")
        focused = [node for node in controls if "focused" in node["states"]]
        rows = [row for node in focused for row in node["children"] if "focused" in row["states"]]
        return [node["name"] for node in rows or focused]

    def focus_is_on(self, name):
        return any(re.search(name, focused) for focused in self._focused())

    def focus_is_last(self):
        return self.focus_is_on(r"(\d+) of \1\b")

    def press_switch_at(self, name):
        self.wait_for(name, lambda: self.focus_is_on(name))
        self.desk.key("space")

    def card(self, place):
        return self.desk.find(re.compile(rf"^card {place} of"), "list item")

    def complaints(self):
        """Whatever the game printed, but for Qt's note that a busy reader was slow to answer."""
        printed = self.desk.log("oldmaid").splitlines()
        return [line for line in printed if not line.startswith("QSpiApplication")]
