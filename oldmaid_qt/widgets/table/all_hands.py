"""What each player was dealt, once the game is over."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Heading
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.controls.views import CardsView

translate = QCoreApplication.translate


def all_hands_title() -> str:
    #: A button after the game, and the heading of its screen.
    return translate("Ending", "Show All Hands")


def _whose(scene: Scene, seat: int) -> str:
    if scene.is_you(seat):
        #: A heading above cards.
        return scene.say(translate("Ending", "What you were dealt")).shown
    #: A heading above cards: "What Rose was dealt".
    return scene.say(translate("Ending", "What {player} was dealt"), player=scene.name(seat)).shown


class AllHandsScreen(Subscreen):
    widest = 1400

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        scene = context.controller.scene
        self.hands: list[tuple[Heading, CardsView]] = []
        for seat, cards in enumerate(context.controller.dealt_hands()):
            model, words = CardsModel(), partial(_whose, scene, seat)
            model.lay_out(cards, scene.view.rules)
            self.hands.append((Heading(self.sheet, words, 22), CardsView(self.sheet, model, words)))

    def title(self) -> str:
        return all_hands_title()

    def arrange_body(self, column: Column) -> None:
        for heading, cards in self.hands:
            column.skip(column.look.px(8))
            column.add(heading)
            column.add(cards)
