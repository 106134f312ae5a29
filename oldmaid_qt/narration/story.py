"""The sentence for each event of a game."""

from __future__ import annotations

from oldmaid_qt.engine import Card, Dealt, Drew, Ended, Label, PairsLaid, Rank, TurnBegan, WentOut
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.narration import remarks, tasks
from oldmaid_qt.narration.draws import drew
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.wordings import Choose, varied

DEALS = (
    #: "Mia deals the cards." Small children hear it too.
    translate("Story", "{player} deals the cards."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "{player} gives out the cards."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "{player} mixes and deals the cards."),
)
_YOU_DEAL = (
    #: "You deal the cards, and you get twelve."
    translate("Story", "You deal the cards, and you get {count}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "You give out the cards, and you get {count}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "You mix and deal the cards, and you get {count}."),
)
_DEALS_TO_YOU = (
    #: "Rose deals the cards, and you get thirteen."
    translate("Story", "{player} deals the cards, and you get {count}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "{player} gives out the cards, and you get {count}."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "{player} mixes and deals the cards, and you get {count}."),
)
_IS_SAFE = (
    #: "Rose has no cards left. Rose is safe!"
    translate("Story", "{player} has no cards left. {player} is safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "{player} is out of cards. {player} is safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "{player} has an empty hand. {player} is safe!"),
)
_YOU_ARE_SAFE = (
    #: The happiest moment of the game.
    translate("Story", "You have no cards left. You are safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "All your cards are gone. You are safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Story", "Your hand is empty. You are safe!"),
)
_ENDS_WITH_HER = (
    #: "Walt has the Old Maid this time. Everyone else is safe!"
    translate("Story", "{player} has {maid:the} this time. Everyone else is safe!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate(
        "Story", "The game is over. {player} has {maid:the} this time. Everyone else is safe!"
    ),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate(
        "Story",
        "That's the end, and {player} has {maid:the} this time. Everyone else is safe!",
    ),
)
_YOU_END_WITH_HER = (
    #: The end, for the child who is left with her. Warm, and never a scolding.
    translate(
        "Story",
        "You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!",
    ),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate(
        "Story",
        "You have {maid:the} this time. {maid:She/He/It} wants to be your friend! "
        "Everyone else is safe!",
    ),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate(
        "Story", "You have {maid:the} this time. What a funny visitor! Everyone else is safe!"
    ),
)
#: After the deal, in the picture deck.
HAVE_THE_MAID = translate("Story", "You have {maid:the}!")


def tell(before: Scene, scene: Scene) -> Phrase | None:
    """What to say of the event that led from `before` to `scene`, if anything."""
    match event := scene.event:
        case Dealt():
            return dealt(scene, event, varied)
        case PairsLaid():
            return joined([pairs_laid(scene, event), maid_news(before, scene)])
        case TurnBegan() if scene.is_you(event.taker):
            return _your_turn(scene, event.giver)
        case TurnBegan() if scene.is_public and event.taker in scene.view.people:
            return _their_turn(scene, event)
        case Drew() if before.finding:
            return joined([tasks.done(before), _noticed(before, scene, event)])
        case Drew():
            return joined([drew(scene, event), _noticed(before, scene, event)])
        case WentOut():
            return _went_out(scene, event.seat)
        case Ended():
            return ended(scene, event, varied)
    return None


def _noticed(before: Scene, scene: Scene, draw: Drew) -> Phrase:
    return joined(
        [
            remarks.leaving(before, draw),
            maid_news(before, scene),
            remarks.coming_back(scene, draw),
            remarks.last_cards(scene, draw),
        ]
    )


def dealt(scene: Scene, event: Dealt, choose: Choose) -> Phrase:
    to_you = _YOU_DEAL if scene.is_you(event.dealer) else _DEALS_TO_YOU
    message = choose(scene, DEALS if scene.is_public else to_you)
    count = number(event.counts[scene.view.seat])
    return scene.say(message, player=scene.name(event.dealer), count=count)


def pairs_laid(scene: Scene, event: PairsLaid) -> Phrase:
    count, yours = len(event.pairs), scene.is_you(event.seat)
    player = scene.name(event.seat)
    if count == 0 and yours:
        #: After the deal.
        return scene.say(translate("Story", "You have no pairs yet."))
    if count == 0:
        #: After the deal: "Rose has no pairs yet."
        return scene.say(translate("Story", "{player} has no pairs yet."), player=player)
    if yours:
        wordings = (
            #: "You put down three pairs: fives, nines and kings."
            translate("Story", "You put down {count} pairs: {cards:many}.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate("Story", "You find {count} pairs: {cards:many}.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate("Story", "You start with {count} pairs: {cards:many}.", None, count),
        )
    else:
        wordings = (
            #: "Rose puts down three pairs: fives, nines and kings."
            translate("Story", "{player} puts down {count} pairs: {cards:many}.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate("Story", "{player} finds {count} pairs: {cards:many}.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate("Story", "{player} starts with {count} pairs: {cards:many}.", None, count),
        )
    cards = pair_names(scene, event.pairs)
    return scene.say(varied(scene, wordings), player=player, count=number(count), cards=cards)


def pair_names(scene: Scene, pairs: tuple[tuple[Card, Card], ...]) -> Phrase:
    """A list of pairs for `{cards:many}`. Two pairs of one rank are named together."""
    ranks = [first.rank for first, _ in pairs]
    names: list[Phrase] = []
    for rank in sorted(set(ranks)):
        name: Phrase = scene.card_name(Card(rank))
        if ranks.count(rank) == 2 and rank <= Rank.ACE:
            #: Two pairs of one rank, in a list: "fives, all four nines and kings".
            name = scene.say(translate("Story", "all four {card:many}"), card=name)
        names.append(name)
    return all_of(names)


def _your_turn(scene: Scene, giver: int) -> Phrase:
    count = scene.view.counts[giver]
    if count == 1:
        #: "Your turn. Take Rose's last card."
        message = translate("Story", "Your turn. Take {giver}'s last card.")
    else:
        wordings = (
            #: "Your turn. Rose has six cards. Pick one." Never for one card.
            translate("Story", "Your turn. {giver} has {count} cards. Pick one.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate("Story", "Your turn. Take one of {giver}'s {count} cards.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate(
                "Story", "Your turn. {giver} holds out {count} cards. Choose one.", None, count
            ),
        )
        message = varied(scene, wordings)
    return scene.say(message, giver=scene.name(giver), count=number(count))


def _their_turn(scene: Scene, turn: TurnBegan) -> Phrase:
    count = scene.view.counts[turn.giver]
    if count == 1:
        #: With several people at the table: "Mia's turn. Take Sam's last card."
        message = translate("Story", "{taker}'s turn. Take {giver}'s last card.")
    else:
        wordings = (
            #: With several people: "Mia's turn. Sam has six cards. Pick one." Never for one.
            translate("Story", "{taker}'s turn. {giver} has {count} cards. Pick one.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate("Story", "{taker}'s turn. Take one of {giver}'s {count} cards.", None, count),
            #: Another wording of the message before it. Make it differ, and no longer.
            translate(
                "Story", "{taker}'s turn. {giver} holds out {count} cards. Choose one.", None, count
            ),
        )
        message = varied(scene, wordings)
    taker, giver = scene.name(turn.taker), scene.name(turn.giver)
    return scene.say(message, taker=taker, giver=giver, count=number(count))


def maid_news(before: Scene, scene: Scene) -> Phrase | None:
    """Says a label aloud when it appears or changes, as a sighted player would notice it."""
    event, view = scene.event, scene.view
    dealing = isinstance(event, PairsLaid)
    for card in view.hand:
        label = shown_label(scene, card)
        if label is None or (card in before.view.hand and label is shown_label(before, card)):
            continue
        if card.rank is Rank.OLD_MAID:
            return scene.say(HAVE_THE_MAID) if dealing else None
        return label_sentence(scene, card)
    return None


def label_sentence(scene: Scene, card: Card) -> Phrase | None:
    label = shown_label(scene, card)
    if label is None or card.rank is Rank.OLD_MAID:
        return None
    if label is Label.CERTAIN:
        #: "Your queen of hearts is the Old Maid!"
        message = translate("Story", "{card:Your} is {maid:the}!")
    else:
        #: "Your queen of hearts might be the Old Maid."
        message = translate("Story", "{card:Your} might be {maid:the}.")
    return scene.say(message, card=scene.card_name(card))


def shown_label(scene: Scene, card: Card) -> Label | None:
    """No card is labelled until your first pairs are down: it may be about to go with them."""
    view = scene.view
    laid = any(isinstance(e, PairsLaid) and scene.is_you(e.seat) for e in view.events)
    return view.label(card) if laid else None


def _went_out(scene: Scene, seat: int) -> Phrase:
    message = varied(scene, _YOU_ARE_SAFE if scene.is_you(seat) else _IS_SAFE)
    lines = [scene.say(message, player=scene.name(seat)), remarks.last_two(scene)]
    if scene.is_you(seat) and not scene.is_shared and sum(map(bool, scene.view.counts)) > 1:
        #: Follows "You are safe!" while others still play.
        lines.append(scene.say(translate("Story", "You can watch, or skip to the end.")))
    return joined(lines)


def _hidden_card(scene: Scene, event: Ended) -> Phrase | None:
    if event.set_aside is None:
        return None
    #: "The hidden card is the five of clubs, so the five of hearts has no partner."
    message = translate("Story", "The hidden card is {hidden:the}, so {card:the} has no match.")
    return scene.say(
        message, hidden=scene.card_name(event.set_aside), card=scene.card_name(event.card)
    )


def winner(scene: Scene, holder: int) -> Phrase:
    if scene.is_you(holder):
        #: With the house rule that whoever ends with her wins.
        message = translate("Story", "You have {maid:the}, so you win!")
    else:
        #: With the house rule that whoever ends with her wins.
        message = translate("Story", "{player} has {maid:the}, and wins!")
    return scene.say(message, player=scene.name(holder))


def ended(scene: Scene, event: Ended, choose: Choose) -> Phrase:
    message = choose(scene, _YOU_END_WITH_HER if scene.is_you(event.loser) else _ENDS_WITH_HER)
    usual = scene.say(message, player=scene.name(event.loser))
    result = winner(scene, event.loser) if scene.maid_wins else usual
    return joined([_hidden_card(scene, event), result])
