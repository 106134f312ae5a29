"""How long a listener waits with the natural voices. docs/performance.md has the method."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from pytest import MonkeyPatch

from oldmaid_qt.input.actions import Action
from oldmaid_qt.speech.voice_process.protocol import Rendered
from tests.playing import Session
from tests.speech import real_voices
from tests.speech.sound_server import RATE, Recording, SoundServer

GAMES = {
    "english": "--lang en --players 3",
    "french": "--lang fr --players 3",
    "child": "--lang es --person Mia:es:little",
    "three": "--lang en --ranks 6 --person Ana:es --person Luc:fr --person Mei:zh_CN",
}
THINKING_SECONDS = 1
# Takes four fifths of the core from everything else on it.
HOG = """
import os, time
os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
while True:
    until = time.monotonic() + 0.004
    while time.monotonic() < until:
        pass
    time.sleep(0.001)
"""


class RealTimeSession(Session):
    def settle(self) -> None:
        """A player's press waits for nothing."""

    def wait_until(self, ready, seconds: float = 60) -> None:
        """In Qt's own loop. A test's wait keeps Python's lock from the thread that saves."""
        loop, ticker, deadline = QEventLoop(), QTimer(interval=10), time.monotonic() + seconds
        ticker.timeout.connect(loop.quit)
        ticker.start()
        while not ready():
            before = time.monotonic()
            assert before < deadline, "it never happened"
            loop.exec()
            self.clock.advance(round(1000 * (time.monotonic() - before)))


def _is_there(natural: Rendered) -> bool:
    return Path(natural.sentences[0][1]).exists()


class Listening:
    """Notes how long each passage took to begin, and in which voice it did."""

    def __init__(self, session: Session) -> None:
        self.waits: list[float] = []
        self.late: list[str] = []
        self.began_at, self.waited = 0.0, 0
        voice, asked = session.app.voice, {}
        say = voice.say

        def timed_say(text: str, **manner) -> int:
            number = say(text, **manner)
            natural = manner["natural"]
            self.waited += bool(natural and natural.patience and not _is_there(natural))
            asked[number] = text, time.monotonic(), manner["natural"]
            return number

        def note(number: int) -> None:
            if number not in asked:  # The opening words were asked for as the window opened.
                return
            (text, asked_at, natural), now = asked.pop(number), time.monotonic()
            self.waits.append(now - asked_at)
            self.began_at = self.began_at or now
            self.late += [] if natural and _is_there(natural) else [text]

        voice.say = timed_say
        voice.started.connect(note)


def press(
    session: Session, recording: Recording, listening: Listening, act: Callable[[], None]
) -> tuple:
    """Where the recording stood, and the seconds until the first word."""
    listening.began_at, pressed_at, heard_until = 0, time.monotonic(), recording.seconds
    act()
    session.wait_until(lambda: listening.began_at)
    return heard_until, listening.began_at - pressed_at


def pause(session: Session, seconds: float) -> None:
    ready = time.monotonic() + seconds
    session.wait_until(lambda: time.monotonic() > ready)


def play(session: Session, recording: Recording, seconds: float, title: str) -> None:
    listening, presses, end = Listening(session), [], time.monotonic() + seconds
    while time.monotonic() < end and not session.over:
        session.wait_until(
            lambda: not session.app.speaker.busy and (session.over or session.chooser is not None),
            120,
        )
        if session.over:
            break
        pause(session, THINKING_SECONDS)
        for _ in range(2 if session.state.awaits_a_card else 0):
            presses.append(press(session, recording, listening, lambda: session.key("Right")))
            session.wait_until(lambda: not session.app.speaker.busy)
            pause(session, 0.3)
        move = Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON
        presses.append(press(session, recording, listening, partial(session.do, move)))
    samples, waits = recording.samples, listening.waits
    starts = [round(start * RATE) for start, _ in presses]
    sounds = [next(i for i in range(at, len(samples)) if samples[i]) - at for at in starts]
    print(f"{title}, {len(presses)} presses and {len(waits)} passages:")
    print(f"  A press to its sound: {spread([count / RATE for count in sounds])}")
    print(f"  A press to its first word: {spread([word for _, word in presses])}")
    print(f"  Held back for the natural voice: {listening.waited}")
    print(f"  The wait for a passage: {spread(waits)}")
    print(
        f"  Begun by espeak: {len(listening.late)}", *listening.late[:12], sep="\n    ", flush=True
    )


def spread(seconds: list[float]) -> str:
    ms = [1000 * each for each in seconds]
    most = quantiles(ms, n=20, method="inclusive")[-1]
    return f"median {median(ms):.0f} ms, 95% under {most:.0f}, worst {max(ms):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*GAMES], metavar="GAME", help=" ".join(GAMES))
    parser.add_argument("--seconds", type=float, default=120, help="of each game, at most")
    parser.add_argument("--core", type=int, default=0)
    parser.add_argument("--slowed", action="store_true", help="five times; this needs root")
    given = parser.parse_args()
    _application = QApplication([])
    with ExitStack() as stack:
        server = stack.enter_context(SoundServer())
        server.route(stack.enter_context(MonkeyPatch.context()))
        recording = stack.enter_context(server.record())
        os.sched_setaffinity(0, {given.core})
        if given.slowed:
            stack.callback(subprocess.Popen([sys.executable, "-c", HOG]).kill)
        for name in given.games:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            real_voices.put_in(folder / "data/voices", *real_voices.BUNDLED)
            flags = f"--speech game --deal 900001 {GAMES[name]}"
            session = RealTimeSession(folder, base=flags, music=False)
            play(session, recording, given.seconds, name)
            session.close()


if __name__ == "__main__":
    main()
