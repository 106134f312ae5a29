"""The animals: the computer's players, and the faces that people choose."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Message, Noun, translate

_NAMES: dict[str, Message] = {
    #: The fox. Choose names that are easy to say and to tell apart. Add forms as you need them.
    "fox": translate("Cast", "Rose | gender: she"),
    #: The bear's name, as in "Walt is safe!"
    "bear": translate("Cast", "Walt | gender: he"),
    #: The cat's name, as in "June is safe!"
    "cat": translate("Cast", "June | gender: she"),
    #: The dog's name, as in "Max is safe!"
    "dog": translate("Cast", "Max | gender: he"),
    #: The rabbit's name, as in "Lily is safe!"
    "rabbit": translate("Cast", "Lily | gender: she"),
    #: The owl's name, as in "Hugo is safe!"
    "owl": translate("Cast", "Hugo | gender: he"),
    #: The elephant's name, as in "Bella is safe!"
    "elephant": translate("Cast", "Bella | gender: she"),
    #: The frog's name, as in "Finn is safe!"
    "frog": translate("Cast", "Finn | gender: he"),
}
ANIMALS = tuple(_NAMES)
KINDS: dict[str, Message] = {
    #: An animal that a person can be.
    "fox": translate("Family", "Fox"),
    #: An animal that a person can be.
    "bear": translate("Family", "Bear"),
    #: An animal that a person can be.
    "cat": translate("Family", "Cat"),
    #: An animal that a person can be.
    "dog": translate("Family", "Dog"),
    #: An animal that a person can be.
    "rabbit": translate("Family", "Rabbit"),
    #: An animal that a person can be.
    "owl": translate("Family", "Owl"),
    #: An animal that a person can be.
    "elephant": translate("Family", "Elephant"),
    #: An animal that a person can be.
    "frog": translate("Family", "Frog"),
}
# What a child can put on their animal, in the order that touches bring them.
HATS: dict[str, Message] = {
    #: Said as a child dresses their animal.
    "crown": translate("Hat", "A golden crown!"),
    #: Said as a child dresses their animal.
    "party": translate("Hat", "A party hat!"),
    #: Said as a child dresses their animal.
    "pirate": translate("Hat", "A pirate hat!"),
    #: Said as a child dresses their animal.
    "flowers": translate("Hat", "A ring of flowers!"),
    #: Said as a child dresses their animal.
    "wizard": translate("Hat", "A wizard's hat!"),
    #: Said as a child dresses their animal.
    "chef": translate("Hat", "A chef's hat!"),
    #: Said as a child dresses their animal.
    "cowboy": translate("Hat", "A cowboy hat!"),
    #: Said as a child dresses their animal.
    "cap": translate("Hat", "A cap with a propeller!"),
    #: Said as a child dresses their animal.
    "": translate("Hat", "No hat!"),
}


def face_art(animal: str, hat: str) -> str:
    return f"cast/{animal}/{hat}" if hat else f"cast/{animal}"


def animal_name(animal: str) -> Noun:
    return Noun(_NAMES[animal])
