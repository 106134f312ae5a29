"""A deck as a PDF: sheets of faces, each followed by its backs, and then the rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QLineF, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter, QPen, qRgb

from oldmaid_qt.decks.art import maid_art
from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.own_faces import ODD_CARD
from oldmaid_qt.decks.print_options import PrintOptions
from oldmaid_qt.drawing.boxes import inset, part
from oldmaid_qt.drawing.cards import back_marks, face_marks
from oldmaid_qt.drawing.look import SMALLEST_WINDOW, Look
from oldmaid_qt.drawing.marks import Panel, Words
from oldmaid_qt.engine import Card, Rank, Rules, Suit
from oldmaid_qt.engine.cards import PICTURES
from oldmaid_qt.language.phrases import NOTHING, Language, Phrase, isolated
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.people.way import Way
from oldmaid_qt.widgets.decks.rules_page import draw_rules, name_of_the_game
from oldmaid_qt.widgets.decks.sheets import Sheet
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.paint.text import draw_text

_DOTS_AN_INCH = 300
_DOTS = _DOTS_AN_INCH / 25.4  # To a millimetre.
_SLACK = 3  # Around each face and back, for scissors and for a printer whose two sides differ.
_PALE = "#d2d2d2"
_PAPER = THEMES["light"]._replace(table="#ffffff", back="#23409a", text="#17130f")
_LITTLE_INK = _PAPER._replace(back="#ffffff", on_back=_PALE, pattern=None)
_USE_LETTER = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV", "NI", "PR")
_OUTLINES_END = 70  # No line of the art is lighter than this grey.


def usual_print_options() -> PrintOptions:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return PrintOptions(paper="letter" if country in _USE_LETTER else "a4")


def pdf_of(deck: Deck, rules: Rules, options: PrintOptions, language: Language) -> bytes:
    theme = _PAPER if options.ink == "full" else _LITTLE_INK
    look = Look.chosen(Way(), language, SMALLEST_WINDOW)._replace(theme=theme, deck=deck)
    sheet, cards, file = Sheet.of(options), rules.deck, QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    size = QPageSize.PageSizeId.A4 if options.paper == "a4" else QPageSize.PageSizeId.Letter
    writer.setPageSize(QPageSize(size))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DOTS_AN_INCH)
    writer.setTitle(look.shown(name_of_the_game(deck, rules)))
    behind = look if look.is_decorated else look._replace(theme=theme._replace(card_edge=_PALE))
    faces = [
        partial(_draw_front, card, rules, is_partner=cards[:place].count(card) % 2 == 1, look=look)
        for place, card in enumerate(cards)
    ]
    with QPainter(writer) as painter:
        for start in range(0, len(faces), each := sheet.columns * sheet.rows):
            _draw_side(painter, sheet, faces[start : start + each], from_behind=False)
            painter.setPen(QPen(QColor("black"), 0.15 * _DOTS))
            painter.drawLines(
                [QLineF(m.p1() * _DOTS, m.p2() * _DOTS) for m in sheet.cutting_marks()]
            )
            writer.newPage()
            backs = [partial(_draw_back, look=behind)] * len(faces[start : start + each])
            _draw_side(painter, sheet, backs, from_behind=True)
            writer.newPage()
        draw_rules(painter, _in_dots(inset(sheet.paper, 18)), rules, look)
    return bytes(file.data().data())


def _in_dots(box: QRectF) -> QRectF:
    return QRectF(box.topLeft() * _DOTS, box.size() * _DOTS)


def _draw_side(
    painter: QPainter,
    sheet: Sheet,
    cards: Sequence[Callable[[QPainter, QRectF], None]],
    *,
    from_behind: bool,
) -> None:
    for number, draw_card in enumerate(cards):
        cell = _in_dots(inset(sheet.place(number, from_behind=from_behind), _SLACK))
        width, height = sorted((cell.width(), cell.height()))
        painter.save()
        painter.translate(cell.center())
        if cell.width() > cell.height():
            painter.rotate(-90 if from_behind else 90)
        draw_card(painter, QRectF(-width / 2, -height / 2, width, height))
        painter.restore()


def _draw_back(painter: QPainter, box: QRectF, look: Look) -> None:
    draw(painter, back_marks(box, look), look)


def _draw_front(
    card: Card, rules: Rules, painter: QPainter, box: QRectF, *, is_partner: bool, look: Look
) -> None:
    if card.suit is not Suit.NONE:
        is_odd = rules.odd_cards == (card,)
        # Large print has no portraits.
        plain = look if look.is_decorated else look._replace(zoom=2)
        draw(painter, face_marks(box, card, plain, maid=maid_art(rules) if is_odd else None), plain)
        return
    name = look.shown(_caption(card, look.deck))
    is_a_photo = isinstance(look.deck.art_of(card), bytes)

    def draw_face(onto: QPainter, place: QRectF) -> None:
        draw(onto, face_marks(place, card, look, banded=bool(name), is_partner=is_partner), look)

    if look.is_decorated:
        draw_face(painter, box)
    else:
        painter.drawImage(box, _with_little_ink(draw_face, box, is_a_photo=is_a_photo))
    if not is_a_photo:
        font = look.exact_font(box.width() * 0.13)
        draw_text(painter, part(box, 0.05, 0.79, 0.9, 0.18), name, font, look.theme.text)
        return
    if name:
        _draw_label(painter, part(box, 0.08, 0.83, 0.84, 0.12), name, look)
    if card.rank is Rank.OLD_MAID:
        _draw_label(painter, part(box, 0.4, 0.06, 0.53, 0.15), look.shown(ODD_CARD), look)


def _draw_label(painter: QPainter, box: QRectF, words: str, look: Look) -> None:
    """Over a photo."""
    ground = Panel(box, box.height() * 0.3, "#ffffff", look.theme.text, box.height() / 30)
    room = inset(box, box.height() * 0.15, box.height() * 0.05)
    draw(painter, [ground, Words(room, words, box.height() * 0.7, look.theme.text)], look)


def _caption(card: Card, deck: Deck) -> Phrase:
    """A counting card has none, since it would give the answer."""
    if deck.own and card.rank in PICTURES:
        return isolated(deck.own.cards[card.rank - PICTURES[0]].name)
    if deck.own and deck.own.odd and card.rank is Rank.OLD_MAID:
        return isolated(deck.own.odd.name)
    return NOTHING if deck.face_of(card).partner_art else deck.name_of(card)


def _with_little_ink(
    draw: Callable[[QPainter, QRectF], None], box: QRectF, *, is_a_photo: bool
) -> QImage:
    """Art keeps only its outlines, and a photo becomes pale and grey."""
    picture = QImage(box.size().toSize(), QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(picture.rect()))
    picture.convertTo(QImage.Format.Format_Grayscale8)
    picture.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    shades = (
        105 + grey * 150 // 255 if is_a_photo else min(255, max(0, grey - _OUTLINES_END) * 12)
        for grey in range(256)
    )
    picture.setColorTable([qRgb(shade, shade, shade) for shade in shades])
    return picture.convertToFormat(QImage.Format.Format_Grayscale8)
