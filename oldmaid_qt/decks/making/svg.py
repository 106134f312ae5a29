"""Takes from an SVG every way to load something from outside itself."""

from __future__ import annotations

import re
from xml.etree import ElementTree

MOST_BYTES = 5_000_000

_ROOT = re.compile(rb"<(\w+:)?svg\b")
# A part of itself, or a PNG, JPEG or GIF in it. With no dot, Qt cannot take that for a path.
_INSIDE = re.compile(r"#[^/\\]*|data:image/\w+;base64,\s*(iVBOR|/9j/|R0lGOD)[\w+/=\s]*")


def is_svg(content: bytes) -> bool:
    head = content[:20_000]
    return head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and bool(_ROOT.search(head))


def self_contained(svg: bytes) -> bytes:
    """Parsing drops style sheets, and refuses entities that are files or grow without end."""
    root = ElementTree.fromstring(svg.lstrip())
    for element in root.iter():
        for name, value in element.items():
            is_a_part = value.startswith("#") and element.tag.lower().endswith("image")
            if name.lower().endswith("href") and (is_a_part or not _INSIDE.fullmatch(value)):
                del element.attrib[name]
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return ElementTree.tostring(root, encoding="unicode").encode()
