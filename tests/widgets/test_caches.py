"""What the window keeps for drawing stays within bounds."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QApplication

from oldmaid_qt.widgets.paint import photos
from oldmaid_qt.widgets.paint.qt_caches import MOST_LOOKS
from tests.playing import Session


def open_copies_of(font):
    return Path("/proc/self/maps").read_text().count(font)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_fonts_of_sizes_and_languages_that_have_gone_are_closed(tmp_path):
    """In a new process, since other tests' windows may still hold fonts in this one."""
    code = f"import sys, {__name__} as here; here.show_and_leave_hindi(sys.argv[1])"
    subprocess.run(
        [sys.executable, "-c", code, tmp_path], check=True, cwd=Path(__file__).parents[2]
    )


def show_and_leave_hindi(folder):
    application = QApplication()
    session = Session(Path(folder), "--deal 4711")

    def show(language, widths):
        session.set(language=language)
        for width in widths:
            session.resize(width, 700)
            session.window.grab()

    show("hi", [811, 1011])
    assert open_copies_of("NotoSansDevanagari[")
    show("en", range(900, 900 + MOST_LOOKS))
    assert not open_copies_of("NotoSansDevanagari[")
    session.close()
    application.quit()


def test_pictures_outlast_changes_of_language_but_not_many_sizes(play):
    session = play("--deal 4711")
    QPixmapCache.insert("kept", QPixmap(1, 1))
    for language in ("de", "fr", "es", "it", "pl"):
        session.set(language=language)
    assert QPixmapCache.find("kept", QPixmap())
    for step in range(MOST_LOOKS):
        session.resize(900 + step, 700)
    assert not QPixmapCache.find("kept", QPixmap())


def test_a_photo_is_decoded_once_for_its_size_and_goes_with_the_other_pictures(monkeypatch):
    photo, file = QImage(900, 600, QImage.Format.Format_RGB32), QBuffer()
    photo.fill(Qt.GlobalColor.red)
    photo.save(file, "JPEG")
    sizes, fitted = [], photos._fitted
    monkeypatch.setattr(photos, "_fitted", lambda *both: sizes.append(both[1]) or fitted(*both))

    def draw():
        card = QImage(90, 90, QImage.Format.Format_RGB32)
        card.fill(Qt.GlobalColor.blue)
        with QPainter(card) as painter:
            photos.draw_picture(painter, QRectF(card.rect()), bytes(file.data().data()))
        assert card.pixelColor(45, 17).red() > 250
        assert card.pixelColor(45, 13) == QColor(Qt.GlobalColor.blue)

    draw()
    draw()
    assert len(sizes) == 1
    QPixmapCache.clear()
    draw()
    assert len(sizes) == 2
