"""The actions that are offered by name, in the order of the menus."""

from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, translate


class Command(NamedTuple):
    menu: str
    icon: str
    words: Phrase


MENUS: dict[str, Phrase] = {
    #: A menu. The letter after & is its Alt key, and must differ between the five menus.
    "game": translate("Menu", "&Game"),
    #: The menu of moves, such as Pick for Me.
    "play": translate("Menu", "&Play"),
    #: The menu of questions, such as Say My Cards.
    "ask": translate("Menu", "&Ask"),
    #: The menu with text size, language and settings.
    "view": translate("Menu", "&View"),
    #: A menu.
    "help": translate("Menu", "&Help"),
}


COMMANDS = {
    #: A command.
    Action.NEW_GAME: Command("game", "home", translate("Command", "New Game")),
    #: A command: return to the game that is not finished.
    Action.CONTINUE: Command("game", "play", translate("Start", "Continue")),
    #: A command: a game for several people at this computer.
    Action.FAMILY: Command("game", "people", translate("Command", "Family")),
    #: A command: the screen on which phones and tablets join the game.
    Action.PHONES: Command("game", "phone", translate("Command", "Phones")),
    #: A command: a child picks their animal, their friends and a place, by picture.
    Action.PLAYROOM: Command("game", "friends", translate("Command", "Friends and Places")),
    #: A command: the same cards again, from the start.
    Action.REPLAY: Command("game", "replay", translate("Command", "Replay This Deal")),
    #: A command: play the deal that has a given number.
    Action.ASK_DEAL_NUMBER: Command("game", "number", translate("Command", "Deal by Number")),
    #: A command: the players, the level, the variant and so on.
    Action.GAME_OPTIONS: Command("game", "sliders", translate("Command", "Game Options")),
    #: A command: see the decks, make one of your own pictures, or print one.
    Action.DECKS: Command("game", "photo", translate("Command", "Decks and Printing")),
    #: A command: a screen of large buttons for everything else.
    Action.MENU: Command("game", "menu", translate("Command", "Menu")),
    #: A command: close the game.
    Action.QUIT: Command("game", "exit", translate("Command", "Quit")),
    #: A command: take the card that has the focus.
    Action.TAKE: Command("play", "hand", translate("Command", "Take This Card")),
    #: A command: take any card, by chance.
    Action.PICK_FOR_ME: Command("play", "dice", translate("Command", "Pick for Me")),
    #: A command: a child shuffles the cards in their hand.
    Action.MIX_CARDS: Command("play", "mix", translate("Command", "Mix My Cards")),
    #: A command.
    Action.PAUSE: Command("play", "pause", translate("Command", "Pause")),
    #: A command: end a pause, or show the next move.
    Action.GO_ON: Command("play", "play", translate("Command", "Go On")),
    #: A command, for a player who is safe and does not want to watch the others.
    Action.SKIP_TO_END: Command("play", "skip", translate("Command", "Skip to End")),
    #: A command: say where the Old Maid may be.
    Action.HINT: Command("ask", "bulb", translate("Command", "Hint")),
    #: A command.
    Action.SAY_CARDS: Command("ask", "cards", translate("Command", "Say My Cards")),
    #: A command and a check box, for a blind player at a table with others.
    Action.SAY_IN_ROOM: Command("ask", "speaker", translate("Options", "Say my cards in the room")),
    #: A command.
    Action.SAY_TURN: Command("ask", "hand", translate("Command", "Whose Turn?")),
    #: A command: say how many cards each player has.
    Action.SAY_COUNTS: Command("ask", "people", translate("Command", "Count Everyone's Cards")),
    #: A command: say which pairs are down.
    Action.SAY_PAIRS: Command("ask", "check", translate("Command", "Say the Pairs")),
    #: A command: repeat the last sentence.
    Action.SAY_AGAIN: Command("ask", "speaker", translate("Command", "Say Again")),
    #: A command.
    Action.SAY_OLDER: Command("ask", "back", translate("Command", "Older Sentence")),
    #: A command.
    Action.SAY_NEWER: Command("ask", "next", translate("Command", "Newer Sentence")),
    #: A command: show every sentence of this game.
    Action.HISTORY: Command("ask", "history", translate("Command", "History")),
    #: A command: larger cards and words.
    Action.LARGER: Command("view", "larger", translate("Command", "Larger")),
    #: A command: smaller cards and words.
    Action.SMALLER: Command("view", "smaller", translate("Command", "Smaller")),
    #: A command.
    Action.FULL_SCREEN: Command("view", "fullscreen", translate("Command", "Full Screen")),
    #: A command.
    Action.NATURAL_VOICE: Command("view", "speaker", translate("Command", "Add a Natural Voice")),
    #: A check box, and a command.
    Action.CHILD_LOCK: Command("view", "lock", translate("Options", "Child lock")),
    #: A command: hand over between the game's voice and a screen reader.
    Action.CHANGE_SPEAKER: Command("view", "ear", translate("Command", "Change Who Speaks")),
    #: A setting.
    Action.LANGUAGE: Command("view", "globe", translate("Options", "Language")),
    #: A command.
    Action.SETTINGS: Command("view", "gear", translate("Command", "Settings")),
    #: A command: the rules.
    Action.HOW_TO_PLAY: Command("help", "book", translate("Command", "How to Play")),
    #: A command: a short practice game.
    Action.PRACTICE: Command("help", "hand", translate("Command", "Show Me")),
    #: A command: report whether the voice, the sound and saving work.
    Action.CHECK_COMPUTER: Command("help", "check", translate("Command", "Check This Computer")),
    #: A command: list the keys of the keyboard.
    Action.KEYS: Command("help", "keyboard", translate("Command", "Keys")),
}

#: The main button after a game: a new deal with the same players.
PLAY_AGAIN = translate("Ending", "Play Again")
WAYS_OUT = (Action.MENU, Action.PLAYROOM)  # Every screen of a game has one of them.


def offers(control: object, *actions: Action) -> bool:
    """Whether it is the button for one of these. A command has one name everywhere."""
    return any(getattr(control, "words", None) is COMMANDS[action].words for action in actions)
