"""What a person chooses on their phone. It holds for the phone alone."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Phrase, plain, translate
from oldmaid_qt.narration import settings_words
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.people.way import Way
from oldmaid_qt.speech.output import Route

SIZES = (100, 125, 150, 200, 300)
ROUTES = {"voice": Route.GAME, "reader": Route.READER, "off": Route.CAPTIONS}


class Choices(NamedTuple):
    speech: str = "voice"
    language: str = "en"
    size: str = "100"
    theme: str = "felt"
    style: str = "story"

    @classmethod
    def of(cls, way: Way, language: str, chosen: Mapping[str, str]) -> Choices:
        """What was not chosen on the phone follows the person's way at the computer."""
        size = max(size for size in SIZES if size <= way.text_size)
        theme = "white-on-black" if way.theme == "system" else way.theme
        usual = {"language": language, "size": str(size), "theme": theme, "style": way.style}
        layers = (*usual.items(), *chosen.items())
        return cls(**{name: value for name, value in layers if is_offered(name, value)})


class Setting(NamedTuple):
    title: Phrase
    values: Mapping[str, Phrase]


@cache
def settings() -> dict[str, Setting]:
    speakers = {
        #: A choice of who speaks.
        "voice": translate("Phone", "This phone's voice"),
        "reader": settings_words.MY_READER,
        "off": settings_words.NOBODY_SPEAKS,
    }
    languages = {
        code: plain(catalogs.native_name(code))._replace(voice_language=code)
        for code in catalogs.available()
    }
    sizes = {str(size): settings_words.percent(size) for size in SIZES}
    themes = {name: theme.title for name, theme in THEMES.items() if name != "system"}
    return {
        "speech": Setting(settings_words.WHO_SPEAKS, speakers),
        "language": Setting(COMMANDS[Action.LANGUAGE].words, languages),
        "size": Setting(settings_words.SIZE, sizes),
        "theme": Setting(settings_words.COLORS, themes),
        "style": Setting(settings_words.SENTENCES, settings_words.STYLES),
    }


def is_offered(name: str, value: str) -> bool:
    return name in settings() and value in settings()[name].values
