"""Turns a request to speak into sound for the mixer, a piece at a time."""

import time
from collections.abc import Callable

from oldmaid_qt.language.passages import has_words
from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.pitch import shifted
from oldmaid_qt.speech.voice_process.protocol import Rendered
from oldmaid_qt.speech.voice_process.renderer import Renderer, Rendering, VoiceChoice
from oldmaid_qt.speech.voice_process.samples import Samples, frames, read, silence
from oldmaid_qt.speech.voice_process.synthesis import SynthesisError
from oldmaid_qt.speech.voice_process.text import clean, pause_seconds, pieces

MOST_FRAMES_AHEAD = frames(10)
TAKE_OVER_FRAMES = frames(0.1)  # The system's voice begins to render while so much is left.
POLL_SECONDS = 0.005
PROGRESS_SECONDS = 0.5


class SpeechBuilder:
    def __init__(
        self,
        engines: Engines,
        mixer: Mixer,
        report: Callable[[str, int], None],
        *,
        may_speak_directly: bool = True,
    ) -> None:
        self._may_speak_directly = may_speak_directly
        self._engines = engines
        self._mixer = mixer
        self._report = report
        self._renderer = Renderer(engines)

    def speak(
        self, speech: Speech, text: str, choice: VoiceChoice, natural: Rendered | None = None
    ) -> None:
        """Render the text into `speech`, giving up as soon as that is stopped or replaced."""
        try:
            whole = Rendered([(piece, "") for piece in pieces(clean(text))], 0)
            self._speak_pieces(speech, natural or whole, choice)
        except SynthesisError:
            self._mixer.abandon(speech)
            self._report("unspeakable", speech.id)
        else:
            self._mixer.complete(speech)

    def _speak_pieces(self, speech: Speech, rendered: Rendered, choice: VoiceChoice) -> None:
        heard = False
        go_on = self._progress_reporter(speech)
        due = time.monotonic() + rendered.patience

        def is_in_time() -> bool:
            has_time = time.monotonic() < due or len(speech.samples) > TAKE_OVER_FRAMES
            return go_on() and speech.may_be_rendered and (has_time or not choice.voice)

        for piece, file in rendered.sentences:
            if not self._wait_for_room(speech, MOST_FRAMES_AHEAD):
                return
            if heard and has_words(piece):
                self._mixer.extend(speech, silence(frames(pause_seconds(choice.rate))))
            natural = _wait_for(file, is_in_time) if file else None
            if not self._mixer.is_current(speech):
                return
            samples, pitch_left = (
                Rendering(natural) if natural else self._renderer.render(clean(piece), choice)
            )
            if samples:
                for part in shifted(samples, pitch_left):
                    if not self._mixer.is_current(speech):
                        return
                    self._mixer.extend(speech, part)
                heard = True
            elif speaker := self._engines.direct_speaker(choice.voice):
                if not self._may_speak_directly:  # That is always on the default output.
                    if has_words(piece):
                        raise SynthesisError
                    continue
                # macOS sometimes writes an empty file. One silent sample makes the mixer
                # report the start, and has been played once all before it has.
                self._mixer.extend(speech, silence(1))
                if self._wait_for_room(speech, 0):
                    speaker.speak(clean(piece), choice.voice, choice.rate, speech.volume, go_on)
                heard = True
        if not heard and any(has_words(piece) for piece, _ in rendered.sentences):
            raise SynthesisError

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


def _wait_for(file: str, is_in_time: Callable[[], bool]) -> Samples:
    while not (samples := read(file)) and is_in_time():
        time.sleep(POLL_SECONDS)
    return samples
