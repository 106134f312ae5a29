"""The settings."""

from __future__ import annotations

from oldmaid_qt.input.actions import Action
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.chooser import OptionsScreen
from oldmaid_qt.widgets.controls.commands import COMMANDS
from oldmaid_qt.widgets.settings import options


class SettingsScreen(OptionsScreen):
    title = COMMANDS[Action.SETTINGS].words

    def __init__(self, preferences: Preferences, voice: Voice) -> None:
        voice.start()  # It has to be running to list its voices.
        super().__init__(options.groups(preferences, voice))
        _, hearing = self.groups[1]
        hearing.append(self.button_for(Action.NATURAL_VOICE))
