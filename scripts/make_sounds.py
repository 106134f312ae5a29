"""Synthesize resources/sounds/: soft chimes on the notes of C major, and a card's whisper."""

import math
import random
import wave
from array import array
from pathlib import Path

RATE = 22_050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
C5, E5, G5, A5, C6 = 523.25, 659.26, 783.99, 880.0, 1046.5


def chime(notes: list[float], step: float, length: float) -> list[float]:
    """Each note is a mellow bell: a sine, and a quieter octave that dies sooner."""
    sound = [0.0] * int(length * RATE)
    for place, pitch in enumerate(notes):
        start = int(place * step * RATE)
        for frame in range(len(sound) - start):
            time = frame / RATE
            turn = 2 * math.pi * pitch * time
            tone = math.sin(turn) + 0.25 * math.sin(2 * turn) * math.exp(-25 * time)
            sound[start + frame] += tone * min(1, time / 0.008) * math.exp(-11 * time)
    return sound


def whisper(length: float) -> list[float]:
    """Noise that swells, brightens and fades, like a card sliding from a hand."""
    noise, level, frames = random.Random(1), 0.0, int(length * RATE)
    sound = []
    for frame in range(frames):
        level += (0.08 + 0.25 * frame / frames) * (noise.uniform(-1, 1) - level)
        sound.append(level * math.sin(math.pi * frame / frames) ** 2)
    return sound


def save(name: str, sound: list[float], peak: float) -> None:
    scale, fade = peak * 32_767 / max(map(abs, sound)), RATE // 20
    faded = (value * scale * min(1, (len(sound) - n) / fade) for n, value in enumerate(sound))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", map(round, faded)).tobytes())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    save("draw", whisper(0.16), 0.25)
    save("pair", chime([E5, A5], 0.09, 0.3), 0.35)
    save("turn", chime([G5, G5], 0.12, 0.3), 0.3)
    save("safe", chime([C5, E5, G5, C6], 0.07, 0.45), 0.4)
