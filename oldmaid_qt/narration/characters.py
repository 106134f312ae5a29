"""What the animals and the Old Maid say, each in their own voice."""

from __future__ import annotations

from oldmaid_qt.engine import TurnBegan
from oldmaid_qt.language.phrases import Phrase, joined, said_by, translate
from oldmaid_qt.narration.animal_lines import OWN_LINES
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.wordings import varied
from oldmaid_qt.people.animals import HATS
from oldmaid_qt.people.players import Computer, Person

#: The Old Maid, as a child draws her.
PEEKABOO = said_by("maid", translate("Character", "Peekaboo!"))
#: The Old Maid, as an animal takes her from the child.
BYE_BYE = said_by("maid", translate("Character", "Bye-bye!"))

_VISITED = (
    #: The animal who was left with the Old Maid in the game before. It is pleased.
    translate("Character", "{maid:She/He/It} visited me last time!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Last time, I had {maid:the}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "I had a visitor last time!"),
)
_PICK = (
    #: An animal who holds out its cards.
    translate("Character", "Pick one!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Take a card!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Choose one!"),
)
_PICK_BY_NAME = (
    #: An animal who holds out its cards: "Pick one, Mia!"
    translate("Character", "Pick one, {you}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Take a card, {you}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Choose one, {you}!"),
)
_PICK_FROM = (
    #: After "Your turn.": "Pick one from Sam."
    translate("Character", "Pick one from {giver}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Take a card from {giver}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Character", "Choose one of {giver}'s cards."),
)


def greeting(scene: Scene, seat: int, line: int) -> Phrase:
    player = scene.players[seat]
    #: The child has touched a player: "That's Rose!"
    who = scene.say(translate("Character", "That's {player}!"), player=player.name)
    return joined([who, said_by(player.animal, OWN_LINES[player.animal][line])])


def lines_for_a_touch(scene: Scene, seat: int) -> list[int]:
    """All but those with which the animal says hello in this game and the next."""
    count, games = len(OWN_LINES[scene.players[seat].animal]), scene.past.games
    return [(games + step) % count for step in range(count - 2)]


def hello(scene: Scene, seat: int) -> Phrase | None:
    """From the second game on, when an animal first holds out or reaches for a person's cards."""
    player, past, people = scene.players[seat], scene.past, scene.view.people
    turns = ({e.taker, e.giver} for e in scene.view.events if isinstance(e, TurnBegan))
    meetings = sum(seat in pair and bool(pair & people) for pair in turns)
    if not (isinstance(player, Computer) and past.games and meetings == 1):
        return None
    lines = OWN_LINES[player.animal]
    if past.maid == player.id:
        return said_by(player.animal, scene.say(_VISITED[past.games % len(_VISITED)]))
    return said_by(player.animal, lines[(past.games - 2) % len(lines)])


def dressed(scene: Scene, seat: int) -> Phrase:
    return HATS[scene.players[seat].hat]


def invitation(scene: Scene, taker: int, giver: int) -> Phrase:
    """An animal asks for itself. Nobody puts words in a person's mouth."""
    child, friend = scene.players[taker], scene.players[giver]
    if not isinstance(friend, Computer):
        return scene.say(varied(scene, _PICK_FROM), giver=friend.name)
    by_name = isinstance(child, Person) and child.typed_name and not scene.is_shared
    pick = said_by(friend.animal, scene.say(varied(scene, _PICK_BY_NAME if by_name else _PICK)))
    return joined([pick, hello(scene, giver)])
