"""The app's icon, in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.system import paths

SOURCE = paths.resource("art", "app-icon.svg")


def write(folder: Path) -> None:
    """Write oldmaid.png, oldmaid.ico, oldmaid.icns, and the installer's welcome.bmp."""
    reader, png = QImageReader(str(SOURCE)), folder / "oldmaid.png"
    reader.setScaledSize(QSize(1024, 1024))
    if not reader.read().save(str(png)):
        raise RuntimeError(f"cannot draw {SOURCE}: {reader.errorString()}")
    with Image.open(png) as picture:
        picture.save(png.with_suffix(".ico"))
        picture.save(png.with_suffix(".icns"))
        small = picture.resize((256, 256), Image.Resampling.LANCZOS)
    small.save(png)
    # Twice NSIS's 164 by 314, to stay sharp on a scaled screen.
    panel = Image.new("RGB", (328, 628), THEMES["felt"].table)
    panel.paste(small, (36, 150), small)
    panel.save(folder / "welcome.bmp")
