"""Cuts a card's face from a picture, and chooses the first cut."""

from __future__ import annotations

from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageChops, ImageFilter, ImageStat

from oldmaid_qt.decks.framing import FACE, WHOLE, Framing
from oldmaid_qt.decks.making.errors import Fault, failing_as
from oldmaid_qt.decks.making.photos import jpeg_of
from oldmaid_qt.decks.own import OwnCard

Colour = tuple[int, int, int]

_WHITE = (255, 255, 255)
_GLANCE = (96, 96)  # A picture is judged at this size, whatever its shape.
_ALIKE, _PLAIN_SHARE = 20, 0.8  # A ground is plain if so much of the edge is so near one colour.
_AROUND_A_DRAWING = 1.12
_SKIN_BLUE, _SKIN_RED = range(77, 128), range(135, 174)  # In YCbCr, for light skin and dark.
_SKIN_WEIGHT = 4
_MIDDLE_ACROSS, _MIDDLE_DOWN = 0.5, 0.4  # People aim at the middle, and heads are above it.


def card_of(name: str, source: bytes) -> OwnCard:
    picture = _opened(source)
    return _cut(OwnCard(name, b"", source=source), picture, _first_framing(picture))


def reframed(card: OwnCard, framing: Framing) -> OwnCard:
    """Raises DeckError."""
    return _cut(card._replace(source=card.original), _opened(card.original), framing)


def ground_of(source: bytes) -> Colour:
    """What is around the picture where it does not fill the card. Raises DeckError."""
    return _plain_ground(_glance(_opened(source))) or _WHITE


def _opened(source: bytes) -> Image.Image:
    with failing_as(Fault.NOT_A_PICTURE):
        return Image.open(BytesIO(source), formats=["JPEG"]).convert("RGB")


def _glance(picture: Image.Image) -> Image.Image:
    return picture.resize(_GLANCE, Image.Resampling.BOX)


def _cut(card: OwnCard, picture: Image.Image, framing: Framing) -> OwnCard:
    framing = framing.within(picture.size)
    left, top, width, height = framing.window(picture.size)
    turned, scale = picture.rotate(-90 * framing.turns, expand=True), FACE[0] / width
    right, bottom = min(turned.width, left + width), min(turned.height, top + height)
    box = max(0, left), max(0, top), right, bottom
    size = max(1, round((right - box[0]) * scale)), max(1, round((bottom - box[1]) * scale))
    face = Image.new("RGB", FACE, _plain_ground(_glance(picture)) or _WHITE)
    corner = (FACE[0] - size[0]) // 2, (FACE[1] - size[1]) // 2
    face.paste(turned.resize(size, Image.Resampling.BICUBIC, box), corner)
    return card._replace(picture=jpeg_of(face), framing=framing)


def _first_framing(picture: Image.Image) -> Framing:
    """A drawing on a plain ground is shown whole. A photo fills the card."""
    glance, size = _glance(picture), picture.size
    if ground := _plain_ground(glance):
        if not (box := _unlike(glance, ground).getbbox()):
            return WHOLE
        left, top, right, bottom = (edge / _GLANCE[0] for edge in box)
        drawing = (right - left) * size[0], (bottom - top) * size[1]
        zoom = Framing().zoom_for(size, drawing) / _AROUND_A_DRAWING
        return Framing((left + right) / 2, (top + bottom) / 2, min(1, zoom))
    interest, (*_, across, down) = _interest(glance), Framing().window(size)
    columns = interest.resize((_GLANCE[0], 1), Image.Resampling.BOX).tobytes()
    rows = interest.resize((1, _GLANCE[1]), Image.Resampling.BOX).tobytes()
    return Framing(
        _best_middle(columns, across / size[0], _MIDDLE_ACROSS),
        _best_middle(rows, down / size[1], _MIDDLE_DOWN),
    )


def _plain_ground(glance: Image.Image) -> Colour | None:
    edge = Image.new("L", _GLANCE, 255)
    edge.paste(0, (1, 1, _GLANCE[0] - 1, _GLANCE[1] - 1))
    red, green, blue = ImageStat.Stat(glance, edge).median
    unlike = ImageStat.Stat(_unlike(glance, (red, green, blue)), edge).mean[0] / 255
    return (red, green, blue) if unlike <= 1 - _PLAIN_SHARE else None


def _unlike(glance: Image.Image, colour: Colour) -> Image.Image:
    red, green, blue = ImageChops.difference(glance, Image.new("RGB", _GLANCE, colour)).split()
    most = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return most.point(lambda value: 255 * (value > _ALIKE))


def _interest(glance: Image.Image) -> Image.Image:
    """Bright where there is detail, and more so if that has the colour of skin."""
    light, blue, red = glance.convert("YCbCr").split()
    detail = ImageChops.difference(light, light.filter(ImageFilter.BoxBlur(3)))
    detail = detail.point(lambda value: min(value, 12) * 255 // 12)  # Leaves must not outshine.
    skin = ImageChops.darker(
        blue.point(lambda value: 255 * (value in _SKIN_BLUE)),
        red.point(lambda value: 255 * (value in _SKIN_RED)),
    )
    return Image.composite(detail, detail.point(lambda value: value // _SKIN_WEIGHT), skin)


def _best_middle(interest: bytes, shown: float, usual: float) -> float:
    """Along one side, of which a share is `shown`. What is near the card's edge counts less."""
    count, sums = len(interest), [0, *accumulate(value + 1 for value in interest)]

    def around(middle: int, share: float) -> int:
        reach = max(1, round(share * count / 2))
        return sums[min(count, middle + reach)] - sums[max(0, middle - reach)]

    def worth(middle: int) -> float:
        seen = around(middle, shown) + around(middle, shown * 0.6)
        return seen * (1 - 1.5 * (middle / count - usual) ** 2)

    return max(range(count + 1), key=worth) / count
