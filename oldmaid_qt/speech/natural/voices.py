"""The natural voices on this computer, and which of them speaks a language."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, QThread, Signal

from oldmaid_qt.speech.characters import ARE_SHE, PITCHES
from oldmaid_qt.speech.natural import catalog, folder
from oldmaid_qt.speech.natural.catalog import Offer
from oldmaid_qt.speech.natural.renderer import Renderer
from oldmaid_qt.speech.natural.speeds import Speeds
from oldmaid_qt.speech.natural_process.job import Job, Model
from oldmaid_qt.speech.voice_process.protocol import VoiceInfo, rendered_folder, speakers_of


class NaturalVoices(QObject):
    """One for the whole game, so that every listener shares its process and its sentences."""

    changed = Signal()

    def __init__(self, own_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder, self._cores = own_folder.absolute(), QThread.idealThreadCount()
        self._models = folder.scan(self.folder)
        self.renderer = Renderer(self, self.folder, self._cores)
        self.renderer.measured.connect(self._note_speed)
        self.renderer.broke.connect(self.changed)

    @cached_property
    def speeds(self) -> Speeds:
        return Speeds(rendered_folder(self.folder) / "speeds.json", self._cores)

    @property
    def working(self) -> dict[VoiceInfo, Model]:
        return {v: model for v, model in self._models.items() if model not in self.renderer.broken}

    def speaking(self, language: str) -> list[VoiceInfo]:
        return speakers_of(language, self.working)

    def choose(self, language: str, voice_id: str) -> VoiceInfo | None:
        """None where the computer's own voice was asked for, or is the only one."""
        voices = {voice.id: voice for voice in self.speaking(language)}
        if voice_id in voices or not voices or not folder.may_be_natural(voice_id):
            return voices.get(voice_id)
        return voices[self._best_of(list(voices))]

    def offers_for(self, language: str) -> list[Offer]:
        """Those that are not here yet, the best for this computer first."""
        offers, here = catalog.offers(), {voice.id for voice in self.working}
        wanted = [name for name, offer in offers.items() if language in offer.languages]
        best = self._best_of(wanted) if wanted else ""
        return [offers[name] for name in sorted(wanted, key=best.__ne__) if name not in here]

    def is_too_slow(self, language: str) -> bool:
        voices = self.speaking(language)
        return bool(voices) and not any(self.speeds.keeps_up(voice.id) for voice in voices)

    def job_for(self, voice: VoiceInfo, language: str, character: str, text: str, rate: int) -> Job:
        offer = catalog.offers().get(voice.id)
        speaker, pitch = _part_of(character, offer.cast.get(language) if offer else None)
        return Job(self._models[voice], speaker, language, text, rate, pitch)

    def cost_of(self, model: Model) -> float:
        return self.speeds.cost_of(self._id_of(model))

    def rescan(self) -> None:
        """List the folder again, after a voice was added or removed."""
        before, self._models = self._models, folder.scan(self.folder)
        if self._models != before:
            self.changed.emit()

    def close(self) -> None:
        """For good: nothing more is rendered or foreseen."""
        if self.renderer.process_id:
            self.speeds.store()
        self.renderer.close()
        self._models = {}

    def _best_of(self, ids: list[str]) -> str:
        offers = catalog.offers()
        tried = [name for name in ids if name in offers and offers[name].is_tried]
        return self.speeds.best_of([*tried, *(name for name in ids if name not in tried)], tried)

    def _id_of(self, model: Model) -> str:
        return next((voice.id for voice, each in self._models.items() if each == model), "")

    def _note_speed(self, model: Model, work: float, speech: float) -> None:
        self.speeds.note(self._id_of(model), work, speech)


def _part_of(character: str, cast: dict[str, list[str]] | None) -> tuple[str, float]:
    """A speaker and a pitch. Characters who share a speaker differ in pitch."""
    pitch = PITCHES.get(character, 0)
    if cast is None:
        return "", pitch
    is_she = character in ARE_SHE
    speakers = cast["she" if is_she else "he"]
    if not (character in PITCHES and speakers):
        return str(cast["narrator"]), pitch
    alike = ARE_SHE if is_she else [name for name in PITCHES if name not in ARE_SHE]
    parts = {name: speakers[place % len(speakers)] for place, name in enumerate(alike)}
    is_shared = list(parts.values()).count(parts[character]) > 1
    return parts[character], pitch / 2 * is_shared
