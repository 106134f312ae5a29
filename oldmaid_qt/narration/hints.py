"""A hint in a child's words: where she is and why, then what that means for your pick."""

from __future__ import annotations

from oldmaid_qt.engine import Hint, Rank, Reason
from oldmaid_qt.language.lists import all_of, one_of
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.narration import answers
from oldmaid_qt.narration.scene import Scene


def hint(scene: Scene, *, names_places: bool = True, is_brief: bool = False) -> Phrase:
    """In brief, what to do needs no reason."""
    view = scene.view
    if view.giver is None:
        return answers.turn(scene)
    found = view.hint
    where = _queens(scene, found) if found.undecided else _maid(scene, found)
    advice = _advice(scene, found, view.giver, names_places) if scene.is_you(view.turn) else None
    return advice if advice and is_brief else joined([where, advice])


def _queens(scene: Scene, found: Hint) -> Phrase:
    """With three queens left, any of them may end up as the Old Maid."""
    others = set(scene.others)
    sure = scene.names(found.sure_holders)
    cleared = scene.names(seat for seat in others - found.holders if scene.view.counts[seat])
    if found.reason is Reason.IN_HAND:
        #: A hint.
        first = translate(
            "Hint", "You have one of the three queens, and any of them could be {maid:the}."
        )
    else:
        #: A hint.
        first = translate("Hint", "Three queens are left, and any of them could be {maid:the}.")
    if sure:
        #: "The cards give a clue: Rose and Walt each have a queen."
        second = translate(
            "Hint", "The cards give a clue: {players} each have a queen.", None, len(sure)
        )
        return joined([scene.say(first), scene.say(second, players=all_of(sure))])
    if cleared:
        #: "The cards give a clue: Rose and Walt have no queen."
        second = translate(
            "Hint", "The cards give a clue: {players} have no queen.", None, len(cleared)
        )
        return joined([scene.say(first), scene.say(second, players=all_of(cleared))])
    return scene.say(first)


def _maid(scene: Scene, found: Hint) -> Phrase:
    names = scene.names(found.holders)
    if found.reason is Reason.IN_HAND:
        return _in_hand(scene, found)
    if found.reason is Reason.UNKNOWN:
        #: A hint with nothing to tell.
        return scene.say(translate("Hint", "We don't know yet who has {maid:the}."))
    if scene.view.seat in found.holders:
        #: "The pairs give a clue: the Old Maid is with you, or with Rose or Walt."
        message = translate(
            "Hint", "The pairs give a clue: {maid:the} is with you, or with {players}."
        )
    elif found.reason is Reason.ONLY_OTHER:
        #: "You don't have the Old Maid, so Rose must have her."
        message = translate(
            "Hint", "You don't have {maid:the}, so {players} must have {maid:her/him}."
        )
    elif found.reason is Reason.TAKEN_FROM_YOU:
        #: "June took the Old Maid from you, and still has her."
        message = translate(
            "Hint", "{players} took {maid:the} from you, and still has {maid:her/him}."
        )
    elif found.reason is Reason.FOLLOWED:
        #: "We watched where the Old Maid went. Walt or June has her now."
        message = translate(
            "Hint", "We watched where {maid:the} went. {players} has {maid:her/him} now."
        )
    else:
        #: "The pairs give a clue: Walt or June has the Old Maid."
        message = translate("Hint", "The pairs give a clue: {players} has {maid:the}.")
    return scene.say(message, players=one_of(names))


def _in_hand(scene: Scene, found: Hint) -> Phrase:
    if found.card is None:
        #: A hint in the game with a hidden card.
        return scene.say(
            translate("Hint", "The pairs give a clue: one of your cards is {maid:the}.")
        )
    if found.card.rank is Rank.OLD_MAID:
        #: A hint in the picture deck.
        return scene.say(translate("Hint", "You have {maid:the} yourself."))
    #: "You have the Old Maid yourself: it's your queen of hearts."
    message = translate("Hint", "You have {maid:the} yourself: it's {card:your}.")
    return scene.say(message, card=scene.card_name(found.card))


def _advice(scene: Scene, found: Hint, giver: int, names_places: bool) -> Phrase | None:
    size, risky = scene.view.counts[giver], sorted(found.risky_places)
    others = [place for place in range(size) if place not in risky]
    if size == 1:
        return None
    places: list[int] = []
    if found.undecided and found.reason is Reason.IN_HAND:
        #: A hint for someone who holds one of three queens.
        message = translate("Hint", "If you pick another queen, you can put yours down.")
    elif not risky:
        #: A hint: the Old Maid is not among the cards that are held out.
        message = translate("Hint", "You can pick any of {giver}'s cards.")
    elif not (others and names_places):
        return _with_no_clue(scene, giver)
    elif len(risky) <= len(others):
        places = risky
        #: "Stay away from cards two and three."
        message = translate("Hint", "Stay away from cards {places}.", None, len(places))
    else:
        places = others
        #: "Cards one and four are good ones to pick."
        message = translate("Hint", "Cards {places} are good ones to pick.", None, len(places))
    listed = all_of(number(place + 1) for place in places) if places else None
    return scene.say(message, giver=scene.name(giver), places=listed)


def _with_no_clue(scene: Scene, giver: int) -> Phrase:
    level, giggles = scene.view.level, scene.giggles is not None
    if level == "hard" and giver not in scene.view.people:
        #: On Hard: "Watch out: Rose likes to slide her to the place that you pick most."
        slides = translate(
            "Hint",
            "Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.",
        )
        #: On Hard, where the animals giggle.
        trick = translate("Hint", "A giggle may be a trick.")
        messages = [slides, trick] if giggles else [slides]
    elif level == "easy" and giggles:
        #: On Easy, where the animals giggle.
        messages = [
            translate("Hint", "Point at each card. If {giver} giggles, don't take that one.")
        ]
    else:
        #: A hint with nothing to tell about the cards that are held out.
        messages = [translate("Hint", "Pick any card. It's all luck!")]
    return joined(scene.say(message, giver=scene.name(giver)) for message in messages)
