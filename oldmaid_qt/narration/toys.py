"""The things in each place that answer a touch. Each has a picture and a sound of its name."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from oldmaid_qt.language.phrases import Phrase, translate


class Motion(Enum):
    HOP = auto()
    SWAY = auto()
    SWELL = auto()
    SPIN = auto()
    SCUTTLE = auto()
    FLY = auto()


class Toy(NamedTuple):
    name: str
    words: Phrase
    motion: Motion
    floats: bool = False  # Otherwise it stands on the table's edge.
    surprise: Phrase | None = None


# Where there is no room for all, the first ones are on show.
TOYS: dict[str, tuple[Toy, ...]] = {
    "kitchen": (
        Toy(
            "teapot",
            #: A toy that a child can touch.
            translate("Toy", "Teapot"),
            Motion.SWAY,
            #: Describes what a toy does.
            surprise=translate("Toy", "A little duck peeks out of the teapot!"),
        ),
        Toy(
            "clock",
            #: A toy that a child can touch.
            translate("Toy", "Clock"),
            Motion.SWAY,
            floats=True,
            #: Describes what a toy does.
            surprise=translate("Toy", "Cuckoo! A bird pops out of the clock!"),
        ),
        Toy(
            "cookies",
            #: A toy that a child can touch.
            translate("Toy", "Cookie jar"),
            Motion.HOP,
            #: Describes what a toy does.
            surprise=translate("Toy", "A gingerbread man jumps out of the jar!"),
        ),
        #: A toy that a child can touch.
        Toy("ladybug", translate("Toy", "Ladybug"), Motion.FLY, floats=True),
        #: A toy that a child can touch.
        Toy("mouse", translate("Toy", "Mouse"), Motion.SCUTTLE),
        #: A toy that a child can touch.
        Toy("pan", translate("Toy", "Frying pan"), Motion.SWAY, floats=True),
        #: A toy that a child can touch.
        Toy("toaster", translate("Toy", "Toaster"), Motion.HOP),
        #: A toy that a child can touch.
        Toy("lamp", translate("Toy", "Lamp"), Motion.SWELL, floats=True),
    ),
    "garden": (
        Toy(
            "mushroom",
            #: A toy that a child can touch.
            translate("Toy", "Mushroom"),
            Motion.SWELL,
            #: Describes what a toy does.
            surprise=translate("Toy", "A tiny gnome waves from the mushroom!"),
        ),
        Toy(
            "cloud",
            #: A toy that a child can touch.
            translate("Toy", "Cloud"),
            Motion.SCUTTLE,
            floats=True,
            #: Describes what a toy does.
            surprise=translate("Toy", "A rainbow comes out of the cloud!"),
        ),
        Toy(
            "flower",
            #: A toy that a child can touch.
            translate("Toy", "Flower"),
            Motion.SWAY,
            #: Describes what a toy does.
            surprise=translate("Toy", "The flower turns into a whole bunch!"),
        ),
        #: A toy that a child can touch.
        Toy("bee", translate("Toy", "Bee"), Motion.FLY, floats=True),
        #: A toy that a child can touch.
        Toy("snail", translate("Toy", "Snail"), Motion.SCUTTLE),
        #: A toy that a child can touch.
        Toy("sun", translate("Toy", "Sun"), Motion.SPIN, floats=True),
        #: A toy that a child can touch.
        Toy("can", translate("Toy", "Watering can"), Motion.SWAY),
        #: A toy that a child can touch.
        Toy("butterfly", translate("Toy", "Butterfly"), Motion.FLY, floats=True),
    ),
    "beach": (
        #: A toy that a child can touch.
        Toy("crab", translate("Toy", "Crab"), Motion.SCUTTLE),
        Toy(
            "fish",
            #: A toy that a child can touch.
            translate("Toy", "Fish"),
            Motion.SWELL,
            floats=True,
            #: Describes what a toy does.
            surprise=translate("Toy", "The fish puffs up like a ball!"),
        ),
        Toy(
            "castle",
            #: A toy that a child can touch.
            translate("Toy", "Sandcastle"),
            Motion.HOP,
            #: Describes what a toy does.
            surprise=translate("Toy", "A turtle king lives in the sandcastle!"),
        ),
        #: A toy that a child can touch.
        Toy("gull", translate("Toy", "Seagull"), Motion.FLY, floats=True),
        Toy(
            "shell",
            #: A toy that a child can touch.
            translate("Toy", "Seashell"),
            Motion.SWAY,
            #: Describes what a toy does.
            surprise=translate("Toy", "There's a shiny pearl in the shell!"),
        ),
        #: A toy that a child can touch.
        Toy("kite", translate("Toy", "Kite"), Motion.SWAY, floats=True),
        #: A toy that a child can touch.
        Toy("ball", translate("Toy", "Beach ball"), Motion.SPIN),
        #: A toy that a child can touch.
        Toy("plane", translate("Toy", "Airplane"), Motion.FLY, floats=True),
    ),
    "moon": (
        Toy(
            "alien",
            #: A toy that a child can touch.
            translate("Toy", "Alien"),
            Motion.HOP,
            #: Describes what a toy does.
            surprise=translate("Toy", "Two baby aliens pop up!"),
        ),
        Toy(
            "saucer",
            #: A toy that a child can touch.
            translate("Toy", "Flying saucer"),
            Motion.FLY,
            floats=True,
            #: Describes what a toy does.
            surprise=translate("Toy", "The flying saucer lifts up a cow!"),
        ),
        Toy(
            "rock",
            #: A toy that a child can touch.
            translate("Toy", "Moon rock"),
            Motion.SWAY,
            #: Describes what a toy does.
            surprise=translate("Toy", "The rock is full of shiny crystals!"),
        ),
        #: A toy that a child can touch.
        Toy("earth", translate("Toy", "Earth"), Motion.SPIN, floats=True),
        #: A toy that a child can touch.
        Toy("robot", translate("Toy", "Robot"), Motion.SCUTTLE),
        #: A toy that a child can touch.
        Toy("star", translate("Toy", "Star"), Motion.SPIN, floats=True),
        #: A toy that a child can touch.
        Toy("flag", translate("Toy", "Flag"), Motion.SWAY),
        #: A toy that a child can touch.
        Toy("planet", translate("Toy", "Planet"), Motion.SWELL, floats=True),
    ),
}
ALL_TOYS = tuple(toy for toys in TOYS.values() for toy in toys)
