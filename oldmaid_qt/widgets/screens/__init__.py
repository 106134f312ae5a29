"""One screen a file. All of them fill the one window, so none is out of a switch's reach.

A screen named here is imported when it is first opened, which keeps the launch quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oldmaid_qt.widgets.screens.checkup import CheckupScreen as CheckupScreen
    from oldmaid_qt.widgets.screens.chooser import Chooser as Chooser
    from oldmaid_qt.widgets.screens.confirm import ConfirmNewGame as ConfirmNewGame
    from oldmaid_qt.widgets.screens.curtain import CurtainScreen as CurtainScreen
    from oldmaid_qt.widgets.screens.deal_number import DealNumberScreen as DealNumberScreen
    from oldmaid_qt.widgets.screens.ending import EndingScreen as EndingScreen
    from oldmaid_qt.widgets.screens.family import FamilyScreen as FamilyScreen
    from oldmaid_qt.widgets.screens.gate import GateScreen as GateScreen
    from oldmaid_qt.widgets.screens.how_to_play import HowToPlayScreen as HowToPlayScreen
    from oldmaid_qt.widgets.screens.menu import MenuScreen as MenuScreen
    from oldmaid_qt.widgets.screens.natural_voice import NaturalVoiceScreen as NaturalVoiceScreen
    from oldmaid_qt.widgets.screens.reading import HistoryScreen as HistoryScreen
    from oldmaid_qt.widgets.screens.reading import KeysScreen as KeysScreen
    from oldmaid_qt.widgets.screens.settings import GameOptionsScreen as GameOptionsScreen
    from oldmaid_qt.widgets.screens.settings import SettingsScreen as SettingsScreen
    from oldmaid_qt.widgets.screens.start import StartScreen as StartScreen
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


_MODULES = {
    "CheckupScreen": "checkup",
    "Chooser": "chooser",
    "ConfirmNewGame": "confirm",
    "CurtainScreen": "curtain",
    "DealNumberScreen": "deal_number",
    "EndingScreen": "ending",
    "FamilyScreen": "family",
    "GameOptionsScreen": "settings",
    "GateScreen": "gate",
    "HistoryScreen": "reading",
    "HowToPlayScreen": "how_to_play",
    "KeysScreen": "reading",
    "MenuScreen": "menu",
    "NaturalVoiceScreen": "natural_voice",
    "SettingsScreen": "settings",
    "StartScreen": "start",
}
