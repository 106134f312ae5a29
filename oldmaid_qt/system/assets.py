"""The art as SVG, and the files of the fonts, for the window and for a phone alike."""

import os
import re
from collections.abc import Iterator
from importlib.util import find_spec

from oldmaid_qt.system.paths import resource

LATIN_FONT = "fontpkg_lexend"
HEAD_WITH_HAT = (-8, -16, 116, 116)  # Its box, where that of a bare head is 0, 0, 100, 100.
_UNUSED = re.compile(r"Italic|-(Light|Medium|Bold)\.ttf")  # Styles, where each has a file.


def svg_of(name: str, color: str, mood: str) -> bytes:
    """A character's file has a hidden group for each mood but "calm"."""
    svg = _source(name).replace("currentColor", color)
    svg = svg.replace('id="calm"', 'id="calm" display="none"')
    return svg.replace(f'id="{mood}" display="none"', f'id="{mood}"').encode()


def _source(name: str) -> str:
    """Besides the files there are "cast/<animal>/<hat>", and "places/<place>/bare"."""
    match name.split("/"):
        case "cast", animal, hat:
            return _with_hat(_source(f"cast/{animal}"), _source(f"hats/{hat}"))
        case "places", place, "bare":
            return _source(f"places/{place}").replace('class="toy"', 'display="none"')
    return resource("art", f"{name}.svg").read_text(encoding="utf-8")


def _with_hat(head: str, hat: str) -> str:
    where, drawing = re.search('data-hat="(.*?)"', head), re.search("<g.*</g>", hat, re.DOTALL)
    assert where and drawing
    head = head.replace("0 0 100 100", " ".join(map(str, HEAD_WITH_HAT)), 1)
    return head.replace("</svg>", f'<g transform="{where[1]}">{drawing[0]}</g></svg>')


def font_files(package: str) -> Iterator[str]:
    """Found without running the package's code."""
    spec = find_spec(package)
    for top in (spec and spec.submodule_search_locations) or ():
        for folder, _, names in os.walk(top):
            fonts = (name for name in names if name.endswith((".ttf", ".otf")))
            yield from (f"{folder}/{name}" for name in sorted(fonts) if not _UNUSED.search(name))
