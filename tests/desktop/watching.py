"""The installed game on a private desktop, followed through its transcript."""

import json
import re
import time

from oldmaid_qt.narration.endings import PARTIES, VISITS
from oldmaid_qt.widgets.access.scanner import LATE_MS
from tests.desktop.desk import DeskError
from tests.sentences import CALL_TO_PICK, draws_in

SHORT = "--deal 63 --players 3 --ranks 5"  # Three or four turns for you, whatever you pick.
GUARD_S = 0.6  # A second press sooner than this is ignored on purpose.
ENDS = "|".join(["Everyone else is safe!", *(m.source for m in (PARTIES | VISITS).values())])
_AN_ANIMALS_LINE = r"( [^.!?]+[.!?]+){0,3}"
# The last words before the game waits for a press.
WAITS = (
    rf"((?:{CALL_TO_PICK}|cards (for|out to) \w+!){_AN_ANIMALS_LINE}"
    r"|([Pp]ress|and) Enter( on both)?\.|Pass to \w+\.|you are ready\.|That's an? [\w ]+\."
    r"|never has a pair\.|You have \w+ cards?: [\w, ]+\.|them both\.|one of them\."
    r"|the same[.!?]|another pair!|two more!|(one too|another|like it)\?|(into your|own) cards\."
    rf"|empty place\.|to play again\.|{ENDS})$"
)
MOST_PRESSES = 100
# From Home, by way of Grown-ups and Voice and sound.
KEYS_TO_ADD_A_VOICE = ("ctrl+comma", *["shift+Tab"] * 4, "Return", *["Tab"] * 5, "Return")


class Followed:
    """A subclass starts the game, as `process`."""

    def __init__(self, desk, transcript):
        self.desk, self._transcript = desk, transcript
        transcript.touch()

    @property
    def lines(self):
        return self._transcript.read_text(encoding="utf-8").splitlines()

    @property
    def picks(self):
        return draws_in(self.lines)

    @property
    def over(self):
        return self.lines[-1:] == [""]

    @property
    def your_turn(self):
        return "".join(self.lines[-1:]).startswith("Your turn")

    def wait_for(self, what, ready, timeout=60):
        try:
            self.desk.wait_for(what, ready, self.process, timeout)
        except DeskError as error:
            raise DeskError(f"after {self.lines[-2:]}: {error}") from None

    def until_over(self):
        """Yields for each press that the game still needs."""
        for _ in range(MOST_PRESSES):
            if self.over:
                return
            yield
        raise AssertionError("the game never ended")

    def play_out(self, pick):
        for _ in range(MOST_PRESSES):
            self.wait_for("your turn, or the end", lambda: self.your_turn or self.over, 120)
            if self.over:
                return
            self.advance(pick, until=lambda: True)
        raise AssertionError("the game never ended")

    def waits(self):
        last = "".join(self.lines[-1:])
        return self.over or (re.search(WAITS, last) and not re.search(ENDS, last))

    def advance(self, act, until=None, timeout=60):
        """Do something that is no slip, and wait until the game has said all that follows."""
        before = len(self.lines)
        time.sleep(GUARD_S)
        act()
        ready = until or self.waits
        self.wait_for("an answer", lambda: len(self.lines) > before and ready(), timeout)


class Watched(Followed):
    def __init__(self, desk, command, flags="", people=None, **settings):
        super().__init__(desk, desk.home / "said.txt")
        self._focus = desk.watch_focus() if settings.get("switches") == 1 else None
        self.data = desk.home / "data"
        self.data.mkdir(exist_ok=True)
        (self.data / "settings.json").write_text(json.dumps({"version": 1, **settings}))
        if people:
            (self.data / "people.json").write_text(json.dumps({"version": 3, "people": people}))
        files = ["--data-dir", str(self.data), "--transcript", str(self._transcript)]
        self.process = desk.launch([str(command), *files, *flags.split()])

    def hear_it_wait(self):
        """What Orca says up to the next decision, by when the transcript has it too."""
        heard = self.desk.hear(WAITS)
        if re.search(ENDS, heard[-1].text):
            self.wait_for("the end of the transcript", lambda: self.over)
        return heard

    def focus_is_on(self, name):
        focused = (node for node in self.desk.find_all() if "focused" in node["states"])
        return any(re.search(name, node["name"]) for node in focused)

    def press_switch_at(self, name):
        """Soon after the ring arrives there. If that is missed, the ring comes round again."""

        def has_just_arrived():
            focused, seconds_ago = self._focus()
            return re.search(name, focused) and LATE_MS / 1000 < seconds_ago < 0.55

        self.wait_for(name, has_just_arrived)
        self.desk.key("space")

    def card(self, place):
        return self.desk.find(re.compile(rf"^card {place} of"), "list item")

    def complaints(self):
        """Whatever the game printed, but for Qt's note that a busy reader was slow to answer."""
        printed = self.desk.log("oldmaid").splitlines()
        return [line for line in printed if not line.startswith("QSpiApplication")]
