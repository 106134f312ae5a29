"""Recording a name in a grown-up's own voice. The microphone is open only while this asks."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import badge
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, live, translate
from oldmaid_qt.speech.recorder import Recorder, RecordingFault
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import ConfirmRemoval
from oldmaid_qt.widgets.controls.labels import Drawing, TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.paint.shapes import draw_panel

#: A button, and its screen: a grown-up says a card's or a person's name into the microphone.
RECORD_THE_NAME = translate("Recording", "Record the Name")
#: A button that says a name, or plays its recording.
HEAR_IT = translate("Recording", "Hear It")
#: "Record" is the button.
_HOW = translate("Recording", "Press Record, wait a moment, and say: {name}")
#: While the microphone is open.
_LISTENING = translate("Recording", "Listening. Say it now.")
#: After recording. The recording itself is played in place of {name}.
_KEPT = translate("Recording", "It is recorded: {name}")
_FAULTS = {
    #: In place of recording.
    RecordingFault.NO_MICROPHONE: translate(
        "Recording", "No microphone was found. The game's own voice will say the name."
    ),
    #: After recording.
    RecordingFault.NOTHING_HEARD: translate(
        "Recording", "Nothing was heard. Come closer to the microphone, and try again."
    ),
    #: After recording.
    RecordingFault.SHUT_OFF: translate(
        "Recording",
        "The microphone gives no sound. Unmute it, and allow it in the privacy settings.",
    ),
}
_TO_FALL_SILENT_MS = 300  # Or the game's own last word would be recorded.


class RecordingScreen(Subscreen):
    """`keep` gets the recording, or nothing to have the last one erased."""

    title = RECORD_THE_NAME
    for_grown_ups = True

    def __init__(
        self, name: Phrase, has_one: Callable[[], bool], keep: Callable[[bytes], None]
    ) -> None:
        super().__init__()
        self._name, self._has_one, self._keep = name, has_one, keep
        self._state: Phrase = fill(_HOW, name=name)
        self._level = 0.0
        self.recorder = Recorder(self)
        self.recorder.listening.connect(self._show_listening)
        self.recorder.level.connect(self._show_level)
        self.recorder.finished.connect(self._finished)
        self.recorder.failed.connect(lambda fault: self._tell(_FAULTS[fault]))
        self._wait = QTimer(self, singleShot=True, interval=_TO_FALL_SILENT_MS)
        self._wait.timeout.connect(self.recorder.start)
        self._meter = Drawing(self.sheet, NOTHING, self._draw_meter)
        self.message = TextLabel(self.sheet, live(lambda: self._state), 24)
        #: A button that opens the microphone. It closes by itself when the name has been said.
        record = translate("Recording", "Record")
        self._record = Button(self.sheet, "icons/microphone", record, self._start, primary=True)
        #: A button.
        erase = translate("Recording", "Erase the Recording")
        self._others = [
            Button(self.sheet, "icons/speaker", HEAR_IT, lambda: self.message_shown.emit(name)),
            Button(self.sheet, "icons/erase", erase, self._ask_to_erase),
        ]

    def first_focus(self) -> QWidget:
        return self._record

    def hideEvent(self, event: QHideEvent) -> None:
        self._wait.stop()
        self.recorder.cancel()
        self._state, self._level = fill(_HOW, name=self._name), 0

    def _start(self) -> None:
        if self.recorder.is_recording:
            self.recorder.stop()
        else:
            self.message_shown.emit(NOTHING)
            self._wait.start()

    def _show_listening(self) -> None:
        """It is only shown, since the microphone would hear it."""
        self._state = _LISTENING
        self.refresh()

    def _show_level(self, level: float) -> None:
        self._level = level
        self._meter.update()

    def _finished(self, sound: bytes) -> None:
        self._keep(sound)
        self._tell(fill(_KEPT, name=self._name))

    def _ask_to_erase(self) -> None:
        def erase() -> None:
            self._keep(b"")
            self.go_back()

        #: Asked before a recorded name is erased.
        self.open(ConfirmRemoval(translate("Recording", "Remove this recording?"), erase))

    def _tell(self, words: Phrase) -> None:
        self._state, self._level = words, 0
        self.show_message(self.message, words)

    def _draw_meter(self, painter: QPainter, box: QRectF, look: Look) -> None:
        disc = QRectF(0, 0, box.height(), box.height())
        disc.moveCenter(box.center())
        if self._state is _LISTENING:
            ring = inset(disc, disc.width() * 0.14 * (1 - self._level))
            draw_panel(painter, ring, ring.width() / 2, None, look.theme.accent, look.px(5))
        draw(painter, badge(inset(disc, disc.width() * 0.2), "icons/microphone", look), look)

    def arrange_body(self, column: Column) -> None:
        column.add(self._meter, column.look.px(190))
        column.add(self.message)
        column.add_centered(self._record, 360)
        column.grid(self._others if self._has_one() else [], 300)
