"""Takes photos from a phone that has its link. It serves one link, and then is stopped."""

from __future__ import annotations

import asyncio
import re
import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from urllib.parse import unquote

from aiohttp import web

from oldmaid_qt.decks.draft import Found
from oldmaid_qt.decks.gathering import found_in
from oldmaid_qt.decks.making.errors import Limit, Unit, too_large
from oldmaid_qt.decks.own import MOST_PICTURES
from oldmaid_qt.decks.troubles import limit_words
from oldmaid_qt.language.phrases import Language, Phrase, fill, plain, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.phones import files, limits
from oldmaid_qt.phones.home_server import HomeServer
from oldmaid_qt.phones.limits import Refusal, refusals_in

_DIGITS, _LONGEST_NAME = 8, 120
#: On a phone, and on the computer. {limit} is like "40 MB". {number} is 40.
_LIMITS = translate("Photos", "Up to {number} photos in a deck, and {limit} for each.")
LIMITS = fill(
    _LIMITS, number=MOST_PICTURES, limit=limit_words(Limit(limits.PHOTO_BYTES, Unit.BYTES))
)
#: On a phone.
_GONE = translate("Photos", "This link no longer works. Scan the code on the computer again.")
_PAGE_WORDS: dict[str, Phrase] = {
    #: The heading of the page on a phone.
    "title": translate("Photos", "Photos for your deck"),
    #: A button on a phone, which opens its photos or its camera.
    "choose": translate("Photos", "Choose Photos"),
    #: On a phone, while photos are on their way.
    "sending": translate("Photos", "Sending…"),
    #: On a phone, once its photos have arrived.
    "finished": translate("Photos", "Finished. Choose more, or go on at the computer."),
    #: On a phone, beside a photo that has arrived.
    "added": translate("Photos", "Added"),
    #: On a phone, beside a photo that did not reach the computer.
    "unsent": translate("Photos", "Not sent"),
    "gone": _GONE,
    "limits": LIMITS,
    "most_bytes": plain(str(limits.PHOTO_BYTES)),
}

# Takes a photo on the interface thread, and whether the phone has more to send. It gives the reason
# if the photo was not added to the deck.
Take = Callable[[Found, bool], Phrase]


class PhotoServer(HomeServer):
    """`spent` is called once the link has had too many photos, or too many wrong guesses."""

    def __init__(self, language: Language, take: Take, spent: Callable[[], None]) -> None:
        super().__init__(refusals_in(language))
        self.code = f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"
        self._language, self._take, self._spent = language, take, spent
        self._page = files.page_of("photos.html", language, **_PAGE_WORDS)
        self._guesses_left, self._photos_left = limits.WRONG_CODES, limits.PHOTOS
        self._one_at_a_time = asyncio.Lock()

    # The rest runs on the server's thread.

    async def _answer(
        self, request: web.BaseRequest, transport: asyncio.Transport
    ) -> web.StreamResponse:
        if not (code := re.fullmatch(r"/([0-9]+)/?", request.path)):
            return self._give(request, files.find(request.path))
        if not self._opens(code[1]):
            return self._reply(403, _GONE)
        if request.method == "GET":
            return self._give(request, self._page)
        is_ours = self._is_from_own_page(request) and "X-Name" in request.headers
        if request.method != "POST" or not is_ours or request.content_length is None:
            return self._refuse(400, Refusal.NOT_UNDERSTOOD)
        self._photos_left -= 1
        try:
            found = await self._receive(request, transport)
        except (TimeoutError, ConnectionError):
            return self._refuse(408, Refusal.NOT_UNDERSTOOD)
        taken: Future[Phrase] = Future()
        taken.set_running_or_notify_cancel()  # The photo is kept even if the phone has gone.
        self._post(lambda: taken.set_result(self._take(found, "X-More" in request.headers)))
        return self._reply(200, await asyncio.wrap_future(taken))

    def _opens(self, code: str) -> bool:
        is_right = secrets.compare_digest(code, self.code)
        self._guesses_left -= not is_right
        if is_spent := self._guesses_left <= 0 or self._photos_left <= 0:
            self._post(self._spent)
        return is_right and not is_spent

    async def _receive(self, request: web.BaseRequest, transport: asyncio.Transport) -> Found:
        """Only one is ever in memory."""
        name = tidy_name(unquote(request.headers["X-Name"]), _LONGEST_NAME)
        size = request.content_length or 0
        if size > limits.PHOTO_BYTES or "X-Too-Large" in request.headers:
            return Found(name, too_large(limits.PHOTO_BYTES, Unit.BYTES))
        self._doorkeeper.may_stay(transport)
        async with asyncio.timeout(limits.PHOTO_SECONDS), self._one_at_a_time:
            try:
                content = await request.content.readexactly(size) if size else b""
            except EOFError as error:
                raise ConnectionError from error
            read = partial(found_in, name, lambda _: content, is_foreign=True)
            return await _on_a_thread(read)

    def _reply(self, status: int, words: Phrase) -> web.Response:
        response = web.Response(status=status, text=words(self._language).shown)
        response.force_close()
        return response


async def _on_a_thread(read: Callable[[], Found]) -> Found:
    """Not asyncio's own, which it would wait for when the server is stopped."""
    thread = ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(thread.submit(read))
    finally:
        thread.shutdown(wait=False)
