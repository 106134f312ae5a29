"""How one setting is offered to the player."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.storage.settings import Settings
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Picture, Words

translate = QCoreApplication.translate


def switch_words(on: bool) -> str:
    if on:
        #: Said after the name of a check box that is ticked.
        return translate("Focus", "on")
    #: Said after the name of a check box that is not ticked.
    return translate("Focus", "off")


@dataclass(frozen=True)
class Choice:
    value: object
    title: Words
    detail: Words = str
    picture: Picture | None = None
    language: str = ""


@dataclass(frozen=True, eq=False)
class Option:
    """`setting` names a field of Settings. One that is true or false has no choices."""

    setting: str
    icon: str
    title: Words
    offered: Sequence[Choice] | Callable[[Context], Sequence[Choice]] = ()
    detail: Callable[[Context], str] = lambda _: ""

    @property
    def is_switch(self) -> bool:
        return isinstance(getattr(Settings, self.setting, None), bool)

    def choices(self, context: Context) -> Sequence[Choice]:
        return self.offered(context) if callable(self.offered) else self.offered

    def value(self, context: Context) -> object:
        return getattr(context.preferences.now, self.setting)

    def choose(self, context: Context, value: object) -> None:
        context.preferences.choose(**{self.setting: value})

    def value_text(self, context: Context) -> str:
        value = self.value(context)
        if self.is_switch:
            return switch_words(bool(value))
        return next((c.title() for c in self.choices(context) if c.value == value), str(value))

    def summary(self, context: Context) -> Text:
        #: A setting and its value: "Size of cards and words: 150%".
        message = translate("Options", "{setting}: {value}")
        return fill(message, setting=self.title(), value=self.value_text(context))
