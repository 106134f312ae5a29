"""Dresses the few standard widgets: menus, the scroll bar, text fields and the footer."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QSize, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from oldmaid_qt.language.phrases import Language
from oldmaid_qt.widgets.paint.look import Look


class QtLanguage(QObject):
    """Qt's own words, such as the names of keys, have one language for the whole program."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._translator = QTranslator(self)

    def follow(self, language: Language) -> None:
        locale, directions = QLocale(language.code), Qt.LayoutDirection
        QLocale.setDefault(locale)
        QCoreApplication.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._translator.load(locale, "qtbase", "_", folder):
            QCoreApplication.installTranslator(self._translator)
        QGuiApplication.setLayoutDirection(
            directions.RightToLeft if language.is_right_to_left else directions.LeftToRight
        )


def style_sheet(look: Look, window: QSize) -> str:
    theme = look.theme
    # Menus cannot wrap or scroll, so they stop growing. The Menu screen has it all at full size.
    size = max(14, min(look.px(14), window.height() // 26, window.width() // 36))
    family = look.font(14).families()[0]
    return f"""
        QMainWindow {{ background: {theme.table}; }}
        QMenuBar, QMenu, #footer {{
            background: {theme.panel}; color: {theme.text}; font: {size}px "{family}";
        }}
        QMenuBar::item {{ padding: {size // 5}px {size * 2 // 3}px; }}
        QMenu {{ border: 2px solid {theme.line}; }}
        QMenu::item {{ padding: {size // 3}px {size}px; }}
        QMenuBar::item:selected, QMenu::item:selected {{
            background: {theme.accent}; color: {theme.on_accent};
        }}
        #footer {{ padding: 1px {size // 2}px; }}
        QScrollBar:vertical {{ background: {theme.panel}; width: {max(28, size * 3 // 2)}px; }}
        QScrollBar::handle:vertical {{
            background: {theme.line}; border-radius: 8px; margin: 4px; min-height: 64px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QLineEdit {{
            background: {theme.caption}; color: {theme.on_caption};
            selection-background-color: {theme.on_caption}; selection-color: {theme.caption};
            font: 600 {look.px(30)}px "{family}";
            border: {look.px(2)}px solid {theme.line}; border-radius: {look.px(14)}px;
            margin: {look.px(6)}px;
        }}
        QLineEdit:focus {{ border: {look.px(5)}px solid {theme.ring}; margin: {look.px(3)}px; }}
    """
