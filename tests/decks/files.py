"""Small real files to read."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from oldmaid_qt.decks.making.errors import DeckError

SAMPLES = Path(__file__).parent / "samples"
RED, BLUE, WHITE = (220, 30, 30), (30, 30, 220), (255, 255, 255)


def flag(size=(64, 32)):
    """Blue, with red in the top left quarter: every turn and flip of it differs."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind="JPEG", **options):
    made = BytesIO()
    image.save(made, kind, **options)
    return made.getvalue()


def opened(content):
    return Image.open(BytesIO(content))


def near(colour, other, within=14):
    return all(abs(a - b) <= within for a, b in zip(colour, other, strict=True))


def fault_of(function, *arguments):
    with pytest.raises(DeckError) as raised:
        function(*arguments)
    return raised.value.fault


def limit_of(function, *arguments, **options):
    with pytest.raises(DeckError) as raised:
        function(*arguments, **options)
    return raised.value.limit


def zipped(files, method=zipfile.ZIP_DEFLATED):
    made = BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name, content in files.items():
            content = json.dumps(content) if isinstance(content, dict) else content
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return made.getvalue()


def unzipped(content):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def damaged(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice((1, 1, 2, 8))):
        at = chance.randrange(len(content))
        content[at : at + chance.choice((1, 1, 1, 4))] = chance.choice(
            (chance.randbytes(1), chance.randbytes(1), b"\0", b"\xff" * 4, b"")
        )
    return bytes(content)
