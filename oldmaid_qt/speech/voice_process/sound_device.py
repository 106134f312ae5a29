"""Opens the sound device, and keeps wireless headphones from falling asleep."""

import contextlib
import threading
import time
from collections.abc import Generator, Iterator

import miniaudio  # type: ignore[import-untyped]

from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE, Samples, silence

Stream = Generator[Samples, int, None]  # It is sent the number of frames that are wanted.

WAKING_SECONDS = 0.8  # Headphones drop what they are sent while they wake.
ASLEEP_AFTER_SECONDS = 1.5  # With no stream at all.
HOLDING_PERIOD_MS = 250  # Long, so that holding costs next to no processor time.


_opening = threading.Lock()  # miniaudio cannot open or close two devices at the same moment.


@contextlib.contextmanager
def playing(name: str, stream: Stream, period_ms: int, periods: int) -> Iterator[None]:
    # Left to choose, miniaudio falls back to a null backend that plays to nowhere.
    real_backends = miniaudio.get_enabled_backends() - {
        miniaudio.Backend.NULL,
        miniaudio.Backend.CUSTOM,
    }
    with _opening:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=period_ms,
            callback_periods=periods,
            backends=sorted(real_backends, key=lambda backend: backend.value),  # Its own order.
            app_name=name,
        )
    try:
        next(stream)
        device.start(stream)
        yield
    finally:
        with _opening:
            device.close()


class Wakefulness:
    """Judges from every stream's pulls whether the output is awake, and can hold it so."""

    def __init__(self) -> None:
        self._first_pull = self._last_pull = float("-inf")
        self._held, self._let_go = threading.Event(), threading.Event()
        threading.Thread(target=self._play_silence, daemon=True).start()

    def hold(self, wanted: bool) -> None:
        (self._let_go if wanted else self._held).clear()
        (self._held if wanted else self._let_go).set()

    def note_pull(self) -> bool:
        """Whether what is played now would be heard."""
        now = time.monotonic()
        if now - self._last_pull > ASLEEP_AFTER_SECONDS:
            self._first_pull = now
        self._last_pull = now
        return now - self._first_pull >= WAKING_SECONDS

    def _play_silence(self) -> None:
        while self._held.wait():
            # Only beside the stream that speaks, or it could take a device that has room for one.
            if time.monotonic() - self._last_pull < HOLDING_PERIOD_MS / 1000:
                with contextlib.suppress(miniaudio.MiniaudioError):  # That stream reports faults.
                    self._hold_until_let_go_or_dead()
            self._let_go.wait(ASLEEP_AFTER_SECONDS)

    def _hold_until_let_go_or_dead(self) -> None:
        pulled = threading.Event()

        def stream() -> Stream:
            frame_count = yield silence(0)
            while True:
                self.note_pull()
                pulled.set()
                frame_count = yield silence(frame_count)

        with playing("oldmaid silence", stream(), HOLDING_PERIOD_MS, 2):
            while not self._let_go.wait(2 * ASLEEP_AFTER_SECONDS) and pulled.is_set():
                pulled.clear()
