"""The rules for real cards, on one page."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.drawing.boxes import part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.engine import Rules
from oldmaid_qt.language.phrases import Phrase, fill, joined, translate
from oldmaid_qt.narration import picture_rules
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.widgets.controls.picture_page import Illustration
from oldmaid_qt.widgets.learn import illustrations
from oldmaid_qt.widgets.paint.shapes import mirrored
from oldmaid_qt.widgets.paint.text import START, draw_text

#: The first rule on the printed page.
_DEAL = translate(
    "Print", "Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play."
)
#: A rule on the printed page, for the game with a hidden card.
_HIDE_ONE = translate("Print", "Before the deal, put one card aside without looking at it.")
#: A rule on the printed page.
_IN_TURN = translate(
    "Print",
    "In turn, take one card from the next player on your left, without looking. "
    "If it makes a pair, put that down too.",
)


def name_of_the_game(deck: Deck, rules: Rules) -> Phrase:
    kind = deck.title if rules.variant == "pictures" else VARIANT_WORDS[rules.variant][0]
    return fill("{game} – {kind}", game=GAME_TITLE, kind=kind)


def draw_rules(painter: QPainter, page: QRectF, rules: Rules, look: Look) -> None:
    deck, ink = look.deck, look.theme.text
    if look.language.is_right_to_left:
        painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    title = look.shown(name_of_the_game(deck, rules))
    draw_text(painter, part(page, 0, 0, 1, 0.07), title, look.exact_font(page.width() / 17), ink)
    font = look.exact_font(page.width() / 30, bold=False)
    first = look.shown(joined([None if rules.odd_rank else _HIDE_ONE, _DEAL]))
    draw_text(painter, part(page, 0, 0.08, 1, 0.11), first, font, ink)
    steps: tuple[tuple[Illustration, Phrase], ...] = (
        (partial(illustrations.pair, rules), picture_rules.pair_sentence(rules, deck)),
        (illustrations.take, _IN_TURN),
        (illustrations.safe, picture_rules.SAFE),
        (
            partial(illustrations.end, rules),
            picture_rules.end_sentence(rules, deck, maid_wins=False),
        ),
    )
    for number, (draw, words) in enumerate(steps):
        row = part(page, 0, 0.2 + number * 0.2, 1, 0.19)
        draw(painter, mirrored(part(row, 0, 0, 0.24, 1), row, painter), look, False)
        beside = mirrored(part(row, 0.27, 0, 0.73, 1), row, painter)
        draw_text(painter, beside, look.shown(words), font, ink, START)
