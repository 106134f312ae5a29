"""The themes, as data. Text has 7:1 contrast in each of them, and other marks 3:1."""

from typing import NamedTuple

from oldmaid_qt.language.phrases import Phrase, translate


class Theme(NamedTuple):
    title: Phrase
    table: str
    pattern: str | None  # Small stars scattered on the table.
    panel: str
    line: str
    text: str
    accent: str
    on_accent: str
    ring: str  # The focus ring, and the band that parts it from what it surrounds.
    ring_gap: str
    caption: str
    on_caption: str
    card: str
    card_edge: str
    inks: tuple[str, str, str, str]  # Spades, hearts, and the four-color deck's diamonds and clubs.
    back: str
    on_back: str
    spotlight: bool = False  # Only what has the focus is bright, and nothing is decorated.


_DARK_INKS = ("#17130f", "#a50018", "#0038a8", "#005a1e")

_WHITE_ON_BLACK = Theme(
    #: A theme.
    title=translate("Theme", "White on black"),
    table="#000000", pattern=None, panel="#000000", line="#ffffff", text="#ffffff",
    accent="#ffffff", on_accent="#000000", ring="#ffff00", ring_gap="#000000",
    caption="#000000", on_caption="#ffffff",
    card="#000000", card_edge="#ffffff", inks=("#ffffff", "#ffff00", "#5ce1ff", "#6dff8a"),
    back="#000000", on_back="#ffffff",
)  # fmt: skip

THEMES = {
    "felt": Theme(
        #: A theme: the green cloth of a card table.
        title=translate("Theme", "Felt table"),
        table="#0d4a3a", pattern="#135543", panel="#08352a", line="#8cc4ae", text="#fffaf0",
        accent="#ffd23f", on_accent="#231a05", ring="#ffd23f", ring_gap="#10140f",
        caption="#fff6e0", on_caption="#231a10",
        card="#fffefa", card_edge="#17130f", inks=_DARK_INKS,
        back="#23409a", on_back="#fffaf0",
    ),
    "light": Theme(
        #: A theme: dark on cream.
        title=translate("Theme", "Light"),
        table="#fdf0d5", pattern="#f8e4bb", panel="#fffcf5", line="#8a6a3c", text="#2b1d0e",
        accent="#5a2391", on_accent="#ffffff", ring="#5a2391", ring_gap="#ffffff",
        caption="#ffffff", on_caption="#2b1d0e",
        card="#ffffff", card_edge="#2b1d0e", inks=_DARK_INKS,
        back="#0b5566", on_back="#ffffff",
    ),
    "white-on-black": _WHITE_ON_BLACK,
    "yellow-on-black": _WHITE_ON_BLACK._replace(
        #: A theme.
        title=translate("Theme", "Yellow on black"),
        line="#ffff00", text="#ffff00", accent="#ffff00", ring="#ffffff", on_caption="#ffff00",
        card_edge="#ffff00", inks=("#ffff00", "#ffffff", "#5ce1ff", "#6dff8a"), on_back="#ffff00",
    ),
    # Its colors are replaced by the desktop's when it is used.
    "system": _WHITE_ON_BLACK._replace(
        #: A theme that takes the colors of the computer's desktop.
        title=translate("Theme", "The system's colors"),
    ),
    "plain": Theme(
        #: A theme for cortical visual impairment: black, with one bright thing at a time.
        title=translate("Theme", "Plain, with no decoration"),
        table="#000000", pattern=None, panel="#000000", line="#606060", text="#9c9c9c",
        accent="#ffff00", on_accent="#000000", ring="#ffff00", ring_gap="#000000",
        caption="#000000", on_caption="#9c9c9c",
        card="#000000", card_edge="#606060", inks=("#9c9c9c", "#d88484", "#7a9fd0", "#6fa878"),
        back="#000000", on_back="#606060", spotlight=True,
    ),
}  # fmt: skip

# A grown-up's pages, in place of either theme that is decorated.
PAPER = THEMES["light"]._replace(
    table="#fffdf7", pattern=None, panel="#ffffff", line="#7d6f5a",
    accent="#ffd23f", on_accent="#231a05", ring="#0d4a3a", caption="#fff6e0",
)  # fmt: skip
