"""Rows of cards: your hand, the fan in the middle, and any cards laid out face up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine import Card, Dealt, Drew, Label, PairsLaid, Rank, Rules, TurnBegan
from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.narration.card_names import card_name, maid_name
from oldmaid_qt.narration.coaching import giggle
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.story import shown_label
from oldmaid_qt.narration.text import Text, fill, joined

translate = QCoreApplication.translate


@dataclass(frozen=True)
class Slot:
    """A place on the table: one card or a pair face up, a card's back, or the gap that it left."""

    faces: tuple[Card, ...] = ()
    gap: bool = False
    label: Label | None = None
    new: bool = False
    numbered: bool = False
    giggle: bool = False


def label_text(label: Label, rules: Rules) -> str:
    if label is Label.CERTAIN:
        return maid_name(rules).shown
    #: The label on a queen that may turn out to be the odd card: "Old Maid?"
    return fill(translate("Cards", "{maid}?"), maid=maid_name(rules)).shown


class CardsModel(RowsModel[Slot]):
    rules = Rules()

    def lay_out(self, cards: Iterable[Card], rules: Rules) -> None:
        self.rules = rules
        self.set_rows([Slot((card,)) for card in cards])

    def text(self, row: int) -> str:
        return " ".join(map(str, self.rows[row].faces))

    def words(self, row: int) -> Text:
        """A reader does not say a row's position by itself, so it is part of the name."""
        slot = self.rows[row]
        if slot.gap:
            #: Where a card was before someone took it: "taken, 3 of 6".
            message = translate("Cards", "taken, {place} of {count}")
        elif not slot.faces:
            #: A face-down card: "card 3 of 6".
            message = translate("Cards", "card {place} of {count}")
        elif len(slot.faces) == 2:
            #: "pair of fives, 1 of 3"
            message = translate("Cards", "pair of {card:many}, {place} of {count}")
        elif slot.label is None or slot.faces[0].rank is Rank.OLD_MAID:
            #: "seven of diamonds, 2 of 5"
            message = translate("Cards", "{card}, {place} of {count}")
        elif slot.label is Label.CERTAIN:
            #: "queen of hearts, the Old Maid, 5 of 5"
            message = translate("Cards", "{card}, {maid:the}, {place} of {count}")
        else:
            #: "queen of hearts, maybe the Old Maid, 5 of 5"
            message = translate("Cards", "{card}, maybe {maid:the}, {place} of {count}")
        card = card_name(slot.faces[0]) if slot.faces else None
        maid = maid_name(self.rules)
        return fill(message, card=card, maid=maid, place=row + 1, count=len(self.rows))


class HandModel(CardsModel):
    def identity(self, row: int, item: Slot) -> object:
        return item.faces

    def show(self, scene: Scene) -> None:
        self.rules = scene.view.rules
        draws = (event for event in reversed(scene.view.events) if isinstance(event, Drew))
        newest = next((draw.card for draw in draws if scene.is_you(draw.taker)), None)
        self.set_rows(
            [Slot((c,), label=shown_label(scene, c), new=c == newest) for c in scene.view.hand]
        )


class FanModel(CardsModel):
    """The middle of the table: the deck, first pairs going down, or the cards held out."""

    def show(self, scene: Scene) -> None:
        self._scene, self.rules = scene, scene.view.rules
        match event := on_stage(scene):
            case PairsLaid():
                rows = [Slot(pair) for pair in event.pairs] or [Slot(gap=True)]
            case TurnBegan():
                places = range(scene.view.counts[event.giver])
                rows = [Slot(numbered=True, giggle=n in (scene.giggles or ())) for n in places]
                if scene.finding and scene.finding.card:
                    rows[scene.finding.place] = Slot((scene.finding.card,), numbered=True)
            case Drew():
                rows = [Slot(numbered=True)] * scene.view.counts[event.giver]
                # A card that you keep is shown in your hand. Twice over, it would look like a pair.
                lost = (event.card,) if event.card and scene.is_you(event.giver) else ()
                faces = event.pair or lost
                rows.insert(event.place, Slot(faces, gap=not faces, numbered=True))
            case _:
                rows = [Slot()]
        self.set_rows(rows)

    def words(self, row: int) -> Text:
        """A giggle is the one thing that a face-down card may give besides its place."""
        place = super().words(row)
        return (
            joined([fill("{place}.", place=place), giggle(self._scene)])
            if self.rows[row].giggle
            else place
        )


def on_stage(scene: Scene) -> Dealt | PairsLaid | TurnBegan | Drew | None:
    """The latest event that puts cards in the middle of the table."""
    staged = Dealt | PairsLaid | TurnBegan | Drew
    return next((e for e in reversed(scene.view.events) if isinstance(e, staged)), None)
