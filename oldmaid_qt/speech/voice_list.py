"""The voices that there are: the system's, and the natural ones."""

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice_process.protocol import Message, VoiceInfo, speakers_of


class VoiceList(QObject):
    """The system's voices are missing until the voice's child has listed them."""

    changed = Signal()

    def __init__(self, parent: QObject, natural: NaturalVoices) -> None:
        super().__init__(parent)
        self.natural = natural
        self._system: list[VoiceInfo] = []
        natural.changed.connect(self.changed)

    @property
    def is_empty(self) -> bool:
        return not (self._system or self.natural.working)

    def speaking(self, language: str) -> list[VoiceInfo]:
        """Those for a language such as "fr" or "pt_BR": the natural ones, and then the best."""
        return self.natural.speaking(language) + speakers_of(language, self._system)

    def system_voice(self, language: str, voice_id: str) -> str:
        """The one asked for if it speaks the language, or else the best, or "" for none."""
        ids = [voice.id for voice in speakers_of(language, self._system)]
        return voice_id if voice_id in ids else next(iter(ids), "")

    def note_listed(self, listed: list[Message]) -> None:
        before = self._system
        self._system = [VoiceInfo(v["id"], v["name"], tuple(v["languages"])) for v in listed]
        if self._system != before:
            self.changed.emit()
