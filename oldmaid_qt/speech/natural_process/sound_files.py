"""The folder of rendered sentences. When it is full, those that were longest unused go."""

import contextlib
import os
from pathlib import Path

from oldmaid_qt.speech.voice_process.clips import as_wav
from oldmaid_qt.speech.voice_process.samples import Samples

MOST_BYTES = 150_000_000  # About an hour of speech.
_KEPT_WHEN_FULL = 0.8


class SoundFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bytes = MOST_BYTES  # Not known yet, so the first sentence has it counted.

    def has(self, name: str) -> bool:
        return (self._folder / name).exists()

    def add(self, name: str, samples: Samples) -> None:
        """A reader never sees half of one. Raises OSError."""
        self._folder.mkdir(parents=True, exist_ok=True)
        draft, sound = self._folder / f"{os.getpid()}.draft.wav", as_wav(samples)
        draft.write_bytes(sound)
        draft.replace(self._folder / name)
        self._bytes += len(sound)
        if self._bytes > MOST_BYTES:
            self._make_room()

    def _make_room(self) -> None:
        files = []
        for file in self._folder.glob("*.wav"):
            with contextlib.suppress(OSError):
                files.append((file.stat(), file))
        self._bytes = sum(facts.st_size for facts, _ in files)
        for facts, file in sorted(files, key=lambda each: each[0].st_mtime_ns):
            if self._bytes <= _KEPT_WHEN_FULL * MOST_BYTES:
                return
            with contextlib.suppress(OSError):
                file.unlink()
                self._bytes -= facts.st_size
