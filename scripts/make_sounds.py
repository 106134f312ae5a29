"""Synthesize resources/sounds/ and resources/music/. Needs numpy and soundfile."""

from pathlib import Path

import numpy as np
import soundfile  # type: ignore  # It has no types, and only this script needs it.
from toy_box.cues import cues
from toy_box.studio import RATE, Sound
from toy_box.toys import toys
from toy_box.tunes import tunes

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


def save(path: Path, sound: Sound) -> None:
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.round(sound * 32_767).astype(np.int16), RATE)


if __name__ == "__main__":
    for name, sound in (cues() | toys()).items():
        save(RESOURCES / "sounds" / f"{name}.wav", sound)
    for name, sound in tunes().items():
        # FLAC gives back every sample, so the seam stays as it was made.
        save(RESOURCES / "music" / f"{name}.flac", sound)
