"""How a game ends: with a star, or with a visit. Each ending has a picture of the same name."""

from __future__ import annotations

from typing import NamedTuple

from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.players import is_a_small_child

PARTIES: dict[str, Phrase] = {
    #: An ending for a child who is safe. It describes a picture.
    "balloons": translate("Ending", "Up, up and away with the balloons!"),
    #: An ending for a child who is safe.
    "cake": translate("Ending", "Look, a great big party cake!"),
    #: An ending for a child who is safe.
    "rocket": translate("Ending", "Whoosh, a ride to the stars!"),
    #: An ending for a child who is safe.
    "rainbow": translate("Ending", "Look, a rainbow and a fluffy cloud!"),
    #: An ending for a child who is safe.
    "parade": translate("Ending", "Hooray, here comes the parade!"),
}
VISITS: dict[str, Phrase] = {
    #: An ending for a child who has the Old Maid.
    "tea": translate("Ending", "It's time for tea and cookies!"),
    #: An ending for a child who has the Old Maid.
    "dance": translate("Ending", "Music on, it's time to dance!"),
    #: An ending for a child who has the Old Maid.
    "present": translate("Ending", "Look, a great big present!"),
}


# What a touch of each picture does.
PLAY: dict[str, Phrase] = {
    #: The name of a picture that a child can touch, after the game.
    "balloons": translate("Ending", "Blow up the balloons"),
    #: The name of a picture that a child can touch, after the game.
    "cake": translate("Ending", "Blow out the candles"),
    #: The name of a picture that a child can touch, after the game.
    "rocket": translate("Ending", "Launch the rocket"),
    #: The name of a picture that a child can touch, after the game.
    "rainbow": translate("Ending", "Paint the rainbow"),
    #: The name of a picture that a child can touch, after the game.
    "parade": translate("Ending", "Start the train"),
    #: The name of a picture that a child can touch, after the game.
    "tea": translate("Ending", "Pour the tea"),
    #: The name of a picture that a child can touch, after the game.
    "dance": translate("Ending", "Play the music"),
    #: The name of a picture that a child can touch, after the game.
    "present": translate("Ending", "Open the present"),
}
#: After the first of two touches of that picture.
ONCE_MORE = translate("Ending", "Ooh! Once more!")
#: After the second touch, a toy pops out: "Surprise! Look what's here: Teapot!"
SURPRISE = translate("Ending", "Surprise! Look what's here: {toy}!")


class Ending(NamedTuple):
    name: str
    stars: tuple[int, ...]  # The seats in the middle of the picture. A visit has one.
    words: Phrase

    @property
    def is_a_visit(self) -> bool:
        return self.name in VISITS


def ending_of(scene: Scene) -> Ending:
    """Everyone who is safe has a party, unless the only small child has the Old Maid."""
    view, loser = scene.view, scene.view.loser
    assert loser is not None
    safe = tuple(sorted(view.people - {loser}))
    children = {seat for seat in view.people if is_a_small_child(scene.players[seat])}
    has_won = scene.maid_wins and loser in view.people
    is_a_visit = has_won or not safe or children == {loser}
    choices = VISITS if is_a_visit else PARTIES
    names, last_seen = [*choices], {name: n for n, name in enumerate(scene.past.endings)}
    first = len(view.events) % len(names)
    name = min([*names[first:], *names[:first]], key=lambda name: last_seen.get(name, -1))
    return Ending(name, (loser,) if is_a_visit else safe, choices[name])
