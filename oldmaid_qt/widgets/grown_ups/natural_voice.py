"""Adds a natural voice: one of those that the game offers, or one of Piper's from a file."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, in_language, joined, live, plain
from oldmaid_qt.narration import voice_words as words
from oldmaid_qt.options.voice_offer import VoiceOffer
from oldmaid_qt.speech.natural import builds, folder
from oldmaid_qt.speech.natural.catalog import License, Offer
from oldmaid_qt.speech.natural.fetcher import Fetcher
from oldmaid_qt.speech.natural.library import MEGABYTES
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


def progress_of(fetcher: Fetcher) -> Phrase:
    if not fetcher.is_busy:
        return NOTHING
    if fetcher.offer is None or fetcher.percent is None:
        return words.INSTALLING
    return fill(words.DOWNLOADING, name=fetcher.offer.name, percent=fetcher.percent)


class NaturalVoiceScreen(Subscreen):
    """A download goes on after it is left. With no `picker`, it offers only the best voice."""

    title = COMMANDS[Action.NATURAL_VOICE].words
    for_grown_ups = True

    def __init__(
        self, adding: VoiceOffer, languages: Sequence[str], picker: FilePicker | None
    ) -> None:
        super().__init__()
        self._adding, self._fetcher, self._folder = adding, adding.fetcher, adding.voices.folder
        self._picker, self._percent, sheet = picker, self._fetcher.percent or 0, self.sheet
        self._stage: object = None  # What is being fetched, as it was last told.
        self._buttons: dict[Button, str] = {}  # With the language that each is for.
        self._last_pressed: Button | None = None
        self._is_over = not folder.can_be_had(self._folder)  # Nothing is left to do but leave.
        self._news = self._lay_out_offers(languages)
        shown = live(lambda: progress_of(self._fetcher) if self._fetcher.is_busy else self._news)
        self.message = Paragraph(sheet, shown, 20, bold=False)
        self._bar = Drawing(sheet, NOTHING, self._draw_bar)
        pick = voice_file.VoiceFileScreen.title
        self._other_way = (
            Button(sheet, "icons/folder", pick, partial(self._browse, picker))
            if picker
            else Button(sheet, "icons/close", words.NOT_NOW, self.go_back)
        )
        self._cancel = Button(sheet, "icons/close", words.CANCEL, self._stop)
        self._done = Button(sheet, "icons/check", words.DONE, self.go_back, primary=True)
        self._go_on = Button(sheet, "icons/play", COMMANDS[Action.GO_ON].words, self.go_back)
        self._fetcher.progressed.connect(self._progressed)
        adding.ended.connect(self._tell)

    @property
    def _offers(self) -> list[Button]:
        return [b for b, code in self._buttons.items() if not self._adding.has_one_coming(code)]

    def first_focus(self) -> QWidget:
        if self._is_over:
            return self._done
        if self._fetcher.is_busy:
            is_asking = self._offers and not (self._picker or self._last_pressed)
            return self._offers[0] if is_asking else self._go_on
        return self._last_pressed or (*self._offers, self._other_way)[0]

    def introduction(self) -> Phrase:
        return joined([self.title, self.message.words], ", ")

    def showEvent(self, event: QShowEvent) -> None:
        self._adding.is_watching = True

    def hideEvent(self, event: QHideEvent) -> None:
        self._adding.is_watching = False

    def _lay_out_offers(self, languages: Sequence[str]) -> Phrase:
        """Returns the words that go above them."""
        if self._is_over:
            return words.no_build(builds.newest_python())
        if folder.has_voices_without_piper(self._folder):
            install, size = partial(self._adding.make_usable, ""), words.size(MEGABYTES)
            button = Button(self.sheet, "icons/plus", words.INSTALL, install, detail=size)
            self._buttons[button] = ""
            return words.PIPER_IS_GONE
        voices, offered = self._adding.voices, set()
        for code in sorted(languages, key=lambda code: bool(voices.speaking(code))):
            for place, offer in enumerate(voices.offers_for(code)[: None if self._picker else 1]):
                if offer.id not in offered:
                    offered.add(offer.id)
                    is_advised = not (place or voices.speaking(code))
                    self._add_button(offer, code, languages, is_advised=is_advised)
        if all(map(voices.speaking, languages)):
            return words.HAVE_ONE
        return words.CHOOSE if self._buttons else words.NONE_YET

    def _add_button(
        self, offer: Offer, code: str, languages: Sequence[str], *, is_advised: bool
    ) -> None:
        def fetch() -> None:
            self._last_pressed, was_busy = button, self._fetcher.is_busy
            self._adding.fetch(offer, code)
            if was_busy:
                self._tell(progress_of(self._fetcher), is_good=False)

        spoken = (each for each in languages if each in offer.languages)
        names = joined([in_language(c, plain(catalogs.native_name(c))) for c in spoken], ", ")
        library = 0 if folder.has_library(self._folder) else MEGABYTES
        about = joined(
            [names, words.about(offer.megabytes + library, _LICENSES[offer.license])], "\n"
        )
        title = fill(words.GET, name=offer.name)
        button = Button(self.sheet, "icons/plus", title, fetch, detail=about, primary=is_advised)
        self._buttons[button] = code

    def _progressed(self) -> None:
        before, self._percent = self._percent, self._fetcher.percent or 0
        stage = self._fetcher.offer, self._fetcher.percent is None
        if self._stage != stage and (self._stage or self._go_on not in self.controls):
            self._tell(progress_of(self._fetcher), is_good=False)
        else:
            self.refresh()
            is_a_milestone = self._percent // _SAID_EVERY_PERCENT > before // _SAID_EVERY_PERCENT
            if is_a_milestone and self._percent < 100 and self.isVisible():
                self.message_shown.emit(words.percent(self._percent))
        self._stage = stage

    def _stop(self) -> None:
        self._adding.cancel()
        self._tell(words.STOPPED, is_good=False)

    def _browse(self, picker: FilePicker) -> None:
        def own_screen() -> Screen:
            return voice_file.VoiceFileScreen(self._add_file, usual_folder(_DOWNLOADS))

        wanted = Wanted(voice_file.VoiceFileScreen.title, _DOWNLOADS, ["*.onnx"], own_screen)
        picker.ask(self, wanted, lambda paths: self._add_file(paths[0]))

    def _add_file(self, model: Path) -> None:
        try:
            voice_id = folder.add_file(model, self._folder)
        except folder.NotAVoiceError:
            self._tell(words.NOT_A_VOICE, is_good=False)
        except OSError:
            self._tell(words.NO_ROOM, is_good=False)
        else:
            self._adding.make_usable(voice_id)

    def _tell(self, news: Phrase, is_good: bool) -> None:
        self._news, self._is_over, self._stage = news, is_good, None
        self.refresh()
        if self.isVisible():
            self.first_focus().setFocus()
            self.show_message(self.message, news)

    def _draw_bar(self, painter: QPainter, box: QRectF, look: Look) -> None:
        done = mirrored(part(box, 0, 0, self._percent / 100, 1), box, painter)
        draw_panel(painter, done, look.px(8), look.theme.accent)
        draw_panel(painter, box, look.px(8), None, look.theme.line, look.px(2))

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        if self._fetcher.is_busy:
            column.add(self._bar, column.look.px(44))
            column.grid([*filter(self._buttons.get, self._offers), self._go_on], 600)
            column.skip(column.look.px(24))  # Out of reach of a second tap on Download.
            column.add_centered(self._cancel, 300)
        elif self._is_over:
            column.add_centered(self._done, 300)
        else:
            column.grid([*self._offers, self._other_way], 600)
