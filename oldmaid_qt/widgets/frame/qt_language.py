"""Qt's own words, such as the names of keys, have one language for the whole program."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from oldmaid_qt.language.phrases import Language


class QtLanguage(QObject):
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
