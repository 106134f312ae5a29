"""Empties Qt's caches of what was made for sizes, themes and languages that have gone."""

from collections.abc import Callable

from PySide6.QtCore import QSize

from oldmaid_qt.drawing import fonts
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.widgets.paint.kept import forget_pictures

MOST_LOOKS = 3


class QtCaches:
    """Left alone, the pictures stay at their limit, and the fonts have none.

    Whenever Qt closes one font's file it stops sharing the others, and opens them again for each
    new size. One copy of the Japanese font takes 5 MB.
    """

    def __init__(self) -> None:
        self._pictures, self._fonts = _Cache(forget_pictures), _Cache(fonts.close_all)

    def follow(self, look: Look, window: QSize) -> None:
        """Never while painting. Whatever is still needed is made again."""
        self._pictures.fill_for((window, look.zoom, look.theme))
        self._fonts.fill_for((window, look.zoom, look.system_font, look.language.code))


class _Cache:
    """A few looks may take turns, as people's languages do at a table, and lose nothing."""

    def __init__(self, empty: Callable[[], None]) -> None:
        self._empty = empty
        self._looks: set[tuple[object, ...]] = set()

    def fill_for(self, look: tuple[object, ...]) -> None:
        self._looks.add(look)
        if len(self._looks) > MOST_LOOKS:
            self._looks = {look}
            self._empty()
