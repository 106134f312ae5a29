"""What a part of a game controller is called."""

import re

from oldmaid_qt.language.phrases import Phrase, fill, translate

_BY_FIRST_LETTERS = {
    #: A part of a game controller.
    "dp": translate("Controller", "Direction pad or left stick"),
    #: A part of a game controller.
    "leftstick": translate("Controller", "Left stick"),
    #: A part of a game controller.
    "rightstick": translate("Controller", "Right stick"),
    #: A part of a game controller.
    "lefttrigger": translate("Controller", "Left trigger"),
    #: A part of a game controller.
    "righttrigger": translate("Controller", "Right trigger"),
    #: A part of a game controller, above the trigger.
    "leftshoulder": translate("Controller", "Left shoulder button"),
    #: A part of a game controller, above the trigger.
    "rightshoulder": translate("Controller", "Right shoulder button"),
}
#: A game controller's button. {name} is the letter or number on it.
_BUTTON = translate("Controller", "Button {name}")
#: One of the extra levers on the back of a game controller.
_PADDLE = translate("Controller", "Paddle {number}")


def pad_part_name(button: str) -> Phrase | None:
    """None for a part that each maker calls something else."""
    if button in ("a", "b", "x", "y"):
        return fill(_BUTTON, name=button.upper())
    if found := re.fullmatch("button([0-9]{1,3})", button):
        return fill(_BUTTON, name=int(found[1]) + 1)
    if found := re.fullmatch("paddle([0-9])", button):
        return fill(_PADDLE, number=int(found[1]))
    return next((name for key, name in _BY_FIRST_LETTERS.items() if button.startswith(key)), None)
