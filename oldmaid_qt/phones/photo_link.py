"""A short-lived link by which a phone sends photos. Nothing listens once it has ended."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from oldmaid_qt.language.phrases import Language
from oldmaid_qt.phones import limits, network
from oldmaid_qt.phones.network import Place
from oldmaid_qt.phones.photo_server import PhotoServer, Take
from oldmaid_qt.system.clock import Clock


class PhotoLink:
    """`place` is None while there is no link. Of `wanted`, only the address is used."""

    def __init__(
        self,
        wanted: Place | None,
        language: Language,
        clock: Clock,
        take: Take,
        ran_out: Callable[[], None],
    ) -> None:
        self.wanted, self._language, self._take, self._ran_out = wanted, language, take, ran_out
        self.place: Place | None = None
        self.code, self.has_run_out, self.has_other_addresses = "", False, False
        self._server: PhotoServer | None = None
        self._timer, self._first = clock.timer(self._run_out), 0
        self.open()

    @property
    def address(self) -> str:
        return f"http://{self.place}/{self.code}"

    def open(self, *, at_another_address: bool = False) -> None:
        self.close()
        addresses, self.has_run_out = network.addresses_for(self.wanted), False
        self.has_other_addresses = len(addresses) > 1
        self._first = (self._first + at_another_address) % max(1, len(addresses))
        for address in [*addresses[self._first :], *addresses[: self._first]]:
            with suppress(OSError):
                listener = network.listen_at(address, 0)
                self.place = Place(address, listener.getsockname()[1])
                self._server = PhotoServer(self._language, self._take, self._run_out)
                self._server.serve_at(listener)
                self.code = self._server.code
                self._timer.start(limits.PHOTO_LINK_MINUTES * 60_000)
                return

    def close(self) -> None:
        server, self._server, self.place = self._server, None, None
        if server:
            self._timer.stop()
            server.stop()

    def _run_out(self) -> None:
        self.close()
        self.has_run_out = True
        self._ran_out()
