"""What a child can touch without moving the game: the toys, the animals and the ending."""

from __future__ import annotations

from collections import Counter

from oldmaid_qt.language.phrases import Phrase, fill
from oldmaid_qt.narration import characters, endings
from oldmaid_qt.narration.toys import ALL_TOYS, TOYS
from oldmaid_qt.presenter import questions
from oldmaid_qt.presenter.answering import Answering, Turns
from oldmaid_qt.presenter.narrator import Narrator
from oldmaid_qt.presenter.questions import Question
from oldmaid_qt.presenter.state import Played, State
from oldmaid_qt.speech.output import Cue

_TOUCHES_TO_A_SURPRISE = 3
_STRIDE = 11  # Through all the toys, so that each ending's surprise is from another place.


class Playthings:
    """`last_lines` has what each animal last said to a touch, and outlasts the game."""

    def __init__(
        self, turns: Turns, answers: Answering, narrator: Narrator, last_lines: dict[str, int]
    ) -> None:
        self._turns, self._view, self._answers = turns, turns.view, answers
        self._narrator, self._last_lines = narrator, last_lines
        self._touches: Counter[str] = Counter()
        self._played: Played | None = None
        self._at_the_end: Played | None = None

    @property
    def played(self) -> Played | None:
        return self._at_the_end if self._turns.state is State.OVER else self._played

    def greet(self, seat: int) -> None:
        scene = self._view.scene
        lines, animal = characters.lines_for_a_touch(scene, seat), scene.players[seat].animal
        last = self._last_lines.get(animal)
        line = lines[(lines.index(last) + 1) % len(lines)] if last in lines else lines[0]
        if last is not None and self._narrator.is_saying(characters.greeting(scene, seat, last)):
            line = last  # It finishes what it is saying.
        if self._answers.remark(questions.GREETING, seat, line, cue=Cue("poke")):
            self._last_lines[animal] = line

    def show_hat(self, seat: int) -> None:
        self._say(characters.dressed(self._view.shown_scene, seat), Cue("dress"))

    def play(self, number: int | None = None) -> None:
        """A toy that is touched needs no words. The next in turn is named, and does its best."""
        toys = TOYS[self._view.table.setup.place]
        if self._turns.state is State.OVER:
            self._play_the_ending()
            return
        if is_named := number is None:
            number = toys.index(self._played.toy) + 1 if self._played else 0
        toy = toys[(number or 0) % len(toys)]
        self._touches[toy.name] += 1
        is_due = is_named or self._touches[toy.name] % _TOUCHES_TO_A_SURPRISE == 0
        surprise = toy.surprise if is_due else None
        self._played = Played(toy, "surprise" if surprise else "happy", self._touches.total())
        cue = Cue("surprise" if surprise else f"toys/{toy.name}")
        if is_named:
            self._say(surprise or toy.words, cue)
        else:
            self._narrator.sound(cue)

    def _play_the_ending(self) -> None:
        scene = self._view.scene
        touches = self._at_the_end.touches + 1 if self._at_the_end else 1
        toy = ALL_TOYS[(scene.past.games * _STRIDE + (touches - 1) // 2) % len(ALL_TOYS)]
        if touches % 2:
            self._at_the_end = Played(toy, "happy", touches)
            self._say(endings.ONCE_MORE, Cue(f"toys/{endings.ending_of(scene).name}"))
        else:
            self._at_the_end = Played(toy, "surprise", touches)
            self._say(fill(endings.SURPRISE, toy=toy.words), Cue("surprise"))

    def _say(self, words: Phrase, cue: Cue) -> None:
        self._answers.remark(Question(lambda scene: words), cue=cue)
