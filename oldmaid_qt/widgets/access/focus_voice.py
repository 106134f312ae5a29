"""Tells the guide what has the focus, for a player with no screen reader."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from oldmaid_qt.language.phrases import NOTHING, Phrase, joined
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.focus import focus_in
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window

_STEPS_AHEAD = (1, -1, 2, 3, 4, 5)


def describe(control: QWidget | None) -> Phrase:
    return control.description() if isinstance(control, Control) else NOTHING


class FocusVoice(QObject):
    """What the player moves to is said at once. What the game moves to waits its turn."""

    def __init__(self, window: Window, guide: Guide) -> None:
        super().__init__(window)
        self._window, self._guide = window, guide
        self._screen: QWidget | None = None
        self._control: QWidget | None = None
        self._pointed: QWidget | None = None
        self._words = NOTHING
        self._by_player = False
        self._group: Phrase | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        guide.route_changed.connect(self._game_moved)
        guide.began_speaking.connect(lambda: guide.expect_moves_to(self._names_ahead))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._game_moved)

    def check_soon(self, *, by_player: bool = False, name: Phrase | None = None) -> None:
        """Look once the input has had its effect. A move `by_player` is never met by silence.

        `name` is that of a group which the focus stands for.
        """
        self._by_player |= by_player
        self._group = name if by_player else self._group
        self._timer.start()

    def point_at(self, widget: QWidget | None) -> None:
        button = widget if isinstance(widget, Button) else None
        if button and button is not self._pointed:
            self._guide.pointed_at(button.words)
        self._pointed = button

    def _game_moved(self) -> None:
        self.check_soon()

    def _names_ahead(self) -> list[Phrase]:
        """Those that a key or a switch would reach next, and the one before."""
        screen = self._window.screens.top
        if screen is None or (here := screen.focused_place) is None:
            return []
        stops = screen.scan_stops()
        at = stops.index(here) if here in stops else 0
        near = (stops[(at + step) % len(stops)] for step in _STEPS_AHEAD if stops)
        return [
            control.name_at(row) if isinstance(control, TileView) else describe(control)
            for control, row in near
        ]

    def _speak(self) -> None:
        by_player, self._by_player = self._by_player, False
        group, self._group = self._group, None
        screen, control = self._window.screens.top, focus_in(self._window)
        on_screen = screen and control in screen.controls
        if not (screen and control and on_screen and self._guide.has_a_route):
            return
        words = describe(control)(self._guide.language)
        is_list, is_new = isinstance(control, TileView), control is not self._control
        changed = words != self._words and not is_list and not is_new
        introduces = screen is not self._screen and not screen.narrated
        self._screen, self._control, self._words = screen, control, words
        before = [screen.introduction()] if introduces else []
        before += [control.words] if isinstance(control, TileView) and is_new else []
        name = control.contents() if changed and isinstance(control, TextBox) else words
        said = [joined([*before, name], ", ")]
        if words.voice_language:  # Another voice says it, so it is an utterance of its own.
            said = [joined(before, ", "), name] if before else [name]
        if group:
            self._guide.scan_came_to_group(group)
        elif by_player or changed:
            self._guide.player_moved_to(*said)
        elif is_new and not (isinstance(control, TileView) and control.narrated):
            self._guide.game_moved_to(*said)
