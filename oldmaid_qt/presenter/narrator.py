"""Tells the story and the answers, keeps the caption, and can go back over what was said."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from oldmaid_qt.language.phrases import NOTHING, Language, Phrase, joined
from oldmaid_qt.narration import answers
from oldmaid_qt.presenter.questions import OnlyShown
from oldmaid_qt.speech.output import Cue, Route
from oldmaid_qt.speech.speaker import Speaker, Utterance


class Narrator:
    def __init__(
        self, speaker: Speaker, language: Callable[[], Language], noted: Callable[[str], None]
    ) -> None:
        self.lines: Sequence[Phrase] = ()
        self.latest: Phrase = NOTHING
        self.caption: Phrase = NOTHING
        self._speaker, self._language, self._noted = speaker, language, noted
        self._cursor = 0
        self._last_said: Phrase = answers.NO_GAME
        self._telling: Phrase = NOTHING  # The latest part of the story, as one utterance.
        self._utterance: Utterance | None = None  # Its telling, until that has ended.
        self._begun = True
        self._remark: Utterance | None = None
        self._last_begun: Utterance | None = None
        self._finishing: Utterance | None = None  # The screen has gone on, and it is yet to end.

    @property
    def route(self) -> Route:
        return self._speaker.route

    @property
    def is_timed(self) -> bool:
        return self._speaker.is_timed

    @property
    def is_speaking(self) -> bool:
        return self._speaker.busy

    @property
    def was_cut_short(self) -> bool:
        return self._utterance is not None or not self._begun

    @property
    def is_telling(self) -> bool:
        """Whether a part of the story is being said, or is waiting to be."""
        return self._speaker.has(self._utterance)

    @property
    def is_in_mid_sentence(self) -> bool:
        return self.is_telling and self._begun

    @property
    def was_a_remark(self) -> bool:
        return self._remark is not None and self._remark is self._last_begun

    @property
    def is_remarking(self) -> bool:
        return self.was_a_remark and self.is_speaking

    @property
    def is_unheard(self) -> bool:
        """Whether the latest part of the story has not even been begun."""
        return not self._begun

    def note(self, lines: Sequence[Phrase]) -> None:
        """For the transcript."""
        for line in lines:
            self._noted(line(self._language()).shown)

    def follow(
        self, story: Sequence[Phrase], news: Sequence[Phrase], advice: Phrase | None = None
    ) -> None:
        """Take up this story, in which `news` have just been shown. `tell` says them."""
        self.lines, self._cursor, self._utterance = story, len(story) - 1, None
        if news:
            self.latest = self.caption = news[-1]
        self._begun = not (news or advice)
        if not self._begun:
            self._telling = self._last_said = joined([*news, advice])

    def tell(self, *, resumes: bool, cue: Cue | None = None) -> None:
        self._say(self._telling, resumes, cue)

    def tell_latest(self) -> None:
        """Only the last sentence. Say Again still has them all."""
        self._say(self.latest, False, None)

    def answer(self, line: Phrase, cue: Cue | None = None) -> None:
        """Show and say something that is no part of the story."""
        self._last_said = self.caption = line
        self._last_begun = self._news(line, cue=cue)
        if not self._speaker.has(self._finishing):
            self._speaker.cut_in(self._last_begun)
            return
        if cue:
            self.sound(cue)
        self._last_begun.cue = None
        self.make_way()
        self._speaker.say(self._last_begun)

    def remark(self, line: Phrase) -> None:
        """The same for a touch. It gives way to the story."""
        self.answer(line)
        self.give_way()

    def give_way(self) -> None:
        """Make the latest answer a remark."""
        self._remark = self._last_begun

    def is_saying(self, line: Phrase) -> bool:
        is_the_same = self.caption(self._language()) == line(self._language())
        return self.is_remarking and is_the_same and not isinstance(line, OnlyShown)

    def end_remark(self) -> None:
        if self.is_remarking:
            self.make_way()

    def sound(self, cue: Cue) -> None:
        if self.route is not Route.CAPTIONS:
            self._speaker.output.play_cue(cue)

    def remind(self, line: Phrase) -> None:
        """Say something after all else, and leave the caption as it is."""
        self._speaker.say(self._news(line))

    def mention(self, line: Phrase) -> None:
        self._speaker.mention(Utterance(line, self._language()))

    def expect(self, forecast: Callable[[], list[Phrase]]) -> None:
        self._speaker.prepare("story", forecast, self._language())

    def hush(self) -> None:
        self._speaker.hush()

    def skip(self) -> None:
        """Unlike after `hush`, nothing is owed."""
        self._speaker.hush()
        self.pass_over()

    def pass_over(self) -> None:
        """Leave the latest part of the story unsaid."""
        self._utterance, self._begun = None, True

    def let_it_finish(self) -> None:
        """The part of the story that is being said is heard to its end, whatever is touched."""
        self._finishing = self._utterance

    def make_way(self) -> None:
        self._speaker.hush(sparing=self._finishing)

    def leave_no_trace(self) -> None:
        """The screen changes hands, and what a reader was told may name the last one's cards."""
        self._speaker.output.erase_announcements()

    def say_again(self) -> None:
        if self._last_said is self._telling:
            self.make_way()  # Or a sentence under way would be said a third time.
            self.tell(resumes=False)
            self._last_begun = self._utterance
        else:
            self.answer(self._last_said)

    def step(self, by: int) -> None:
        """Say an older (-1) or a newer (+1) sentence."""
        if not self.lines:
            self.answer(answers.NO_GAME)
        elif 0 <= self._cursor + by < len(self.lines):
            self._cursor += by
            self.answer(self.lines[self._cursor])
        else:
            edge = answers.NOTHING_OLDER if by < 0 else answers.NOTHING_NEWER
            self.answer(joined([edge, self.lines[self._cursor]]))

    def note_beginning(self, utterance: Utterance) -> None:
        self._last_begun = utterance
        if utterance is self._utterance:
            self._begun, self.caption, self._last_said = True, self.latest, self._telling

    def note_end(self, utterance: Utterance) -> None:
        if utterance is self._utterance:
            self._utterance = None

    def _say(self, words: Phrase, resumes: bool, cue: Cue | None) -> None:
        self._utterance = self._news(words, resumes=resumes, cue=cue)
        self._speaker.say(self._utterance)

    def _news(self, words: Phrase, *, resumes: bool = False, cue: Cue | None = None) -> Utterance:
        language = self._language()
        return Utterance(words, language, resumes=resumes, captioned=True, is_news=True, cue=cue)
