"""Measure the game on a private Linux desktop. docs/performance.md has the figures and methods.

python scripts/benchmark.py [NAME...]

The names are launch, peer, keys, frozen, frames, idle, stage, games and changes.
"""

import math
import os
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from oldmaid_qt.widgets.flow.activity import IDLE_AFTER_MS  # noqa: E402
from tests.desktop.desk import Desk  # noqa: E402
from tests.speech.sound_server import Recording, wait_for  # noqa: E402

PROBE = [sys.executable, str(ROOT / "scripts" / "benchmark_probe.py")]
TABLE = ["--deal", "4711", "--pace", "instant"]
STAGE = ["--deal", "12", "--person", "Mia::little", "--players", "3"]
LAUNCHES, PEER_LAUNCHES = 45, 9
GCOMPRIS = ["/usr/games/gcompris-qt", "--window", "--software-renderer"]


def probe(desk: Desk, *arguments: str) -> list[float]:
    """Run a measurement inside the game's own process. It is told when it was started."""
    started = str(time.monotonic())
    command = [*PROBE, started, *arguments]
    return list(map(float, subprocess.check_output(command, env=desk.env, cwd=desk.home).split()))


def launch(desk: Desk) -> None:
    runs = [(probe(desk, "button"), probe(desk, "launch", *TABLE)) for _ in range(LAUNCHES)]
    button, game = (
        [statistics.median(part) for part in zip(*side, strict=True)]
        for side in zip(*runs, strict=True)
    )
    print(f"Launch: {game[0]:.0f} ms against {button[0]:.0f} ms, {game[0] / button[0]:.2f}x")
    print(f"Memory: {game[1]:.0f} MB against {button[1]:.0f} MB, {game[1] / button[1]:.2f}x")


def peer(desk: Desk) -> None:
    """Debian's gcompris-qt must be installed."""

    def seconds_to_a_window(command: list[str]) -> float:
        started = time.monotonic()
        program = desk.launch(command)
        taken = time.monotonic() - started
        desk.stop(program)
        desk.wait_for("its window to go", lambda: not desk.active_window())
        return taken

    commands = [sys.executable, "-m", "oldmaid_qt"], GCOMPRIS
    runs = [list(map(seconds_to_a_window, commands)) for _ in range(PEER_LAUNCHES)]
    ours, theirs = map(statistics.median, zip(*runs, strict=True))
    print(f"To a window: {ours:.2f} s against GCompris's {theirs:.2f} s, {theirs / ours:.1f}x")


def keys(desk: Desk) -> None:
    game = desk.launch([sys.executable, "-m", "oldmaid_qt", *TABLE])
    time.sleep(2)
    desk.key("Escape")
    time.sleep(1)
    starts, stops = [], []
    with Recording(desk.env, "desk.monitor") as recording:

        def press(key: str) -> float:
            """The time of the press is taken before xdotool starts, so the figures err long."""
            pressed = recording.seconds
            desk.run("xdotool", "key", "--delay", 0, key)
            return pressed

        for key in "htedi" * 3:
            asked = press(key)
            wait_for(lambda asked=asked: recording.seconds > asked + 0.55, "sound")
            hushed = press("Escape")
            recording.run_on(0.6)
            start, end = recording.bursts(gap=0.3)[-1]
            starts.append(start - asked)
            stops.append(max(0, end - hushed))
    desk.stop(game)
    for name, times in (("Key to first sound", starts), ("Esc to silence", stops)):
        print(
            f"{name}: median {statistics.median(times) * 1000:.0f} ms, "
            f"worst {max(times) * 1000:.0f} ms"
        )


