import re
from pathlib import Path

from oldmaid_qt.presenter.state import NEXT_STATES

MANUAL = Path(__file__).parents[2] / "docs/architecture.md"


def test_the_manual_lists_the_states_and_their_changes_as_they_are():
    rows = re.findall(r"^\| `([A-Z_]+)` \|.*\|(.*)\|$", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert {state: set(re.findall("[A-Z_]+", nexts)) for state, nexts in rows} == {
        state.name: {other.name for other in nexts - {state}}
        for state, nexts in NEXT_STATES.items()
    }
