"""Words for what a child does by hand: asking for it, cheering it, and help that grows."""

from __future__ import annotations

from oldmaid_qt.engine import Card
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.narration import characters, remarks
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.narration.wordings import varied

#: As the child mixes their cards.
MIXED = translate("Task", "Mix, mix, mix!")
#: How a child holds out their cards.
HOW_TO_OFFER = translate("Task", "Touch any of your own cards.")
#: After a wait, and in the practice game.
NEVER_A_PAIR = translate("Task", "{maid:The} never has a pair.")
#: Before the game makes the move for a child who only waits.
TOGETHER = translate("Task", "Let's do it together.")
#: A hand points at a card.
_THIS_ONE = translate("Task", "Try this one!")
_MOST_COUNTED = 5
_ANY_PARTNER = (
    #: "You take a duck. Do you have one too?" The child may or may not have its partner.
    translate("Task", "You take {card:the}. Do you have one too?"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "You get {card:the}. Do you have another?"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "You pick {card:the}. Do you have one like it?"),
)
_FIND_MORE = (
    #: The child has found one pair among the cards that they were dealt.
    translate("Task", "Find another pair!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "Find two more!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "Now another pair!"),
)
_HOLD_OUT = (
    #: "Hold out your cards for Walt!"
    translate("Task", "Hold out your cards for {taker}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "Hold up your cards for {taker}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "Hold your cards out to {taker}!"),
)
_TWO = (
    #: A pair has been made: "Two ducks!"
    translate("Task", "Two {card:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "A pair of {card:many}!"),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "Yes, two {card:many}!"),
)
_NO_PAIR = (
    #: The card drawn has no partner, and goes into the child's hand.
    translate("Task", "No pair yet."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "No match yet."),
    #: Another wording of the message before it. Make it differ, and no longer.
    translate("Task", "Keep it for now."),
)


def ask(scene: Scene) -> Phrase:
    """It is the same whether or not the card drawn has a partner."""
    taker = scene.players[scene.view.turn or 0]
    #: Calls one of several players, before telling them what to do: "Mia!"
    call = scene.say(translate("Task", "{you}!")) if scene.is_shared else None
    if scene.finding:
        card = _drawn(scene)
        if scene.is_maid(card):
            #: After the child has drawn the Old Maid.
            tuck = scene.say(translate("Task", "Tuck {maid:her/him/it} into your cards."))
            return joined([call, surprise(scene), tuck])
        return scene.say(varied(scene, _ANY_PARTNER), card=scene.card_name(card))
    if scene.found:
        message = varied(scene, _FIND_MORE)
    elif scene.step is Step.PAIRING and _is_counting(scene):
        #: With the Counting deck, where a card with a 3 pairs with a card of three things.
        message = translate("Task", "Your turn. Match a number to that many things!")
    elif scene.step is Step.PAIRING:
        #: The child looks for pairs among the cards that they were dealt.
        message = translate("Task", "Your turn. Find two the same!")
    else:
        message = varied(scene, _HOLD_OUT)
    is_offering = scene.step is Step.OFFERING
    last_card = remarks.last_card(scene, scene.view.seat) if is_offering else None
    hello = characters.hello(scene, scene.view.turn or 0) if is_offering else None
    return joined([call, last_card, scene.say(message, taker=taker.name), hello])


def call_again(scene: Scene, seat: int) -> Phrase:
    #: Calls a child of a class, who may be walking up to the board.
    return scene.say(translate("Task", "{player}, it's your turn!"), player=scene.name(seat))


def surprise(scene: Scene) -> Phrase:
    if any(remarks.was_yours(scene, card) for card in scene.view.rules.odd_cards):
        #: She was the child's before. It is a joke, and no disaster.
        message = translate("Task", "You take {maid:the} again!")
    else:
        #: The big joke of the game, and no disaster.
        message = translate("Task", "You take {maid:the}!")
    return joined([scene.say(message), characters.PEEKABOO])


def two(scene: Scene, card: Card) -> Phrase:
    return scene.say(varied(scene, _TWO), card=scene.card_name(card))


def found(scene: Scene, card: Card) -> Phrase:
    """Of a pair that the child has made by hand."""
    count = scene.deck.face_of(card).number
    if not 1 < count <= _MOST_COUNTED:
        return two(scene, card)
    #: With the Counting deck, after a pair: "Count with me: one, two, three!"
    message = translate("Task", "Count with me: {numbers}!")
    return scene.say(message, numbers=joined(map(number, range(1, count + 1)), ", "))


def done(before: Scene) -> Phrase | None:
    """What to say of the event that a child has just brought about, if it was their doing."""
    task = before.task
    if task and len(task.pairs) == 1:
        return found(before, task.pairs[0][0])
    if not before.finding:
        return None
    if before.finding.pair:
        return found(before, _drawn(before))
    if before.is_maid(_drawn(before)) and not before.is_shared:
        #: The child has put the Old Maid among their cards.
        return before.say(translate("Task", "It's your secret!"))
    return before.say(varied(before, _NO_PAIR))


def touched(scene: Scene, card: Card) -> Phrase:
    #: Names a card that the child touches: "That's a fish."
    return scene.say(translate("Task", "That's {card:the}."), card=scene.card_name(card))


def nudge(scene: Scene) -> Phrase:
    """The first help. It never tells where a card is, or whether the one drawn has a partner."""
    task = scene.task
    if task is None:
        #: To a child who has not picked yet.
        return translate("Task", "Pick any card with a star on it.")
    if task.step is Step.OFFERING:
        return HOW_TO_OFFER
    if task.step is Step.PAIRING:
        if _is_counting(scene):
            #: With the Counting deck: "Which two cards show three?"
            message = translate("Task", "Which two cards show {count}?")
            return scene.say(message, count=number(scene.deck.face_of(sought(scene)[0]).number))
        #: "Can you find two ducks?"
        message = translate("Task", "Can you find two {card:many}?")
        return scene.say(message, card=scene.card_name(sought(scene)[0]))
    if scene.is_maid(_drawn(scene)):
        return scene.say(NEVER_A_PAIR)
    #: The child looks among their cards for the partner of the one drawn. There may be none.
    return scene.say(translate("Task", "Look closely. Is there one like it?"))


def show(scene: Scene, place: int | None) -> Phrase:
    """The second help, which comes with a pointing hand. Only a listener is given the `place`."""
    if scene.finding and not scene.finding.pair:
        #: A hand points at the empty place at the end of the child's cards.
        return translate("Task", "No pair this time. Put it in the empty place.")
    if place is None:
        return scene.say(_THIS_ONE)
    #: A hand points at a card: "Try this one: card three."
    return scene.say(translate("Task", "Try this one: card {place}."), place=number(place + 1))


def sought(scene: Scene) -> tuple[Card, Card]:
    """The first pair to help with: that of the chosen card, if it has one."""
    assert scene.task
    key, chosen = scene.view.rules.pair_key, scene.task.chosen
    wanted = None if chosen is None else key(scene.hand[chosen])
    return min(scene.task.pairs, key=lambda pair: key(pair[0]) != wanted)


def _is_counting(scene: Scene) -> bool:
    return scene.deck.is_counting and scene.view.rules.variant == "pictures"


def _drawn(scene: Scene) -> Card:
    assert scene.finding and scene.finding.card
    return scene.finding.card
