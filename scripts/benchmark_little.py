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
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter import hands_on
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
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
TOUCH_MS = 2_000
RANDOM_TOUCH_MS = 500
TO_BEGIN_MS = 40  # From a request to the voice's first sound.
TICK_MS = 10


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
    waits: list[float]
    touches: int
    seconds: float


def play(espeak: Espeak, chance: random.Random) -> Played:
    clock = FakeClock()
    presenter = Presenter(
        Speaker(TimedOutput(clock, espeak), clock), clock, "en", Way(), catalogs.load
    )
    presenter.join(Table.deal(Setup.for_little_ones(GameOptions())), [0])
    waits, touches = [], 0
    while True:
        began = clock.now
        while presenter.state is State.TELLING and not presenter.showing.game.can_skip:
            clock.advance(TICK_MS)
        waits.append((clock.now - began) / 1000)
        if presenter.state is State.OVER:
            return Played(waits, touches, clock.now / 1000)
        clock.advance(TOUCH_MS)
        touches += 1
        shown = presenter.showing.game
        if shown.state is State.HANDS_ON:
            presenter.act(Action.TOUCH_OWN_CARD, hands_on.right_place(shown.scene))
        elif shown.state is State.YOUR_TURN:
            view = shown.scene.view
            presenter.act(Action.TAKE, chance.randrange(view.counts[view.giver]))
        elif shown.can_skip:
            presenter.act(Action.SKIP_TO_END)


def tap_at_random(espeak: Espeak, chance: random.Random) -> float:
    """The seconds that a game takes a child who touches anything on the table, without a break."""
    clock = FakeClock()
    presenter = Presenter(
        Speaker(TimedOutput(clock, espeak), clock), clock, "en", Way(), catalogs.load
    )
    presenter.join(Table.deal(Setup.for_little_ones(GameOptions())), [0])
    while presenter.state is not State.OVER:
        shown = presenter.showing.game
        view = shown.scene.view
        held_out = range(view.counts[view.giver] if shown.state is State.YOUR_TURN else 1)
        things = [
            *((Action.TAKE, place) for place in held_out),
            *((Action.TOUCH_OWN_CARD, n) for n in range(hands_on.place_count(shown.scene))),
            *((Action.GREET, seat) for seat in range(view.players)),
            (Action.SAY_AGAIN,),
            *[(Action.SKIP_TO_END,)] * shown.can_skip,
        ]
        presenter.act(*chance.choice(things))
        clock.advance(RANDOM_TOUCH_MS)
    return clock.now / 1000


def main() -> None:
    chance = random.Random(1)
    game.new_deal_number = partial(chance.randint, 1, 999_999)
    with tempfile.TemporaryDirectory() as folder:
        espeak = Espeak(Path(folder, "scratch"))
        games = [play(espeak, chance) for _ in range(GAMES)]
        at_random = [tap_at_random(espeak, chance) for _ in range(GAMES)]
    shares = [sum(each.waits) / each.seconds for each in games]
    waited = sum(sum(each.waits) for each in games) / sum(each.seconds for each in games)
    print(f"The first thing to do: at worst after {max(each.waits[0] for each in games):.1f} s")
    print(f"The longest wait: {max(max(each.waits) for each in games):.1f} s")
    print(f"Waiting: {waited:.1%} of all the games, and {max(shares):.0%} of the worst")
    seconds, touches = median(g.seconds for g in games), median(g.touches for g in games)
    print(f"The median game: {seconds:.0f} s, and {touches:.0f} touches")
    ratio = sum(at_random) / sum(each.seconds for each in games)
    print(f"Tapping at random: {ratio:.2f} times as long, and at worst {max(at_random):.0f} s")


if __name__ == "__main__":
    main()
