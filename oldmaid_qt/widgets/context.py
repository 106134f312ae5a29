"""The parts that a screen may use."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oldmaid_qt.controller import Controller
    from oldmaid_qt.notice_board import NoticeBoard
    from oldmaid_qt.speech.speaker import Speaker
    from oldmaid_qt.storage.people import People
    from oldmaid_qt.storage.saved_game import SavedGame
    from oldmaid_qt.storage.settings import Preferences
    from oldmaid_qt.widgets.controls.commands import Command
    from oldmaid_qt.widgets.frame.screen_stack import ScreenStack


@dataclass(frozen=True)
class Context:
    preferences: Preferences
    speaker: Speaker
    controller: Controller
    notices: NoticeBoard
    people: People
    saved: SavedGame
    screens: ScreenStack
    commands: dict[str, Command] = field(default_factory=dict)
