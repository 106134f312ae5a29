"""The app's icon, in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from oldmaid_qt.system import paths

SOURCE = paths.resource("art", "app-icon.svg")


def write(folder: Path) -> None:
    """Write oldmaid.png, oldmaid.ico and oldmaid.icns."""
    reader, png = QImageReader(str(SOURCE)), folder / "oldmaid.png"
    reader.setScaledSize(QSize(1024, 1024))
    if not reader.read().save(str(png)):
        raise RuntimeError(f"cannot draw {SOURCE}: {reader.errorString()}")
    with Image.open(png) as picture:
        picture.save(png.with_suffix(".ico"))
        picture.save(png.with_suffix(".icns"))
        small = picture.resize((256, 256), Image.Resampling.LANCZOS)
    small.save(png)
