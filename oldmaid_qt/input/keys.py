"""Every key of the game, and what a press means on any keyboard layout.

The game reads its keys itself. A key that Qt takes as a shortcut never reaches Orca, which
then talks on over the answer.
"""

from __future__ import annotations

from oldmaid_qt.input.actions import MOVES_THE_FOCUS, Action
from oldmaid_qt.people.way import Way

# An action's first key is the one that the list of keys shows.
KEYS: dict[Action, tuple[str, ...]] = {
    Action.LEFT: ("Left",),
    Action.RIGHT: ("Right",),
    Action.UP: ("Up",),
    Action.DOWN: ("Down",),
    Action.PAGE_UP: ("PgUp",),
    Action.PAGE_DOWN: ("PgDown",),
    Action.FIRST: ("Home",),
    Action.LAST: ("End",),
    Action.NEXT_CONTROL: ("Tab",),
    Action.PREVIOUS_CONTROL: ("Backtab",),
    Action.CHOOSE: ("Return", "Enter", "Space"),
    Action.HOME: ("Ctrl+N",),
    Action.ASK_DEAL_NUMBER: ("Ctrl+D",),
    Action.MENU: ("Ctrl+M", "F10"),
    Action.QUIT: ("Ctrl+Q",),
    Action.PICK_FOR_ME: ("P",),
    Action.MIX_CARDS: ("M",),
    Action.PLAY_WITH_TOY: ("Y",),
    Action.PAUSE: ("Esc",),
    Action.SKIP_TO_END: ("Ctrl+E",),
    Action.HINT: ("I",),
    Action.SAY_CARDS: ("H",),
    Action.SAY_TURN: ("T",),
    Action.SAY_COUNTS: ("E",),
    Action.SAY_PAIRS: ("D",),
    Action.SAY_AGAIN: ("R",),
    Action.SAY_OLDER: (",",),
    Action.SAY_NEWER: (".",),
    Action.SAY_IN_ROOM: ("Ctrl+U",),
    Action.HISTORY: ("Ctrl+Y",),
    Action.LARGER: ("Ctrl++", "Ctrl+="),
    Action.SMALLER: ("Ctrl+-",),
    Action.FASTER: ("Ctrl+Up",),
    Action.SLOWER: ("Ctrl+Down",),
    Action.FULL_SCREEN: ("F11",),
    Action.CHANGE_SPEAKER: ("F2",),
    Action.LANGUAGE: ("Ctrl+L",),
    Action.GROWN_UPS: ("Ctrl+,",),
    Action.HOW_TO_PLAY: ("F1",),
    Action.KEYS: ("Ctrl+K",),
}

# Every screen needs these, so a key that is chosen for one of them is a second key.
_BASIC = (Action.LEFT, Action.RIGHT, Action.CHOOSE)
# F2 is spoken of in the messages that help someone who hears nothing else.
CHANGEABLE = (
    *_BASIC,
    *(a for a in KEYS if a not in {*MOVES_THE_FOCUS, *_BASIC, Action.PAUSE}
      and a is not Action.CHANGE_SPEAKER),
)  # fmt: skip
_USUAL = Way()


def keys_of(action: Action, way: Way = _USUAL) -> tuple[str, ...]:
    """A key that someone has chosen works even with the letter keys off."""
    chosen = {name: key for name, key in way.keys.items() if _may_be_chosen(name, key)}
    usual = (key for key in KEYS.get(action, ()) if key not in chosen.values())
    usual = (key for key in usual if way.letter_keys or len(key) > 1)
    if own := chosen.get(action.name.lower()):
        return (own, *usual) if action in _BASIC else (own,)
    return tuple(usual)


def is_reserved(key: str) -> bool:
    """Whether the game could not be played without this key's usual meaning."""
    fixed = (keys for action, keys in KEYS.items() if action in _BASIC or action not in CHANGEABLE)
    return key.isdecimal() or any(key in keys for keys in fixed)


def with_key(way: Way, action: Action, key: str) -> dict[str, str]:
    """The chosen keys after this choice. Whatever had that key gets this action's old one."""
    chosen, old = dict(way.keys), keys_of(action, way)[:1]
    for other in CHANGEABLE:
        if other is not action and key in keys_of(other, way):
            chosen.pop(other.name.lower(), None)
            if old and not is_reserved(old[0]):
                chosen[other.name.lower()] = old[0]
    return {**chosen, action.name.lower(): key}


def _may_be_chosen(name: str, key: str) -> bool:
    return any(name == action.name.lower() for action in CHANGEABLE) and not is_reserved(key)


def meaning_of(key: str, way: Way = _USUAL) -> tuple[Action, int | None] | None:
    """What the key with this name asks for, with its target."""
    if key.isdecimal():
        return Action.DIGIT, int(key)
    return next(((action, None) for action in KEYS if key in keys_of(action, way)), None)
