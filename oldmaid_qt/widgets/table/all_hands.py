"""What each player was dealt, once the game is over."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.engine import Card
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.view.buttons import ALL_HANDS
from oldmaid_qt.view.cards import Slot, on_the_table
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Heading
from oldmaid_qt.widgets.controls.lists import CardsView
from oldmaid_qt.widgets.controls.screen import Subscreen


def _whose(scene: Scene, seat: int) -> Phrase:
    if scene.is_you(seat):
        #: A heading above cards.
        return scene.say(translate("Ending", "What you were dealt"))
    #: A heading above cards: "What Rose was dealt".
    return scene.say(translate("Ending", "What {player} was dealt"), player=scene.name(seat))


class AllHandsScreen(Subscreen):
    title = ALL_HANDS
    widest = 1400

    def __init__(self, scene: Scene, hands: Sequence[Sequence[Card]]) -> None:
        super().__init__()
        self.hands: list[tuple[Heading, CardsView]] = []
        for seat, cards in enumerate(hands):
            model, words = CardsModel(), _whose(scene, seat)
            model.set_rows(on_the_table([Slot((card,)) for card in cards], scene))
            self.hands.append((Heading(self.sheet, words, 22), CardsView(self.sheet, model, words)))

    def arrange_body(self, column: Column) -> None:
        for heading, cards in self.hands:
            column.skip(column.look.px(8))
            column.add(heading)
            column.add(cards)
