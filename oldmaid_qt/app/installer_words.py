"""What the Windows installer says beyond NSIS's own words. They are here to be translated."""

from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.language.phrases import translate

# By the names that installer.nsi uses.
WORDS = {
    "Title": GAME_TITLE,
    #: On the installer's first page, under the name of the game.
    "About": translate("Installer", "A card game with large cards that speaks every move."),
    #: Shown by the installer, above the buttons Retry and Cancel.
    "GameIsOpen": translate("Installer", "The game is open. Close it, and then try again."),
    #: Shown by the installer.
    "WindowsTooOld": translate("Installer", "This game needs 64-bit Windows 10 or newer."),
}
