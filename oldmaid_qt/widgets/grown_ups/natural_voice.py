"""Adds a Piper voice, from Piper's catalog or from a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, joined, live
from oldmaid_qt.narration import voice_words as words
from oldmaid_qt.speech import piper_builds, piper_folder
from oldmaid_qt.speech.natural.catalog import License, Offer
from oldmaid_qt.speech.natural.download import Download
from oldmaid_qt.speech.natural.hub import Failure
from oldmaid_qt.speech.natural.library import MEGABYTES, Installation
from oldmaid_qt.speech.natural.listing import Listing
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.user_folders import usual_folder
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing, Paragraph
from oldmaid_qt.widgets.controls.screen import Screen, Subscreen
from oldmaid_qt.widgets.grown_ups import voice_file
from oldmaid_qt.widgets.grown_ups.file_picker import FilePicker, Wanted
from oldmaid_qt.widgets.paint.shapes import draw_panel, mirrored

_DOWNLOADS = QStandardPaths.StandardLocation.DownloadLocation
_SAID_EVERY_PERCENT = 25
_LICENSES = {
    License.PUBLIC_DOMAIN: words.PUBLIC_DOMAIN,
    License.WITH_CREDIT: words.WITH_CREDIT,
    License.OTHER: words.OWN_TERMS,
    License.NON_COMMERCIAL: words.NON_COMMERCIAL,
    License.NOT_STATED: words.NOT_STATED,
}
_FAILURES = {
    Failure.OFFLINE: words.OFFLINE,
    Failure.DAMAGED: words.DAMAGED,
    Failure.NO_ROOM: words.NO_ROOM,
    Failure.NO_BUILD: words.no_build(),
    Failure.NO_LIBRARY: words.NO_LIBRARY,
}


class NaturalVoiceScreen(Subscreen):
    """Leaving it ends a download, so nothing is fetched out of sight."""

    title = COMMANDS[Action.NATURAL_VOICE].words
    for_grown_ups = True

    def __init__(
        self, voice: Voice, use: Callable[[str], None], languages: Sequence[str], picker: FilePicker
    ) -> None:
        super().__init__()
        assert voice.voices.piper_folder is not None
        self._voice, self._folder = voice, voice.voices.piper_folder
        self._use_voice, self._picker = use, picker
        self._languages, sheet = languages, self.sheet
        self._work: Listing | Download | Installation | None = None
        self._news: Phrase = words.LOOKING
        self._percent = 0
        self._has_begun = False
        self._offers: list[Button] = []
        self._is_over = False  # Nothing is left to do but leave.
        self.message = Paragraph(sheet, live(lambda: self._news), 20, bold=False)
        self._bar = Drawing(sheet, NOTHING, self._draw_bar)
        self._again = Button(sheet, "icons/again", words.TRY_AGAIN, self._list)
        self._pick = Button(sheet, "icons/folder", voice_file.VoiceFileScreen.title, self._browse)
        self._cancel = Button(sheet, "icons/close", words.CANCEL, lambda: self._end(words.STOPPED))
        self._done = Button(sheet, "icons/check", words.DONE, self.go_back, primary=True)

    def first_focus(self) -> QWidget:
        if self._work or not self._has_begun:
            return self._cancel
        return self._done if self._is_over else (*self._offers, self._again)[0]

    def entered(self) -> None:
        if self._has_begun:
            return
        self._has_begun = True
        if not piper_folder.can_be_had(self._folder):
            self._finish(words.no_build(piper_builds.newest_python()))
        elif piper_folder.has_voices_without_piper(self._folder):
            self._offer_piper_alone()
        else:
            self._list()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._work and not event.spontaneous():
            self._stop()
            self._news = words.STOPPED

    def _offer_piper_alone(self) -> None:
        install = partial(self._with_piper, lambda: self._finish(words.READY))
        size = words.size(MEGABYTES)
        self._offers = [Button(self.sheet, "icons/globe", words.INSTALL, install, detail=size)]
        self._end(words.PIPER_IS_GONE)

    def _list(self) -> None:
        def listed(offers: list[Offer]) -> None:
            self._offers = [self._button_for(offer) for offer in offers]
            self._end(words.CHOOSE if offers else words.NONE_YET)

        listing = Listing(self._languages, self)
        listing.finished.connect(listed)
        self._begin(listing, words.LOOKING)

    def _button_for(self, offer: Offer) -> Button:
        title, fetch = fill(words.GET, name=offer.speaker), partial(self._fetch, offer)
        return Button(self.sheet, "icons/globe", title, fetch, detail=self._about(offer))

    def _about(self, offer: Offer) -> Phrase:
        library = 0 if piper_folder.is_installed(self._folder) else MEGABYTES
        return words.about(offer.megabytes + library, _LICENSES[offer.license])

    def _fetch(self, offer: Offer) -> None:
        self._with_piper(partial(self._download, offer))

    def _with_piper(self, then: Callable[[], None]) -> None:
        """Piper comes before the voice, which is of no use without it."""
        if piper_folder.is_installed(self._folder):
            then()
            return
        installation = Installation(self._folder, self)
        installation.finished.connect(self._voice.voices.rescan)
        installation.finished.connect(then)
        self._begin(installation, words.INSTALLING)

    def _download(self, offer: Offer) -> None:
        download = Download(offer, self._folder, self)
        download.progress.connect(partial(self._progress, offer))
        download.finished.connect(self._use)
        self._percent = 0
        self._begin(download, self._downloading(offer))

    def _downloading(self, offer: Offer) -> Phrase:
        coming = fill(words.DOWNLOADING, name=offer.speaker, percent=self._percent)
        return joined([coming, self._about(offer)])

    def _progress(self, offer: Offer, percent: int) -> None:
        milestone = percent // _SAID_EVERY_PERCENT > self._percent // _SAID_EVERY_PERCENT
        self._percent = percent
        self._news = self._downloading(offer)
        self.refresh()
        if milestone and percent < 100:
            self.message_shown.emit(words.percent(percent))

    def _browse(self) -> None:
        def own_screen() -> Screen:
            return voice_file.VoiceFileScreen(self._add_file, usual_folder(_DOWNLOADS))

        wanted = Wanted(voice_file.VoiceFileScreen.title, _DOWNLOADS, ["*.onnx"], own_screen)
        self._picker.ask(self, wanted, lambda paths: self._add_file(paths[0]))

    def _add_file(self, model: Path) -> None:
        try:
            voice_id = piper_folder.add_file(model, self._folder)
        except piper_folder.NotAVoiceError:
            self._end(words.NOT_A_VOICE)
        except OSError:
            self._end(words.NO_ROOM)
        else:
            self._with_piper(partial(self._use, voice_id))

    def _use(self, voice_id: str) -> None:
        self._use_voice(voice_id)
        self._finish(words.READY)

    def _begin(self, work: Listing | Download | Installation, news: Phrase) -> None:
        self._stop()
        self._work = work
        work.failed.connect(lambda failure: self._end(_FAILURES[failure]))
        self._tell(news)
        work.start()

    def _stop(self) -> None:
        if self._work:
            self._work.cancel()
            self._work.deleteLater()
        self._work = None

    def _finish(self, news: Phrase) -> None:
        self._is_over = True
        self._end(news)

    def _end(self, news: Phrase) -> None:
        self._stop()
        self._tell(news)

    def _tell(self, news: Phrase) -> None:
        self._news = news
        self.refresh()
        self.first_focus().setFocus()
        self.show_message(self.message, news)

    def _draw_bar(self, painter: QPainter, box: QRectF, look: Look) -> None:
        done = mirrored(part(box, 0, 0, self._percent / 100, 1), box, painter)
        draw_panel(painter, done, look.px(8), look.theme.accent)
        draw_panel(painter, box, look.px(8), None, look.theme.line, look.px(2))

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        if isinstance(self._work, Download):
            column.add(self._bar, column.look.px(44))
        if self._work or not self._has_begun:
            column.add_centered(self._cancel, 300)
        elif self._is_over:
            column.add_centered(self._done, 300)
        else:
            column.grid([*(self._offers or [self._again]), self._pick], 600)
