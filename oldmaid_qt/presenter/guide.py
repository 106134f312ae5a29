"""Says all that is no part of the story: names of controls, messages, and pages read aloud."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from oldmaid_qt.language.phrases import Language, Phrase, Text, translate
from oldmaid_qt.speech.output import Announcement, Route
from oldmaid_qt.speech.speaker import Speaker, Utterance
from oldmaid_qt.system.signals import Signal


class Guide:
    """Screens report what happened, and the guide decides if and when it is said.

    `language` is that of the screen on show, which need not be the story's.
    """

    def __init__(self, speaker: Speaker, language: Language) -> None:
        self.fell_silent = Signal[[]]()
        self.began_speaking = Signal[[]]()
        self.route_changed = Signal[[]]()
        self.reading_moved = Signal[[int | None]]()  # The line that is being read aloud, or None.
        self.language, self.wants_names = language, True
        self._speaker = speaker
        self._page: Sequence[Phrase] = ()
        self._reading: tuple[int, Utterance] | None = None
        self._once: Utterance | None = None
        self._heard: list[Text] = []
        speaker.began.connect(self._began)
        speaker.finished.connect(self._finished)
        speaker.idle.connect(self.fell_silent.emit)
        speaker.route_changed.connect(self.route_changed.emit)

    @property
    def is_speaking(self) -> bool:
        return self._speaker.busy

    @property
    def has_a_route(self) -> bool:
        return self._speaker.route is not Route.UNDECIDED

    @property
    def is_heard(self) -> bool:
        return self._speaker.route is not Route.CAPTIONS

    @property
    def _names_focus(self) -> bool:
        """The game names what takes the focus only where no screen reader is known to."""
        speaker = self._speaker
        return (
            self.wants_names and speaker.route is Route.GAME and not speaker.output.reader.certain
        )

    def expect_moves_to(self, names: Callable[[], Sequence[Phrase]]) -> None:
        if self._names_focus:
            self._speaker.prepare("controls", names, self.language)

    def player_moved_to(self, first: Phrase, *more: Phrase) -> None:
        if self._names_focus:
            self._speaker.cut_in(self._utter(first), *map(self._utter, more))

    def game_moved_to(self, *names: Phrase) -> None:
        for name in names if self._names_focus else ():
            self._speaker.say(self._utter(name))

    def pointed_at(self, name: Phrase) -> None:
        if self._names_focus:
            self._speaker.mention(self._utter(name))

    def focus_stayed_on(self, name: Phrase) -> None:
        """A screen reader answers a key that moves nothing with silence."""
        if self._speaker.output.reader.running and not self._names_focus:
            self._speaker.output.announce(Announcement(name(self.language).shown))

    def scan_began_on(self, name: Phrase) -> None:
        """A screen reader speaks only when the focus moves, and here it has not."""
        if not self._names_focus:
            self.read_line(name)

    def scan_came_to_group(self, name: Phrase) -> None:
        """A screen reader names only its first control."""
        if self._names_focus or self._speaker.output.reader.running:
            self.answer(name)

    def reader_ms_for(self, name: Phrase) -> int:
        """How long a screen reader is busy with the name of the focus, which it does not tell."""
        speaker = self._speaker
        reads = speaker.route is Route.READER or speaker.output.reader.certain
        return speaker.reading_ms(name(self.language)) if reads else 0

    def answer(self, message: Phrase) -> None:
        """At once, in answer to something that the player did."""
        self._speaker.cut_in(self._utter(message))

    def add(self, message: Phrase) -> None:
        """After whatever is being said, and again if it is cut short."""
        self._speaker.say(Utterance(message, self.language, resumes=True))

    def read_line(self, line: Phrase) -> None:
        self._speaker.cut_in(Utterance(line, self.language, captioned=True))

    def read_once(self, line: Phrase) -> bool:
        """Unless it has been heard to its end in this language. Whether it is read."""
        self._once = Utterance(line, self.language)
        if is_new := self._once.text not in self._heard:
            self._speaker.say(self._once)
        return is_new

    def read_page(self, lines: Sequence[Phrase]) -> None:
        """Line after line, until anything else is said."""
        self.hush()
        self._page = lines
        self._read(0)

    def hush(self) -> None:
        self._speaker.hush()
        self._stop_reading()

    def change_speaker(self) -> None:
        """Hand over between the game's voice and the reader, and say so by one, then the other."""
        if self._speaker.route is Route.GAME:
            route = Route.READER
            #: Said by both voices after the F2 key.
            news = translate(
                "Notice", "Your screen reader speaks now. Press F2 for the game's voice."
            )
        else:
            route = Route.GAME
            #: Said by both voices after the F2 key.
            news = translate(
                "Notice", "The game's voice speaks now. Press F2 for your screen reader."
            )
        # First, or the reader would be handed a sentence while the game's voice says this one.
        self.say_by_both(news)
        self._speaker.output.choose_route(route)

    def say_by_both(self, words: Phrase) -> None:
        """By the game's voice, and then by any screen reader, since either may be unheard."""
        reads = self._speaker.output.reader.running
        self._speaker.cut_in(
            Utterance(words, self.language, captioned=True, route=Route.GAME),
            Utterance(words, self.language, captioned=reads, route=Route.READER),
        )

    def _utter(self, phrase: Phrase) -> Utterance:
        return Utterance(phrase, self.language)

    def _read(self, row: int) -> None:
        if row == len(self._page):
            self._stop_reading()
            return
        self._reading = row, Utterance(self._page[row], self.language, captioned=True)
        self.reading_moved.emit(row)
        self._speaker.say(self._reading[1])
        self._speaker.prepare("page", lambda: self._page[row + 1 : row + 3], self.language)

    def _stop_reading(self) -> None:
        if self._reading:
            self._reading = None
            self.reading_moved.emit(None)

    def _began(self, utterance: Utterance) -> None:
        if self._reading and utterance is not self._reading[1]:
            self._stop_reading()
        self.began_speaking.emit()

    def _finished(self, utterance: Utterance) -> None:
        if utterance is self._once:
            self._heard.append(utterance.text)
        if self._reading and utterance is self._reading[1]:
            self._read(self._reading[0] + 1)
