import random

import pytest

from oldmaid_qt.decks.making.file_names import name_from
from oldmaid_qt.decks.own import LONGEST_NAME
from oldmaid_qt.language.typed import tidy_name

NAMES = {
    "grandpa_joe (2).JPG.jpg": "Grandpa Joe",
    "03 - dog.png": "Dog",
    "1. dog.png": "Dog",
    "2_dog.png": "Dog",
    "dog_01.png": "Dog",
    "dog - Copy (2).png": "Dog",
    "dog copy 2.png": "Dog",
    "Copy of dog.png": "Dog",
    "DOG.JPG": "Dog",
    "dog": "Dog",
    "dog-1024x768.jpg.webp": "Dog",
    "dog-1234567_1280.jpg": "Dog",
    "800px-Dog.svg.png": "Dog",
    "dog.jpg_large": "Dog",
    "dog@2x.png": "Dog",
    "IMG_2041 dog.HEIC": "Dog",
    "2024-01-05 dog.jpg": "Dog",
    "d\u202eo\u200bg\x07.png": "Dog",
    "red%20caf%C3%A9.png": "Red café",
    "red+bus.png": "Red bus",
    "big-red-bus.png": "Big red bus",
    "cafe\u0301.png": "Café",
    "caf\udce9.png": "Café",
    "caf\udcc3\udca9.png": "Café",
    "grand-mère.png": "Grand-mère",
    "t-shirt.png": "T-shirt",
    "Grandpa-bearbeitet.jpg": "Grandpa",
    "собака.png": "Собака",
    "犬のコピー.png": "犬",
    "a very long name for one small brown dog.png": "A very long name for one small",
    "犬" * 40 + ".png": "犬" * 30,
}
KEPT = (
    "R2D2|Jean-Luc|3 apples|Room 12|2+2|TV|iPad|Mr. Bean|Camera|Sam|Copy cat|Photo album"
    "|Traffic signal|Newt|3-D glasses|كلب|कुत्ता|می\u200cروم|ძაღლი|🐶"
)
NOTHING = (
    "IMG_2041|IMG_E2041 (1)|DSC01234|_DSC0012|P1010001|PXL_20240101_123456789.MP|20240101_120000"
    "|IMG-20240101-WA0003|Screenshot 2024-01-01 at 10.00.00|Screenshot_20240101-101010_Chrome"
    "|WhatsApp Image 2024-01-01 at 10.00.00 (1)|3F2504E0-4F89-11D3-9A0C-0305E82C3301|100_2041"
    "|d41d8cd98f00b204e9800998ecf8427e|image|image001|download (3)|untitled|Untitled-1|2041|001"
    "|pexels-ann-lee-45201|ann-lee-qO-PIF84Vxg-unsplash|OIP (2)|71AbC9dEf2L._AC_SL1500_"
    "|shutterstock_123456789|photo_2024-01-01_10-00-00|Screenshot (4)|7|07|100"
    "|IMG_2041-bearbeitet|IMG_2041-modifié|IMG_2041-編集済み|IMG_2041-muokattu|IMG_2041-EFFECTS"
    "|20240101_120000-edited|PXL_20240101_123456789.MP-edited|Screenshot from 2031-03-04 10-20-30"
    "|Bildschirmfoto vom 2031-03-04 10-20-30|Schermata 2031-03-04 alle 10.20.30"
    "|Zrzut ekranu 2031-03-04 102030|___|\u200b|\u3164|"
)


@pytest.mark.parametrize(("file_name", "name"), NAMES.items(), ids=range(len(NAMES)))
def test_a_name_loses_its_noise(file_name, name):
    assert name_from(file_name) == name


@pytest.mark.parametrize("name", KEPT.split("|"))
def test_a_good_name_is_kept(name):
    assert name_from(f"{name}.png") == name


@pytest.mark.parametrize("stem", NOTHING.split("|"))
def test_a_name_that_says_nothing_is_empty(stem):
    assert name_from(f"{stem}.jpg") == ""


def test_any_file_name_gives_a_tidy_name():
    chance = random.Random(1)
    parts = [
        *"aZß0 1_-+.%()\n\u0301\u200d\u202e\ud800\udce9犬",
        "%00",
        "img",
        "mr ",
        "copy",
        ".png",
    ]
    for _ in range(1000):
        name = name_from("".join(chance.choices(parts, k=chance.randrange(60))))
        assert name == tidy_name(name, LONGEST_NAME)
