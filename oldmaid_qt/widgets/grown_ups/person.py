"""One page for a person: name, animal, language, how they play, and what that needs."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.figures import HEIGHT, RAISED, Figure
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.options.option import Kind
from oldmaid_qt.options.person import PersonOptions
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.people.animals import KINDS
from oldmaid_qt.view.seats import YOU
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import DONE, REMOVE, ConfirmRemoval
from oldmaid_qt.widgets.controls.field import NAME, Field
from oldmaid_qt.widgets.controls.labels import Drawing, Heading, TextLabel, label_for
from oldmaid_qt.widgets.controls.options import HALF_WIDTH, OptionControls
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.controls.screen import Screen, Subscreen
from oldmaid_qt.widgets.grown_ups.key_choice import KeyChoiceScreen
from oldmaid_qt.widgets.grown_ups.pronunciation import PronunciationScreen
from oldmaid_qt.widgets.grown_ups.recording import HEAR_IT, RECORD_THE_NAME, RecordingScreen
from oldmaid_qt.widgets.grown_ups.switch_setup import (
    PRESS_YOUR_SWITCH,
    SwitchScreen,
    lacks_a_switch,
    switch_words,
)
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.paint.text import START

#: A button on a person's page, and its screen: the settings that few people need.
_MORE = translate("People", "More Settings")
#: The heading of the page on which a person is added.
_NEW = translate("People", "A new player")


def _name_of(editor: PersonEditor) -> Phrase:
    return live(lambda: editor.person.name if editor.can_be_named else YOU)


def _controls_for(screen: Screen, editor: PersonEditor) -> OptionControls:
    def set_up_the_switch(chosen: str) -> None:
        if chosen in ("way", "switches") and lacks_a_switch(editor.way):
            screen.open(SwitchScreen(editor))

    return OptionControls(screen, set_up_the_switch)


class PersonScreen(Subscreen):
    """A good name is kept as it is typed, like every other change, so Back loses nothing."""

    for_grown_ups = True

    def __init__(self, editor: PersonEditor, options: PersonOptions) -> None:
        super().__init__()
        self.editor, self._options, sheet = editor, options, self.sheet
        self.title = _NEW if editor.is_new else _name_of(editor)
        self._controls, self._is_filled = _controls_for(self, editor), False
        self._figure = Drawing(sheet, live(lambda: KINDS[editor.person.animal]), self._draw)
        self.field = Field(sheet, NAME, 1000)
        self.field.textEdited.connect(self._name_typed)
        self.field.returnPressed.connect(self._done)
        self._label = label_for(self.field)
        self._hear = RoundButton(sheet, "icons/speaker", HEAR_IT, self._say_name, repeats=True)
        self.message = TextLabel(sheet, live(lambda: self._fault or NOTHING), 16, align=START)
        self._way = Heading(sheet, options.way.title, 16, bold=False, align=START)
        self._switch = Button(
            sheet,
            "icons/switch",
            PRESS_YOUR_SWITCH,
            lambda: self.open(SwitchScreen(editor)),
            detail=live(lambda: switch_words(editor.way)),
        )
        self.more = Button(
            sheet, "icons/sliders", _MORE, lambda: self.open(MoreScreen(editor, options))
        )
        self.remove = Button(sheet, "icons/close", REMOVE, self._ask_to_remove)
        self._finish = Button(sheet, "icons/check", DONE, self._done, primary=True)

    @property
    def _fault(self) -> Phrase | None:
        is_checked = self._is_filled and self.editor.can_be_named
        return self.editor.fault_in(self.field.text()) if is_checked else None

    def first_focus(self) -> QWidget:
        ways = self._controls.pictures(self._options.way, shows_words=True)
        return self.field if self.editor.can_be_named else next(w for w in ways if w.isChecked())

    def entered(self) -> None:
        """The name comes after the focus, or Orca would pass over this screen in silence."""
        if not self._is_filled:
            self._is_filled = True
            self.field.setText(self.editor.person.typed_name)
            self.field.selectAll()

    def closed(self) -> None:
        self.editor.finish()

    def _name_typed(self) -> None:
        self.editor.type_name(self.field.text())

    def _say_name(self) -> None:
        self.message_shown.emit(self.editor.person.name)

    def _done(self) -> None:
        if fault := self._fault:
            self.show_message(self.message, fault)
        else:
            self.editor.keep()
            self.go_back()

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.editor.remove()
            self.go_back(2)

        #: "Remove Mia?"
        question = translate("People", "Remove {player}?")
        self.open(ConfirmRemoval(fill(question, player=self.editor.person.name), remove))

    def _draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        scale = min(box.width() / 140, box.height() / HEIGHT)
        corner = box.center() - QPointF(50, HEIGHT / 2) * scale
        figure = Figure(self.editor.person, corner, scale, look.theme.spotlight)
        draw(painter, figure.whole("happy", RAISED), look)

    def arrange_body(self, column: Column) -> None:
        look, controls, options = column.look, self._controls, self._options
        beside = look.px(150) if column.width >= look.px(720) else 0
        who = column.part(beside, column.width - beside)
        if self.editor.can_be_named:
            self._arrange_name(who)
        who.grid(controls.pictures(options.animal, shows_words=False), 68)
        if beside:
            column.put(self._figure, 0, beside, who.y - column.y)
        column.skip(who.y - column.y + look.px(6))
        column.add(self._way)
        column.grid(controls.pictures(options.way, shows_words=True), 120)
        column.skip(look.px(4))
        boxes = [option for option in options.needed if option.kind is Kind.CHECK_BOX]
        controls.arrange(column, [option for option in options.needed if option not in boxes])
        switch = [self._switch] * bool(self.editor.way.switches)
        column.fill([*switch, *(controls.of(box) for box in boxes if box.applies())], 370)
        removes = self.editor.can_be_named and self.editor.is_stored
        column.grid([self.more, *[self.remove] * removes, self._finish], 185)

    def _arrange_name(self, column: Column) -> None:
        look, language = column.look, self._controls.of(self._options.language)
        beside = 0 if column.is_narrow else column.width * 2 // 5
        name, side = column.part(0, column.width - beside), self.field.heightForWidth(0)
        # What an empty box stands for.
        nameless = self.editor.person._replace(typed_name="")
        self.field.setPlaceholderText(tidy_name(look.shown(nameless.name)))
        name.add(self._label)
        name.put(self.field, 0, name.width - side, side)
        name.put(self._hear, name.width - side, side, side)
        name.skip(side)
        if beside:
            height = max(name.y - column.y - look.px(4), language.heightForWidth(beside))
            column.put(language, name.width, beside, height)
            column.skip(height + look.px(4))
        else:
            column.skip(name.y - column.y)
        if self._fault:
            column.add(self.message)
        if not beside:
            column.add(language)


class MoreScreen(Subscreen):
    title = _MORE
    for_grown_ups = True

    def __init__(self, editor: PersonEditor, options: PersonOptions) -> None:
        super().__init__()
        self._options, self._controls = options.more, _controls_for(self, editor)
        sheet, name = self.sheet, _name_of(editor)
        self._whose = TextLabel(sheet, name, 16, align=START)

        def record() -> None:
            self.open(RecordingScreen(name, lambda: bool(editor.person.recording), keep))

        keep, spelling = editor.record_name, PronunciationScreen.title
        of_the_name = [
            Button(
                sheet, "icons/speaker", spelling, lambda: self.open(PronunciationScreen(editor))
            ),
            Button(sheet, "icons/microphone", RECORD_THE_NAME, record),
        ]
        keys = Button(
            sheet,
            "icons/keyboard",
            KeyChoiceScreen.title,
            lambda: self.open(KeyChoiceScreen(editor)),
        )
        self._buttons = [*of_the_name, keys] if editor.can_be_named else [keys]

    def first_focus(self) -> QWidget:
        return self._buttons[0]

    def arrange_body(self, column: Column) -> None:
        column.add(self._whose)
        column.fill(self._buttons, HALF_WIDTH)
        self._controls.arrange(column, self._options)
