"""Symbols, through the real helper process."""

import base64

import pytest
from PIL import Image
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from oldmaid_qt.decks.making.errors import Fault
from oldmaid_qt.decks.making.photos import read_picture
from tests.decks.files import BLUE, RED, WHITE, fault_of, near, opened, saved

NAMES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
DISC = f'<circle id="disc" cx="50" cy="25" r="20" fill="rgb{BLUE}"/>'
RED_PNG = saved(Image.new("RGB", (4, 4), RED), "PNG")


def svg(inside, before=""):
    return f'{before}<svg {NAMES} viewBox="0 0 100 50">{inside}</svg>'.encode()


def image_of(address, name="xlink:href"):
    return f'<image width="100" height="50" {name}="{address}"/>'


def data(content):
    return f"data:image/png;base64,{base64.b64encode(content).decode()}"


def middle(content):
    picture = opened(read_picture(content))
    return picture.getpixel((picture.width // 2, picture.height // 2))


def test_a_symbol_is_drawn_large_on_white():
    picture = opened(read_picture(svg(DISC, '\ufeff<?xml version="1.0"?><!-- A disc -->')))
    assert picture.width >= 1000 and near(picture.getpixel((5, 5)), WHITE)
    assert near(picture.getpixel((picture.width // 2, picture.height // 2)), BLUE)


def test_its_own_parts_styles_entities_and_pictures_are_drawn():
    styled = f'<style>.a{{fill:rgb{RED}}}</style><defs><rect id="b" class="a" width="&w;" '
    styled += 'height="50"/></defs><use xlink:href="#b"/>'
    assert near(middle(svg(styled, '<!DOCTYPE svg [<!ENTITY w "100">]>')), RED)
    assert near(middle(svg(DISC + image_of(data(RED_PNG)))), RED)


@pytest.mark.parametrize("way", ["xlink", "plain", "style sheet"])
def test_it_loads_nothing_that_qt_alone_would(tmp_path, qapp, way):
    (tmp_path / "a.png").write_bytes(RED_PNG)
    (tmp_path / "a.css").write_text(f"circle {{fill: rgb{RED}}}")
    content = {
        "xlink": svg(DISC + image_of(tmp_path / "a.png")),
        "plain": svg(DISC + image_of(tmp_path / "a.png", "href")),
        "style sheet": svg(DISC, f'<?xml-stylesheet type="text/css" href="{tmp_path}/a.css"?>'),
    }[way]
    unguarded = QImage(100, 50, QImage.Format.Format_RGB32)
    with QPainter(unguarded) as painter:
        QSvgRenderer(QByteArray(content)).render(painter)
    assert near(unguarded.pixelColor(50, 25).getRgb()[:3], RED)
    assert near(middle(content), BLUE)


def test_an_svg_dressed_as_a_png_is_not_drawn(tmp_path):
    inner = svg(f'<rect width="100" height="50" fill="rgb{RED}"/>')
    assert near(middle(svg(DISC + image_of(data(inner)))), BLUE)


def test_what_is_broken_blank_or_endless_is_no_picture(tmp_path):
    (tmp_path / "a.txt").write_text("secret")
    outside = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(tmp_path / "a.txt").as_uri()}">]>'
    growing = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(10))
    for content in (
        svg(DISC)[:-9],
        svg(""),
        svg(f"{DISC}<text>&a;</text>", outside),
        svg(f"{DISC}<text>&a10;</text>", f'<!DOCTYPE svg [<!ENTITY a0 "a">{growing}]>'),
    ):
        assert fault_of(read_picture, content) is Fault.NOT_A_PICTURE
