"""A folder of pictures, and a deck made of it in the real window."""

import colorsys

from PIL import Image, ImageDraw, ImageOps
from PySide6.QtTest import QTest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.widgets.decks.own_card import OwnCardScreen
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen

SKINS = [(240, 195, 165), (190, 130, 90), (105, 68, 48)]
FAMILY = ["bike.jpg", "grandpa.JPG", "our_dog (2).png", "teddy.webp", "truck.jpg", "zoe.png"]


def photos(folder, names=FAMILY, size=(240, 180)):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        hue = len(list(folder.iterdir())) * 0.13 % 1
        picture = Image.new(
            "RGB", size, tuple(int(200 * c) for c in colorsys.hsv_to_rgb(hue, 1, 1))
        )
        ImageDraw.Draw(picture).text((8, 8), ascii(name), font_size=size[1] // 5)
        picture.save(folder / name)
    return folder


def scene(number=0, size=(800, 450), across=0.5):
    """Wide, like a photo: a sky, a hill, and a face at this share of the way across."""
    (width, height), side = size, min(size)
    tint = tuple(int(255 * c) for c in colorsys.hsv_to_rgb(0.45 + number * 0.047 % 0.4, 0.6, 0.9))
    shades = Image.linear_gradient("L").resize(size)
    picture = ImageOps.colorize(shades, tint, (235, 245, 255))
    draw, x, y, r = ImageDraw.Draw(picture), width * across, height * 0.42, side * 0.2
    draw.ellipse((-width * 0.3, height * 0.7, width * 1.2, height * 1.8), (70, 140, 70))
    draw.ellipse((x - r * 1.4, y + r * 0.9, x + r * 1.4, y + r * 5), tint[::-1])
    draw.ellipse((x - r, y - r, x + r, y + r), SKINS[number % len(SKINS)])
    for eye in (x - r * 0.4, x + r * 0.4):
        draw.circle((eye, y - r * 0.2), r * 0.11, (20, 20, 20))
    draw.arc((x - r / 2, y - r / 3, x + r / 2, y + r * 0.6), 20, 160, (20, 20, 20), side // 60)
    return picture


def camera_roll(folder, count=10):
    folder.mkdir(parents=True, exist_ok=True)
    files = [folder / f"IMG_{2041 + number}.jpg" for number in range(count)]
    for number, file in enumerate(files):
        scene(number, across=(0.5, 0.25, 0.8)[number % 3]).save(file)
    return files


def add_pictures(session, *paths):
    session.do(Action.ADD_PICTURES, list(paths))
    session.wait_until(lambda: isinstance(session.screen, OwnDeckScreen | OwnCardScreen))
    session.settle()
    return session.screen


def names(session):
    return [card.name for card in session.screen.editor.draft.cards]


def type_name(session, name):
    session.screen.field.selectAll()
    QTest.keyClicks(session.screen.field, name)
    session.key("Return")


def finish(session):
    session.finish(
        lambda: session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)
    )
    return " ".join(session.story)
