"""Print the voice's delays, or its processor time. Needs Linux and the `dev` extra."""

from __future__ import annotations

import argparse
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication
from pytest import MonkeyPatch

from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.sound_device import WAKING_SECONDS
from oldmaid_qt.system.paths import resource

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.speech.listening import NO_VOICES  # noqa: E402
from tests.speech.sound_server import Recording, SoundServer  # noqa: E402

RATE = 150
TRIALS = 15
LINES = (
    (ROOT / "tests/narration/transcripts/en.txt").read_text("utf-8").split("\n\n")[0].splitlines()
)


def run_until(condition: Callable[[], object]) -> None:
    limit = time.monotonic() + 60
    while not condition():
        if time.monotonic() > limit:
            sys.exit("The voice did not speak.")
        QCoreApplication.processEvents()
        time.sleep(0.001)


def run_on(recording: Recording, seconds: float) -> None:
    end = recording.seconds + seconds
    run_until(lambda: recording.seconds > end)


def print_times(title: str, seconds: list[float]) -> None:
    middle, worst = 1000 * median(seconds), 1000 * max(seconds)
    print(f"{title}: median {middle:.0f} ms, worst {worst:.0f} ms of {len(seconds)}", flush=True)


def time_start_and_stop(server: SoundServer, voice: Voice) -> None:
    starts, stops = [], []
    for line in list(dict.fromkeys(LINES))[:TRIALS]:
        with server.record() as recording:
            run_on(recording, 0.2)
            said = recording.seconds
            voice.say(line, language="en", rate=RATE)
            run_on(recording, 0.3)
            # Stopping during a pause would measure nothing.
            run_until(lambda: max(map(abs, recording.samples[-100:])) > 2000)
            stopped = recording.seconds
            voice.stop()
            run_on(recording, 0.3)
        starts.append(recording.bursts()[0][0] - said)
        stops.append(recording.bursts()[-1][1] - stopped)
    print_times("say() to first sound", starts)
    print_times("stop() to silence", stops)


def processor_share(voice: Voice, seconds: float, meanwhile: Callable[[], object] = list) -> float:
    def used() -> float:
        fields = Path(f"/proc/{voice.process_id}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    for _ in range(round(seconds)):
        meanwhile()
        QCoreApplication.processEvents()
        time.sleep(1)
    return (used() - before) / seconds


def print_processor_shares() -> None:
    with SoundServer() as server, MonkeyPatch.context() as environment:
        server.route(environment)
        voice = Voice(NaturalVoices(NO_VOICES))
        voice.hold_awake(True)
        voice.start()
        run_until(lambda: voice.ready)
        # Each request to hold the output awake also keeps the device open.
        share = processor_share(voice, 20, lambda: voice.hold_awake(True))
        print(f"The device open, and silent: {share:.1%} of a core")
        voice.play_music(resource("music", "garden.flac"), 0.6)
        print(f"Music: {processor_share(voice, 20):.1%}")
        voice.play_music(None, 0)
        run_until(lambda: "oldmaid" not in server.stream_names())
        print(f"After the music, holding headphones awake: {processor_share(voice, 20):.1%}")
        voice.close()


def print_delays() -> None:
    with SoundServer() as server, MonkeyPatch.context() as environment:
        server.route(environment)
        voice = Voice(NaturalVoices(NO_VOICES))
        voice.hold_awake(True)  # As the game does while it is played.
        voice.start()
        run_until(lambda: voice.ready)
        time.sleep(WAKING_SECONDS)
        time_start_and_stop(server, voice)
        voice.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--music", action="store_true", help="measure the processor time instead")
    options = parser.parse_args()
    _application = QCoreApplication()
    if options.music:
        print_processor_shares()
        return
    print_delays()


if __name__ == "__main__":
    main()
