"""Packs the built Mac app into a disk image, beside a link to drag it onto."""

import platform
import subprocess
import tempfile
from pathlib import Path

DIST = Path(__file__).resolve().parents[2] / "dist"
APP = "Old Maid.app"
PROCESSORS = {"arm64": "AppleSilicon", "x86_64": "Intel"}


def build() -> Path:
    """For the processor that this Python runs on, as the app is."""
    image = DIST / f"OldMaid-Mac-{PROCESSORS[platform.machine()]}.dmg"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "Old Maid")  # The scratch folder itself is for one user alone.
        # ditto keeps the links and attributes that the app's signature covers.
        subprocess.run(["ditto", DIST / APP, folder / APP], check=True)
        (folder / "Applications").symlink_to("/Applications")
        options = ["-volname", "Old Maid", "-fs", "HFS+", "-format", "ULMO", "-ov"]
        subprocess.run(["hdiutil", "create", "-srcfolder", folder, *options, image], check=True)
    return image
