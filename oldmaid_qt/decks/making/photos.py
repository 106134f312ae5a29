"""Makes a card's picture from whatever picture a person has."""

from __future__ import annotations

import math
import threading
from contextlib import nullcontext, suppress
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageStat

from oldmaid_qt.decks.making import apart, svg
from oldmaid_qt.decks.making.colours import opaque_srgb, scalable
from oldmaid_qt.decks.making.errors import Fault, Unit, failing_as, too_large
from oldmaid_qt.decks.making.sources import content_of

KEPT_PIXELS, LONGEST_SIDE = 1_500_000, 4000
MOST_BYTES = 150_000_000
MOST_PIXELS = 70_000_000
MOST_JPEG_PIXELS = 210_000_000  # A baseline JPEG is decoded at an eighth of its width.
MOST_WEBP_PIXELS = 20_000_000  # Its decoder, and AVIF's, hold four copies.
# An MPO opens as a JPEG. Pillow has HEIF only in `picture_process`.
FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")

_HEIC_BRANDS = b"heic heix heim heis hevc hevx hevm hevs mif1 msf1".split()
_ONE_AT_A_TIME = threading.Lock()  # For those that are decoded at their full size.
_ANIMATED = ("GIF", "PNG", "WEBP", "AVIF")  # In the others, a second frame is a page or a depth.
_MOST_FRAMES, _MOST_PIXELS_IN_FRAMES = 30, 8_000_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read_picture(source: Path | bytes, *, most_pixels: int = 0, is_foreign: bool = False) -> bytes:
    """A small, upright sRGB JPEG, with nothing in it but the picture. Raises DeckError."""
    content = content_of(source, MOST_BYTES)
    if svg.is_svg(content):
        drawing = content_of(content, svg.MOST_BYTES)
        content = apart.read("drawing.svg_process", "--svg-process", drawing)
    elif is_foreign or (content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS):
        with _ONE_AT_A_TIME:
            module = "decks.making.picture_process"
            return apart.read(module, "--picture-process", content, most_pixels)
    return read_in_this_process(content, most_pixels)


def read_in_this_process(content: bytes, most_pixels: int) -> bytes:
    with failing_as(Fault.NOT_A_PICTURE), _opened(content) as image:
        with nullcontext() if _is_baseline(image) else _ONE_AT_A_TIME:
            picture = _clearest_frame(image, most_pixels or _most_pixels(image))
            image.close()
        return jpeg_of(picture)


def jpeg_of(picture: Image.Image) -> bytes:
    picture.info = {}  # Pillow would copy a comment from it.
    made = BytesIO()
    picture.save(made, "JPEG", quality=88)
    return made.getvalue()


@cache
def _formats() -> tuple[str, ...]:
    """Prepares Pillow, and gives those of `FORMATS` that it has here."""
    Image.MAX_IMAGE_PIXELS = MOST_JPEG_PIXELS  # Its own limit refuses some phones' photos.
    Image.init()
    return tuple(name for name in FORMATS if name in Image.OPEN)


def _opened(content: bytes) -> Image.Image:
    try:
        return Image.open(BytesIO(content), formats=_formats())
    except Image.DecompressionBombError as error:
        is_a_jpeg = content.startswith(b"\xff\xd8")
        raise too_large(MOST_JPEG_PIXELS if is_a_jpeg else MOST_PIXELS, Unit.PIXELS) from error


def _is_baseline(image: Image.Image) -> bool:
    return image.format in ("JPEG", "MPO") and not image.info.get("progressive")


def _most_pixels(image: Image.Image) -> int:
    if image.format in ("WEBP", "AVIF"):
        return MOST_WEBP_PIXELS
    return MOST_JPEG_PIXELS if _is_baseline(image) else MOST_PIXELS


def _clearest_frame(image: Image.Image, most_pixels: int) -> Image.Image:
    """The first, unless a later one shows far more: many an animation begins blank."""
    best = _frame(image, most_pixels)
    if image.format not in _ANIMATED:
        return best
    frames = min(_MOST_FRAMES, _MOST_PIXELS_IN_FRAMES // (image.width * image.height))
    with suppress(Exception):  # The frames end or are broken, and there is one to show.
        for number in range(1, frames):
            image.seek(number)
            later = _frame(image, _MOST_PIXELS_IN_FRAMES // frames)
            if _contrast(later) > 1.5 * _contrast(best):
                best = later
    return best


def _contrast(picture: Image.Image) -> float:
    return sum(ImageStat.Stat(picture).stddev)


def _frame(image: Image.Image, most_pixels: int) -> Image.Image:
    if image.width * image.height > most_pixels:
        raise too_large(most_pixels, Unit.PIXELS)
    image.draft(None, _fitted(image.size))
    image.load()
    # Scaled first, so that the rest is done to few pixels.
    small = scalable(image).resize(_fitted(image.size), Image.Resampling.BICUBIC, reducing_gap=2)
    picture = opaque_srgb(small, image.info.get("icc_profile"))
    turn = _turn(image)
    return picture if turn is None else picture.transpose(turn)


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, LONGEST_SIDE / max(size), math.sqrt(KEPT_PIXELS / (size[0] * size[1])))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Ask once it is loaded: a TIFF or a HEIC has turned itself by then."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Editors leave broken EXIF in good photos.
        return None
