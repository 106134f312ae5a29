"""The decks that come with the game. A short game takes the first of their pictures."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from oldmaid_qt.decks.deck import USUAL, Deck, Face
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Language, Message, Noun, Text, noun_with, translate

_ANIMALS = {
    #: An animal. It has the same forms as the duck.
    "cow": translate("Card", "cow | the: a cow | your: your cow | many: cows"),
    #: An animal. It has the same forms as the duck.
    "lion": translate("Card", "lion | the: a lion | your: your lion | many: lions"),
    #: An animal. It has the same forms as the duck.
    "camel": translate("Card", "camel | the: a camel | your: your camel | many: camels"),
    #: An animal. It has the same forms as the duck.
    "penguin": translate("Card", "penguin | the: a penguin | your: your penguin | many: penguins"),
    #: An animal. It has the same forms as the duck.
    "turtle": translate("Card", "turtle | the: a turtle | your: your turtle | many: turtles"),
    #: An animal. It has the same forms as the duck.
    "giraffe": translate("Card", "giraffe | the: a giraffe | your: your giraffe | many: giraffes"),
    #: An animal. It has the same forms as the duck.
    "bee": translate("Card", "bee | the: a bee | your: your bee | many: bees"),
    #: An animal. It has the same forms as the duck.
    "sheep": translate("Card", "sheep | the: a sheep | your: your sheep | many: sheep"),
    #: An animal. It has the same forms as the duck.
    "crocodile": translate(
        "Card", "crocodile | the: a crocodile | your: your crocodile | many: crocodiles"
    ),
    #: An animal. It has the same forms as the duck.
    "horse": translate("Card", "horse | the: a horse | your: your horse | many: horses"),
    #: An animal. It has the same forms as the duck.
    "whale": translate("Card", "whale | the: a whale | your: your whale | many: whales"),
    #: An animal. It has the same forms as the duck.
    "hen": translate("Card", "hen | the: a hen | your: your hen | many: hens"),
    #: An animal. It has the same forms as the duck.
    "snail": translate("Card", "snail | the: a snail | your: your snail | many: snails"),
}
_FOOD = {
    #: A food. It has the same forms as the duck.
    "banana": translate("Card", "banana | the: a banana | your: your banana | many: bananas"),
    #: A food. It has the same forms as the duck.
    "carrot": translate("Card", "carrot | the: a carrot | your: your carrot | many: carrots"),
    #: A food. It has the same forms as the duck.
    "strawberry": translate(
        "Card", "strawberry | the: a strawberry | your: your strawberry | many: strawberries"
    ),
    #: A food. It has the same forms as the duck.
    "cheese": translate("Card", "cheese | the: a cheese | your: your cheese | many: cheeses"),
    #: A food. It has the same forms as the duck.
    "grapes": translate(
        "Card",
        "bunch of grapes | the: a bunch of grapes | your: your bunch of grapes "
        "| many: bunches of grapes",
    ),
    #: A food. It has the same forms as the duck.
    "pizza": translate("Card", "pizza | the: a pizza | your: your pizza | many: pizzas"),
    #: A food. It has the same forms as the duck.
    "broccoli": translate(
        "Card",
        "head of broccoli | the: a head of broccoli | your: your head of broccoli "
        "| many: heads of broccoli",
    ),
    #: A food. It has the same forms as the duck.
    "egg": translate(
        "Card", "fried egg | the: a fried egg | your: your fried egg | many: fried eggs"
    ),
    #: A food. It has the same forms as the duck.
    "ice-cream": translate(
        "Card", "ice cream | the: an ice cream | your: your ice cream | many: ice creams"
    ),
    #: A food. It has the same forms as the duck.
    "bread": translate(
        "Card",
        "loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread",
    ),
    #: A food. It has the same forms as the duck.
    "watermelon": translate(
        "Card", "watermelon | the: a watermelon | your: your watermelon | many: watermelons"
    ),
    #: A food. It has the same forms as the duck.
    "corn": translate("Card", "corn cob | the: a corn cob | your: your corn cob | many: corn cobs"),
    #: A food. It has the same forms as the duck.
    "cookie": translate("Card", "cookie | the: a cookie | your: your cookie | many: cookies"),
}
_FEELINGS = {
    #: A card with a happy face. Taking it must not sound like a taunt, or like a kiss.
    "happy": translate(
        "Card",
        "happy face | the: the happy-face card | your: your happy-face card | many: happy faces",
    ),
    #: A card with a sad face. Taking it must not sound like a taunt, or like a kiss.
    "sad": translate(
        "Card", "sad face | the: the sad-face card | your: your sad-face card | many: sad faces"
    ),
    #: A card with an angry face. Taking it must not sound like a taunt, or like a kiss.
    "angry": translate(
        "Card",
        "angry face | the: the angry-face card | your: your angry-face card | many: angry faces",
    ),
    #: A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.
    "surprised": translate(
        "Card",
        "surprised face | the: the surprised-face card "
        "| your: your surprised-face card | many: surprised faces",
    ),
    #: A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.
    "sleepy": translate(
        "Card",
        "sleepy face | the: the sleepy-face card "
        "| your: your sleepy-face card | many: sleepy faces",
    ),
    #: A card with a scared face. Taking it must not sound like a taunt, or like a kiss.
    "scared": translate(
        "Card",
        "scared face | the: the scared-face card "
        "| your: your scared-face card | many: scared faces",
    ),
    #: A card with a silly face. Taking it must not sound like a taunt, or like a kiss.
    "silly": translate(
        "Card",
        "silly face | the: the silly-face card | your: your silly-face card | many: silly faces",
    ),
    #: A card with a loving face. Taking it must not sound like a taunt, or like a kiss.
    "loving": translate(
        "Card",
        "loving face | the: the loving-face card "
        "| your: your loving-face card | many: loving faces",
    ),
    #: A card with a sick face. Taking it must not sound like a taunt, or like a kiss.
    "sick": translate(
        "Card", "sick face | the: the sick-face card | your: your sick-face card | many: sick faces"
    ),
    #: A card with a shy face. Taking it must not sound like a taunt, or like a kiss.
    "shy": translate(
        "Card", "shy face | the: the shy-face card | your: your shy-face card | many: shy faces"
    ),
    #: A card with a calm face. Taking it must not sound like a taunt, or like a kiss.
    "calm": translate(
        "Card", "calm face | the: the calm-face card | your: your calm-face card | many: calm faces"
    ),
    #: A card with a proud face. Taking it must not sound like a taunt, or like a kiss.
    "proud": translate(
        "Card",
        "proud face | the: the proud-face card | your: your proud-face card | many: proud faces",
    ),
    #: A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.
    "puzzled": translate(
        "Card",
        "puzzled face | the: the puzzled-face card "
        "| your: your puzzled-face card | many: puzzled faces",
    ),
}
_COUNTS = (
    *("one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)
#: A counting card, which has a numeral or that many things. {count} is a word, from one to 13.
#: "plural" is a form of English alone: use your own.
_COUNTING_CARD = translate(
    "Card",
    "{count} | the: the {count} | your: your {count} | many: {count:plural}",
)


class _Count(NamedTuple):
    value: int

    def __call__(self, language: Language) -> Text:
        return noun_with(_COUNTING_CARD, language, count=number(self.value))


def _deck(name: str, title: Message, nouns: Mapping[str, Message]) -> Deck:
    return Deck(
        name, title, tuple(Face(Noun(n), f"decks/{name}/{art}") for art, n in nouns.items())
    )


def _counting_face(value: int) -> Face:
    """A card with no partner in sight shows the same in every hand, so it gives nothing away."""
    things = f"decks/counting/{_COUNTS[value - 1]}"
    sides = (things, f"{things}-numeral")
    art, partner_art = sides if value % 2 else sides[::-1]
    return Face(_Count(value), art, partner_art, value)


DECKS = {
    deck.id: deck
    for deck in (
        USUAL,
        #: A deck.
        _deck("animals", translate("Deck", "Animals"), _ANIMALS),
        #: A deck.
        _deck("food", translate("Deck", "Food"), _FOOD),
        #: A deck of faces: happy, sad and so on.
        _deck("feelings", translate("Deck", "Feelings"), _FEELINGS),
        #: A deck in which a numeral pairs with that many things.
        Deck("counting", translate("Deck", "Counting"), tuple(map(_counting_face, range(1, 14)))),
    )
}
