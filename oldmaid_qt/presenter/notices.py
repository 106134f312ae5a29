"""Calm words for a grown-up about something that is not working, and the board that has them."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Sequence
from pathlib import Path

from oldmaid_qt.language.phrases import Phrase, fill, joined, translate
from oldmaid_qt.narration import answers
from oldmaid_qt.people.players import Person
from oldmaid_qt.speech.voice_process.protocol import Fault
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.system.signals import Signal


class NoticeBoard:
    """Notices are shown one at a time, and block nothing.

    Each has a subject, and comes once until that subject is withdrawn.
    """

    def __init__(self) -> None:
        self.posted = Signal[[Phrase]]()
        self.changed = Signal[[]]()
        self._on_show: dict[Hashable, Phrase] = {}
        self._subjects: set[Hashable] = set()
        self._staying: set[Hashable] = set()

    @property
    def notices(self) -> list[Phrase]:
        return list(self._on_show.values())

    @property
    def passing(self) -> list[Phrase]:
        return [n for subject, n in self._on_show.items() if subject not in self._staying]

    def post(self, subject: Hashable, notice: Phrase, *, stays: bool = False) -> None:
        """One that `stays` is needed at the table, and is withdrawn when it no longer is."""
        self._staying |= {subject} if stays else set()
        if subject not in self._subjects:
            self._subjects.add(subject)
            self._on_show[subject] = notice
            self.changed.emit()
            self.posted.emit(notice)

    def post_again(self, subject: Hashable, notice: Phrase) -> None:
        """Ahead of any others, even if it has been dismissed."""
        self._subjects.discard(subject)
        self._on_show = {subject: notice} | self._on_show
        self.post(subject, notice)

    def shows(self, subject: Hashable) -> bool:
        return subject in self._on_show

    def withdraw(self, subject: Hashable) -> None:
        """The trouble is over."""
        self._subjects.discard(subject)
        if self._on_show.pop(subject, None):
            self.changed.emit()

    def dismiss(self, notice: Phrase) -> None:
        self._on_show = {subject: n for subject, n in self._on_show.items() if n is not notice}
        self.changed.emit()


def voice_fault(fault: Fault) -> Phrase:
    if fault is Fault.NO_SOUND:
        #: A notice.
        message = translate(
            "Notice", "No speaker or headphones were found, so the game shows its words instead."
        )
    elif fault is Fault.NO_VOICE or (fault is Fault.NO_ENGINE and sys.platform != "linux"):
        #: A notice. "This language" is the one that you are translating into.
        message = translate(
            "Notice",
            "This computer has no voice for this language, so the game shows its words instead. "
            "You can add one in the computer's speech settings.",
        )
    elif fault is Fault.NO_ENGINE:
        #: A notice. espeak-ng is a program's name.
        message = translate(
            "Notice",
            "This computer has no voice installed, so the game shows its words instead. "
            "On Linux, install espeak-ng.",
        )
    else:
        #: A notice.
        message = translate(
            "Notice", "The voice has stopped, so the game shows its words until it is back."
        )
    return message


_STORAGE_CAUSES = {
    #: A notice. {file} is like "settings.damaged-1.json".
    Trouble.DAMAGED: translate(
        "Notice", "A saved file was damaged. It has been kept as {file}, and you can play on."
    ),
    #: A notice. {file} is like "settings.json".
    Trouble.BAD_VALUE: translate(
        "Notice", "A setting in {file} was not understood, so its usual value is used."
    ),
    #: A notice. {file} is like "settings.json".
    Trouble.NEWER: translate(
        "Notice", "The file {file} is from a newer version of the game, so it is left as it is."
    ),
    #: A notice. {file} is like "settings.json".
    Trouble.UNREADABLE: translate(
        "Notice", "The file {file} cannot be read, so it is left as it is."
    ),
    #: A notice. {file} is like "people.json".
    Trouble.CHANGED: translate(
        "Notice",
        "Another program or computer has changed {file}. "
        "Nothing can be saved in it until the game is opened again.",
    ),
    #: A notice. {file} is a folder's name.
    Trouble.UNWRITABLE: translate(
        "Notice", "Nothing can be saved in {file}. It may be full or read-only."
    ),
    #: A notice.
    Trouble.OPEN_TWICE: translate(
        "Notice", "The game was already open in another window, so this one cannot save anything."
    ),
}


def storage_cause(trouble: Trouble, path: Path) -> Phrase:
    return fill(_STORAGE_CAUSES[trouble], file=path.name)


def storage_trouble(trouble: Trouble, path: Path) -> Phrase:
    stops_saving = trouble not in (Trouble.DAMAGED, Trouble.BAD_VALUE)
    #: After a notice about a file.
    comfort = translate("Notice", "You can still play.")
    return joined([storage_cause(trouble, path), comfort if stops_saving else None])


def not_saved(trouble: Trouble, path: Path) -> Phrase:
    #: A notice, just after a grown-up has changed something. The cause follows.
    news = translate("Notice", "That change is not saved.")
    #: Follows "It may be full or read-only."
    cure = translate("Notice", "Make room on the disk, and the game will try again.")
    is_curable = trouble is Trouble.UNWRITABLE
    return joined([news, storage_cause(trouble, path), cure if is_curable else None])


#: A notice after a fault in the program. A child may hear it, so keep it calm.
UNEXPECTED_ERROR = translate(
    "Notice",
    "Oops, something went wrong, but your game is kept. "
    "You can play on, or close the game and open it again.",
)


def no_headphones(person: Person, keys: Sequence[str]) -> Phrase:
    #: A notice, about a blind player at a table with others.
    message = translate("Notice", "{player} has no headphones, so no secret card is said aloud.")
    return joined([fill(message, player=person.name), answers.say_in_the_room(keys)])


def hard_to_understand(language: Phrase) -> Phrase:
    #: A notice. {language} is like "Français". It names a button and a screen.
    message = translate(
        "Notice",
        "This computer's voice is hard to understand in this language: {language}. "
        "A grown-up can choose Add a Natural Voice, under Voice and sound.",
    )
    return fill(message, language=language)


def no_font(language: str) -> Phrase:
    #: A notice, shown in English since your language cannot be. {language} is like "Thai".
    message = translate(
        "Notice",
        "To play in that language, install a font for {language}, such as one of the Noto fonts.",
    )
    return fill(message, language=language)
