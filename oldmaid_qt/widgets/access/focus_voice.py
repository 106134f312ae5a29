"""With no screen reader, the game names whatever takes the focus, from its accessible name."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QApplication, QWidget

from oldmaid_qt.narration.text import Text, fill, plain
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.option import switch_words
from oldmaid_qt.widgets.controls.tiles import TileView

translate = QCoreApplication.translate


def describe(widget: QWidget) -> Text:
    """Name, role, state and value, as a screen reader would give them."""
    if isinstance(widget, TileView):
        #: Said of a list or a text box with nothing in it.
        return widget.row_words() or plain(translate("Focus", "empty"))
    if isinstance(widget, Button) and widget.language:
        return replace(plain(widget.words()), language=widget.language)
    face = QAccessible.queryAccessibleInterface(widget)
    role, checked = face.role(), face.state().checked
    if role is QAccessible.Role.CheckBox:
        kind = switch_words(bool(checked))
    elif role is QAccessible.Role.RadioButton:
        #: Said after the name of one choice among several.
        kind = translate("Focus", "not chosen")
        #: Said after the name of the choice that is in force.
        kind = translate("Focus", "chosen") if checked else kind
    elif role is QAccessible.Role.EditableText:
        #: Said after the name of a box in which you type.
        kind = translate("Focus", "text box")
    else:
        #: Said after the name of a button.
        kind = translate("Focus", "button")
    name, value, detail = (
        face.text(part)
        for part in (QAccessible.Text.Name, QAccessible.Text.Value, QAccessible.Text.Description)
    )
    value = widget.spoken_text() if isinstance(widget, Field) else value
    return plain(_in_a_row(name, kind, value, detail))


def _in_a_row(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


class FocusVoice(QObject):
    """What the player moves to is said at once. What the game moves to waits its turn."""

    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self._context = context
        self._screen: QWidget | None = None
        self._widget: QWidget | None = None
        self._pointed: QWidget | None = None
        self._menu_item: QAction | None = None
        self._words = plain("")
        self._by_player = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)

    def check_soon(self, *, by_player: bool = False) -> None:
        """Look once the input has had its effect. A move `by_player` is never met by silence."""
        self._by_player |= by_player
        self._timer.start()

    def point_at(self, widget: QWidget | None) -> None:
        button = widget if isinstance(widget, Button) else None
        if button and button is not self._pointed and self._context.speaker.speaks_focus:
            name = replace(plain(button.words()), language=button.language)
            self._context.speaker.mention(lambda: name)
        self._pointed = button

    def forget_menu_item(self) -> None:
        self._menu_item = None

    def say_menu_item(self, action: QAction) -> None:
        if action is self._menu_item:  # Qt reports it again at each tremble of the pointer.
            return
        self._menu_item = action
        name = action.iconText()
        if action.menu():
            #: Said of a menu in the menu bar: "Game menu".
            name = fill(translate("Focus", "{name} menu"), name=name).spoken
        key = action.shortcut().toString(action.shortcut().SequenceFormat.NativeText)
        self._widget = None
        if self._context.speaker.speaks_focus:
            self._context.speaker.cut_in(lambda: plain(_in_a_row(name, key)), captioned=False)

    def _speak(self) -> None:
        by_player, self._by_player = self._by_player, False
        speaker, screen, widget = (
            self._context.speaker,
            self._context.screens.top,
            QApplication.focusWidget(),
        )
        if (
            not screen
            or not widget
            or widget not in screen.controls
            or QApplication.activePopupWidget()
        ):
            return
        is_list = isinstance(widget, TileView)
        new_screen, new_widget, words = (
            screen is not self._screen,
            widget is not self._widget,
            describe(widget),
        )
        changed = words != self._words and not is_list and not new_widget
        self._screen, self._widget, self._words = screen, widget, words
        if not speaker.speaks_focus:
            return
        if changed and isinstance(widget, Field):
            words = plain(widget.spoken_text())
        title = screen.introduction() if new_screen and not screen.narrated else ""
        before = _in_a_row(title, widget.accessibleName() if is_list and new_widget else "")
        if words.language:  # Another voice says it, so it is an utterance of its own.
            said = [plain(before), words] if before else [words]
        else:
            said = [Text(_in_a_row(before, words.shown), _in_a_row(before, words.spoken))]
        if by_player or changed:
            speaker.cut_in(partial(replace, said.pop(0)), captioned=False)
        elif not new_widget or (isinstance(widget, TileView) and widget.narrated):
            return
        for text in said:
            speaker.say(partial(replace, text), resumes=False, captioned=False)
