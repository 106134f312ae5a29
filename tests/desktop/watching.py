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
        (self.data / "settings.json").write_text(json.dumps({"version": 1, **settings}))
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
            before = len(self.lines)
            pick()
            self.wait_for("the pick", lambda before=before: len(self.lines) > before)

    def card(self, place):
        return self.desk.find(re.compile(rf"^card {place} of"), "list item")

    def complaints(self):
        """Whatever the game printed, but for Qt's own chatter about the accessibility bus."""
        printed = self.desk.log("oldmaid").splitlines()
        return [line for line in printed if not line.startswith("qt.accessibility")]
