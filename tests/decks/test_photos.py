import os
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps

from oldmaid_qt.decks.making import photos
from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit
from oldmaid_qt.decks.making.photos import read_picture
from tests.decks.files import (
    BLUE,
    RED,
    WHITE,
    damaged,
    fault_of,
    flag,
    limit_of,
    near,
    opened,
    saved,
)
from tests.decks.pictures import alike, exif_with, quarters

Image.init()
KINDS = [
    kind for kind in ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF") if kind in Image.SAVE
]


def read(image, kind="PNG", **options):
    return opened(read_picture(saved(image, kind, **options)))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_read_by_its_content_and_left_alone(kind, tmp_path):
    path = tmp_path / "dog.heic"
    path.write_bytes(original := saved(flag(), kind))
    made = opened(read_picture(path))
    assert (made.format, made.mode) == ("JPEG", "RGB")
    assert alike(made, flag())
    assert path.read_bytes() == original


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in ("GIF", "BMP")])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_it_is_upright(kind, orientation):
    exif = exif_with(orientation)
    upright = ImageOps.exif_transpose(opened(saved(flag(), "PNG", exif=exif)))
    assert alike(read(flag(), kind, exif=exif), upright)


def test_nothing_but_the_picture_is_left():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    notes = {"exif": exif_with(1), "comment": "secret", "xmp": b"secret", "progressive": True}
    for extra in ({}, {"icc_profile": profile}):
        made = read_picture(saved(flag(), **notes, **extra) + b"secret")
        assert b"secret" not in made
        assert all(key.startswith("jfif") for key in opened(made).info)


@pytest.mark.parametrize(
    ("size", "fitted"), [((2000, 1500), (1414, 1061)), ((2, 5000), (2, 4000)), ((1, 1), (1, 1))]
)
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_it_is_scaled_down_and_never_up(size, fitted, kind):
    assert read(flag(size), kind).size == fitted


def test_48_megapixels_are_decoded_small(monkeypatch):
    photo, scaled, scalable = saved(Image.new("L", (8000, 6000))), [], photos.scalable
    monkeypatch.setattr(photos, "scalable", lambda i: scaled.append(i.size) or scalable(i))
    assert opened(read_picture(photo)).size == (1414, 1061)
    assert scaled == [(2000, 1500)]


@pytest.mark.parametrize(
    ("mode", "value", "kind", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "TIFF", (255, 0, 0)),
        ("I;16", 0x8000, "PNG", (128,) * 3),
        ("I;16B", 0x4000, "TIFF", (64,) * 3),
        ("I", 0x8000, "TIFF", (128,) * 3),
        ("F", 0.5, "TIFF", (128,) * 3),
        ("L", 90, "JPEG", (90,) * 3),
        ("1", 1, "PNG", WHITE),
        ("LA", (0, 128), "PNG", (127,) * 3),
        ("RGBA", (0, 0, 0, 0), "PNG", WHITE),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(mode, value, kind, expected):
    assert near(read(Image.new(mode, (16, 16), value), kind).getpixel((8, 8)), expected)


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for image in (flag(), flag().convert("RGBA")):
        assert near(quarters(read(image, icc_profile=swapped))[0], BLUE)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("note", [{"icc_profile": b"broken"}, {"exif": b"Exif\0\0broken!!"}])
def test_broken_notes_do_not_lose_the_picture(kind, note):
    assert alike(read(flag(), kind, **note), flag())


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
@pytest.mark.parametrize(
    ("fill", "line", "on_white"), [(RED, RED, True), (WHITE, BLUE, True), (WHITE, WHITE, False)]
)
def test_transparency_is_white_unless_that_hides_the_picture(kind, fill, line, on_white):
    image = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(image).ellipse((16, 16, 48, 48), fill, line, 2)
    made = read(image, kind, lossless=True)
    assert near(made.getpixel((32, 32)), fill)
    assert near(made.getpixel((2, 2)), WHITE) if on_white else max(made.getpixel((2, 2))) < 100


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame_that_shows_something(kind):
    blank, later = Image.new("RGB", (64, 32), WHITE), [flag(), flag().rotate(180)]
    assert alike(read(blank, kind, save_all=True, append_images=later), flag())


def test_an_mpo_gives_its_main_picture():
    main = Image.new("RGB", (64, 32), RED)
    assert alike(read(main, "MPO", save_all=True, append_images=[flag()]), main)


@pytest.mark.parametrize("kind", ["EPS", "PPM", "TGA", "ICO", "PCX"])
def test_other_kinds_are_not_read(kind):
    assert fault_of(read_picture, saved(flag((32, 32)), kind)) is Fault.NOT_A_PICTURE


def test_a_broken_file_is_no_picture():
    for content in (b"", b"<html>", saved(flag((400, 400)))[:-900]):
        assert fault_of(read_picture, content) is Fault.NOT_A_PICTURE


@pytest.mark.parametrize(
    ("side", "fault"),
    [(8300, Fault.NOT_A_PICTURE), (8400, Fault.TOO_LARGE), (60000, Fault.TOO_LARGE)],
)
def test_pixels_are_counted_before_decoding(side, fault):
    png = saved(Image.new("1", (8, 8)), "PNG")
    head = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    claimed = png[:12] + head + struct.pack(">I", zlib.crc32(head)) + png[33:44]
    assert fault_of(read_picture, claimed) is fault


def test_only_a_baseline_jpeg_may_have_more_pixels(monkeypatch):
    monkeypatch.setattr(photos, "MOST_PIXELS", 100)
    assert alike(read(flag(), "JPEG"), flag())
    assert fault_of(read_picture, saved(flag(), progressive=True)) is Fault.TOO_LARGE
    monkeypatch.setattr(photos, "MOST_JPEG_PIXELS", 100)
    assert fault_of(read_picture, saved(flag())) is Fault.TOO_LARGE


def test_a_webp_has_a_lower_limit_since_its_decoder_needs_more_memory():
    large = saved(Image.new("RGB", (5000, 4001)), "WEBP", lossless=True, method=0)
    assert limit_of(read_picture, large) == (20_000_000, Unit.PIXELS)


def test_too_many_bytes(tmp_path, monkeypatch):
    path = tmp_path / "dog.jpg"
    monkeypatch.setattr(photos, "MOST_BYTES", path.write_bytes(saved(flag())) - 1)
    assert fault_of(read_picture, path) is Fault.TOO_LARGE


def test_what_is_no_file_is_unreadable(tmp_path):
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.jpg")
    for path in (tmp_path, tmp_path / "gone.jpg", tmp_path / "pipe.jpg", tmp_path / "a\0"):
        assert fault_of(read_picture, path) is Fault.UNREADABLE


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", KINDS)
def test_damage_gives_a_picture_or_a_fault(kind):
    chance, refused = random.Random(1), 0
    whole = saved(flag((8, 8)), kind)
    for _ in range(40):
        try:
            assert opened(read_picture(damaged(whole, chance), most_pixels=10**5)).mode == "RGB"
        except DeckError:
            refused += 1
    assert refused
