"""Turns pixels of any kind into opaque sRGB."""

from __future__ import annotations

from contextlib import suppress
from io import BytesIO
from typing import cast

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageOps

_WHITE, _SLATE = (255, 255, 255), (55, 65, 81)
_MARGIN = 0.03  # Around a picture on a clear ground, which is then framed whole.
_PALE = 235  # Any lighter, and it is lost on white.


def scalable(image: Image.Image) -> Image.Image:
    """In a mode that scales smoothly, and that its colour profile still describes."""
    if image.mode.startswith(("I", "F")):
        return _eight_bits(image)
    if image.has_transparency_data:
        mode = "LA" if image.mode in ("1", "L", "LA") else "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    return image if image.mode == mode else image.convert(mode)


def opaque_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if image.mode not in ("LA", "RGBA"):
        return _srgb(image, profile)
    alpha = image.getchannel("A")
    colours = _srgb(image.convert(image.mode.removesuffix("A")), profile)
    ground = _SLATE if _has_pale_outline(colours, alpha) else _WHITE
    flat = Image.new("RGB", image.size, ground)
    flat.paste(colours, mask=alpha)
    is_cut_out = cast("int", alpha.getextrema()[0]) == 0
    return ImageOps.expand(flat, round(max(flat.size) * _MARGIN) * is_cut_out, ground)


def _eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would clip nearly all of it to white."""
    if image.mode.startswith("I;16"):
        image, white = image.convert("I"), 65535.0
    else:  # These modes do not say what white is.
        lightest = cast("float", image.getextrema()[1])
        white = next((top for top in (1.0, 255.0, 65535.0) if lightest <= top), lightest)
    return image.point(lambda value: value * (255 / white)).convert("L")


def _srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):  # A broken profile is no reason to lose a photo.
            srgb = ImageCms.createProfile("sRGB")
            if made := ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB"):
                return made
    return image.convert("RGB")


def _has_pale_outline(colours: Image.Image, alpha: Image.Image) -> bool:
    """A snowman drawn with a dark line shows on white. One without it does not."""
    half = cast("int", alpha.getextrema()[1]) // 2
    shape = alpha.point(lambda value: 255 * (value > half))
    outline = ImageChops.subtract(shape, shape.filter(ImageFilter.MinFilter(3)))
    counts = colours.convert("L").histogram(outline)
    return sum(counts[_PALE:]) > sum(counts[:_PALE])
