"""The process that reads one HEIC photo from its input, and writes the card's JPEG."""

import sys

from pillow_heif import register_heif_opener

from oldmaid_qt.decks.making.errors import DeckError, Fault
from oldmaid_qt.decks.making.heic import TOO_LARGE_STATUS
from oldmaid_qt.decks.making.photos import read_in_this_process
from oldmaid_qt.system import helper_process


def main(most_pixels: str) -> None:
    helper_process.end_with_parent()
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    photo, reply = helper_process.claim_pipes()
    with photo, reply:
        try:
            reply.write(read_in_this_process(photo.read(), int(most_pixels)))
        except DeckError as error:
            sys.exit(TOO_LARGE_STATUS if error.fault is Fault.TOO_LARGE else 1)
