"""What a page may send. Anything else is refused before the table sees it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from oldmaid_qt.input.actions import Action
from oldmaid_qt.view.buttons import is_a_question, phone_actions

Message = Mapping[str, Any]

OF_A_PLAYER = frozenset({Action.SAY_PLAYER, Action.GREET, Action.DRESS})
WITH_A_TARGET = frozenset({Action.TAKE, Action.TOUCH_OWN_CARD, *OF_A_PLAYER})
# A move names the moment at which it was made, so that one sent twice counts once.
MOVES = frozenset(a for a in Action if not (is_a_question(a) or a in OF_A_PLAYER))
PANELS = ("", "menu", "rules", "history", "settings")
# Why a page did not say a sentence.
VOICE_FAULTS = ("", "failed", "needs-a-tap", "no-speech", "no-voice")
SIDES = range(200, 4001)  # Of a page, in pixels.


def _action_names() -> list[str]:
    """Only what a page is shown: its buttons, its cards and the players."""
    return [action.name for action in (phone_actions() - {Action.MENU}) | WITH_A_TARGET]


_COUNT, _PLACE, _FLAG = range(10**9), range(-(10**5), 10**5), (False, True)
_WORD = re.compile(r"[\w.,-]{0,100}", re.ASCII)
_FIELDS: dict[str, dict[str, Any]] = {
    "hello": {
        **{
            "token": _WORD,
            "device": re.compile("[0-9a-f]{8,32}"),
            "languages": _WORD,
            "joined": _FLAG,
        },
        **{"game": _COUNT, "told": _COUNT, "width": SIDES, "height": SIDES},
    },
    "size": {"width": SIDES, "height": SIDES},
    "code": {"code": re.compile(r".{0,20}", re.DOTALL)},
    "act": {"action": _action_names, "target": range(100), "moment": _WORD},
    "point": {"card": _WORD},
    "drop": {"card": _WORD, "x": _PLACE, "y": _PLACE, "moment": _WORD},
    "choose": {"name": _WORD, "value": _WORD},
    "open": {"panel": PANELS},
    "spoken": {"id": _COUNT, "fault": VOICE_FAULTS},
    **{kind: {} for kind in ("join", "leave", "return", "dismiss", "beat")},
}


def parse(text: str) -> Message | None:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return None
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(kind, str) or (fields := _FIELDS.get(kind)) is None:
        return None
    has_its_fields = message.keys() == {"type", *fields}
    return message if has_its_fields and all(_fits(message[f], fields[f]) for f in fields) else None


def _fits(value: object, allowed: Any) -> bool:
    if isinstance(allowed, re.Pattern):
        return isinstance(value, str) and bool(allowed.fullmatch(value))
    allowed = allowed() if callable(allowed) else allowed
    return type(value) is type(allowed[0]) and value in allowed
