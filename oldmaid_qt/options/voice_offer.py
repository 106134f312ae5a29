"""When a grown-up is told of natural voices, and what follows a download."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, Signal

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Phrase, in_language, joined, plain
from oldmaid_qt.narration import voice_words
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.natural import builds, folder
from oldmaid_qt.speech.natural.catalog import Offer
from oldmaid_qt.speech.natural.failure import Failure
from oldmaid_qt.speech.natural.fetcher import Fetcher
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.voice_process.protocol import ENGINES, piper_library
from oldmaid_qt.storage.settings import Preferences

# Those in which a recognizer misses over a quarter of espeak's words, or a fifth of its characters.
HARD_WITH_ESPEAK = frozenset(
    {"ar", "es", "fr", "hi", "id", "ja", "ko", "nl", "pt_BR", "ru", "tr", "uk", "vi", "zh_CN"}
)
_FAILURES = {
    Failure.OFFLINE: voice_words.OFFLINE,
    Failure.DAMAGED: voice_words.DAMAGED,
    Failure.NO_ROOM: voice_words.NO_ROOM,
    Failure.NO_BUILD: voice_words.no_build(),
    Failure.NO_LIBRARY: voice_words.NO_LIBRARY,
}


class VoiceOffer(QObject):
    """The end of a download is a notice, unless a screen that `is_watching` tells of it."""

    ended = Signal(object, bool)  # The news, and whether it is good.

    def __init__(
        self,
        preferences: Preferences,
        voices: NaturalVoices,
        output: DeviceOutput,
        board: NoticeBoard,
    ) -> None:
        super().__init__()
        self.voices, self.fetcher, self.is_watching = voices, Fetcher(voices), False
        self._preferences, self._output, self._board = preferences, output, board
        self._at_the_table: list[str] = []
        self._wanted_for: list[str] = []
        self._waiting: list[tuple[Offer, str]] = []
        self.fetcher.finished.connect(self._use)
        self.fetcher.failed.connect(self._fail)
        output.spoke.connect(self._warn)
        output.spoke.connect(self._tell_of_lost_piper, Qt.ConnectionType.SingleShotConnection)

    @property
    def languages(self) -> list[str]:
        """The game's, and then those of the people who play here."""
        household = [person.language for person in self._preferences.people.now.present]
        codes = (self._preferences.device.language, *self._at_the_table, *household)
        return [code for code in dict.fromkeys(codes) if code in catalogs.available()]

    def table_made(self, languages: list[str]) -> None:
        self._at_the_table = languages

    def takes_turn_for(self, code: str) -> bool:
        """Whether to offer a voice now that this language has been picked. Once for each."""
        speaks = self._output.route is Route.GAME and not self._output.is_in_doubt
        is_wanted = speaks and not self.voices.speaking(code)
        is_due = is_wanted and self._can_get_one(code) and not self.has_one_coming(code)
        return is_due and self._is_first_time(f"offered-{code}")

    def has_one_coming(self, code: str) -> bool:
        coming = [self.fetcher.offer, *(each for each, _ in self._waiting)]
        return self.fetcher.is_busy and any(code in each.languages for each in coming if each)

    def fetch(self, offer: Offer, code: str) -> None:
        """After any that is under way. If it never arrives, it is offered again."""
        told = set(self._preferences.device.voice_warned.split()) - {f"offered-{code}"}
        self._preferences.choose(voice_warned=" ".join(sorted(told)))
        self._board.withdraw(Fetcher)
        if self.fetcher.is_busy:
            self._waiting.append((offer, code))
        else:
            self._wanted_for = [code]
            self.fetcher.fetch(offer)

    def cancel(self) -> None:
        self._waiting.clear()
        self.fetcher.cancel()

    def make_usable(self, voice_id: str = "") -> None:
        self._wanted_for = list(catalogs.available())
        self.fetcher.make_usable(voice_id)

    def _use(self, voice_id: str) -> None:
        """It becomes a setting only where the game would not choose it anyway."""
        chosen = dict(self._preferences.device.voices)
        for code in self._wanted_for:
            if any(voice.id == voice_id for voice in self.voices.speaking(code)):
                usual = self.voices.choose(code, "")
                chosen[code] = "" if usual and usual.id == voice_id else voice_id
        self._preferences.choose(voices={code: each for code, each in chosen.items() if each})
        if self._waiting:
            self.fetch(*self._waiting.pop(0))
        else:
            self._tell(voice_words.READY, is_good=True)

    def _fail(self, failure: Failure) -> None:
        self._waiting.clear()
        self._tell(_FAILURES[failure], is_good=False)

    def _tell(self, news: Phrase, *, is_good: bool) -> None:
        if not self.is_watching:
            self._board.post_again(
                Fetcher, news if is_good else joined([news, voice_words.WHERE_TO_ADD])
            )
        self.ended.emit(news, is_good)

    def _can_get_one(self, code: str) -> bool:
        return bool(self.voices.offers_for(code)) and folder.can_be_had(self.voices.folder)

    def _warn(self, code: str) -> None:
        if self.fetcher.is_busy:
            return
        if self.voices.is_too_slow(code):
            if self._can_get_one(code) and self._is_first_time(f"slow-{code}"):
                news = joined([voice_words.TOO_SLOW, voice_words.WHERE_TO_ADD])
                self._board.post((VoiceOffer, code), news)
        elif self._is_hard_to_understand(code) and self._is_first_time(code):
            name = in_language(code, plain(catalogs.native_name(code)))
            words = notices if self._can_get_one(code) else voice_words
            self._board.post((VoiceOffer, code), words.hard_to_understand(name))

    def _is_hard_to_understand(self, code: str) -> bool:
        was_offered = f"offered-{code}" in self._preferences.device.voice_warned.split()
        has_only_espeak = "espeak" in ENGINES and not self.voices.speaking(code)
        return code in HARD_WITH_ESPEAK and has_only_espeak and not was_offered

    def _tell_of_lost_piper(self) -> None:
        """Once for each Python, or a family would wonder where their voice has gone."""
        is_lost = folder.has_voices_without_piper(self.voices.folder)
        if is_lost and self._is_first_time(piper_library(self.voices.folder).name):
            if builds.can_be_installed():
                news = joined([voice_words.PIPER_IS_GONE, voice_words.WHERE_TO_ADD])
            else:
                news = voice_words.no_build(builds.newest_python())
            self._board.post(VoiceOffer, news)

    def _is_first_time(self, subject: str) -> bool:
        before = set(self._preferences.device.voice_warned.split())
        if subject not in before:
            self._preferences.choose(voice_warned=" ".join(sorted({*before, subject})))
        return subject not in before
