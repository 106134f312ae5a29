"""An iPhone's photos, through the real helper process."""

import random
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, ImageCms

from oldmaid_qt.decks.making import apart
from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit
from oldmaid_qt.decks.making.photos import read_picture
from tests.decks.files import BLUE, SAMPLES, damaged, fault_of, flag, limit_of, near, opened, saved
from tests.decks.pictures import alike, exif_with, quarters

ROOT = Path(__file__).parents[2]
SIDEWAYS = SAMPLES / "sideways.heic"
UPRIGHT = flag((128, 64)).transpose(Image.Transpose.ROTATE_270)


def as_heic(image, **options):
    made = BytesIO()
    pillow_heif.from_pillow(image).save(made, quality=90, **options)
    return made.getvalue()


@pytest.fixture
def start_up_script(tmp_path, monkeypatch):
    """Gives the helper's Python some code to run first."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return (tmp_path / "sitecustomize.py").write_text


def test_a_sideways_one_is_turned_once():
    assert alike(opened(read_picture(SIDEWAYS)), UPRIGHT)


def test_a_large_one_in_tiles_is_scaled_down():
    made = opened(read_picture(as_heic(flag((1800, 1200)), tile_size=512)))
    assert alike(made, flag((1500, 1000)))


def test_its_colour_profile_is_applied_and_nothing_but_the_picture_is_left():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    photo = as_heic(flag(), icc_profile=swapped, exif=exif_with(1))
    made = read_picture(photo)
    assert near(quarters(opened(made))[0], BLUE)
    assert b"secret" in photo
    assert b"secret" not in made


def test_it_has_a_limit_of_pixels():
    assert limit_of(read_picture, SIDEWAYS, most_pixels=8191) == (8191, Unit.PIXELS)
    assert alike(opened(read_picture(SIDEWAYS, most_pixels=128 * 64)), UPRIGHT)


def test_the_process_that_asks_never_loads_the_decoder():
    script = (
        "import sys, pathlib; from oldmaid_qt.decks.gathering import gather;"
        "assert gather([pathlib.Path(sys.argv[1])]).found[0].result.picture;"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, SIDEWAYS], cwd=ROOT, text=True)
    assert "PIL.Image" in loaded
    assert "heif" not in loaded.lower()


def test_a_start_up_scripts_print_does_not_spoil_it(start_up_script):
    start_up_script("print('Hello', end='', flush=True)")
    assert alike(opened(read_picture(SIDEWAYS)), UPRIGHT)


def test_a_helper_that_dies_costs_only_that_photo(start_up_script):
    start_up_script("import os; os._exit(139)")
    assert fault_of(read_picture, SIDEWAYS) is Fault.NOT_A_PICTURE


def test_a_helper_that_hangs_is_ended(start_up_script, monkeypatch):
    start_up_script("import threading; threading.Event().wait()")
    monkeypatch.setattr(apart, "MOST_SECONDS", 0.2)
    assert limit_of(read_picture, SIDEWAYS) == (0.2, Unit.SECONDS)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_strangers_picture_that_swells_meets_the_cap_on_memory(start_up_script):
    start_up_script("from PIL import Image; Image.open = lambda *_, **__: bytearray(2 * 10**9)")
    limit = limit_of(read_picture, saved(flag()), is_foreign=True)
    assert limit == (apart.MOST_MEMORY, Unit.MEMORY)


@pytest.mark.slow
def test_damage_gives_a_picture_or_a_fault():
    chance, refused = random.Random(1), 0
    for _ in range(40):
        try:
            made = read_picture(damaged(SIDEWAYS.read_bytes(), chance), most_pixels=10**5)
            assert opened(made).mode == "RGB"
        except DeckError:
            refused += 1
    assert 0 < refused < 40
