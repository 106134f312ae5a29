"""Waiting for a sound server to fall silent."""

import time

RATE = 300  # Words a minute.


def wait_for_silence(game, recording, seconds=1.5):
    """The game only falls silent for this long when it waits for the player."""

    def silent():
        last = recording.read_bytes()[-int(seconds * 44100) * 4 :]
        time.sleep(0.1)
        return not any(last)

    game.wait_for("silence", silent)
