"""Answers to the questions that a player may ask at any moment."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine import Drew, TurnBegan
from oldmaid_qt.narration.card_names import card_name
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.story import label_sentence, pair_names
from oldmaid_qt.narration.text import Text, fill, joined
from oldmaid_qt.narration.words import all_of, number

translate = QCoreApplication.translate


def hand(scene: Scene) -> Text:
    cards = scene.view.hand
    if not cards:
        return count_of(scene, scene.view.seat)
    #: "You have two cards: the two of spades and the queen of hearts."
    message = translate("Answer", "You have {count} cards: {cards:the}.", None, len(cards))
    listed = scene.say(message, count=number(len(cards)), cards=all_of(map(card_name, cards)))
    # At a shared table the story cannot name the cards that you lose.
    lost = taken_from_you(scene) if scene.is_shared else None
    return joined([listed, *(label_sentence(scene, card) for card in cards), lost])


def taken_from_you(scene: Scene) -> Text:
    #: "June took your queen of hearts."
    message = translate("Table", "{taker} took {card:your}.")
    return joined(
        scene.say(message, taker=scene.name(taker), card=card_name(card))
        for taker, card in scene.lost_cards
    )


def own_card(scene: Scene, place: int) -> Text:
    if place >= len(scene.view.hand):
        return hand(scene)
    card = scene.view.hand[place]
    #: When you touch a card of your own: "You have the seven of clubs."
    named = scene.say(translate("Answer", "You have {card:the}."), card=card_name(card))
    return joined([named, label_sentence(scene, card)])


def turn(scene: Scene) -> Text:
    view = scene.view
    if view.loser is not None:
        #: The answer to "Whose turn is it?" after the end.
        return scene.say(translate("Answer", "The game is over."))
    if view.turn is None or view.giver is None:
        #: The answer to "Whose turn is it?" just after the deal.
        return scene.say(translate("Answer", "Everyone is putting down their first pairs."))
    if isinstance(next(e for e in reversed(view.events) if isinstance(e, TurnBegan | Drew)), Drew):
        #: The answer to "Whose turn is it?" once the card is taken, before the next turn.
        return scene.say(translate("Answer", "The next turn is about to begin."))
    if scene.is_you(view.turn):
        #: "It's your turn to take a card from Rose."
        message = translate("Answer", "It's your turn to take a card from {giver}.")
    elif scene.is_you(view.giver):
        #: "It's June's turn to take a card from you."
        message = translate("Answer", "It's {taker}'s turn to take a card from you.")
    else:
        #: "It's Walt's turn to take a card from June."
        message = translate("Answer", "It's {taker}'s turn to take a card from {giver}.")
    return scene.say(message, taker=scene.name(view.turn), giver=scene.name(view.giver))


def counts(scene: Scene) -> Text:
    return joined(count_of(scene, seat) for seat in scene.everyone)


def count_of(scene: Scene, seat: int) -> Text:
    count = scene.view.counts[seat]
    if scene.is_you(seat) and count:
        #: "You have five cards."
        message = translate("Answer", "You have {count} cards.", None, count)
    elif scene.is_you(seat):
        #: You have no cards left.
        message = translate("Answer", "You are safe.")
    elif count:
        #: "Rose has six cards."
        message = translate("Answer", "{player} has {count} cards.", None, count)
    else:
        #: "Rose is safe."
        message = translate("Answer", "{player} is safe.")
    return scene.say(message, player=scene.name(seat), count=number(count))


def pairs(scene: Scene) -> Text:
    seats = [seat for seat in scene.everyone if scene.view.pairs[seat]]
    if not seats:
        #: The answer to "Which pairs are down?"
        return scene.say(translate("Answer", "No pairs are down yet."))
    return joined(_pairs_of(scene, seat) for seat in seats)


def _pairs_of(scene: Scene, seat: int) -> Text | None:
    if not scene.view.pairs[seat]:
        return None
    if scene.is_you(seat):
        #: "You have put down fives and kings."
        message = translate("Answer", "You have put down {cards:many}.")
    else:
        #: "Rose has put down fives and kings."
        message = translate("Answer", "{player} has put down {cards:many}.")
    cards = pair_names(scene, scene.view.pairs[seat])
    return scene.say(message, player=scene.name(seat), cards=cards)


def player(scene: Scene, seat: int) -> Text:
    return joined([count_of(scene, seat), _pairs_of(scene, seat)])


def welcome_back(scene: Scene) -> Text:
    #: On coming back to a game, before "You have five cards."
    welcome = scene.say(translate("Answer", "Welcome back."))
    return joined([welcome, counts(scene) if scene.is_public else count_of(scene, scene.view.seat)])


def recap(scene: Scene) -> Text:
    return joined([welcome_back(scene), turn(scene)])


def pass_to(scene: Scene) -> Text:
    assert scene.view.turn is not None
    #: On the curtain between two people's turns: "Pass to Mia."
    return scene.say(translate("Answer", "Pass to {player}."), player=scene.name(scene.view.turn))


def not_yours_yet(scene: Scene) -> Text:
    if scene.view.loser is not None:
        return turn(scene)
    #: The answer to a question about your cards while nobody's cards are on the screen.
    return scene.say(translate("Answer", "The cards stay secret until it is your turn."))


def no_saved_game() -> Text:
    #: A notice, when the command line asks to go on with a game.
    return fill(translate("Answer", "There is no saved game to go on with."))


def no_game() -> Text:
    #: The answer to any question about the cards before a game has begun.
    return fill(translate("Answer", "No cards are dealt yet. Start a game first."))


def nothing_older() -> Text:
    #: When stepping back through the sentences of the game, before its first one.
    return fill(translate("Answer", "This is the first sentence."))


def nothing_newer() -> Text:
    #: When stepping forward through the sentences of the game, before its latest one.
    return fill(translate("Answer", "This is the newest sentence."))


def how_to_go_on() -> Text:
    #: The game is waiting between two moves. "Go On" is a button.
    return fill(translate("Answer", "Press Enter, or Go On, when you are ready."))


def paused() -> Text:
    #: "Go On" is a button.
    return fill(translate("Answer", "The game is paused. Press Enter, or Go On."))


def still_playing() -> Text:
    #: The answer to Skip to End while you still have cards.
    return fill(translate("Answer", "You can skip to the end once you are safe."))
