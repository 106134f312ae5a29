"""Leads a screen magnifier to each new sentence. Qt leads it to whatever takes the focus."""

from __future__ import annotations

from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.speech.output import Output
from oldmaid_qt.widgets.controls.focus import point_out
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.table.game_screen import GameScreen


def lead_magnifier(window: Window, presenter: Presenter, output: Output) -> None:
    """The call to choose leaves it with the card. A reader would say the sentence twice."""
    caption = presenter.showing.caption

    def follow() -> None:
        nonlocal caption
        showing, screen = presenter.showing, window.screens.top
        is_new, caption = showing.caption != caption, showing.caption
        is_the_call = showing.caption_is_story and presenter.state.calls_for_a_choice
        if is_new and isinstance(screen, GameScreen) and not (is_the_call or output.reader.running):
            point_out(screen.caption)

    presenter.changed.connect(follow)
