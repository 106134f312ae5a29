"""Tells a grown-up of natural voices, once for each language that espeak speaks badly."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import in_language, joined, plain
from oldmaid_qt.narration import voice_words
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.speech import piper_builds, piper_folder
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.protocol import piper_library
from oldmaid_qt.storage.settings import Preferences

# Those in which a recognizer misses over a quarter of espeak's words, or a fifth of its characters.
HARD_WITH_ESPEAK = frozenset({"ar", "es", "fr", "hi", "ja", "ko", "pt_BR", "ru", "tr", "zh_CN"})
_WITH_NO_NATURAL_VOICE = frozenset({"ja"})  # Piper's needs more packages to read its script.


class VoiceOffer(QObject):
    def __init__(
        self, preferences: Preferences, voice: Voice, output: DeviceOutput, board: NoticeBoard
    ) -> None:
        super().__init__()
        self._preferences, self._voice, self._board = preferences, voice, board
        assert voice.voices.piper_folder is not None
        self._folder = voice.voices.piper_folder
        self._at_the_table: list[str] = []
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

    def _warn(self, code: str) -> None:
        is_new = code not in self._preferences.device.voice_warned.split()
        if code in HARD_WITH_ESPEAK and is_new and self._has_only_espeak(code):
            self._note("voice_warned", {code})
            name = in_language(code, plain(catalogs.native_name(code)))
            if piper_folder.can_be_had(self._folder) and code not in _WITH_NO_NATURAL_VOICE:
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
