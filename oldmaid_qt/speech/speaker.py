"""One listener's queue for all that is said."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from oldmaid_qt.language.phrases import Language, Phrase, Text
from oldmaid_qt.speech.output import Announcement, Cue, Output, Route
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.system.signals import Signal

_MS_A_LETTER = {"slow": 110, "fast": 35}
_USUAL_MS_A_LETTER = 65


class Utterance:
    """One thing to say.

    One that `resumes` is said again if something cuts in. One that is `captioned` is on the
    screen too, and so worth waiting for even with no voice. `route` overrides the usual one.
    """

    def __init__(
        self,
        phrase: Phrase,
        language: Language,
        *,
        resumes: bool = False,
        captioned: bool = False,
        is_news: bool = False,
        cue: Cue | None = None,
        route: Route | None = None,
    ) -> None:
        self.text, self.language = phrase(language), language
        self.resumes, self.captioned, self.cue, self.route = resumes, captioned, cue, route
        self.is_news = is_news


class Speaker:
    """Says one thing at a time: `say` waits its turn, `cut_in` goes first, `hush` drops all."""

    def __init__(self, output: Output, clock: Clock) -> None:
        self.began = Signal[[Utterance]]()
        self.finished = Signal[[Utterance]]()  # An Utterance that was said to its end.
        self.idle = Signal[[]]()  # Everything has been said to its end.
        self.route_changed = Signal[[]]()
        self.output = output
        self.pace = "normal"
        self._waiting: deque[Utterance] = deque()
        self._current: Utterance | None = None
        self._is_with_reader = False  # One that is not timed has a queue of its own.
        self._reading = clock.timer(self._next)
        output.watch_route(self._reroute)

    @property
    def route(self) -> Route:
        return self.output.route

    @property
    def is_timed(self) -> bool:
        """Whether the words are heard, and it is known when each sentence ends."""
        is_read = self.route is Route.READER and self.output.reader.tells_the_end
        return is_read or self.route is Route.GAME

    @property
    def busy(self) -> bool:
        return self._current is not None

    def has(self, utterance: Utterance | None) -> bool:
        """Whether it is being said, or is waiting to be."""
        return utterance is not None and (utterance is self._current or utterance in self._waiting)

    def reading_ms(self, text: Text) -> int:
        """How long a caption stays, and the one guess at how long a screen reader takes."""
        return (len(text.shown) + 10) * _MS_A_LETTER.get(self.pace, _USUAL_MS_A_LETTER)

    def prepare(
        self, topic: str, lines: Callable[[], Iterable[Phrase]], language: Language
    ) -> None:
        self.output.prepare(topic, lambda: [line(language) for line in lines()], language)

    def say(self, utterance: Utterance) -> None:
        if self._current and not self._is_with_reader:
            self._waiting.append(utterance)
            self._prepare_the_queue()
        else:
            self._begin(utterance)

    def mention(self, utterance: Utterance) -> None:
        """At once, but never over a sentence that is on show."""
        if self._current and self._current.captioned:
            self._drop_passing_remarks()
            self._waiting.append(utterance)
        else:
            self.cut_in(utterance)

    def cut_in(self, utterance: Utterance, *following: Utterance) -> None:
        self._drop_passing_remarks()
        if self._current and self._current.resumes and not self._is_with_reader:
            self._waiting.appendleft(self._current)
        self._waiting.extendleft(reversed(following))
        self._begin(utterance)
        self._prepare_the_queue()

    def hush(self, sparing: Utterance | None = None) -> None:
        self._waiting.clear()
        if sparing is None or sparing is not self._current:
            self._stop()
            self.output.stop_announcing()

    def _prepare_the_queue(self) -> None:
        if self._waiting:
            language = self._waiting[0].language
            self.output.prepare("queue", lambda: [each.text for each in self._waiting], language)

    def _drop_passing_remarks(self) -> None:
        self._waiting = deque(waiting for waiting in self._waiting if waiting.resumes)

    def _begin(self, utterance: Utterance) -> None:
        self._stop()
        route, self._current = utterance.route or self.route, utterance
        self._is_with_reader = route is Route.READER and not (utterance.route or self.is_timed)
        if route is not Route.UNDECIDED:
            self._sound(utterance, route)
            self.began.emit(utterance)
        if self._is_with_reader and self._waiting:
            self._next()

    def _sound(self, utterance: Utterance, route: Route) -> None:
        cue, utterance.cue = utterance.cue, None
        if cue and route is not Route.CAPTIONS:
            self.output.play_cue(cue)
        if route is Route.GAME:
            self.output.speak(utterance.text, utterance.language, partial(self._spoken, utterance))
        elif route is Route.READER and self.output.reader.tells_the_end:
            self._announce(utterance, partial(self._read, utterance))
        else:
            if route is Route.READER:
                self._announce(utterance)
            self._allow_reading_time(utterance)

    def _announce(self, utterance: Utterance, ended: Callable[[bool], None] | None = None) -> None:
        """The shown form, since it also goes to braille and readers have their own voices."""
        self.output.announce(Announcement(utterance.text.shown, utterance.is_news, ended))

    def _spoken(self, utterance: Utterance, heard: bool) -> None:
        if not heard and self.output.reader.running and utterance.route is None:
            self._announce(utterance)
        self._read(utterance, heard)

    def _read(self, utterance: Utterance, heard: bool) -> None:
        if heard:
            self._next()
        else:
            self._allow_reading_time(utterance)

    def _allow_reading_time(self, utterance: Utterance) -> None:
        self._reading.start(self.reading_ms(utterance.text) if utterance.captioned else 0)

    def _stop(self) -> None:
        self.output.stop_speaking()
        self._reading.stop()
        self._current = None

    def _next(self) -> None:
        said = self._current
        self._stop()
        if self._waiting:
            self._begin(self._waiting.popleft())
        if said:
            self.finished.emit(said)
        if not self.busy:
            self.idle.emit()

    def _reroute(self) -> None:
        """The sentence under way starts again in the new voice."""
        if self._current and self._current.route is None:
            self._begin(self._current)
        self.route_changed.emit()
