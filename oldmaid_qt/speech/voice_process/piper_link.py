"""Has Piper's process render a sentence, without ever waiting for it."""

import contextlib
import subprocess
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from oldmaid_qt.speech.voice_process import protocol
from oldmaid_qt.speech.voice_process.samples import Samples, decode, silence
from oldmaid_qt.system import helper_process

LOAD_SECONDS = 30
RENDER_SECONDS = 10  # And a little for each character.
SECONDS_A_CHARACTER = 0.1
ATTEMPTS = 2  # A process that was killed or frozen deserves another try.


class PiperLink:
    """Keeps one process, for the model that was last asked for."""

    def __init__(self) -> None:
        # One lasting thread: on Linux, a process ends with the thread that started it.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._worker: subprocess.Popen[bytes] | None = None
        self._model: protocol.Model | None = None
        self._broken: set[protocol.Model] = set()

    def begin(self, text: str, model: protocol.Model, rate: int) -> Future[Samples]:
        """The sound to come, which is empty if the voice does not work."""
        return self._thread.submit(self._render, text, model, rate)

    def _render(self, text: str, model: protocol.Model, rate: int) -> Samples:
        if model not in self._broken:
            for _ in range(ATTEMPTS):
                with contextlib.suppress(OSError):
                    return decode(self._ask(text, model, rate))
                self._end_worker()
            self._broken.add(model)
        return silence(0)

    def _ask(self, text: str, model: protocol.Model, rate: int) -> bytes:
        seconds = RENDER_SECONDS + SECONDS_A_CHARACTER * len(text)
        if self._worker is None or model != self._model:
            self._end_worker()
            self._worker, self._model = _start_worker(Path(model.path)), model
            seconds += LOAD_SECONDS
        worker = self._worker
        assert worker.stdin and worker.stdout
        deadline = threading.Timer(seconds, worker.kill)
        deadline.start()
        try:
            worker.stdin.write(protocol.encode("render", text=text, rate=rate))
            worker.stdin.flush()
            for reply in filter(None, map(protocol.decode, worker.stdout)):
                if len(file := worker.stdout.read(reply["size"])) == reply["size"]:
                    return file
            raise ChildProcessError
        finally:
            deadline.cancel()

    def _end_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            with contextlib.suppress(OSError), worker:
                worker.kill()


def _start_worker(model: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        helper_process.command("speech.voice_process.piper_worker", "--piper-process", model),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
