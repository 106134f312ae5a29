"""What may be said next, likeliest first, so that a natural voice can render it ahead."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.presenter.viewpoint import Viewpoint

_LINES = 5


def forecast(view: Viewpoint) -> list[Phrase]:
    """It tries each pick on a copy of the table, so it is never for the player's eyes or ears."""
    ahead = view.rehearsal()
    lines = _run_on(ahead, _LINES)
    if (seat := ahead.chooser) is not None:
        for place in range(ahead.scene.view.counts[ahead.scene.view.giver or 0]):
            twin = ahead.rehearsal()
            twin.table.take(seat, place)
            lines += _run_on(twin, 1)
    return lines


def _run_on(view: Viewpoint, most: int) -> list[Phrase]:
    lines: list[Phrase] = []
    while len(lines) < most and view.scene.view.loser is None and view.chooser is None:
        if view.upcoming is None:
            view.table.play_on(1)
        if not view.begin_task():
            view.show_next()
        lines += view.news()
    return lines
