"""The one process that renders natural voices for every listener, and the order of its work."""

from __future__ import annotations

import contextlib
import os
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt.speech.child_process import ChildProcess
from oldmaid_qt.speech.natural_process.job import Job, Model
from oldmaid_qt.speech.voice_process.protocol import decode, encode, rendered_folder
from oldmaid_qt.system.deadline import Deadline

JOB_DEADLINE_MS = 60_000  # With the time to load a voice.
ATTEMPTS = 2  # A process that was killed or frozen deserves another try.
MOST_THREADS = 6
_MOST_MISSED = 40


def in_turn(lists: Iterable[Sequence[Job]]) -> list[Job]:
    return [job for job in chain(*zip_longest(*lists)) if job]


class Renderer(QObject):
    """What is needed goes first, then what is foreseen, and last what was needed too soon.

    Listeners take turns. A job gives way to a more urgent one.
    """

    settled = Signal()  # A job has been rendered, or never will be.
    measured = Signal(object, float, float)  # A Model, and the seconds of work and of speech.
    broke = Signal()
    forgot = Signal()

    def __init__(self, parent: QObject, voices: Path, cores: int) -> None:
        super().__init__(parent)
        self.broken: set[Model] = set()
        self._voices, self._threads = voices, min(cores, MOST_THREADS)
        self._needed: WeakKeyDictionary[object, Sequence[Job]] = WeakKeyDictionary()
        self._foreseen: WeakKeyDictionary[object, Sequence[Job]] = WeakKeyDictionary()
        self._missed: deque[Job] = deque(maxlen=_MOST_MISSED)
        self._unspeakable: set[Job] = set()
        self._loaded: set[tuple[Model, str]] = set()
        self._crashes: Counter[Model] = Counter()
        self._job: Job | None = None
        self._begun_at = 0.0
        self._has_spawned = False
        self._deadline = Deadline(self, self._on_process_lost)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._work)

    @cached_property
    def _process(self) -> ChildProcess:
        module = "natural_process.main"
        process = ChildProcess(self, module, "--natural-process", self._voices, self._threads)
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._on_process_lost)
        process.finished.connect(self._on_process_lost)
        return process

    @property
    def process_id(self) -> int:
        return self._process.processId() if self._has_spawned else 0

    def file_of(self, job: Job) -> Path:
        return rendered_folder(self._voices) / job.file_name

    def has(self, job: Job) -> bool:
        return os.path.exists(self.file_of(job))  # noqa: PTH110 (Path.exists can raise.)

    def can_render(self, job: Job) -> bool:
        return job.model not in self.broken and job not in self._unspeakable

    def is_loaded_for(self, job: Job) -> bool:
        return (job.model, job.language) in self._loaded

    def seconds_spent_on(self, job: Job) -> float:
        return time.monotonic() - self._begun_at if job == self._job else 0

    def need(self, listener: object, jobs: Sequence[Job], missed: Iterable[Job] = ()) -> None:
        """In place of what this listener needed before. What it `missed` is for the next time."""
        self._missed.extend(missed)
        self._missed.extend(job for job in self._needed.get(listener, ()) if not self.has(job))
        self._needed[listener] = jobs
        for job in jobs:
            with contextlib.suppress(OSError):
                os.utime(self.file_of(job))  # So that it is the last to be cleared away.
        self._work()

    def foresee(self, listener: object, jobs: Sequence[Job]) -> None:
        self._foreseen[listener] = jobs
        self._soon.start()

    def forget_all(self) -> None:
        """Delete every rendered sentence, since any may have a name that was deleted."""
        self._foreseen.clear()
        self._missed.clear()
        if self._job:
            self._process.write(encode("drop"))
        for file in rendered_folder(self._voices).glob("*.wav"):
            with contextlib.suppress(OSError):
                file.unlink()
        self._soon.start()  # What is being said just now is needed again.
        self.forgot.emit()

    def close(self) -> None:
        for wishes in (self._needed, self._foreseen, self._missed):
            wishes.clear()
        self._end_process()

    def _in_order(self) -> Iterator[Sequence[Job]]:
        for wishes in (self._needed, self._foreseen):
            yield in_turn(wishes.values())
        yield list(reversed(self._missed))

    def _work(self) -> None:
        """A sentence that is there already still has its voice loaded, for the next."""
        for jobs in self._in_order():
            undone = (job for job in jobs if not (self.is_loaded_for(job) and self.has(job)))
            if job := next(filter(self.can_render, undone), None):
                if self._job is None:
                    self._begin(job)
                elif self._job not in jobs:
                    self._process.write(encode("drop"))
                return

    def _begin(self, job: Job) -> None:
        self._job, self._begun_at, self._has_spawned = job, time.monotonic(), True
        self._deadline.start(JOB_DEADLINE_MS)
        if not self._process.is_running:
            self._process.start()
        if self._job is job:
            self._process.write(encode("render", job=job))

    def _read(self) -> None:
        while self._process.canReadLine():
            if (reply := decode(bytes(self._process.readLine().data()))) and (job := self._job):
                self._job = None
                self._deadline.stop()
                self._loaded.add((job.model, job.language))
                if reply["kind"] == "unspeakable":
                    self._unspeakable.add(job)
                if "work" in reply:
                    self._crashes[job.model] = 0
                    self.measured.emit(job.model, reply["work"], reply["speech"])
                self._work()
                self.settled.emit()

    def _on_process_lost(self) -> None:
        job = self._job
        self._end_process()
        if job:
            self._crashes[job.model] += 1
            if self._crashes[job.model] >= ATTEMPTS:
                self.broken.add(job.model)
                self.broke.emit()
                self.settled.emit()
            self._soon.start()

    def _end_process(self) -> None:
        self._job = None
        self._loaded.clear()
        self._deadline.stop()
        self._soon.stop()
        if self._has_spawned:
            self._process.end()
