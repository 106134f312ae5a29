"""Start an app on a private desktop, take steps, and print what Orca says after each.

    python -m tests.desktop.desk "oldmaid --deal 7" key:Right,Right tree shot:table.png

Steps:
    key:K[,K...]  down:K  up:K  type:TEXT  layout:NAME
    move:X,Y  click:X,Y  double:X,Y  press:NAME (click the node of that name)
    act:NAME[=ACTION]  resize:WIDTH,HEIGHT  orca:on|off  wait:SECONDS
    tree  json  find:NAME  shot:FILE.png

The app inherits only PATH; start the command with "env NAME=value" to pass more.
"""

import argparse
import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

from . import Desk, DeskError, outline


def verbs_for(desk):
    def pair(value):
        first, second = map(int, value.split(","))
        return first, second

    def orca(value):
        if value not in ("on", "off"):
            raise ValueError("orca takes on or off")
        return desk.start_orca() if value == "on" else desk.stop_orca()

    return {
        "key": lambda value: desk.key(*value.split(",")),
        "down": desk.key_down,
        "up": desk.key_up,
        "type": desk.type,
        "layout": desk.set_layout,
        "move": lambda value: desk.move(*pair(value)),
        "click": lambda value: desk.click(*pair(value)),
        "double": lambda value: desk.double_click(*pair(value)),
        "press": lambda value: desk.click(*desk.find(value)["centre"]),
        "act": lambda value: desk.act(*value.split("=", 1)),
        "resize": lambda value: print(*desk.resize(*pair(value))),
        "orca": orca,
        "wait": lambda value: time.sleep(float(value)),
        "tree": lambda _: print(outline(desk.tree()), end=""),
        "json": lambda _: print(json.dumps(desk.tree(), ensure_ascii=False)),
        "find": lambda value: print(*desk.find(value)["centre"]),
        "shot": desk.screenshot,
    }


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.desktop.desk",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("--no-orca", action="store_true", help="start without a screen reader")
    parser.add_argument("--size", default="1280x800", help="the screen's size")
    parser.add_argument("--layout", help="the keyboard layout, such as fr")
    parser.add_argument("--record", metavar="FILE.wav", help="record everything that is played")
    parser.add_argument("command", help="the app's command line, as one argument")
    parser.add_argument("steps", nargs="*", help="what to do, in order")
    args = parser.parse_args()
    desk = Desk(orca=not args.no_orca, size=args.size, layout=args.layout)
    verbs = verbs_for(desk)
    if unknown := [step for step in args.steps if step.partition(":")[0] not in verbs]:
        parser.error(f"unknown step: {unknown[0]}")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # Still clean up.
    try:
        with desk:
            if args.record:
                desk.record(args.record)
            command = shlex.split(args.command)
            app = desk.launch(command, cwd=Path.cwd())
            for step in ["launch", *args.steps]:
                print(f"{desk.now():7.2f}> {step}", flush=True)
                verb, _, value = step.partition(":")
                if verb in verbs:
                    verbs[verb](value)
                for utterance in desk.heard():
                    print(utterance, flush=True)
                if app.poll():
                    raise DeskError(f"status {app.returncode}\n{desk.log(Path(command[0]).name)}")
    except (DeskError, OSError, ValueError, subprocess.TimeoutExpired) as error:
        print(f"desk: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
