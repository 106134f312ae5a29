"""A picture is all that a page shows, in its words and colors. resources/page draws it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS, Command
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import NOTHING, Phrase, translate
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.phones.choices import Choices, settings
from oldmaid_qt.phones.files import art_path
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.output import tag_of
from oldmaid_qt.view.seats import Seat

Part = dict[str, Any]

_COLORS = (
    *("table", "panel", "line", "text", "accent", "on_accent", "ring", "ring_gap"),
    *("caption", "on_caption", "card", "card_edge", "back"),
)
#: On a phone that has lost the computer.
_OFFLINE = translate("Phone", "Connecting to the game. Your cards are safe.")
#: The one large button on a phone, which takes the player's seat.
_JOIN = translate("Phone", "Join")
_PANELS = {
    "history": COMMANDS[Action.HISTORY],
    #: A button on a phone.
    "settings": Command("gear", translate("Command", "Settings")),
}


class Pictures:
    """The parts that every screen is made of, and the screens that show no cards."""

    def __init__(self, choices: Choices, *, motion: bool = True) -> None:
        self.choices, self._motion = choices, motion
        self.language, self.theme = catalogs.load(choices.language), THEMES[choices.theme]
        self._seats: dict[int, tuple[Seat, Part]] = {}

    def shown(self, words: Phrase) -> str:
        return words(self.language).shown

    def seat(self, seat: Seat) -> Part:
        """A move changes few seats, and putting them all into words would delay every phone."""
        before, part = self._seats.get(seat.number, (None, {}))
        if seat != before:
            part = {
                "words": self.shown(seat.words),
                "name": self.shown(seat.name),
                "art": art_path(seat.player.face, mood=seat.mood),
                "count": str(seat.cards) if seat.cards else "★",
            }
            self._seats[seat.number] = seat, part
        return part

    def screen(self, name: str, caption: Phrase = NOTHING, **parts: Any) -> Part:
        theme = self.theme
        return {
            "type": "picture",
            "screen": name,
            "title": self.shown(GAME_TITLE),
            "language": tag_of(self.language.code),
            "direction": "rtl" if self.language.is_right_to_left else "ltr",
            "colors": {color: getattr(theme, color) for color in _COLORS},
            "size": int(self.choices.size) / 100,
            "plain": theme.spotlight,
            "motion": self._motion and theme.pattern is not None,
            "offline": self.shown(_OFFLINE),
            "caption": self.shown(caption),
            **parts,
        }

    def button(self, words: Phrase, icon: str, sends: Message, *, is_main: bool = False) -> Part:
        ink = self.theme.on_accent if is_main else self.theme.on_caption
        return {"words": self.shown(words), "icon": art_path(f"icons/{icon}", ink), "sends": sends}

    def opener(self, panel: str) -> Part:
        icon, words = _PANELS[panel]
        return self.button(words, icon, {"type": "open", "panel": panel})

    def welcome(self, person: Person, caption: Phrase, note: Phrase) -> Part:
        return self.screen(
            "welcome",
            caption,
            art=[art_path(person.face, mood="happy")],
            note=self.shown(note),
            main=self.button(_JOIN, "play", {"type": "join"}, is_main=True),
        )

    def ask_for_a_code(self, caption: Phrase) -> Part:
        return self.screen(
            "code",
            caption,
            art=[art_path("faces/old-maid-wave")],
            #: The box on a phone in which four digits are typed.
            field=self.shown(translate("Phone", "Code")),
            main=self.button(_JOIN, "play", {"type": "code"}, is_main=True),
        )

    def waiting(self, caption: Phrase, art: str = "faces/old-maid-wave", **parts: Any) -> Part:
        return self.screen("waiting", caption, art=[art_path(art, mood="happy")], **parts)

    def history(self, lines: Sequence[Phrase]) -> Part:
        return self._panel("history", lines=[self.shown(line) for line in lines])

    def settings(self) -> Part:
        def choice(name: str, value: str, words: Phrase) -> Part:
            text = words(self.language)
            return {
                "words": text.shown,
                "language": tag_of(text.voice_language or self.language.code),
                "chosen": getattr(self.choices, name) == value,
                "sends": {"type": "choose", "name": name, "value": value},
            }

        groups = [
            {"name": self.shown(title), "choices": [choice(name, *v) for v in values.items()]}
            for name, (title, values) in settings().items()
        ]
        return self._panel("settings", settings=groups)

    def _panel(self, panel: str, **parts: Any) -> Part:
        #: The button that returns to the screen before.
        words = translate("Screen", "Back")
        icon = "next" if self.language.is_right_to_left else "back"
        back = self.button(words, icon, {"type": "open", "panel": ""}, is_main=True)
        return self.screen(panel, _PANELS[panel].words, main=back, **parts)
