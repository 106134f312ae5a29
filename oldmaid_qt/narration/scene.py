"""A seat's view together with who sits where: all that narration and the models are given."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from oldmaid_qt.engine import Event, SeatView
from oldmaid_qt.narration.card_names import maid_name
from oldmaid_qt.narration.cast import Player
from oldmaid_qt.narration.text import Text, fill, plain


@dataclass(frozen=True)
class Scene:
    view: SeatView
    players: tuple[Player, ...]

    @property
    def event(self) -> Event | None:
        """What has just happened."""
        return self.view.events[-1] if self.view.events else None

    @property
    def others(self) -> list[int]:
        """The other seats, starting on your left."""
        count = self.view.players
        return [(self.view.seat + offset) % count for offset in range(1, count)]

    def after(self, event: Event) -> Scene:
        return replace(self, view=self.view.after(event.seen_by(self.view.seat)))

    def is_you(self, seat: int | None) -> bool:
        return seat == self.view.seat

    def name(self, seat: int) -> Text:
        return self.players[seat].name

    def names(self, seats: Iterable[int]) -> list[Text]:
        chosen = set(seats)
        return [self.name(seat) for seat in self.others if seat in chosen]

    def say(self, message: str, **fields: object) -> Text:
        """Fill a message. Each may also use `{maid}`, and `{you}` for the listener's gender."""
        return fill(message, maid=maid_name(self.view.rules), you=plain(""), **fields)
