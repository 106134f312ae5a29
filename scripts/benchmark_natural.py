"""How long a listener waits with the natural voices. docs/performance.md has the method."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication
from pytest import MonkeyPatch

from oldmaid_qt.input.actions import Action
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


class Listening:
    """Notes how long each passage took to begin, and in which voice it did."""

    def __init__(self, session: Session) -> None:
        self.waits: list[float] = []
        self.late: list[str] = []
        self.began_at = 0.0
        voice, asked = session.app.voice, {}
        say = voice.say

        def timed_say(text: str, **manner) -> int:
            number = say(text, **manner)
            asked[number] = text, time.monotonic(), manner["natural"]
            return number

        def note(number: int) -> None:
            if number not in asked:  # The opening words were asked for as the window opened.
                return
            (text, asked_at, natural), now = asked.pop(number), time.monotonic()
            self.waits.append(now - asked_at)
            self.began_at = self.began_at or now
            self.late += [] if natural and Path(natural.sentences[0][1]).exists() else [text]

        voice.say = timed_say
        voice.started.connect(note)


def press(session: Session, recording: Recording, listening: Listening, action: Action) -> tuple:
    """Where the recording stood, and the seconds until the first word."""
    session.clock.advance(600)
    listening.began_at, pressed_at, heard_until = 0, time.monotonic(), recording.seconds
    session.app.dispatcher.perform(action)
    session.wait_until(lambda: listening.began_at)
    return heard_until, listening.began_at - pressed_at


def play(session: Session, recording: Recording, seconds: float, title: str) -> None:
    listening, presses, end = Listening(session), [], time.monotonic() + seconds
    while time.monotonic() < end and not session.over:
        session.wait_until(
            lambda: not session.app.speaker.busy and (session.over or session.chooser is not None),
            120,
        )
        if session.over:
            break
        ready = time.monotonic() + THINKING_SECONDS
        session.wait_until(lambda ready=ready: time.monotonic() > ready)
        move = Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON
        presses.append(press(session, recording, listening, move))
    samples, waits = recording.samples, listening.waits
    starts = [round(start * RATE) for start, _ in presses]
    sounds = [next(i for i in range(at, len(samples)) if samples[i]) - at for at in starts]
    print(f"{title}, {len(presses)} presses and {len(waits)} passages:")
    print(f"  A press to its sound: {spread([count / RATE for count in sounds])}")
    print(f"  A press to its first word: {spread([word for _, word in presses])}")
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
            session = Session(folder, base=flags, music=False)
            play(session, recording, given.seconds, name)
            session.close()


if __name__ == "__main__":
    main()
