"""Getting a Piper voice from a file, or by a download: the game's only use of the network."""

import contextlib
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt.speech.piper_folder import (
    NotAVoiceError,
    StagedVoice,
    add_file,
    is_installed,
    settings_of,
)
from oldmaid_qt.speech.voice_process.protocol import language_tag

__all__ = ["DEFAULT", "Download", "NotAVoiceError", "Offer", "add_file", "is_installed", "offers"]

DEFAULT = "https://huggingface.co/rhasspy/piper-voices/resolve/main"
TIMEOUT_SECONDS = 30  # For the connection, and for each read.
BLOCK_BYTES = 1 << 16
POLL_MS = 50


class Pin(NamedTuple):
    """Exactly what a file must be."""

    size: int
    sha256: str


@dataclass(frozen=True)
class Offer:
    name: str  # Such as "en_US-ljspeech-medium".
    language: str  # Such as "en_US".
    megabytes: int
    license: str
    model: Pin = field(default=Pin(0, ""), repr=False)
    settings: Pin = field(default=Pin(0, ""), repr=False)

    @property
    def path(self) -> str:
        """Where the model is in rhasspy/piper-voices."""
        family = self.language.partition("_")[0]
        return "/".join([family, *self.name.split("-"), f"{self.name}.onnx"])


# Each size and checksum is from the files themselves, and each license from the voice's MODEL_CARD.
_OFFERS = (
    Offer(
        "en_US-ljspeech-medium",
        "en_US",
        64,
        "public domain",
        Pin(63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        Pin(4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
)


def offers(language: str) -> list[Offer]:
    """The voices that can be downloaded for a language such as "en" or "pt_BR", best first."""
    family = language_tag(language).partition("-")[0]
    return [offer for offer in _OFFERS if offer.language.partition("_")[0] == family]


class Download(QObject):
    """Each `start()` ends in one `finished` or `failed`, unless it is cancelled or deleted."""

    progress = Signal(int)  # Percent.
    finished = Signal(str)  # The voice's id.
    failed = Signal()

    def __init__(self, offer: Offer, folder: Path, base_url: str = DEFAULT) -> None:
        super().__init__()
        self._offer, self._folder, self._base_url = offer, folder, base_url
        self._transfer: _Transfer | None = None
        self._percent = -1
        # Polled, so that the thread never touches a Qt object that may have been deleted.
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._look)

    def start(self) -> None:
        if self._transfer is None:
            self._transfer = transfer = _Transfer(self._offer, self._folder, self._base_url)
            self._percent = -1
            self.destroyed.connect(lambda: transfer.close())
            transfer.start()
            self._poll.start()

    def cancel(self) -> None:
        """Stop at once. No signal follows."""
        self._poll.stop()
        if self._transfer is not None:
            self._transfer.close()
            self._transfer = None

    def _look(self) -> None:
        if (transfer := self._transfer) is None:
            return
        ended = not transfer.is_alive()
        if transfer.percent > self._percent:
            self._percent = transfer.percent
            self.progress.emit(self._percent)
        if ended and transfer is self._transfer:  # A slot may have cancelled it.
            voice_id = transfer.move_in()
            self.cancel()
            if voice_id is None:
                self.failed.emit()
            else:
                self.finished.emit(voice_id)


class _Transfer(threading.Thread):
    """Fetches into memory, so that even a game that is killed meanwhile leaves no part behind."""

    def __init__(self, offer: Offer, folder: Path, base_url: str) -> None:
        super().__init__(daemon=True)
        self._offer, self._folder = offer, folder
        self._url = f"{base_url.rstrip('/')}/{offer.path}"
        self._received = 0
        self._closed = False
        self._lock = threading.Lock()
        self._staged: StagedVoice | None = None

    @property
    def percent(self) -> int:
        return 100 * self._received // max(1, self._offer.model.size + self._offer.settings.size)

    def run(self) -> None:
        from http.client import HTTPException

        with contextlib.suppress(OSError, ValueError, ImportError, HTTPException):
            settings = self._fetch(f"{self._url}.json", self._offer.settings)
            self._write(self._fetch(self._url, self._offer.model), settings)

    def move_in(self) -> str | None:
        """The voice's id, or None if it did not arrive whole."""
        try:
            return self._staged.move_in() if self._staged else None
        except (OSError, NotAVoiceError):
            return None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._staged is not None:
                self._staged.close()

    def _fetch(self, url: str, pin: Pin) -> bytearray:
        import hashlib
        import ssl
        from urllib.request import urlopen

        import truststore

        # The system's certificates. On macOS, Python comes with none of its own.
        trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        content = bytearray()
        with urlopen(url, timeout=TIMEOUT_SECONDS, context=trust) as response:
            while block := response.read1(min(BLOCK_BYTES, pin.size - len(content))):
                if self._closed:
                    raise InterruptedError
                content += block
                self._received += len(block)
        if hashlib.sha256(content).hexdigest() != pin.sha256:
            raise ValueError(f"{url} is not the file that was pinned")
        return content

    def _write(self, model: bytearray, settings: bytearray) -> None:
        staged = StagedVoice(self._folder, f"{self._offer.name}.onnx")
        try:
            staged.model.write_bytes(model)
            settings_of(staged.model).write_bytes(settings)
            with self._lock:
                if not self._closed:
                    self._staged = staged
        finally:
            if self._staged is None:
                staged.close()
