"""What every screen has: reflow, scrolling that follows the focus, and moving by key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from oldmaid_qt.narration.text import Line
from oldmaid_qt.widgets.access.keys import ARROWS, step_of
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.flights import Flight, FlightLayer
from oldmaid_qt.widgets.controls.labels import Heading, TextLabel
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import draw_cloth

if TYPE_CHECKING:
    from oldmaid_qt.widgets.context import Context

translate = QCoreApplication.translate


class Screen(QScrollArea):
    """Subclasses make their widgets on `self.sheet`, and show them by placing them in `arrange`."""

    widest = 900
    centered = False
    for_grown_ups = False  # The child lock stays open while this screen is on top.
    narrated = False  # The story says that this screen has come, so its title is not said.

    def __init__(self, context: Context) -> None:
        super().__init__(context.screens)
        self.context = context
        self.controls: list[QWidget] = []
        self._measured_size = self.size()
        self.sheet = _Sheet(self)
        self.setWidget(self.sheet)
        self.flight_layer = FlightLayer(self.sheet)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        notices = context.notices

        def dismiss() -> str:
            #: Under a notice, which goes away when it is pressed.
            return translate("Screen", "Press to close this note.")

        self._notice = Button(
            self.sheet, "icons/bulb", notices.text, notices.dismiss, detail=dismiss
        )

    @property
    def kind(self) -> object:
        return type(self)

    def title(self) -> str:
        raise NotImplementedError

    def arrange(self, column: Column) -> None:
        raise NotImplementedError

    def first_focus(self) -> QWidget:
        return next(control for control in self.controls if control is not self._notice)

    def scan_stops(self) -> list[tuple[QWidget, int]]:
        """Each control and row that a switch stops at."""
        return [
            (control, row)
            for control in self.controls
            if not isinstance(control, Field)
            for row in range(control.count if isinstance(control, TileView) else 1)
        ]

    def introduction(self) -> str:
        """What the game's voice says of this screen. A screen reader finds the same by itself."""
        labels = (c for c in self.sheet.children() if type(c) is TextLabel and not c.isHidden())
        return " ".join([f"{self.title()},", *(label.words() for label in labels)]).rstrip(",")

    def entered(self) -> None:
        """Called each time that this screen comes to the top."""

    def flights(self) -> list[Flight]:
        """How what has just been laid out should seem to get there."""
        return []

    def animate(self) -> None:
        self.flight_layer.land_all()
        if self.context.preferences.now.motion:
            self.flight_layer.launch(self.flights())

    def show_message(self, label: TextLabel, line: Line) -> None:
        """Show and say what is wrong with something typed. The focus stays where it is."""
        self.refresh()
        self.reveal(label.geometry())
        self.context.speaker.cut_in(line, captioned=False)

    def refresh(self) -> None:
        """Bring every word and place up to date."""
        self.flight_layer.land_all()
        if self.sheet.accessibleName() != self.title():
            self.sheet.setAccessibleName(self.title())
        #: The name of the scroll bar.
        self.verticalScrollBar().setAccessibleName(translate("Screen", "Scroll"))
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
        for scrolls in (False, True):
            width = self.width() - scrolls * bar.sizeHint().width()
            column = Column(
                look, min(width - 2 * margin, look.px(self.widest)), self.height() - 2 * margin
            )
            if self.context.notices.text():
                column.add(self._notice)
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

    def focusNextPrevChild(self, forward: bool) -> bool:
        self._move_focus(1 if forward else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._move_focus(step_of(event.key(), self))
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            last = event.key() == Qt.Key.Key_End
            self.controls[-1 if last else 0].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def _move_focus(self, step: int) -> None:
        focus = QApplication.focusWidget()
        here = self.controls.index(focus) if focus in self.controls else -(step > 0)
        self.controls[(here + step) % len(self.controls)].setFocus(Qt.FocusReason.TabFocusReason)


class _Sheet(QFrame):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_cloth(painter, event.rect(), look_of(self))


class Subscreen(Screen):
    """A screen with a heading, and a Back button that comes first."""

    has_globe = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: The button that returns to the screen before.
        self.back = Button(
            self.sheet, "icons/back", lambda: translate("Screen", "Back"), context.screens.back
        )
        self._heading = Heading(self.sheet, self.title, 30)
        self._globe = context.commands["language"].button(self.sheet)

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
