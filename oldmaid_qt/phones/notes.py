"""The note above a phone's table: news from the computer, the aim, what was missed, or a fault."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase, joined, translate

_VOICE_NOTES = {
    #: On a phone that was reloaded, and speaks only after a tap.
    "needs-a-tap": translate("Phone", "Tap anywhere to hear the voice."),
    #: On a phone whose browser has no speech, such as the one inside a scanner app.
    "no-speech": translate(
        "Phone", "This browser cannot speak. Open the link in Safari or Chrome."
    ),
    #: On a phone.
    "no-voice": translate(
        "Phone", "This phone has no voice for your language. Add one in the phone's own settings."
    ),
}


class Notes:
    """One `from_the_table` stays until the table takes it back. The player can close the others."""

    def __init__(self) -> None:
        self.from_the_table: Phrase | None = None
        self._faults_told: set[str] = set()
        self._moved_at: str | None = None
        self.close()

    def close(self) -> None:
        self._own: Phrase | None = None
        self._of_the_voice: Phrase | None = None
        self._moved_at = None

    def show(self, note: Phrase) -> None:
        self._own, self._moved_at = note, None

    def start_a_visit(self) -> None:
        self._faults_told.clear()
        self.close()

    def note_move(self, moment: str) -> None:
        self._moved_at = moment

    def note_voice(self, fault: str) -> bool:
        """Whether it is news. A fault is told once, and taken back as soon as the voice works."""
        before = self._of_the_voice
        if not fault:
            self._of_the_voice = None
        elif fault in _VOICE_NOTES.keys() - self._faults_told:
            self._faults_told.add(fault)
            self._of_the_voice, self._moved_at = _VOICE_NOTES[fault], None
        return self._of_the_voice is not before

    def at(self, moment: str) -> Phrase | None:
        """A note goes once a move has changed the table, so that no card shifts under a finger."""
        if self._moved_at not in (None, moment):
            self.close()
        own = [note for note in (self._of_the_voice, self._own) if note]
        return self.from_the_table or (joined(own, "\n") if own else None)
