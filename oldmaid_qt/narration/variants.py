"""Each variant's name, and its explanation in one line."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate

VARIANT_WORDS: dict[str, tuple[Callable[[], str], Callable[[], str]]] = {
    "classic": (
        #: A variant.
        lambda: translate("GameOptions", "Classic"),
        #: Explains the variant before it, in one line.
        lambda: translate("GameOptions", "One queen is taken out, so one queen is left over."),
    ),
    "pictures": (
        #: A variant.
        lambda: translate("GameOptions", "Pictures"),
        #: Explains the variant before it, in one line.
        lambda: translate("GameOptions", "Match pictures. The Old Maid has a card of her own."),
    ),
    "color-pairs": (
        #: A variant.
        lambda: translate("GameOptions", "Color pairs"),
        #: Explains the variant before it, in one line.
        lambda: translate(
            "GameOptions", "A pair must also match in color. The queen of spades is left over."
        ),
    ),
    "joker": (
        #: A variant.
        lambda: translate("GameOptions", "Joker"),
        #: Explains the variant before it, in one line.
        lambda: translate("GameOptions", "All the queens stay in, and one joker is the odd card."),
    ),
    "old-boy": (
        #: A variant.
        lambda: translate("GameOptions", "Old Boy"),
        #: Explains the variant before it, in one line.
        lambda: translate(
            "GameOptions", "The jack of spades is the only jack, so he is left over."
        ),
    ),
    "hidden-card": (
        #: A variant.
        lambda: translate("GameOptions", "Hidden card"),
        #: Explains the variant before it, in one line.
        lambda: translate(
            "GameOptions", "One card is hidden, so nobody knows which will be left over."
        ),
    ),
}
