"""A player who has only a braille display, under a real Orca."""

import re
import time

import pytest

from oldmaid_qt.narration.answers import HOW_TO_GO_ON, HOW_TO_PLAY_AGAIN
from tests.desktop.watching import ENDS, GUARD_S, Watched

pytestmark = pytest.mark.starts_orca
WAITS = r"(Your turn\. \w+ has \w+\.|when you are ready\.|to play again\.)\s*$"
LONGER_THAN_A_FLASH_S = 6


def read(desk, pattern, since):
    """Once the display has shown something new and is still, its whole line."""

    def is_still():
        shown = len(desk.brailled)
        time.sleep(0.3)
        return since < shown == len(desk.brailled)

    def has_come():
        line = is_still() and desk.read_braille().removesuffix(" list item").strip()
        return line and re.search(pattern, line) and line

    return desk.wait_for(f"{pattern} in braille", has_come, timeout=60)


@pytest.mark.parametrize("cells", [20, 40])
def test_a_whole_game_is_played_and_learned_from_the_display_alone(desk, installed_oldmaid, cells):
    desk.start_orca(braille_cells=cells)
    game = Watched(desk, installed_oldmaid, has_played=True, style="braille")
    desk.hear("Little Ones")
    desk.key("ctrl+d")
    desk.hear("Deal number")
    desk.type("4711")
    desk.heard()
    start, learned = len(desk.brailled), ""

    def press(key, pattern):
        time.sleep(GUARD_S)
        since = len(desk.brailled)
        desk.key(key)
        return read(desk, pattern, since)

    for turn in range(60):
        learned += " " + press("Return", WAITS)
        if re.search(ENDS, learned):
            break
        if turn == 1:
            shown = len(desk.brailled)
            time.sleep(LONGER_THAN_A_FLASH_S)
            assert desk.brailled[shown:] == []
            assert press("Right", r"^card \d of \d")
            hand = press("h", r"^(\w{1,2}[shdc](, |\.))+")
    game.wait_for("the transcript", lambda: game.over)
    learned = learned.replace(f" {HOW_TO_GO_ON.source}", "").removesuffix(HOW_TO_PLAY_AGAIN.source)
    assert learned.strip() == " ".join(line for line in game.lines if line not in ("", hand))
    assert re.search(r"You get \w{1,2}[shdc]\.", learned) and " from " in learned
    assert all(words.strip() and len(words) <= cells for _, words in desk.brailled[start:])
    assert game.complaints() == []
