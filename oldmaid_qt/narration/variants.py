"""What each kind of game is called, and its explanation in one line."""

from __future__ import annotations

from oldmaid_qt.language.customs import OWN_VARIANT
from oldmaid_qt.language.phrases import Language, Phrase, Text, fill, translate

VARIANT_WORDS: dict[str, tuple[Phrase, Phrase]] = {
    "classic": (
        #: The variant with a queen as the odd card.
        translate("GameOptions", "Classic"),
        #: Explains the variant before it, in one line.
        translate("GameOptions", "One queen is taken out, so one queen is left over."),
    ),
    "pictures": (
        #: A variant.
        translate("GameOptions", "Pictures"),
        #: Explains the variant before it, in one line.
        translate("GameOptions", "Match pictures. The Old Maid has a card of her own."),
    ),
    "color-pairs": (
        #: A variant.
        translate("GameOptions", "Color pairs"),
        #: Explains the variant before it, in one line.
        translate(
            "GameOptions", "A pair must also match in color. The queen of spades is left over."
        ),
    ),
    "joker": (
        #: A variant.
        translate("GameOptions", "Joker"),
        #: Explains the variant before it, in one line.
        translate("GameOptions", "All the queens stay in, and one joker is the odd card."),
    ),
    "old-boy": (
        #: A variant.
        translate("GameOptions", "Old Boy"),
        #: Explains the variant before it, in one line.
        translate("GameOptions", "The jack of spades is the only jack, so he is left over."),
    ),
    "old-king": (
        #: A variant.
        translate("GameOptions", "Old King"),
        #: Explains the variant before it, in one line.
        translate("GameOptions", "The king of spades is the only king, so he is left over."),
    ),
    "hidden-card": (
        #: A variant.
        translate("GameOptions", "Hidden card"),
        #: Explains the variant before it, in one line.
        translate("GameOptions", "One card is hidden, so nobody knows which will be left over."),
    ),
}

#: The game for the youngest children, with pictures.
LITTLE_ONES = translate("Start", "Little Ones")
#: On the first screen, under the cards of your usual game. Write the name that families know that
#: game by, such as ババぬき or Papaz Kaçtı.
_KNOWN_AS = translate("Start", "Classic")


def name_at_home(variant: str) -> Phrase:
    def name(language: Language) -> Text:
        is_theirs = variant == language.translation(*OWN_VARIANT)
        return (_KNOWN_AS if is_theirs else VARIANT_WORDS[variant][0])(language)

    return name


def deal_words(deal: int | None) -> Phrase | None:
    #: The number of a game: "Deal 4711".
    return None if deal is None else fill(translate("Window", "Deal {deal}"), deal=deal)
