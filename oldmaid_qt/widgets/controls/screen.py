"""What every screen has: reflow, scrolling that follows the focus, and moving by key."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from oldmaid_qt.input.actions import ARROWS, Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Phrase, joined, live, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.flights import Flight, FlightLayer
from oldmaid_qt.widgets.controls.labels import Heading, TextLabel
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.tiles import TileView, step_of
from oldmaid_qt.widgets.paint.look import Look, look_of
from oldmaid_qt.widgets.paint.shapes import draw_cloth
from oldmaid_qt.widgets.paint.style_sheets import dress_scroll_bar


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
    for_a_child = False  # The window shows no menu bar or deal number around it.
    narrated = False  # The story says that this screen has come, so its title is not said.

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
        return look_of(self.window())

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

    def arrange(self, column: Column) -> None:
        raise NotImplementedError

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        draw_cloth(painter, area, self.look)

    def arrange_notice(self, column: Column) -> None:
        column.add(self._notice)

    def first_focus(self) -> QWidget:
        return next(control for control in self.controls if control is not self._notice)

    def scan_stops(self) -> list[Place]:
        """Each control and row that a switch stops at."""
        return [
            Place(control, row)
            for control in self.controls
            if not isinstance(control, Field)
            for row in range(control.count if isinstance(control, TileView) else 1)
        ]

    def introduction(self) -> Phrase:
        """What the game's voice says of this screen. A screen reader finds the same by itself."""
        labels = (c for c in self.sheet.children() if type(c) is TextLabel and not c.isHidden())
        return joined([self.title, joined(label.words for label in labels)], ", ")

    def entered(self) -> None:
        """Called each time that this screen comes to the top."""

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
            if isinstance(widget, Button | Field | TextLabel | TileView):
                widget.refresh()
            widget.show()
        for child in self.sheet.children():
            if isinstance(child, QWidget) and child not in places:
                if child.hasFocus():  # Qt would throw the focus at whatever came next.
                    self.first_focus().setFocus()
                child.hide()

    def reveal(self, area: QRect) -> None:
        """Scroll as little as shows `area`, or else its top."""
        bar = self.verticalScrollBar()
        bar.setValue(min(area.top(), max(bar.value(), area.bottom() + 1 - self.height())))

    def reveal_focus(self) -> None:
        focus = self.focusWidget()
        if isinstance(focus, TileView) and focus in self.controls and focus.count:
            self.reveal(focus.row_rect(focus.row))
        elif focus is not None and focus in self.controls:
            self.reveal(focus.geometry())

    def _measure(self) -> dict[QWidget, QRect]:
        look, bar = look_of(self), self.verticalScrollBar()
        margin, self._measured_size = look.px(4), self.size()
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
        focus = self.focusWidget()
        if focus not in self.controls:
            return None
        return Place(focus, max(0, focus.row) if isinstance(focus, TileView) else 0)

    def choose(self, place: Place) -> None:
        control = place.control
        if isinstance(control, TileView):
            control.chosen.emit(place.row)
        elif isinstance(control, Button):
            control.activate()
        elif isinstance(control, Field):
            control.returnPressed.emit()

    def carry(self, place: Place, to: QPoint | None) -> bool:
        """A drag has reached this point of the sheet, or has ended. Whether it carries anything."""
        return False

    def drop(self, place: Place, at: QPoint) -> None:
        """Called only for what `carry` has taken up."""

    def choose_focused(self) -> None:
        if place := self.focused_place:
            self.choose(place)

    def navigate(self, action: Action, digit: int = 0) -> None:
        focus, bar = self.focusWidget(), self.verticalScrollBar()
        if isinstance(focus, TileView) and focus.navigate(action, digit):
            self.reveal_focus()
        elif action in ARROWS:
            self._move_focus(step_of(action, self))
        elif action in (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL):
            self._move_focus(1 if action is Action.NEXT_CONTROL else -1)
        elif action in (Action.FIRST, Action.LAST):
            self._focus_on(0 if action is Action.FIRST else -1)
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            bar.setValue(bar.value() + bar.pageStep() * (1 if action is Action.PAGE_DOWN else -1))

    def _move_focus(self, step: int) -> None:
        focus = self.focusWidget()
        here = self.controls.index(focus) if focus in self.controls else -(step > 0)
        self._focus_on((here + step) % len(self.controls))

    def _focus_on(self, control: int) -> None:
        self.controls[control].setFocus(Qt.FocusReason.TabFocusReason)
        self.reveal_focus()


class _Sheet(QFrame):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen

    @property
    def look(self) -> Look:
        return self._screen.look

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._screen.draw_ground(painter, event.rect())


class Subscreen(Screen):
    """A screen with a heading, and a Back button that comes first."""

    has_globe = True

    def __init__(self) -> None:
        super().__init__()
        #: The button that returns to the screen before.
        self.back = Button(self.sheet, "icons/back", translate("Screen", "Back"), self.go_back)
        self._heading = Heading(self.sheet, live(lambda: self.title), 30)
        self._globe = self.button_for(Action.LANGUAGE)

    def arrange(self, column: Column) -> None:
        side, top = column.look.px(190), column.y
        if column.is_narrow:
            column.add(self.back)
            column.add(self._heading)
        else:
            middle = column.width - 2 * side
            height = max(self.back.heightForWidth(side), self._heading.heightForWidth(middle))
            column.put(self.back, 0, side, self.back.heightForWidth(side))
            column.put(self._heading, side, middle, height)
            column.skip(height)
        self.arrange_body(column)
        # The globe is placed last, so that Tab and a switch come to it last.
        if self.has_globe and column.is_narrow:
            column.add(self._globe)
        elif self.has_globe:
            height = column.places[self.back].height()
            column.put(self._globe, column.width - side, side, height, top - column.y)

    def arrange_body(self, column: Column) -> None:
        raise NotImplementedError