def frozen(desk: Desk) -> None:
    game = desk.launch([sys.executable, "-m", "oldmaid_qt", *TABLE])
    time.sleep(2)
    waits = []
    for _ in range(5):
        desk.key("Escape")
        time.sleep(1)
        (voice,) = _children(game.pid)
        os.kill(voice, signal.SIGSTOP)
        with Recording(desk.env, "desk.monitor") as recording:
            first = recording.seconds
            for _ in range(10):
                desk.key("r")
                time.sleep(3)
                if bursts := recording.bursts(gap=0.3):
                    break
        waits.append(bursts[0][0] - first if bursts else math.inf)
    desk.stop(game)
    print(f"Speech after a freeze: median {statistics.median(waits):.1f} s, worst {max(waits):.1f}")


def frames(desk: Desk) -> None:
    for name, flags in (("eight players", ["--deal", "4711", "--players", "8"]), ("stage", STAGE)):
        times = sorted(probe(desk, "frames", *flags, "--speech", "off"))
        print(
            f"Frames, {name}: {len(times)}, median {statistics.median(times):.1f} ms, "
            f"95% under {times[len(times) * 95 // 100]:.1f} ms"
        )


def _children(process: int) -> list[int]:
    return list(map(int, Path(f"/proc/{process}/task/{process}/children").read_text().split()))


def _processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    own = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(_processor_seconds, _children(process)))


def idle(desk: Desk) -> None:
    game = desk.launch([sys.executable, "-m", "oldmaid_qt", *TABLE])
    time.sleep(2)
    desk.key("Right")
    time.sleep(2)
    for name, pause in (("Waiting", 0), ("Left alone", IDLE_AFTER_MS / 1000 - 85)):
        time.sleep(pause)
        before = _processor_seconds(game.pid)
        time.sleep(90)
        print(f"{name}: {(_processor_seconds(game.pid) - before) / 90:.2%} of one core")
    desk.stop(game)


def stage(desk: Desk) -> None:
    """Untouched, with the music on, while the game helps the child through and after that."""
    game = desk.launch([sys.executable, "-m", "oldmaid_qt", *STAGE])
    time.sleep(3)
    desk.key("F11")
    time.sleep(3)
    for name, pause in (("Stage, helping", 0), ("Stage, paused", 0), ("Stage, settled", 20)):
        if "paused" in name:
            desk.key("Escape")
        time.sleep(pause)
        before = _processor_seconds(game.pid)
        time.sleep(30)
        print(f"{name}: {(_processor_seconds(game.pid) - before) / 30:.2%} of one core")
    desk.stop(game)


def games(desk: Desk) -> None:
    early, late = probe(desk, "games", *TABLE, "--speech", "off")
    print(
        f"Memory: {early:.0f} MB after 100 games, "
        f"{late:.0f} MB after 1,000, {late / early - 1:+.1%}"
    )


def changes(desk: Desk) -> None:
    photos = desk.home / "photos"
    photos.mkdir()
    desk.run(sys.executable, ROOT / "scripts" / "benchmark_deck.py", "make", photos)
    desk.env["HF_ENDPOINT"] = "file:///nowhere"  # With --listen, no press reaches a network.
    flags = [*TABLE, "--speech", "off", "--deck", str(photos), "--listen", "127.0.0.1:0"]
    for name, measure in (("Changes", "changes"), ("Changes and random input", "input")):
        sizes = probe(desk, measure, *flags)
        quarters = (sizes[start : start + 500] for start in range(0, len(sizes), 500))
        medians = ", ".join(f"{statistics.median(quarter):.0f}" for quarter in quarters)
        print(
            f"{name}: {sizes[-1]:.0f} MB after {len(sizes):,}, and {max(sizes):.0f} at the most. "
            f"Each 500 had a median of {medians}"
        )


if __name__ == "__main__":
    every = (launch, peer, keys, frozen, frames, idle, stage, games, changes)
    measures = {measure.__name__: measure for measure in every}
    with Desk(orca=False, size="1920x1080") as private:
        private.env["PYTHONPATH"] = str(ROOT)
        for wanted in sys.argv[1:] or measures:
            measures[wanted](private)
