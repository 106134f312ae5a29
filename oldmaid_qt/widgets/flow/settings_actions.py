"""The actions that change a setting at one press."""

from __future__ import annotations

from collections.abc import Callable

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.language.phrases import joined
from oldmaid_qt.options import senses
from oldmaid_qt.options.everyone import OwnSettings
from oldmaid_qt.options.option import Option, Settings
from oldmaid_qt.people.players import Person
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.flow.parts import Parts


class SettingsActions:
    def __init__(self, parts: Parts, turns: Turns) -> None:
        self._window, self._guide, self._output = parts.window, parts.presenter.guide, parts.output
        self._preferences, self._seating = parts.stores.preferences, parts.host.seating
        self._turns = turns

    def handlers(self) -> Handlers:
        return {
            Action.LARGER: lambda: self._step(senses.text_size, self._seating.looker, up=True),
            Action.SMALLER: lambda: self._step(senses.text_size, self._seating.looker, up=False),
            Action.FASTER: lambda: self._step(senses.speed, self._asker, up=True),
            Action.SLOWER: lambda: self._step(senses.speed, self._asker, up=False),
            Action.FULL_SCREEN: self._full_screen,
            Action.MUTE: self._toggle_mute,
            Action.CHANGE_SPEAKER: self._guide.change_speaker,
            Action.SAY_IN_ROOM: self._toggle_cards_aloud,
        }

    def _step(self, slider: Callable[[Settings], Option], person: Person, *, up: bool) -> None:
        option = slider(OwnSettings(self._preferences, person))
        now = option.value()
        beyond = [c.value for c in option.choices() if (c.value > now if up else c.value < now)]
        option.choose((min if up else max)(beyond, default=now))
        self._guide.answer(option.summary())

    def _full_screen(self) -> None:
        if self._preferences.device.child_lock:
            self._preferences.choose(child_lock=False)
        else:
            self._window.toggle_full_screen()

    def _toggle_mute(self) -> None:
        self._guide.hush()
        self._output.mute(not self._output.is_muted)
        self._window.refresh()

    def _toggle_cards_aloud(self) -> None:
        option = senses.cards_aloud(OwnSettings(self._preferences, self._asker))
        option.choose(not option.value())
        self._guide.answer(joined([self._asker.name, option.summary()], ", "))

    @property
    def _asker(self) -> Person:
        """A by-ear player never has the screen, so they are known by their press."""
        seating, seat = self._seating, self._turns.presser
        by_ear = seat is not None and seating.ways[seat].is_by_ear
        return seating.people[seat] if seat is not None and by_ear else self._seating.looker
