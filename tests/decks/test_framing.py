import random

import pytest
from PIL import Image, ImageDraw

from oldmaid_qt.decks.framing import FACE, WHOLE, Framing
from oldmaid_qt.decks.making.crops import card_of, reframed
from oldmaid_qt.decks.making.photos import read_picture
from tests.decks.files import BLUE, RED, WHITE, flag, near, opened, saved
from tests.decks.pictures import quarters
from tests.widgets.own_pictures import SKINS, scene


def card_from(image):
    return card_of("", read_picture(saved(image, "PNG")))


@pytest.mark.parametrize("skin", range(len(SKINS)))
@pytest.mark.parametrize("across", [0.15, 0.3, 0.5, 0.7, 0.85])
def test_a_wide_photo_fills_its_card_with_the_whole_face_on_it(skin, across):
    card = card_from(scene(skin, (800, 450), across))
    left, top, width, height = card.framing.window((800, 450))
    assert (opened(card.picture).size, round(top), round(height)) == (FACE, 0, 450)
    assert left <= 800 * across - 90 and left + width >= 800 * across + 90


@pytest.mark.parametrize("ground", [WHITE, (250, 235, 170), (0, 0, 0, 0)])
def test_a_drawing_on_a_plain_or_clear_ground_is_whole(ground):
    image, margin = Image.new("RGBA", (600, 200), ground), 30 * (len(ground) == 3)
    ImageDraw.Draw(image).rectangle((margin, 60, 600 - margin, 200 - margin), BLUE)
    face = opened(card_from(image).picture)
    row = [face.getpixel((x, FACE[1] // 2)) for x in (4, 60, FACE[0] - 60, FACE[0] - 4)]
    around = ground if len(ground) == 3 else WHITE
    assert all(map(near, row, [around, BLUE, BLUE, around]))
    assert near(face.getpixel((300, 5)), around)


@pytest.mark.parametrize(("turns", "red"), [(0, 0), (1, 1), (2, 3), (3, 2)])
def test_it_is_turned_clockwise(turns, red):
    card = reframed(card_from(flag((400, 400))), Framing(turns=turns))
    assert [near(c, RED) for c in quarters(opened(card.picture))] == [n == red for n in range(4)]


def test_framing_again_loses_nothing():
    card = card_from(scene())
    assert reframed(reframed(card, Framing(0.1, 0.1, 4, 3)), card.framing) == card


@pytest.mark.parametrize("size", [(1, 1), (4000, 1), (2, 4000), (97, 61)])
def test_no_run_of_moves_slides_a_picture_off_its_card(size):
    chance, card = random.Random(1), card_from(flag(size))
    framing = WHOLE
    for _ in range(25):
        framing = chance.choice(
            [
                framing.moved(size, chance.uniform(-2, 2), chance.uniform(-2, 2)),
                framing.zoomed(size, chance.choice([0, 0.5, 3, 5000])),
                framing.turned(size),
            ]
        )
        left, top, *shown = framing.window(size)
        for start, length, whole in zip((left, top), shown, framing.turned_size(size), strict=True):
            covered = min(whole, start + length) - max(0, start)
            assert covered == pytest.approx(min(whole, length))
        assert opened(reframed(card, framing).picture).size == FACE
