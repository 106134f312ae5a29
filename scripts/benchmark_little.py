"""How long a small child waits in Little Ones. docs/performance.md has the figures and the method.

python scripts/benchmark_little.py
"""

import contextlib
import random
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from oldmaid_qt.engine import game
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language, Text
from oldmaid_qt.people.way import PAIRS, Way
from oldmaid_qt.presenter import hands_on
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import GameInView, State
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.output import CUE_LEAD_MS, Cue, Route
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.renderer import VoiceChoice
from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE
from oldmaid_qt.speech.voice_process.speech_builder import SpeechBuilder
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.clock import FakeClock
from tests.presenter.listening import NotedOutput

GAMES = 100
SITTING = 10
LONGEST_GAME_MS = 1_800_000
TO_BEGIN_MS = 40  # From a request to the voice's first sound.
TICK_MS = 20


class Espeak:
    """Renders as the voice process does, and only measures the sound."""

    def __init__(self, scratch: Path) -> None:
        engines, self._mixer = Engines.named(["espeak"], scratch), Mixer(print)
        self._builder = SpeechBuilder(engines, self._mixer, lambda *_: None)
        self._voice = next(v.id for v in engines.load() if v.languages[0].startswith("en-"))
        self.length_ms = cache(self._length_ms)

    def _length_ms(self, words: str, speaker: str) -> float:
        speech, choice = Speech(1.0), VoiceChoice(self._voice, Way().rate)
        self._mixer.set_speech(speech)
        with contextlib.redirect_stdout(None):  # pyttsx3 names each file that it saves.
            self._builder.speak(speech, words, choice._replace(pitch=PITCHES.get(speaker, 0)))
        return TO_BEGIN_MS + 1000 * len(speech.samples) / SAMPLE_RATE


class TimedOutput(NotedOutput):
    """Takes as long over each sentence as espeak does."""

    def __init__(self, clock: FakeClock, espeak: Espeak) -> None:
        super().__init__(clock, Route.GAME)
        self._espeak, self._lead_ms = espeak, 0

    def play_cue(self, cue: Cue) -> None:
        self._lead_ms = CUE_LEAD_MS

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        super().speak(text, language, ended)
        spoken = (
            (respelled(p.spoken, language, for_espeak=True), p.speaker) for p in text.passages
        )
        self._timer.start(self._lead_ms + sum(self._espeak.length_ms(*each) for each in spoken))
        self._lead_ms = 0


class Played(NamedTuple):
    pairs: int
    waits: list[float]
    most_misses: int
    seconds: float


Touch = tuple[Action] | tuple[Action, int]


def careful(game: GameInView, chance: random.Random) -> Touch:
    if game.state is State.HANDS_ON:
        return Action.TOUCH_OWN_CARD, hands_on.right_place(game.scene)
    return guessing(game, chance)


def guessing(game: GameInView, chance: random.Random) -> Touch:
    """Any of the cards that are asked for, whatever the help says."""
    view = game.scene.view
    if game.state is State.HANDS_ON:
        return Action.TOUCH_OWN_CARD, chance.randrange(hands_on.place_count(game.scene))
    if game.state is State.YOUR_TURN:
        return Action.TAKE, chance.randrange(view.counts[view.giver])
    return (Action.SKIP_TO_END,)


def mashing(game: GameInView, chance: random.Random) -> Touch:
    """Anything on the table, at any moment."""
    view = game.scene.view
    held_out = range(view.counts[view.giver] if game.state is State.YOUR_TURN else 1)
    return chance.choice(
        [
            *((Action.TAKE, place) for place in held_out),
            *((Action.TOUCH_OWN_CARD, n) for n in range(hands_on.place_count(game.scene))),
            *((Action.GREET, seat) for seat in range(view.players)),
            (Action.PLAY_WITH_TOY, chance.randrange(8)),
            (Action.SAY_AGAIN,),
            *[(Action.SKIP_TO_END,)] * game.can_skip,
        ]
    )


