"""The brief style, for practised listeners. Every pair and draw is still told."""

from __future__ import annotations

from collections.abc import Iterable

from oldmaid_qt.engine import Dealt, Drew, Ended, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Message, Phrase, fill, joined, translate
from oldmaid_qt.narration import answers, draws, story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.wordings import unvaried


def shorten(before: Scene, scene: Scene) -> Phrase | None:
    """It never varies, so that a practised ear can catch it at speed."""
    match event := scene.event:
        case Dealt():
            return story.dealt(scene, event, unvaried)
        case PairsLaid() if event.pairs:
            return joined([_pairs_laid(scene, event), story.maid_news(before, scene)])
        case TurnBegan():
            return _turn(scene, event)
        case Drew():
            return joined([_drew(scene, event), story.maid_news(before, scene)])
        case WentOut():
            return answers.count_of(scene, event.seat)
        case Ended():
            return story.ended(scene, event, unvaried)
    return None


def hand(scene: Scene) -> Phrase:
    cards = scene.hand
    return (
        answers.with_news(scene, _bare(map(scene.card_name, cards)))
        if cards
        else answers.hand(scene)
    )


def own_card(scene: Scene, place: int) -> Phrase:
    return _bare([scene.card_name(scene.hand[place])]) if place < len(scene.hand) else hand(scene)


def turn(scene: Scene) -> Phrase:
    return _turn(scene, scene.event) if isinstance(scene.event, TurnBegan) else answers.turn(scene)


def counts(scene: Scene) -> Phrase:
    """Those who are safe are left out."""
    held = scene.view.counts
    others = [_bare([scene.name(seat), number(held[seat])]) for seat in scene.others if held[seat]]
    return joined([None if scene.is_public else answers.count_of(scene, scene.view.seat), *others])


def pairs(scene: Scene) -> Phrase:
    laid = [PairsLaid(s, scene.view.pairs[s]) for s in scene.everyone if scene.view.pairs[s]]
    return joined(_pairs_laid(scene, each) for each in laid) if laid else answers.pairs(scene)


def _bare(words: Iterable[Phrase]) -> Phrase:
    return fill("{words}.", words=joined(words, ", "))


def _pairs_laid(scene: Scene, event: PairsLaid) -> Phrase:
    if scene.is_you(event.seat):
        #: The brief style has as few words as will do: "Your pairs: fives and kings."
        message = translate("Brief", "Your pairs: {cards:many}.")
    else:
        #: The pairs that someone puts down: "Rose: fives and kings."
        message = translate("Brief", "{player}: {cards:many}.")
    cards = story.pair_names(scene, event.pairs)
    return scene.say(message, player=scene.name(event.seat), cards=cards)


def _turn(scene: Scene, turn: TurnBegan) -> Phrase:
    if scene.is_you(turn.taker):
        #: How many cards there are to pick from: "Your turn. Rose has six."
        message = translate("Brief", "Your turn. {giver} has {count}.")
    else:
        #: "Mia's turn. Rose has six."
        message = translate("Brief", "{taker}'s turn. {giver} has {count}.")
    taker, giver = scene.name(turn.taker), scene.name(turn.giver)
    return scene.say(message, taker=taker, giver=giver, count=number(scene.view.counts[turn.giver]))


def _drew(scene: Scene, draw: Drew) -> Phrase:
    messages: list[Message] = []
    if scene.is_you(draw.taker):
        #: The card that you take: "You get the seven of clubs."
        messages.append(translate("Brief", "You get {card:the}."))
    elif scene.is_you(draw.giver):
        messages.append(draws.TAKES_YOUR_CARD[0])
    else:
        #: Who takes a card from whom: "Walt from June."
        messages.append(translate("Brief", "{taker} from {giver}."))
    if not scene.view.mixes(draw.giver):
        #: On Easy, the place of the card that was taken: "Card three."
        messages.append(translate("Brief", "Card {place}."))
    if draw.partner_place is not None:
        #: On Easy, the place of the other card of a pair: "With card one."
        messages.append(translate("Brief", "With card {partner}."))
    if draw.pair:
        #: The pair that a draw makes: "Fours."
        messages.append(translate("Brief", "{card:Many}."))
    return draws.filled_for(scene, draw, messages)
