"""The actions that are offered by name."""

from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, translate


class Command(NamedTuple):
    icon: str
    words: Phrase


COMMANDS = {
    #: A command: the first screen, where you choose who is playing, and a game.
    Action.HOME: Command("home", translate("Command", "Home")),
    #: A command.
    Action.PLAY_AGAIN: Command("cards", translate("Command", "New Game")),
    #: A button in the Menu. It leads to Hint, Say My Cards and the like.
    Action.ASK: Command("bulb", translate("Command", "Hints and Questions")),
    #: A check box: no voice, sounds or music, until it is unchecked or the game is closed.
    Action.MUTE: Command("mute", translate("Command", "Mute")),
    #: A command: the screen on which phones and tablets join the game.
    Action.PHONES: Command("phone", translate("Command", "Phones")),
    #: A command: the same cards again, from the start.
    Action.REPLAY: Command("replay", translate("Command", "Replay This Deal")),
    #: A command: play the deal that has a given number.
    Action.ASK_DEAL_NUMBER: Command("number", translate("Command", "Deal by Number")),
    #: A command: a screen of large buttons for everything else.
    Action.MENU: Command("menu", translate("Command", "Menu")),
    #: A button.
    Action.ADD_PERSON: Command("plus", translate("Family", "Add a Person")),
    #: A command: close the game.
    Action.QUIT: Command("exit", translate("Command", "Quit")),
    #: A command: take the card that has the focus.
    Action.TAKE: Command("hand", translate("Command", "Take This Card")),
    #: A command: take any card, by chance.
    Action.PICK_FOR_ME: Command("dice", translate("Command", "Pick for Me")),
    #: A command: a child shuffles the cards in their hand.
    Action.MIX_CARDS: Command("mix", translate("Command", "Mix My Cards")),
    #: A command.
    Action.PAUSE: Command("pause", translate("Command", "Pause")),
    #: A command: end a pause, or show the next move.
    Action.GO_ON: Command("play", translate("Command", "Go On")),
    #: A command, for a player who is safe and does not want to watch the others.
    Action.SKIP_TO_END: Command("skip", translate("Command", "Skip to End")),
    #: A command: say where the Old Maid may be.
    Action.HINT: Command("bulb", translate("Command", "Hint")),
    #: A command.
    Action.SAY_CARDS: Command("cards", translate("Command", "Say My Cards")),
    #: A command and a check box, for a blind player at a table with others.
    Action.SAY_IN_ROOM: Command("speaker", translate("Options", "Say my cards in the room")),
    #: A command.
    Action.SAY_TURN: Command("hand", translate("Command", "Whose Turn?")),
    #: A command: say how many cards each player has.
    Action.SAY_COUNTS: Command("people", translate("Command", "Count Everyone's Cards")),
    #: A button for a small child who is waiting. Each press plays with another toy.
    Action.PLAY_WITH_TOY: Command("party", translate("Command", "Play with a Toy")),
    #: A command: say which pairs are down.
    Action.SAY_PAIRS: Command("check", translate("Command", "Say the Pairs")),
    #: A command: repeat the last sentence.
    Action.SAY_AGAIN: Command("speaker", translate("Command", "Say Again")),
    #: A command.
    Action.SAY_OLDER: Command("back", translate("Command", "Previous Sentence")),
    #: A command.
    Action.SAY_NEWER: Command("next", translate("Command", "Next Sentence")),
    #: A command: show every sentence of this game.
    Action.HISTORY: Command("history", translate("Command", "History")),
    #: A command: larger cards and words.
    Action.LARGER: Command("larger", translate("Command", "Larger")),
    #: A command: smaller cards and words.
    Action.SMALLER: Command("smaller", translate("Command", "Smaller")),
    #: A command, for the game's voice.
    Action.FASTER: Command("up", translate("Command", "Speak Faster")),
    #: A command, for the game's voice.
    Action.SLOWER: Command("down", translate("Command", "Speak Slower")),
    #: A command.
    Action.FULL_SCREEN: Command("fullscreen", translate("Command", "Full Screen")),
    #: A command.
    Action.NATURAL_VOICE: Command("speaker", translate("Command", "Add a Natural Voice")),
    #: A command: hand over between the game's voice and a screen reader.
    Action.CHANGE_SPEAKER: Command("ear", translate("Command", "Change Who Speaks")),
    #: A setting.
    Action.LANGUAGE: Command("globe", translate("Options", "Language")),
    #: The button that leads to all the settings. Keep it to one short word, like "Parents".
    Action.GROWN_UPS: Command("gear", translate("Command", "Grown-ups")),
    #: A command: the rules.
    Action.HOW_TO_PLAY: Command("book", translate("Command", "How to Play")),
    #: A command: a short practice game.
    Action.PRACTICE: Command("hand", translate("Command", "Show Me")),
    #: A command: report whether the voice, the sound and saving work.
    Action.CHECK_COMPUTER: Command("check", translate("Command", "Check This Computer")),
    #: A command: list the keys of the keyboard.
    Action.KEYS: Command("keyboard", translate("Command", "Keys")),
}

#: The main button after a game: a new deal with the same players.
PLAY_AGAIN = translate("Ending", "Play Again")
WAYS_OUT = (Action.MENU, Action.HOME)  # Every screen of a game has one of them.


def offers(control: object, *actions: Action) -> bool:
    """Whether it is the button for one of these. A command has one name everywhere."""
    return any(getattr(control, "words", None) is COMMANDS[action].words for action in actions)
