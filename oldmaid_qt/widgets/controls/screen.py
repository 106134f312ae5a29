"""What every screen has: reflow, scrolling that follows the focus, and moving by key."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import ARROWS, Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Phrase, joined, live, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.flights import FlightLayer
from oldmaid_qt.widgets.controls.focus import focus_in, give_keys, has_keys
from oldmaid_qt.widgets.controls.labels import Heading, TextLabel
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.roles import RoleFrame
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.controls.slider import Slider
from oldmaid_qt.widgets.controls.tiles import TileView, step_of
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import draw_cloth
from oldmaid_qt.widgets.paint.style_sheets import dress_scroll_bar
from oldmaid_qt.widgets.paint.text import START

MARGIN = 4


class Screen(QScrollArea):
    """Subclasses make their widgets on `self.sheet`, and show them by placing them in `arrange`.

    A screen does nothing to the game itself: it asks for actions, and reports its messages.
    """

    requested = Signal(object, object)  # An Action, and its target.
    message_shown = Signal(object)  # A Phrase.

    title: Phrase
    widest = 900
    centered = False
    fills_the_window = False  # However wide that is. In large print it has no room for a notice.
    for_grown_ups = False  # It is in the game's language, and keeps the child lock open.
    for_a_child = False  # It may have music, and never has the deal number under it.
    is_calm = False  # It looks like a grown-up's, though anyone may open it.
    takes_letters = False  # They go to `type_letter`, and are no shortcuts.
    narrated = False  # The story says that this screen has come, so its title is not said.
    has_news = False  # The game's, which may keep a screen reader's focus when this screen comes.

    def __init__(self) -> None:
        super().__init__()
        self.notice: Phrase | None = None
        self.controls: list[QWidget] = []
        self._measured_size = self.size()
        self.sheet = _Sheet(self)
        self.setWidget(self.sheet)
        self.flight_layer = FlightLayer(self.sheet)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._notice = Button(
            self.sheet,
            "icons/bulb",
            live(lambda: self.notice or NOTHING),
            self.asks(Action.DISMISS_NOTICE),
            #: Under a notice, which goes away when it is pressed.
            detail=translate("Screen", "Press to close this note."),
        )

    @property
    def kind(self) -> object:
        return type(self)

    @property
    def look(self) -> Look:
        look = look_of(self.window())
        return look.calm() if self.for_grown_ups or self.is_calm else look

    @property
    def focus(self) -> QWidget | None:
        """The control that has the keys, or had them when this screen was last on top."""
        keyed = focus_in(self.window())
        return keyed if keyed and self.isAncestorOf(keyed) else self.focusWidget()

    @property
    def sentence_area(self) -> QRect:
        """Where a magnifier should show what is being said."""
        return self.sheet.visibleRegion().boundingRect()

    def asks(self, action: Action, target: object = None) -> Callable[[], None]:
        return lambda: self.requested.emit(action, target)

    def open(self, screen: Screen) -> None:
        self.requested.emit(Action.OPEN, screen)

    def go_back(self, screens: int = 1) -> None:
        self.requested.emit(Action.BACK, screens)

    def button_for(self, action: Action, **style: Any) -> Button:
        command = COMMANDS[action]
        picture = f"icons/{command.icon}"
        return Button(self.sheet, picture, command.words, self.asks(action), **style)

    def round_button_for(self, action: Action) -> RoundButton:
        command = COMMANDS[action]
        return RoundButton(self.sheet, f"icons/{command.icon}", command.words, self.asks(action))

    def arrange(self, column: Column) -> None:
        raise NotImplementedError

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        draw_cloth(painter, area, self.look)

    def arrange_notice(self, column: Column) -> None:
        column.add(self._notice)

    def first_focus(self) -> QWidget:
        return next(control for control in self.controls if control is not self._notice)

    @property
    def targets(self) -> list[QWidget]:
        """All that a pointer can press, from the front. The keyboard goes only to `controls`."""
        shown = (c for c in self.sheet.children() if isinstance(c, QWidget) and not c.isHidden())
        return [c for c in shown if isinstance(c, Control) or c in self.controls][::-1]

    def takes_gaze(self, control: QWidget) -> bool:
        """Whether resting the eyes on it presses it, or is only looking."""
        return True

    def scan_stops(self) -> list[Place]:
        """Each control and row that a switch stops at."""
        return [
            Place(control, row)
            for control in self.controls
            if not isinstance(control, TextBox)
            for row in range(control.count if isinstance(control, TileView) else 1)
        ]

    def introduction(self) -> Phrase:
        """What the game's voice says of this screen. A screen reader finds the same by itself."""
        labels = (c for c in self.sheet.children() if type(c) is TextLabel and not c.isHidden())
        return joined([self.title, joined(label.words for label in labels)], ", ")

    def entered(self) -> None:
        """Called each time that this screen comes to the top."""

    def closed(self) -> None:
        """Called once it has been left for good."""

    def note_key(self) -> None:
        """Called before each key has its effect."""

    def type_letter(self, letter: str) -> None:
        raise NotImplementedError

    def after_the_focus_is_named(self, speak: Callable[[], None]) -> None:
        """That is done on the event loop's next turn, and would cut other words short."""
        QTimer.singleShot(0, self, lambda: QTimer.singleShot(0, self, speak))

    def flights(self) -> list[Flight]:
        """How what has just been laid out should seem to get there."""
        return []

    def animate(self) -> None:
        self.flight_layer.land_all()
        if look_of(self).motion:
            self.flight_layer.launch(self.flights())

    def show_message(self, label: TextLabel, line: Phrase) -> None:
        """Show and say what is wrong with something typed. The focus stays where it is."""
        self.refresh()
        self.reveal(label.geometry())
        self.message_shown.emit(line)

    def refresh(self) -> None:
        """Bring every word and place up to date."""
        self.flight_layer.land_all()
        look = look_of(self)
        if self.sheet.accessibleName() != look.shown(self.title):
            self.sheet.setAccessibleName(look.shown(self.title))
        #: The name of the scroll bar.
        self.verticalScrollBar().setAccessibleName(look.shown(translate("Screen", "Scroll")))
        for child in self.sheet.children():
            if isinstance(child, TileView):
                child.follow_language()
        places = self._measure()
        self.controls = [w for w in places if w.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for widget, place in places.items():
            if self.isRightToLeft():
                place.moveRight(self.sheet.rect().right() - place.left())
            widget.setGeometry(place)
            if isinstance(widget, Control | TextLabel):
                widget.refresh()
            widget.show()
        for child in self.sheet.children():
            if isinstance(child, QWidget) and child not in places:
                if has_keys(child):  # Qt would throw the focus at whatever came next.
                    give_keys(self.first_focus())
                child.hide()

    def reveal(self, area: QRect) -> None:
        """Scroll as little as shows `area`, or else its top."""
        bar = self.verticalScrollBar()
        bar.setValue(min(area.top(), max(bar.value(), area.bottom() + 1 - self.height())))

    def reveal_focus(self) -> None:
        focus = self.focus
        if isinstance(focus, TileView) and focus in self.controls and focus.count:
            self.reveal(focus.row_rect(focus.row))
        elif focus is not None and focus in self.controls:
            self.reveal(focus.geometry())

    def _measure(self) -> dict[QWidget, QRect]:
        look, bar = look_of(self), self.verticalScrollBar()
        margin, self._measured_size = look.px(MARGIN), self.size()
        widest = self.width() if self.fills_the_window else look.text_px(self.widest)
        for scrolls in (False, True):
            width = self.width()
            if scrolls:
                dress_scroll_bar(bar)
                width -= bar.sizeHint().width()
            column = Column(look, min(width - 2 * margin, widest), self.height() - 2 * margin)
            if self.notice and not (self.fills_the_window and look.large_print):
                self.arrange_notice(column)
            self.arrange(column)
            if column.room_left >= 0:
                break
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        self.sheet.resize(width, max(self.height(), column.y + 2 * margin))
        bar.setSingleStep(look.px(30))
        top = margin + max(0, column.room_left // 2) * self.centered
        return {w: p.translated((width - column.width) // 2, top) for w, p in column.places.items()}

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._measured_size:  # The scroll bar's coming and going lands here too.
            self.refresh()
            self.reveal_focus()

    @property
    def focused_place(self) -> Place | None:
        focus = self.focus
        if focus not in self.controls:
            return None
        return Place(focus, max(0, focus.row) if isinstance(focus, TileView) else 0)

    def choose(self, place: Place) -> None:
        if isinstance(place.control, Control):
            place.control.choose(place.row)

    def carry(self, place: Place, to: QPoint | None) -> bool:
        """A drag has reached this point of the sheet, or has ended. Whether it carries anything."""
        slider = place.control
        if not (isinstance(slider, Slider) and place.row == slider.row):  # Elsewhere it scrolls.
            return False
        slider.drag_to(None if to is None else to - slider.pos())
        return True

    def pinch(self, place: Place, times: float) -> bool:
        """Two fingers on one control have moved apart by so much. Whether that zooms it."""
        return False

    def drop(self, place: Place, at: QPoint) -> None:
        """Called only for what `carry` has taken up."""
        if isinstance(slider := place.control, Slider):
            slider.choose(slider.row_at(at - slider.pos()))

    def choose_focused(self) -> None:
        if place := self.focused_place:
            self.choose(place)

    def navigate(self, action: Action, digit: int = 0) -> None:
        focus, bar = self.focus, self.verticalScrollBar()
        if isinstance(focus, Control) and focus.navigate(action, digit):
            self.reveal_focus()
        elif action in ARROWS:
            self._move_focus(step_of(action, self))
        elif action in (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL):
            self._move_focus(1 if action is Action.NEXT_CONTROL else -1)
        elif action in (Action.FIRST, Action.LAST):
            self.focus_on(self.controls[0 if action is Action.FIRST else -1])
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            bar.setValue(bar.value() + bar.pageStep() * (1 if action is Action.PAGE_DOWN else -1))

    def _move_focus(self, step: int) -> None:
        focus = self.focus
        here = self.controls.index(focus) if focus in self.controls else -(step > 0)
        self.focus_on(self.controls[(here + step) % len(self.controls)])

    def focus_on(self, control: QWidget) -> None:
        control.setFocus(Qt.FocusReason.TabFocusReason)
        self.reveal_focus()


class _Sheet(RoleFrame):
    def __init__(self, screen: Screen) -> None:
        # A reader would name the table at each move from the news to the cards.
        self.role = QAccessible.Role.Client if screen.narrated else None
        super().__init__(screen)
        self._screen = screen

    @property
    def look(self) -> Look:
        return self._screen.look

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._screen.draw_ground(painter, event.rect())


class Subscreen(Screen):
    """A screen with a heading. Back comes first, and the globe and the gear last."""

    has_globe = has_gear = True

    def __init__(self) -> None:
        super().__init__()
        #: The button that returns to the screen before.
        back = translate("Screen", "Back")
        self.back = RoundButton(self.sheet, "icons/back", back, self.go_back)
        self._heading = Heading(self.sheet, live(lambda: self.title), 24, align=START)
        self._globe = self.round_button_for(Action.LANGUAGE)
        self._gear = self.round_button_for(Action.GROWN_UPS)

    def arrange(self, column: Column) -> None:
        self.arrange_under_heading(column, [self.back])

    def arrange_under_heading(self, column: Column, before: Sequence[QWidget]) -> None:
        after = [*[self._globe] * self.has_globe, *[self._gear] * self.has_gear]
        look, top, count = column.look, column.y, len(before) + len(after)
        side = min(look.px(68), max(64, look.tight().px(100)))
        middle = column.width - side * count
        for place, button in enumerate(before):
            column.put(button, place * side, side, side)
        if middle < look.px(150):
            column.skip(side)
            column.add(self._heading)
        else:
            height = max(side, self._heading.heightForWidth(middle))
            column.put(self._heading, side * len(before), middle, height)
            column.skip(height)
        self.arrange_body(column)
        for place, button in enumerate(after, -len(after)):
            column.put(button, column.width + place * side, side, side, top - column.y)

    def arrange_body(self, column: Column) -> None:
        raise NotImplementedError
