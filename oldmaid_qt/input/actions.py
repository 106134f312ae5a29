"""Everything that a player can do has a name, whichever device does it."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class Action(Enum):
    """A comment names the target that comes with an action."""

    # On any screen.
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    DIGIT = auto()  # 0 to 9.
    NEXT_STOP = auto()  # Of a switch's scan.
    CHOOSE = auto()  # A control and its row; with none, whatever has the focus.
    BACK = auto()  # How many screens; with none, one.
    BACK_TO_TABLE = auto()
    OPEN = auto()  # A screen.
    BY_EAR = auto()  # An `Aside`.
    DISMISS_NOTICE = auto()

    # In a game.
    TAKE = auto()  # A place; with none, the card that has the focus.
    TOUCH_OWN_CARD = auto()  # A place.
    JOIN_CARDS = auto()  # Two places: one card has been dragged onto another.
    MIX_CARDS = auto()
    GREET = auto()  # A seat.
    DRESS = auto()  # A person's seat.
    SHOW_HAT = auto()  # The seat that has just been dressed.
    PLAY_WITH_TOY = auto()  # Its number in the place; with none, the next, or the ending's.
    MOVE_ALONG_CARDS = auto()
    POINT_AT_CARD = auto()  # A place.
    PICK_FOR_ME = auto()
    GO_ON = auto()
    PAUSE = auto()
    HUSH = auto()
    SKIP_TO_END = auto()
    LEAVE_TABLE = auto()
    RETURN_TO_TABLE = auto()
    RETURN_TO_WINDOW = auto()

    # Questions. The first five may come with the seat that asks.
    HINT = auto()
    SAY_CARDS = auto()
    SAY_TURN = auto()
    SAY_COUNTS = auto()
    SAY_PAIRS = auto()
    SAY_PLAYER = auto()  # A seat.
    SAY_AGAIN = auto()
    SAY_OLDER = auto()
    SAY_NEWER = auto()
    SAY_IN_ROOM = auto()  # Let the room's voice name one's cards, or stop that.

    # At Home.
    TOGGLE_PLAYER = auto()  # A person's id.
    NEXT_OWN_ANIMAL = auto()
    NEXT_FRIEND = auto()  # Their place among the friends.
    NEXT_PLACE = auto()
    CHOOSE_DECK = auto()  # Its name on the shelf.

    # Dealing.
    LITTLE_ONES = auto()  # These two go on with an unfinished game, if their players have one.
    CLASSIC = auto()
    PLAY_DECK = auto()  # Its name on the shelf.
    DEAL_NUMBER = auto()  # The number.
    PLAY_AGAIN = auto()
    REPLAY = auto()
    PRACTICE = auto()
    REPLACE_GAME = auto()  # These two answer whether a new game is to replace an unfinished one.
    FINISH_GAME = auto()

    # Screens.
    HOME = auto()
    MENU = auto()
    ASK = auto()
    HISTORY = auto()
    ALL_HANDS = auto()
    ASK_DEAL_NUMBER = auto()
    PICK_DECK = auto()
    PICK_GROUP = auto()
    GROWN_UPS = auto()  # The name of a page; with none, the first.
    ADD_PERSON = auto()
    LANGUAGE = auto()
    NATURAL_VOICE = auto()
    PICK_PICTURES = auto()
    PICK_DECK_FILE = auto()
    ADD_PICTURES = auto()  # Files, folders and pasted pictures.
    PHOTOS_FROM_A_PHONE = auto()
    PHONES = auto()
    HOW_TO_PLAY = auto()
    KEYS = auto()
    CHECK_COMPUTER = auto()

    # The window.
    LARGER = auto()
    SMALLER = auto()
    FASTER = auto()
    SLOWER = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    CHANGE_SPEAKER = auto()
    QUIT = auto()


class Aside(NamedTuple):
    """An action for the presenter in one person's own headphones, and not for the room's."""

    seat: int
    action: Action
    target: int | None = None


QUESTIONS = frozenset(
    {Action.HINT, Action.SAY_CARDS, Action.SAY_TURN, Action.SAY_COUNTS, Action.SAY_PAIRS}
)
ARROWS = frozenset({Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN})
MOVES_THE_FOCUS = ARROWS | frozenset(
    {
        Action.PAGE_UP,
        Action.PAGE_DOWN,
        Action.FIRST,
        Action.LAST,
        Action.NEXT_CONTROL,
        Action.PREVIOUS_CONTROL,
        Action.DIGIT,
    }
)

# Whatever changes a setting, loses a game or leaves the window.
FOR_GROWN_UPS = frozenset(
    {
        Action.REPLACE_GAME,
        Action.GROWN_UPS,
        Action.ADD_PERSON,
        Action.PICK_GROUP,
        Action.LANGUAGE,
        Action.NATURAL_VOICE,
        Action.PHONES,
        Action.PICK_PICTURES,
        Action.PICK_DECK_FILE,
        Action.ADD_PICTURES,
        Action.PHOTOS_FROM_A_PHONE,
        Action.LARGER,
        Action.SMALLER,
        Action.FASTER,
        Action.SLOWER,
        Action.FULL_SCREEN,
        Action.CHANGE_SPEAKER,
        Action.SAY_IN_ROOM,
        Action.QUIT,
    }
)
