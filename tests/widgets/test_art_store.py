import pytest
from PySide6.QtGui import QColor, QImage

from oldmaid_qt.widgets.paint.art_store import ArtStore


def picture(color, side=4):
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(color))
    return image


def opened(path):
    store = ArtStore()
    store.open(path)
    return store


def keep(path, **pictures):
    store = opened(path)
    for key, image in pictures.items():
        store.add(key, image)
    path.write_bytes(store.close())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "art.cache"


def test_the_next_start_finds_the_same_pixels_and_writes_nothing(path):
    keep(path, fox=picture("red"), owl=picture("blue", 9))
    store = opened(path)
    assert (store.find("fox"), store.find("owl")) == (picture("red"), picture("blue", 9))
    assert store.find("cat") is None
    assert store.close() is None


def test_the_picture_that_was_used_longest_ago_gives_way(path):
    keep(path, fox=picture("red", 700), owl=picture("blue", 700))
    store = opened(path)
    store.find("fox")
    store.add("cat", picture("green", 700))
    path.write_bytes(store.close())
    store = opened(path)
    assert [key for key in ("fox", "owl", "cat") if store.find(key) is not None] == ["fox", "cat"]


def test_a_file_that_was_cut_short_gives_only_whole_pictures(path):
    keep(path, fox=picture("red"), owl=picture("blue"))
    path.write_bytes(path.read_bytes()[:-1])
    store = opened(path)
    assert (store.find("fox"), store.find("owl")) == (picture("red"), None)


@pytest.mark.parametrize(
    "start",
    [b"", b"\xff\xfe", b"7", b'[["fox"]]', b'[["fox", -1, -1]]', b'[["fox", 1.5, 2]]', b"[" * 9999],
)
def test_a_damaged_file_gives_nothing(path, start):
    path.write_bytes(start + b"\n" + bytes(64))
    assert opened(path).find("fox") is None
