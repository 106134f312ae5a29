"""The process that reads one HEIC photo, or one picture from a stranger.

The HEIC decoder's wheel has code under the full GPL, which the window's process never loads.
"""

from pillow_heif import register_heif_opener

from oldmaid_qt.decks.making import apart
from oldmaid_qt.decks.making.photos import read_in_this_process


def main(most_pixels: str) -> None:
    """With 0, each kind of picture has its usual limit."""
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    apart.answer(lambda content: read_in_this_process(content, int(most_pixels)))
