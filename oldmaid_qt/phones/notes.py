"""The note above a phone's table: news from the computer, the aim, what was missed, or a fault."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase, translate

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
        self.show(None)

    def show(self, note: Phrase | None) -> None:
        self._own = note
        self._moved_at: str | None = None

    def start_a_visit(self) -> None:
        self._faults_told.clear()
        self.show(None)

    def note_move(self, moment: str) -> None:
        self._moved_at = moment

    def note_voice(self, fault: str) -> None:
        """Each fault is told once, and taken back as soon as the voice works."""
        if not fault and self._own in _VOICE_NOTES.values():
            self.show(None)
        elif fault in _VOICE_NOTES.keys() - self._faults_told:
            self._faults_told.add(fault)
            self.show(_VOICE_NOTES[fault])

    def at(self, moment: str) -> Phrase | None:
        """A note goes once a move has changed the table, so that no card shifts under a finger."""
        if self._moved_at not in (None, moment):
            self.show(None)
        return self.from_the_table or self._own
