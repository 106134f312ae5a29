"""What a person at the table would notice, beyond who did what."""

from __future__ import annotations

from oldmaid_qt.engine import Card, Dealt, Drew, Label, PairsLaid, Rank
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.narration.scene import Scene


def she_leaves(before: Scene, draw: Drew) -> bool:
    card = draw.card if before.is_you(draw.giver) else None
    return card is not None and before.view.label(card) is Label.CERTAIN


def leaving(before: Scene, draw: Drew) -> Phrase | None:
    if not before.is_you(draw.giver) or draw.card is None or draw.pair:
        return None
    if draw.card.rank is Rank.OLD_MAID:
        #: After "June takes the Old Maid." It is the best moment of the game.
        message = translate("Remark", "{maid:She/He/It} has left your hand!")
    elif she_leaves(before, draw):
        #: After "June takes your queen of hearts." It is the best moment of the game.
        message = translate("Remark", "{maid:The} has left your hand!")
    elif before.view.label(draw.card):
        #: After "June takes your queen of hearts", while any queen may be the odd one.
        message = translate("Remark", "Perhaps that was {maid:the}!")
    else:
        return None
    return before.say(message)


def was_yours(scene: Scene, card: Card | None) -> bool:
    """Whether this card was once taken from you."""
    draws = (event for event in scene.view.events if isinstance(event, Drew))
    return any(scene.is_you(draw.giver) and draw.card == card for draw in draws)


def coming_back(scene: Scene, draw: Drew) -> Phrase | None:
    card = draw.card if scene.is_you(draw.taker) and not draw.pair else None
    if card and scene.view.label(card) is Label.CERTAIN and was_yours(scene, card):
        #: You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.
        return scene.say(translate("Remark", "{maid:She/He/It} has come back to you!"))
    return None


def last_cards(scene: Scene, draw: Drew) -> Phrase | None:
    if sum(map(bool, scene.view.counts)) < 2:
        return None
    return joined(last_card(scene, seat) for seat in (draw.taker, draw.giver))


def last_card(scene: Scene, seat: int) -> Phrase | None:
    """Said once for each seat, since a last card often comes and goes."""
    if not _is_down_to_one(scene, seat):
        return None
    if scene.is_you(seat):
        #: Said the first time that it happens.
        return scene.say(translate("Remark", "You have one card left!"))
    #: Said the first time that it happens.
    return scene.say(translate("Remark", "{player} has one card left!"), player=scene.name(seat))


def _is_down_to_one(scene: Scene, seat: int) -> bool:
    if scene.view.counts[seat] != 1:
        return False
    counts = [0]
    for event in scene.view.events:
        if isinstance(event, Dealt):
            counts = [event.counts[seat]]
        elif isinstance(event, PairsLaid) and event.seat == seat:
            counts = [counts[-1] - 2 * len(event.pairs)]
        elif isinstance(event, Drew) and seat in (event.taker, event.giver):
            counts.append(counts[-1] + (1 if event.taker == seat and not event.pair else -1))
    return counts.count(1) == 1


def last_two(scene: Scene) -> Phrase | None:
    """After someone has gone out, unless another is about to."""
    view = scene.view
    left = [seat for seat in scene.everyone if seat not in view.safe]
    has_begun = any(isinstance(event, Drew) for event in view.events)
    if len(left) != 2 or not has_begun or not all(view.counts[seat] for seat in left):
        return None
    first, second = map(scene.name, left)
    if scene.is_you(left[0]):
        #: Everyone else is safe.
        return scene.say(translate("Remark", "Only you and {player} are left."), player=second)
    #: Everyone else is safe: "Only Rose and Walt are left."
    message = translate("Remark", "Only {player} and {rival} are left.")
    return scene.say(message, player=first, rival=second)
