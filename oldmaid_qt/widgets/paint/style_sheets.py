"""Dresses the few standard widgets. Each has its own sheet: one on the window slows them all."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.widgets.paint.look import look_of


def dress_footer(label: QWidget) -> None:
    look = look_of(label)
    size = _small_size(look, label.window().size())
    _apply(label, f"{_small_print(look, size)} padding: 1px {size // 2}px;")


def dress_scroll_bar(bar: QWidget) -> None:
    look = look_of(bar)
    theme, width = look.theme, max(28, _small_size(look, bar.window().size()) * 3 // 2)
    _apply(
        bar,
        f"""
        QScrollBar:vertical {{ background: {theme.panel}; width: {width}px; }}
        QScrollBar::handle:vertical {{
            background: {theme.line}; border-radius: 8px; margin: 4px; min-height: 64px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        """,
    )


def dress_text_box(box: QWidget) -> None:
    look = look_of(box)
    theme = look.theme
    _apply(
        box,
        f"""
        QLineEdit, QPlainTextEdit {{
            background: {theme.panel}; color: {theme.text};
            selection-background-color: {theme.text}; selection-color: {theme.panel};
            placeholder-text-color: {theme.line};
            font: {look.px(18)}px "{_family(look)}";
            border: {look.px(1.5)}px solid {theme.line}; border-radius: {look.px(10)}px;
            margin: {look.px(10)}px {look.px(6)}px; padding: {look.px(2)}px {look.px(8)}px;
        }}
        QLineEdit:focus, QPlainTextEdit:focus {{
            border: {look.px(5)}px solid {theme.ring};
            margin: {look.px(6.5)}px {look.px(2.5)}px;
        }}
        """,
    )


def _small_size(look: Look, window: QSize) -> int:
    """The deal number and a scroll bar stop growing, to leave the room to the screen."""
    return max(14, min(look.px(14), window.height() // 26, window.width() // 36))


def _small_print(look: Look, size: int) -> str:
    theme = look.theme
    return f'background: {theme.panel}; color: {theme.text}; font: {size}px "{_family(look)}";'


def _family(look: Look) -> str:
    return look.font(14).families()[0]


def _apply(widget: QWidget, sheet: str) -> None:
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)
