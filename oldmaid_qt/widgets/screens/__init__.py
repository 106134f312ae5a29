"""One screen a file. All of them fill the one window, so none is out of a switch's reach.

A screen named here is imported when it is first opened, which keeps the launch quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oldmaid_qt.widgets.controls.chooser import Chooser as Chooser
    from oldmaid_qt.widgets.controls.confirm import ConfirmNewGame as ConfirmNewGame
    from oldmaid_qt.widgets.controls.reading import HistoryScreen as HistoryScreen
    from oldmaid_qt.widgets.controls.reading import KeysScreen as KeysScreen
    from oldmaid_qt.widgets.learn.how_to_play import HowToPlayScreen as HowToPlayScreen
    from oldmaid_qt.widgets.settings.checkup import CheckupScreen as CheckupScreen
    from oldmaid_qt.widgets.settings.gate import GateScreen as GateScreen
    from oldmaid_qt.widgets.settings.natural_voice import NaturalVoiceScreen as NaturalVoiceScreen
    from oldmaid_qt.widgets.settings.settings_screen import GameOptionsScreen as GameOptionsScreen
    from oldmaid_qt.widgets.settings.settings_screen import SettingsScreen as SettingsScreen
    from oldmaid_qt.widgets.setup.deal_number import DealNumberScreen as DealNumberScreen
    from oldmaid_qt.widgets.setup.family import FamilyScreen as FamilyScreen
    from oldmaid_qt.widgets.setup.start import StartScreen as StartScreen
    from oldmaid_qt.widgets.table.curtain import CurtainScreen as CurtainScreen
    from oldmaid_qt.widgets.table.ending import EndingScreen as EndingScreen
    from oldmaid_qt.widgets.table.menu import MenuScreen as MenuScreen
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"oldmaid_qt.widgets.{_MODULES[name]}"), name)


_MODULES = {
    "CheckupScreen": "settings.checkup",
    "Chooser": "controls.chooser",
    "ConfirmNewGame": "controls.confirm",
    "CurtainScreen": "table.curtain",
    "DealNumberScreen": "setup.deal_number",
    "EndingScreen": "table.ending",
    "FamilyScreen": "setup.family",
    "GateScreen": "settings.gate",
    "HowToPlayScreen": "learn.how_to_play",
    "MenuScreen": "table.menu",
    "NaturalVoiceScreen": "settings.natural_voice",
    "HistoryScreen": "controls.reading",
    "KeysScreen": "controls.reading",
    "GameOptionsScreen": "settings.settings_screen",
    "SettingsScreen": "settings.settings_screen",
    "StartScreen": "setup.start",
}
