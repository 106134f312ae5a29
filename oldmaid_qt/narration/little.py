"""The little style, for children under six: at most ten words a sentence."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.engine import Card, Dealt, Drew, Ended, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.phrases import Phrase, joined, said_by, translate
from oldmaid_qt.narration import characters, draws, remarks, story, tasks
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.wordings import varied
from oldmaid_qt.people.players import Computer, is_a_small_child

_NAMES_A_SENTENCE = 3
_YOU_DEAL = (
    #: The first sentence of a game.
    translate("Little", "You deal the cards."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You give out the cards."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You mix and deal the cards."),
)
_YOU_FOUND = (
    #: The first pairs: "You find ducks and fish!"
    translate("Little", "You find {cards:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You match {cards:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You put down {cards:many}!"),
)
_FOUND = (
    #: The first pairs: "Rose finds ducks and fish!" Never let it sound as if a duck
    #: and a fish made one pair.
    translate("Little", "{player} finds {cards:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "{player} matches {cards:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "{player} puts down {cards:many}!"),
)
_YOU_TAKE = (
    #: "You take a duck."
    translate("Little", "You take {card:the}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You get {card:the}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You pick {card:the}."),
)
_PICKS = (
    #: "Walt picks from June." He takes one of her cards.
    translate("Little", "{taker} picks from {giver}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "{taker} takes {giver}'s card."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "{taker} gets {giver}'s card."),
)
_FOUND_TWO = (
    #: "Walt finds two ducks!"
    translate("Little", "{player} finds two {card:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "{player} matches two {card:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "{player} gets two {card:many}!"),
)
_IS_SAFE = (
    #: "Rose is safe!"
    translate("Little", "{player} is safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "Now {player} is safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "Look, {player} is safe!"),
)
_YOU_ARE_SAFE = (
    #: The happiest moment of the game.
    translate("Little", "No cards left. You are safe! Hooray!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "All gone! You are safe! Hooray!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Little", "You did it! You are safe!"),
)


def tell(before: Scene, scene: Scene) -> Phrase | None:
    """It has a line for just those events that the story has one for."""
    if own_doing := tasks.done(before):
        return own_doing
    match event := scene.event:
        case Dealt():
            return _dealt(scene, event.dealer)
        case PairsLaid():
            return _pairs(scene, event)
        case TurnBegan() if story.tell(before, scene):
            return _turn(scene, event)
        case Drew():
            return _drew(before, scene, event)
        case WentOut():
            return _went_out(scene, event.seat)
        case Ended():
            return joined([_ended(scene, event.loser), ending_of(scene).words])
    return None


def _dealt(scene: Scene, dealer: int) -> Phrase:
    message = varied(scene, _YOU_DEAL if scene.is_you(dealer) else story.DEALS)
    has_her = any(map(scene.is_maid, scene.view.hand))
    messages = [message, story.HAVE_THE_MAID] if has_her else [message]
    return joined(scene.say(each, player=scene.name(dealer)) for each in messages)


def _pairs(scene: Scene, event: PairsLaid) -> Phrase:
    if not event.pairs:
        return story.pairs_laid(scene, event)
    names = [scene.card_name(Card(rank)) for rank in sorted({pair[0].rank for pair in event.pairs})]
    message = varied(scene, _YOU_FOUND if scene.is_you(event.seat) else _FOUND)
    starts = range(0, len(names), _NAMES_A_SENTENCE)
    lists = (all_of(names[start : start + _NAMES_A_SENTENCE]) for start in starts)
    return joined(scene.say(message, player=scene.name(event.seat), cards=c) for c in lists)


def _turn(scene: Scene, turn: TurnBegan) -> Phrase:
    if scene.is_you(turn.taker):
        #: Before "Pick one!"
        message = translate("Little", "Your turn.")
    else:
        #: With several people, before "Pick one!": "Mia's turn."
        message = translate("Little", "{taker}'s turn.")
    whose = scene.say(message, taker=scene.name(turn.taker))
    last_card = remarks.last_card(scene, turn.taker)  # Said here, it keeps no child waiting.
    pick = characters.invitation(scene, turn.taker, turn.giver)
    if (helper := scene.helper) is None:
        return joined([whose, last_card, pick])
    #: Gives a part to a child who has no cards left: "Mia, help Leo choose!"
    part = translate("Little", "{player}, help {taker} choose!")
    ask = scene.say(part, player=scene.name(helper), taker=scene.name(turn.taker))
    return joined([whose, last_card, pick, ask])


def _drew(before: Scene, scene: Scene, draw: Drew) -> Phrase:
    taker = scene.players[draw.taker]
    two = tasks.two(scene, draw.pair[0]) if draw.pair else None
    if scene.is_you(draw.taker):
        taken = draws.filled_for(scene, draw, [varied(scene, _YOU_TAKE)])
        return tasks.surprise(scene) if scene.is_maid(draw.card) else joined([taken, two])
    if scene.is_you(draw.giver):
        cheer = said_by(taker.animal, two) if two and isinstance(taker, Computer) else two
        taken = draws.filled_for(scene, draw, [varied(scene, draws.TAKES_YOUR_CARD)])
        return joined([taken, characters.BYE_BYE if remarks.she_leaves(before, draw) else cheer])
    taken = draws.filled_for(scene, draw, [varied(scene, _PICKS)])
    if draw.pair is None:
        return taken
    card = scene.card_name(draw.pair[0])
    found = scene.say(varied(scene, _FOUND_TWO), player=taker.name, card=card)
    return joined([taken if draw.giver in scene.view.people else None, found])


def _went_out(scene: Scene, seat: int) -> Phrase:
    message = varied(scene, _YOU_ARE_SAFE if scene.is_you(seat) else _IS_SAFE)
    safe = scene.say(message, player=scene.name(seat))
    if not scene.is_you(seat):
        is_playing = any(scene.view.counts[person] for person in scene.view.people)
        return joined([safe, remarks.last_two(scene) if is_playing else None])
    others_play_on = not scene.is_shared and sum(map(bool, scene.view.counts)) > 1
    #: Follows "You are safe!" while others still play. A button leads to the ending.
    party = scene.say(translate("Little", "Are you ready for your party?"))
    return joined([safe, party if others_play_on else None])


def _ended(scene: Scene, loser: int) -> Phrase:
    ending, holder = ending_of(scene), scene.name(loser)
    if scene.maid_wins:
        result = story.winner(scene, loser)
    elif scene.is_you(loser):
        #: The end, for the child who is left with her. It is a treat.
        result = scene.say(translate("Little", "{maid:The} has come to visit you!"))
    elif ending.is_a_visit or is_a_small_child(scene.players[loser]):
        #: The end, with several people: "Mia gets a visit from the Old Maid!" It is a treat.
        message = translate("Little", "{player} gets a visit from {maid:the}!")
        result = scene.say(message, player=holder)
    else:
        #: "Walt has the Old Maid."
        result = scene.say(translate("Little", "{player} has {maid:the}."), player=holder)
    return joined([result, None if ending.is_a_visit else _stars(scene, ending.stars)])


def _stars(scene: Scene, seats: Sequence[int]) -> Phrase:
    if len(seats) > _NAMES_A_SENTENCE:
        #: The end, said to a class of children.
        message = translate("Little", "You are all stars!")
    elif len(seats) > 1:
        #: The end, with two or three who are safe: "Mia and Leo are the stars!"
        message = translate("Little", "{players} are the stars!")
    elif scene.is_you(seats[0]):
        #: The end, for a child who is safe.
        message = translate("Little", "You are the star!")
    else:
        #: The end, with several people: "Mia is the star!"
        message = translate("Little", "{player} is the star!")
    names = [scene.name(seat) for seat in seats]
    return scene.say(message, player=names[0], players=all_of(names))
