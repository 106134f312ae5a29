"""Turns a request to speak into sound for the mixer, a piece at a time."""

import functools
import time
from collections.abc import Callable

from oldmaid_qt.speech.child.mixer import Mixer, Speech
from oldmaid_qt.speech.child.samples import Samples, frames, silence, trim
from oldmaid_qt.speech.child.synthesis import DirectSpeaker, SynthesisError, Synthesizer
from oldmaid_qt.speech.child.text import clean, pieces

CACHED_PIECES = 32
PAUSE_IN_WORDS = 1.0  # Between pieces, in place of the silence that was trimmed.
MOST_FRAMES_AHEAD = frames(10)
POLL_SECONDS = 0.01
PROGRESS_SECONDS = 0.5


class Speaker:
    def __init__(
        self, synthesizer: Synthesizer, mixer: Mixer, report: Callable[[str, int], None]
    ) -> None:
        self._synthesizer = synthesizer
        self._mixer = mixer
        self._report = report
        self._render = functools.lru_cache(CACHED_PIECES)(self._render_afresh)

    def speak(self, speech: Speech, text: str, voice_id: str, rate: int) -> None:
        """Render the text into `speech`, giving up as soon as that is stopped or replaced."""
        try:
            self._speak_pieces(speech, clean(text), voice_id, rate)
        except SynthesisError:
            self._mixer.abandon(speech)
            self._report("unspeakable", speech.id)
        else:
            self._mixer.complete(speech)

    def _speak_pieces(self, speech: Speech, text: str, voice_id: str, rate: int) -> None:
        heard = False
        for piece in pieces(text):
            if not self._wait_for_room(speech, MOST_FRAMES_AHEAD):
                return
            if samples := self._render(piece, voice_id, rate):
                pause = silence(frames(PAUSE_IN_WORDS * 60 / rate) if heard else 0)
                self._mixer.extend(speech, pause + samples)
                heard = True
            elif isinstance(self._synthesizer, DirectSpeaker):
                # macOS sometimes writes an empty file. One silent sample makes the mixer
                # report the start, and has been played once all before it has.
                self._mixer.extend(speech, silence(1))
                if self._wait_for_room(speech, 0):
                    go_on = self._progress_reporter(speech)
                    self._synthesizer.speak(piece, voice_id, rate, speech.volume, go_on)
                heard = True
        if not heard and any(character.isalnum() for character in text):
            raise SynthesisError

    def _render_afresh(self, piece: str, voice_id: str, rate: int) -> Samples:
        return trim(self._synthesizer.render(piece, voice_id, rate))

    def _wait_for_room(self, speech: Speech, most_frames: int) -> bool:
        """Wait until little enough is left to play. False if the speech was stopped."""
        while self._mixer.is_current(speech) and len(speech.samples) > most_frames:
            time.sleep(POLL_SECONDS)
        return self._mixer.is_current(speech)

    def _progress_reporter(self, speech: Speech) -> Callable[[], bool]:
        due = 0.0

        def go_on() -> bool:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + PROGRESS_SECONDS
                self._report("progress", speech.id)
            return self._mixer.is_current(speech)

        return go_on
