"""The sentence for a draw: yours, one from you, or one between two others."""

from __future__ import annotations

from oldmaid_qt.engine import Drew, Rank
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Message, Phrase, joined, translate
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.wordings import Wordings, varied

_YOUR_PAIR = (
    #: "You take the seven of clubs. It's a pair! You put down your sevens."
    translate("Draw", "You take {card:the}. It's a pair! You put down your {card:many}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "You get {card:the}, and it matches! You put down your {card:many}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "You draw {card:the}, and that makes a pair of {card:many}!"),
)
_NO_PAIR = (
    #: "You take the four of hearts. No pair this time."
    translate("Draw", "You take {card:the}. No pair this time."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "You get {card:the}. No match."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "You draw {card:the}, and keep it in your hand."),
)
TAKES_YOUR_CARD = (
    #: "June takes your queen of hearts." Small children hear it too.
    translate("Draw", "{taker} takes {card:your}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} picks {card:your}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} gets {card:your}."),
)
_PAIRS_YOUR_CARD = (
    #: "June takes your four of hearts and puts down a pair of fours."
    translate("Draw", "{taker} takes {card:your} and puts down a pair of {card:many}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} picks {card:your}, and it makes a pair of {card:many}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} gets {card:your}, and lays down a pair of {card:many}."),
)
_THEIR_PAIR = (
    #: "Walt takes a card from June and puts down a pair of fours."
    translate("Draw", "{taker} takes a card from {giver} and puts down a pair of {card:many}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} picks a card from {giver}, and it makes a pair of {card:many}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} gets one of {giver}'s cards, and lays down a pair of {card:many}."),
)
_THEIR_CARD = (
    #: "Walt takes a card from June."
    translate("Draw", "{taker} takes a card from {giver}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} picks one of {giver}'s cards."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} gets a card from {giver}'s hand."),
)
_THEIR_PLACE = (
    #: On Easy: "Walt takes card two from June."
    translate("Draw", "{taker} takes card {place} from {giver}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} picks card {place} from {giver}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Draw", "{taker} chooses card {place} from {giver}."),
)
_WITH_ITS_PARTNER = (
    #: On Easy, after a draw: "It goes down with his first card: a pair of fours."
    translate(
        "Draw",
        "It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.",
    ),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate(
        "Draw",
        "It matches {taker:her/his/their} {partner:ordinal} card, "
        "so a pair of {card:many} goes down.",
    ),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate(
        "Draw", "With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}."
    ),
)


def filled_for(scene: Scene, draw: Drew, messages: list[Message]) -> Phrase:
    card = draw.card or (draw.pair[0] if draw.pair else None)
    fields = {
        "taker": scene.name(draw.taker),
        "giver": scene.name(draw.giver),
        "card": scene.card_name(card) if card else None,
        "place": number(draw.place + 1),
        "partner": number((draw.partner_place or 0) + 1),
    }
    return joined(scene.say(message, **fields) for message in messages)


def drew(scene: Scene, draw: Drew) -> Phrase:
    # Where a hand is never mixed, its places are said, so that an ear can follow her too.
    placed = not scene.view.mixes(draw.giver)
    messages = [varied(scene, _wordings(scene, draw, placed))]
    if placed and scene.is_you(draw.taker):
        #: On Easy, before "You take...": "You pick card three."
        messages.insert(0, translate("Draw", "You pick card {place}."))
    if draw.partner_place is not None:
        messages.append(varied(scene, _WITH_ITS_PARTNER))
    return filled_for(scene, draw, messages)


def _wordings(scene: Scene, draw: Drew, placed: bool) -> Wordings:
    if scene.is_you(draw.taker):
        if draw.card and draw.card.rank is Rank.OLD_MAID:
            #: In the picture deck. A funny surprise, and no disaster.
            return [translate("Draw", "Surprise! You take {maid:the}.")]
        return _YOUR_PAIR if draw.pair else _NO_PAIR
    tells_the_pair = draw.pair and draw.partner_place is None
    if scene.is_you(draw.giver):
        return _PAIRS_YOUR_CARD if tells_the_pair else TAKES_YOUR_CARD
    if tells_the_pair:
        return _THEIR_PAIR
    return _THEIR_PLACE if placed else _THEIR_CARD
