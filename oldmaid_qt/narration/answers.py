"""Answers to the questions that a player may ask at any moment."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.engine import Drew, TurnBegan
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Phrase, Text, fill, joined, translate
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.story import label_sentence, pair_names


def hand(scene: Scene) -> Phrase:
    if not scene.hand:
        return count_of(scene, scene.view.seat)
    labels = (label_sentence(scene, card) for card in scene.hand)
    return with_news(scene, joined([cards_held(scene), *labels]))


def cards_held(scene: Scene) -> Phrase:
    cards = scene.hand
    #: "You have two cards: the two of spades and the queen of hearts."
    message = translate("Answer", "You have {count} cards: {cards:the}.", None, len(cards))
    return scene.say(message, count=number(len(cards)), cards=all_of(map(scene.card_name, cards)))


def with_news(scene: Scene, hand: Phrase) -> Phrase:
    """At a shared table the story cannot name the cards that you take and lose."""
    return joined([_new_card(scene), hand, taken_from_you(scene)]) if scene.is_shared else hand


def _new_card(scene: Scene) -> Phrase | None:
    if scene.new_card is None or scene.lost_cards:
        return None
    #: Before the list of your cards: "Your new card is the four of hearts."
    message = translate("Answer", "Your new card is {card:the}.")
    return scene.say(message, card=scene.card_name(scene.new_card))


def taken_from_you(scene: Scene) -> Phrase:
    #: "June took your queen of hearts."
    message = translate("Table", "{taker} took {card:your}.")
    return joined(
        scene.say(message, taker=scene.name(taker), card=scene.card_name(card))
        for taker, card in scene.lost_cards
    )


def open_card(scene: Scene, draw: Drew) -> Phrase:
    assert draw.card
    if scene.is_you(draw.taker):
        #: After a draw, of someone whose cards are open: "Sam now has the four of hearts."
        message = translate("Answer", "{player} now has {card:the}.")
    else:
        #: After a draw from someone whose cards are open: "Sam no longer has the four of hearts."
        message = translate("Answer", "{player} no longer has {card:the}.")
    return scene.say(message, player=scene.name(scene.view.seat), card=scene.card_name(draw.card))


def own_card(scene: Scene, place: int) -> Phrase:
    if place >= len(scene.hand):
        return hand(scene)
    card = scene.hand[place]
    #: When you touch a card of your own: "You have the seven of clubs."
    named = scene.say(translate("Answer", "You have {card:the}."), card=scene.card_name(card))
    return joined([named, label_sentence(scene, card)])


def turn(scene: Scene) -> Phrase:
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


def counts(scene: Scene) -> Phrase:
    return joined(count_of(scene, seat) for seat in scene.everyone)


def count_of(scene: Scene, seat: int) -> Phrase:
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


def pairs(scene: Scene) -> Phrase:
    seats = [seat for seat in scene.everyone if scene.view.pairs[seat]]
    if not seats:
        #: The answer to "Which pairs are down?"
        return scene.say(translate("Answer", "No pairs are down yet."))
    return joined(_pairs_of(scene, seat) for seat in seats)


def _pairs_of(scene: Scene, seat: int) -> Phrase | None:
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


def player(scene: Scene, seat: int) -> Phrase:
    return joined([count_of(scene, seat), _pairs_of(scene, seat)])


def welcome_back(scene: Scene) -> Phrase:
    welcome = scene.say(WELCOME_BACK)
    return joined([welcome, counts(scene) if scene.is_public else count_of(scene, scene.view.seat)])


def recap(scene: Scene) -> Phrase:
    return joined([welcome_back(scene), turn(scene)])


def pass_to(scene: Scene) -> Phrase:
    assert scene.view.turn is not None
    #: On the curtain between two people's turns: "Pass to Mia."
    return scene.say(translate("Answer", "Pass to {player}."), player=scene.name(scene.view.turn))


def not_yours_yet(scene: Scene) -> Phrase:
    if scene.view.loser is not None:
        return turn(scene)
    #: The answer to a question about your cards while nobody's cards are on the screen.
    return scene.say(translate("Answer", "The cards stay secret until it is your turn."))


def only_shown(scene: Scene) -> Phrase:
    #: Said to the room in place of an answer that names someone's secret cards.
    message = translate("Answer", "That is a secret for {player}, so it is only shown.")
    return scene.say(message, player=scene.name(scene.view.seat))


def whose(scene: Scene) -> Phrase:
    #: Before an answer about one person's cards, which others hear too: "This is for Mia."
    message = translate("Answer", "This is for {player}.")
    return scene.say(message, player=scene.name(scene.view.seat))


def say_in_the_room(keys: Sequence[str]) -> Phrase:
    #: To someone who cannot see their secret cards. {key} is like "Ctrl+U".
    message = translate("Answer", "To have the cards said in the room, press {key}.")
    return joined(fill(message, key=Text(key, key.replace("+", " "))) for key in keys[:1])


#: On coming back to a game, before "You have five cards."
WELCOME_BACK = translate("Answer", "Welcome back.")
#: A notice, when the command line asks to go on with a game.
NO_SAVED_GAME = translate("Answer", "There is no saved game to go on with.")
#: The answer to any question about the cards before a game has begun.
NO_GAME = translate("Answer", "No cards are dealt yet. Start a game first.")
#: When stepping back through the sentences of the game, before its first one.
NOTHING_OLDER = translate("Answer", "This is the first sentence.")
#: When stepping forward through the sentences of the game, before its latest one.
NOTHING_NEWER = translate("Answer", "This is the newest sentence.")
#: The game is waiting between two moves. "Go On" is a button.
HOW_TO_GO_ON = translate("Answer", "Press Enter, or Go On, when you are ready.")
#: After the result, to someone with a screen reader. "Enter" is the key.
HOW_TO_PLAY_AGAIN = translate("Answer", "Press Enter to play again.")
#: At a shared table, where the voice names a card only when asked. {key} is a key, such as H.
HOW_TO_HEAR_YOUR_CARD = translate("Answer", "Press {key} to hear your new card.")
#: To the others at the table, before one person's cards are shown.
LOOK_AWAY = translate("Answer", "Everyone else, look away.")
#: To someone who plays by ear and asks about their cards, while the whole room would hear.
EVERYONE_HEARS = translate("Answer", "Everyone can hear this voice, so your cards stay secret.")
#: The answer to Mix My Cards, where a hand is shown sorted.
ALWAYS_MIXED = translate("Answer", "Your cards are mixed for you before anyone picks.")
#: "Go On" is a button.
PAUSED = translate("Answer", "The game is paused. Press Enter, or Go On.")
#: To someone who plays with one big button, or two.
PAUSED_FOR_A_SWITCH = translate("Answer", "The game is paused. Press your switch.")
#: The answer to Skip to End while you still have cards.
STILL_PLAYING = translate("Answer", "You can skip to the end once you are safe.")
#: Said to a child after the last game. Warm, with no guilt and no "come back soon".
GOODBYE = translate("Goodbye", "Thank you for playing! Now we all rest. Goodbye!")
