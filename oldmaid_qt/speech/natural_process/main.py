"""Renders one sentence at a time into a folder, and answers each `render` once.

Loading holds Python's lock for seconds, and a damaged model can crash its library. Here neither
can hold up the window or the sound.
"""

import os
import queue
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NoReturn

from oldmaid_qt.speech.natural_process.job import Job, Model
from oldmaid_qt.speech.voice_process import protocol
from oldmaid_qt.system import helper_process

if TYPE_CHECKING:
    from onnxruntime import RunOptions


def main(voices: str, threads: str) -> NoReturn:
    helper_process.end_with_parent()
    helper_process.give_way_to_parent()
    requests, replies = helper_process.claim_pipes()
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read as the library loads.
    sys.path.append(str(protocol.piper_library(Path(voices))))
    from oldmaid_qt.speech.natural_process.workbench import Workbench

    workbench = Workbench(protocol.rendered_folder(Path(voices)), int(threads))
    jobs: queue.SimpleQueue[tuple[Job, RunOptions]] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(requests, jobs), daemon=True).start()
    while True:
        kind, facts = workbench.render(*jobs.get())
        replies.write(protocol.encode(kind, **facts))
        replies.flush()


def _read(requests: BinaryIO, jobs: "queue.SimpleQueue[tuple[Job, RunOptions]]") -> NoReturn:
    from onnxruntime import RunOptions

    run = RunOptions()
    for request in filter(None, map(protocol.decode, requests)):
        if request["kind"] == "drop":
            run.terminate = True
        else:
            model, *rest = request["job"]
            jobs.put((Job(Model(*model), *rest), run := RunOptions()))
    os._exit(0)
