"""A phone's speaker, or its screen reader, as a place for a presenter's words."""

from __future__ import annotations

import contextlib
import secrets
from collections.abc import Callable
from pathlib import Path
from unicodedata import east_asian_width

from oldmaid_qt.language.phrases import Language, Text
from oldmaid_qt.phones.files import File, sound_path
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.steps import Step, for_the_page, steps_of
from oldmaid_qt.speech.natural.listener import Listener
from oldmaid_qt.speech.output import CUE_LEAD_MS, Announcement, Cue, Forecast, Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.system.clock import Clock

_USUAL_RATE = 150
_MOST_MS_A_LETTER, _MOST_MS_TO_BEGIN = 160, 4000
_MOST_MS_TO_RENDER = 15_000  # For a phone that has no voice of its own.
_BYTES_A_MS = 44  # Of a recording.
_LETTERS_A_SYLLABLE = 3  # Chinese, Japanese and Korean write one with a single sign.


class PhoneOutput:
    """A page cannot tell if a reader is on, so what the voice fails to say is announced too."""

    reader = Reader(running=True)

    def __init__(
        self,
        send: Callable[[Message], None],
        clock: Clock,
        natural: Listener,
        recordings: Path | None,
        lent: dict[str, File],
    ) -> None:
        """The server gives out what is `lent`, once. Only this phone is told the secret path."""
        self.route, self.rate = Route.GAME, _USUAL_RATE
        self.loudness = 0.0  # Of the sounds.
        self._send, self._natural, self._recordings, self._lent = send, natural, recordings, lent
        self._number, self._path = 0, ""
        self._ended: Callable[[bool], None] | None = None
        self._steps: list[Step] = []  # The first is under way, or failed and awaits a tap.
        self._is_sounding = self._is_waiting = self._has_several_steps = False
        self._route_changed: Callable[[], None] = lambda: None
        self._deadline, self._patience = clock.timer(self._give_up), clock.timer(self._say)
        natural.settled.connect(self._say_if_rendered)

    def watch_route(self, changed: Callable[[], None]) -> None:
        self._route_changed = changed

    def choose_route(self, route: Route) -> None:
        before, self.route = self.route, route
        if route is not before:
            self._route_changed()

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        self._ended = ended
        self._steps = steps_of(text, language, self.rate, self._natural, self._recordings)
        self._has_several_steps = len(self._steps) > 1
        self._begin_step()

    def spoken(self, number: int, *, heard: bool) -> bool:
        """Whether that was the end of the sentence, and so its fault, if any, is the page's."""
        if number != self._number or not self._steps or self._is_waiting:
            return False
        step, *later = self._steps
        rest = tuple(passage for passage in step.passages if not passage.is_aside)
        self._is_sounding = False
        if heard or (self._has_several_steps and not rest):  # A second language may be left out.
            self._steps = later
            if later:
                self._begin_step()
                return False
            return self._end(True) and heard
        if self._ended and step.job and not self._path:
            self._steps[0] = step._replace(pause_ms=0)
            if self._begin_step(is_the_only_voice=True):
                return False
        elif rest and rest != step.passages:  # A page says nothing if it lacks one of the voices.
            self._steps[0] = Step(rest)
            self._begin_step()
            return False
        return self._end(False)

    def stop_speaking(self) -> None:
        if self._ended or self._is_sounding or self._is_waiting:
            self._ended, self._steps = None, []
            self._natural.need(())
            self._hush()

    def announce(self, announcement: Announcement) -> None:
        self._send({"type": "announce", "words": announcement.words})

    def prepare(self, topic: str, forecast: Forecast, language: Language) -> None:
        """A forecast knows cards that have not been drawn yet, so it never leaves the computer."""
        if self.route is Route.GAME:
            self._natural.expect(topic, forecast, language, self.rate)

    def _begin_step(self, *, is_the_only_voice: bool = False) -> bool:
        """False if the only voice cannot say it."""
        step, renderer = self._steps[0], self._natural.renderer
        if is_the_only_voice and not (step.job and renderer.can_render(step.job)):
            return False
        later = [each.job for each in self._steps[1:] if each.job]
        jobs = [step.job] if step.job else []
        seconds = self._natural.need(jobs, later, is_the_only_voice=is_the_only_voice)
        patience = _MOST_MS_TO_RENDER if is_the_only_voice else round(1000 * seconds)
        self._deadline.stop()
        self._is_waiting = True
        if step.job and patience and not renderer.has(step.job):
            (self._deadline if is_the_only_voice else self._patience).start(patience)
        else:
            self._say()
        return True

    def _say_if_rendered(self) -> None:
        renderer = self._natural.renderer
        job = self._steps[0].job if self._is_waiting else None
        if job and (renderer.has(job) or not renderer.can_render(job)):
            self._say()

    def _say(self) -> None:
        step, speed = self._steps[0], round(self.rate / _USUAL_RATE, 2)
        self._patience.stop()
        self._number, self._is_waiting, self._is_sounding = self._number + 1, False, True
        saying = {"id": self._number, "passages": for_the_page(step.passages), "speed": speed}
        self._lend(step)
        sound = {"sound": self._path, "pause": step.pause_ms} if self._path else {}
        self._send({"type": "say", **saying, **sound})
        signs = " ".join(passage.spoken for passage in step.passages)
        letters = sum(_LETTERS_A_SYLLABLE if east_asian_width(sign) == "W" else 1 for sign in signs)
        recorded_ms = len(step.recording) // _BYTES_A_MS
        self._deadline.start(
            _MOST_MS_TO_BEGIN + recorded_ms + int(letters * _MOST_MS_A_LETTER / speed)
        )

    def _lend(self, step: Step) -> None:
        self._lent.pop(self._path, None)
        sound = step.recording
        if step.job:
            with contextlib.suppress(OSError):
                sound = self._natural.renderer.file_of(step.job).read_bytes()
        self._path = f"/said/{secrets.token_urlsafe(16)}" if sound else ""
        if sound:
            self._lent[self._path] = File("audio/wav", sound, is_secret=True)

    def _hush(self) -> None:
        self._is_sounding = self._is_waiting = False
        self._deadline.stop()
        self._patience.stop()
        self._lent.pop(self._path, None)
        self._send({"type": "hush"})

    def _end(self, heard: bool) -> bool:
        ended, self._ended = self._ended, None
        self._deadline.stop()
        self._natural.need(())
        if ended:
            ended(heard)
        return ended is not None

    def _give_up(self) -> None:
        self._steps = []
        self._hush()
        self._end(False)

    def play_cue(self, cue: Cue) -> None:
        if self.loudness:
            path = sound_path(cue.name)
            self._send(
                {"type": "sound", "path": path, "volume": self.loudness, "lead": CUE_LEAD_MS}
            )

    def stop_announcing(self) -> None:
        """The page hands each announcement on as it comes."""

    def erase_announcements(self) -> None:
        """A phone never changes hands."""
