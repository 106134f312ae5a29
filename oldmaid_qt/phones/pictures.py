"""A picture is all that a page shows, in its words and colors. resources/page draws it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS, Command
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, translate
from oldmaid_qt.narration.rulebook import CHAPTERS
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.themes import THEMES, Theme
from oldmaid_qt.phones.choices import Choices, settings
from oldmaid_qt.phones.files import art_path, tag_of
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.view.seats import Seat

Part = dict[str, Any]

_COLORS = (
    *("table", "panel", "line", "text", "accent", "on_accent", "ring", "ring_gap"),
    *("caption", "on_caption"),
)
#: On a phone that has lost the computer.
_OFFLINE = translate("Phone", "Connecting to the game. Your cards are safe.")
#: The one large button on a phone, which takes the player's seat.
_JOIN = translate("Phone", "Join")
#: A button on a phone that someone else has used before.
_NOT_ME = translate("Phone", "I Am Not {player}")
#: The button that returns to the screen before.
_BACK = translate("Screen", "Back")
PANELS = {
    "menu": COMMANDS[Action.MENU],
    "rules": COMMANDS[Action.HOW_TO_PLAY],
    "history": COMMANDS[Action.HISTORY],
    #: A button on a phone.
    "settings": Command("gear", translate("Command", "Settings")),
}
_GUARD_MS = 500


class Pictures:
    """The parts that every screen is made of, and the screens that show no cards."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.language, self.theme = catalogs.load(choices.language), THEMES[choices.theme]
        self._seats: dict[int, tuple[Seat, str]] = {}

    def shown(self, words: Phrase) -> str:
        return words(self.language).shown

    def words_of(self, seat: Seat) -> str:
        """A move changes few seats, and putting them all into words would delay every phone."""
        if seat != self._seats.get(seat.number, (None,))[0]:
            self._seats[seat.number] = seat, self.shown(seat.words)
        return self._seats[seat.number][1]

    def screen(
        self, name: str, caption: Phrase = NOTHING, theme: Theme | None = None, **parts: Any
    ) -> Part:
        return {
            "type": "picture",
            "screen": name,
            "title": self.shown(GAME_TITLE),
            "language": tag_of(self.language.code),
            "direction": "rtl" if self.language.is_right_to_left else "ltr",
            "colors": {color: getattr(theme or self.theme, color) for color in _COLORS},
            "size": int(self.choices.size) / 100,
            "plain": self.theme.spotlight,
            "guard": _GUARD_MS,
            "offline": self.shown(_OFFLINE),
            "caption": self.shown(caption),
            **parts,
        }

    def button(self, words: Phrase, icon: str, sends: Message, *, is_main: bool = False) -> Part:
        ink = self.theme.on_accent if is_main else self.theme.on_caption
        return {
            "id": "main" if is_main else sends.get("action") or sends.get("panel") or sends["type"],
            "words": self.shown(words),
            "icon": art_path(f"icons/{icon}", ink),
            "sends": sends,
            "isStop": True,
        }

    def opener(self, panel: str) -> Part:
        icon, words = PANELS[panel]
        return self.button(words, icon, {"type": "open", "panel": panel})

    def not_me(self, person: Person) -> Part:
        return self.button(fill(_NOT_ME, player=person.name), "people", {"type": "leave"})

    def welcome(self, person: Person, note: Phrase, more: Sequence[Part]) -> Part:
        join = self.button(_JOIN, "play", {"type": "join"}, is_main=True)
        return self.screen(
            "welcome",
            #: On a phone, above the Join button.
            fill(translate("Phone", "Hello, {player}!"), player=person.name),
            art=art_path(person.face, mood="happy"),
            note=self.shown(note),
            buttons=[join, self.not_me(person), *more],
        )

    def ask_for_a_code(self, caption: Phrase) -> Part:
        return self.screen(
            "code",
            caption,
            art=art_path("faces/old-maid-wave"),
            #: The box on a phone in which four digits are typed.
            field=self.shown(translate("Phone", "Code")),
            buttons=[self.button(_JOIN, "play", {"type": "code"}, is_main=True)],
        )

    def waiting(self, caption: Phrase, art: str = "faces/old-maid-wave", **parts: Any) -> Part:
        return self.screen("waiting", caption, art=art_path(art, mood="happy"), **parts)

    def menu(self, buttons: Sequence[Part]) -> Part:
        return self._panel("menu", buttons)

    def history(self, lines: Sequence[Phrase]) -> Part:
        return self._panel("history", sections=[self._section(NOTHING, lines)])

    def rules(self, of_this_game: Sequence[Phrase]) -> Part:
        chapters = [self._section(chapter.title, chapter.lines()) for chapter in CHAPTERS]
        return self._panel("rules", sections=[self._section(NOTHING, of_this_game), *chapters])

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

    def _section(self, title: Phrase, lines: Sequence[Phrase]) -> Part:
        return {"title": self.shown(title), "lines": [self.shown(line) for line in lines]}

    def _panel(self, panel: str, buttons: Sequence[Part] = (), **parts: Any) -> Part:
        icon = "next" if self.language.is_right_to_left else "back"
        back = self.button(_BACK, icon, {"type": "open", "panel": ""}, is_main=True)
        return self.screen(
            panel, PANELS[panel].words, isPanel=True, buttons=[back, *buttons], **parts
        )
