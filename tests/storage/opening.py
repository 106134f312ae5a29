"""The game's stores on a real folder, with no window."""

import time
from pathlib import Path

from PySide6.QtTest import QTest

from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.stores import Stores

SAMPLES = Path(__file__).parent / "samples"


class Opened(Stores):
    def __init__(self, path, **flags):
        folder, self.troubles, self.refused = DataFolder(path), [], []
        folder.troubled.connect(lambda trouble, _: self.troubles.append(trouble))
        folder.refused.connect(lambda refusal: self.refused.append(refusal.trouble))
        super().__init__(folder, {}, flags)

    def keep_all(self):
        self.people.keep(self.people.now)
        self.saved.keep(self.saved.now)

    def settle(self):
        wait_until(lambda: self.folder.wait(1) or not self.folder.busy)


def wait_until(ready):
    deadline = time.monotonic() + 20
    while not ready():
        assert time.monotonic() < deadline, "it never happened"
        QTest.qWait(1)
