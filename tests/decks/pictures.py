"""Pictures whose turning and colors a test can check."""

from PIL import Image

from tests.decks.files import (
    near,
)


def quarters(image):
    width, height = image.size
    return [image.getpixel((width * x // 4, height * y // 4)) for y in (1, 3) for x in (1, 3)]


def alike(image, other):
    return image.size == other.size and all(map(near, quarters(image), quarters(other)))


def exif_with(orientation):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "secret"
    return exif.tobytes()
