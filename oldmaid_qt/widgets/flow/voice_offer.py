"""Offers a grown-up a natural voice, once for each language that only espeak speaks."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, Signal

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import in_language, joined, plain
from oldmaid_qt.narration import voice_words
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.speech import piper_builds, piper_folder
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.protocol import piper_library
from oldmaid_qt.storage.settings import Preferences

# Those in which a recognizer misses over a quarter of espeak's words, or a fifth of its characters.
HARD_WITH_ESPEAK = frozenset({"ar", "es", "fr", "hi", "ja", "ko", "pt_BR", "ru", "tr", "zh_CN"})


class VoiceOffer(QObject):
    changed = Signal()

    def __init__(
        self, preferences: Preferences, voice: Voice, output: DeviceOutput, board: NoticeBoard
    ) -> None:
        super().__init__()
        self._preferences, self._voice, self._output, self._board = (
            preferences,
            voice,
            output,
            board,
        )
        assert voice.voices.piper_folder is not None
        self._folder = voice.voices.piper_folder
        self._seen: set[str] = set()  # It stays on show for the rest of the run.
        self._at_the_table: list[str] = []
        output.watch_route(self.changed.emit)
        output.spoke.connect(self._warn)
        output.spoke.connect(self._tell_of_lost_piper, Qt.ConnectionType.SingleShotConnection)

    @property
    def languages(self) -> list[str]:
        """The game's, and then those of the people who play here."""
        household = [person.language for person in self._preferences.people.now.people]
        codes = (self._preferences.device.language, *self._at_the_table, *household)
        return [code for code in dict.fromkeys(codes) if code in catalogs.available()]

    def look(self) -> bool:
        """Whether the start screen is to show it."""
        device = self._preferences.device
        is_due = (
            device.language in self._seen or device.language not in device.voice_offered.split()
        )
        is_heard = self._output.route is Route.GAME and not device.child_lock
        is_wanted = is_due and is_heard and self._has_only_espeak(device.language)
        if is_shown := is_wanted and piper_folder.can_be_had(self._folder):
            self._seen.add(device.language)
        return is_shown

    def table_made(self, languages: list[str]) -> None:
        """Whoever deals has passed the offer by."""
        self._at_the_table = languages
        self._note("voice_offered", self._seen)

    def _warn(self, code: str) -> None:
        is_new = code not in self._preferences.device.voice_warned.split()
        if code in HARD_WITH_ESPEAK and is_new and self._has_only_espeak(code):
            self._note("voice_warned", {code})
            name = in_language(code, plain(catalogs.native_name(code)))
            if piper_folder.can_be_had(self._folder):
                self._board.post((VoiceOffer, code), notices.hard_to_understand(name))
            else:
                self._board.post((VoiceOffer, code), voice_words.hard_to_understand(name))

    def _tell_of_lost_piper(self) -> None:
        """Once for each Python, or a family would wonder where their voice has gone."""
        library = piper_library(self._folder).name
        is_new = library not in self._preferences.device.voice_warned.split()
        if is_new and piper_folder.has_voices_without_piper(self._folder):
            self._note("voice_warned", {library})
            if piper_builds.can_be_installed():
                news = joined([voice_words.PIPER_IS_GONE, voice_words.WHERE_TO_ADD])
            else:
                news = voice_words.no_build(piper_builds.newest_python())
            self._board.post(VoiceOffer, news)

    def _has_only_espeak(self, code: str) -> bool:
        return self._voice.voices.is_espeak(code, "") and not self._voice.voices.has_natural_voice(
            code
        )

    def _note(self, setting: str, codes: set[str]) -> None:
        if codes - (before := set(self._preferences.value(setting).split())):
            self._preferences.choose(**{setting: " ".join(sorted(before | codes))})
