"""A language is kept as two files, the spoken game and the rest. The tools read them as one."""

import re
from pathlib import Path

from oldmaid_qt.system import paths

# All that is heard or shown between the first screen and the end of a game.
SPOKEN_CONTEXTS = frozenset(
    {
        *("Card", "Cards", "Cast", "Character", "Coach", "Curtain", "Draw", "Ending", "Goodbye"),
        *("Grammar", "Home", "Language", "Little", "Number", "Remark", "Stage", "Start", "Story"),
        *("Answer", "Table", "Task", "Voice"),
    }
)
_CONTEXT = re.compile(rb"[ \t]*<context>\s*<name>(.*?)</name>.*?</context>\s*?\n", re.DOTALL)


def sources_of(code: str) -> list[Path]:
    return paths.catalog_sources(paths.TRANSLATIONS, code)


def read(code: str) -> bytes | None:
    """None for a language that has not been begun."""
    parts = [source.read_bytes() for source in sources_of(code) if source.exists()]
    others = b"".join(found[0] for part in parts[1:] for found in _CONTEXT.finditer(part))
    return parts[0].replace(b"</TS>", others + b"</TS>") if parts else None


def split(catalog: bytes) -> list[bytes]:
    """What goes into each of the two files."""

    def part(*, is_spoken: bool) -> bytes:
        def kept(context: re.Match[bytes]) -> bytes:
            return context[0] * ((context[1].decode() in SPOKEN_CONTEXTS) == is_spoken)

        return _CONTEXT.sub(kept, catalog)

    return [part(is_spoken=True), part(is_spoken=False)]
