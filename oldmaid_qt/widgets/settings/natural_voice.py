"""Adds a Piper voice, from a file or by the one download that the game can make."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt import languages
from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.speech import piper_voices
from oldmaid_qt.speech.piper_voices import Download, NotAVoiceError, Offer
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button, Words
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing, TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import draw_panel, mirrored, part
from oldmaid_qt.widgets.settings import voice_file

translate = QCoreApplication.translate

_SAID_EVERY_PERCENT = 25


def _about(offer: Offer) -> str:
    #: Under a download button: "64 MB from huggingface.co. License: public domain."
    message = translate("NaturalVoice", "{size} MB from huggingface.co. License: {license}.")
    #: A license: free for anyone to use.
    free = translate("NaturalVoice", "public domain")
    terms = free if offer.license == "public domain" else offer.license
    return fill(message, size=offer.megabytes, license=terms).shown


class NaturalVoiceScreen(Subscreen):
    """Leaving this screen ends a download, so nothing is ever fetched out of sight."""

    for_grown_ups = True
    source = piper_voices.DEFAULT

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet = self.sheet
        self._download: Download | None = None
        self._percent = 0
        self._news: Words = self._invitation
        self.message = TextLabel(sheet, lambda: self._status().shown, 20, bold=False)
        self._bar = Drawing(sheet, str, self._draw_bar)

        def words(name: str) -> str:
            #: A button. {name} is like "en_US-ljspeech-medium".
            return fill(translate("NaturalVoice", "Download {name}"), name=name).shown

        self._offers = {
            offer: Button(
                sheet,
                "icons/globe",
                partial(words, offer.name),
                partial(self._fetch, offer),
                detail=partial(_about, offer),
            )
            for code in languages.available()
            for offer in piper_voices.offers(code)
        }
        self._pick = Button(sheet, "icons/folder", voice_file.title, self._ask_for_file)
        #: A button that stops a download.
        self._cancel = Button(
            sheet,
            "icons/close",
            lambda: translate("NaturalVoice", "Cancel"),
            lambda: self._end(self._invitation),
        )

    def title(self) -> str:
        return self.context.commands["natural"].words()

    @property
    def _folder(self) -> Path:
        return self.context.preferences.folder / "voices"

    def _invitation(self) -> str:
        if piper_voices.is_installed():
            #: Piper is a program's name.
            return translate("NaturalVoice", "A Piper voice is easier to follow. Add one here.")
        #: Piper is a program's name.
        return translate(
            "NaturalVoice",
            "A natural voice needs Piper, which is not installed. "
            "The manual tells you how to add it.",
        )

    def _status(self) -> Text:
        return fill(self._news(), percent=self._percent)

    def _fetch(self, offer: Offer) -> None:
        download = self._download = Download(offer, self._folder, self.source)
        download.setParent(self)
        download.progress.connect(self._progress)
        download.finished.connect(self._use)
        #: After a download that did not work.
        download.failed.connect(
            lambda: self._end(
                lambda: translate(
                    "NaturalVoice",
                    "The download did not work. "
                    "Check the internet and the room on the disk, and try again.",
                )
            )
        )
        #: "Downloading: 25%. Stay on this screen."
        self._percent, self._news = (
            0,
            lambda: translate("NaturalVoice", "Downloading: {percent}%. Stay on this screen."),
        )
        download.start()
        self.refresh()
        self._cancel.setFocus()
        self.show_message(self.message, self._status)

    def _progress(self, percent: int) -> None:
        milestone = percent // _SAID_EVERY_PERCENT > self._percent // _SAID_EVERY_PERCENT
        self._percent = percent
        if milestone and percent < 100:
            self.show_message(self.message, self._status)
        else:
            self.refresh()

    def _ask_for_file(self) -> None:
        screen = voice_file.VoiceFileScreen(self.context, self._add_file, voice_file.first_folder())
        self.context.screens.push(screen)

    def _add_file(self, model: Path) -> None:
        try:
            self._use(piper_voices.add_file(model, self._folder))
        except NotAVoiceError:
            #: Leave the two file endings as they are.
            self._end(
                lambda: translate(
                    "NaturalVoice",
                    "That is not a Piper voice. "
                    "Choose an .onnx file that has its .onnx.json file beside it.",
                )
            )
        except OSError:
            #: After a voice file could not be copied.
            self._end(
                lambda: translate(
                    "NaturalVoice", "The voice could not be saved. The disk may be full."
                )
            )

    def _use(self, voice_id: str) -> None:
        voice, preferences = self.context.speaker.voice, self.context.preferences
        voice.rescan()
        spoken = (
            c for c in languages.available() if any(v.id == voice_id for v in voice.voices(c))
        )
        preferences.choose(voices={**preferences.now.voices, **dict.fromkeys(spoken, voice_id)})
        #: After a voice has been added.
        self._end(
            lambda: translate("NaturalVoice", "The new voice is ready, for its own language.")
        )

    def _end(self, news: Words) -> None:
        if self._download:
            self._download.cancel()
            self._download.deleteLater()
        self._download, self._news = None, news
        self.show_message(self.message, self._status)

    def _draw_bar(self, painter: QPainter, box: QRectF, look: Look) -> None:
        done = mirrored(part(box, 0, 0, self._percent / 100, 1), box, painter)
        draw_panel(painter, done, look.px(8), look.theme.accent)
        draw_panel(painter, box, look.px(8), None, look.theme.line, look.px(2))

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        if self._download:
            column.add(self._bar, column.look.px(44))
            column.add_centered(self._cancel, 300)
        elif piper_voices.is_installed():
            offered = piper_voices.offers(languages.current())
            column.grid([*(self._offers[offer] for offer in offered), self._pick], 600)