class Child(NamedTuple):
    """With no `touch` it only watches. One that is not patient touches out of turn too."""

    touch: Callable[[GameInView, random.Random], Touch] | None
    touch_ms: int = 2_000
    is_patient: bool = True


CHILDREN = {
    "Careful": Child(careful),
    "Guessing": Child(guessing),
    "Mashing": Child(mashing, 500, is_patient=False),
    "Watching": Child(None),
}


def play(child: Child, table: Table, espeak: Espeak, chance: random.Random) -> Played:
    clock = FakeClock()
    speaker = Speaker(TimedOutput(clock, espeak), clock)
    presenter = Presenter(speaker, clock, "en", Way(), catalogs.load)
    presenter.join(table, [0])
    waits, most_misses, touch_at = [0.0], 0, child.touch_ms
    while (shown := presenter.showing.game).state is not State.OVER:
        assert clock.now < LONGEST_GAME_MS, "it never ended"
        if not (shown.state.awaits_a_card or shown.can_skip):
            waits[-1] += TICK_MS / 1000
            touch_at = clock.now + TICK_MS + child.touch_ms if child.is_patient else touch_at
        elif waits[-1]:
            waits.append(0)
        if child.touch and clock.now >= touch_at:
            action, *target = child.touch(shown, chance)
            most_misses = max(most_misses, _misses_with(shown, action, *target))
            presenter.act(action, *target)
            touch_at = clock.now + child.touch_ms
        else:
            clock.advance(TICK_MS)
    return Played(table.setup.rules.ranks, waits, most_misses, clock.now / 1000)


def _misses_with(game: GameInView, action: Action, place: int = 0) -> int:
    """The wrong tries at the task in hand, once this touch is counted."""
    scene = game.scene
    place = len(scene.hand) if action is Action.TAKE else place
    is_a_try = action is Action.TOUCH_OWN_CARD or (action is Action.TAKE and scene.finding)
    if not (game.state is State.HANDS_ON and is_a_try):
        return 0
    return scene.task.misses + hands_on.touch(scene, place).is_a_miss


def play_all(child: Child, espeak: Espeak, chance: random.Random, pairs: int = 0) -> list[Played]:
    """With no number of `pairs`, a new child begins after each ten games, and the game grows."""
    games, size = [], PAIRS[0]
    for number in range(GAMES):
        size = pairs or (size if number % SITTING else PAIRS[0])
        table = Table.deal(Setup.for_little_ones(GameOptions()).resized(size))
        games.append(play(child, table, espeak, chance))
        size = table.effort[0].next_size(size)
    return games


def report(name: str, games: list[Played]) -> None:
    waited = sum(sum(each.waits) for each in games) / sum(each.seconds for each in games)
    print(
        f"{name}: {median(g.pairs for g in games):.0f} pairs and "
        f"{median(g.seconds for g in games):.0f} s (at worst {max(g.seconds for g in games):.0f}), "
        f"waits {waited:.1%}, first thing to do within {max(g.waits[0] for g in games):.1f} s, "
        f"longest wait {max(max(g.waits) for g in games):.1f} s, "
        f"at most {max(g.most_misses for g in games)} wrong tries"
    )


def main() -> None:
    chance = random.Random(1)
    game.new_deal_number = partial(chance.randint, 1, 999_999)
    with tempfile.TemporaryDirectory() as folder:
        espeak = Espeak(Path(folder, "scratch"))
        for name, child in CHILDREN.items():
            report(name, play_all(child, espeak, chance))
        for pairs in (PAIRS[0], PAIRS[-1]):
            names = ("Careful", "Mashing")
            slow, wild = (play_all(CHILDREN[name], espeak, chance, pairs) for name in names)
            report("Careful, at one size", slow)
            ratio = sum(g.seconds for g in wild) / sum(g.seconds for g in slow)
            print(f"Mashing at that size takes {ratio:.2f} times as long")


if __name__ == "__main__":
    main()
