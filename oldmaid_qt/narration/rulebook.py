"""The chapters of How to Play. Each sentence is a line of its own, so it can be read by itself."""

from collections.abc import Callable
from typing import NamedTuple

from oldmaid_qt.engine import Rules
from oldmaid_qt.engine.rules import PLAYERS, RANKS
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Message, Phrase, fill, translate
from oldmaid_qt.narration.picture_rules import end_sentence
from oldmaid_qt.narration.variants import VARIANT_WORDS


class Chapter(NamedTuple):
    """`cards` illustrate it: "?" is a card's back, "A+B" a pair, and "!" marks the Old Maid."""

    picture: str
    title: Phrase
    words: tuple[Message, ...]
    cards: str = ""
    examples: tuple[str, ...] = ()
    more: Callable[[], list[Phrase]] = list

    def lines(self) -> list[Phrase]:
        return [*self.words, *self.more()]


def _deal_table() -> list[Phrase]:
    def row(players: int) -> Phrase:
        few, spare = divmod(Rules().cards_dealt, players)
        if spare:
            #: "With two players, you get twenty-five or twenty-six cards." {many} sets the plural.
            message = translate(
                "Rules", "With {count} players, you get {few} or {many} cards.", None, few + 1
            )
        else:
            #: "With three players, you get seventeen cards each." {few} sets the plural.
            message = translate(
                "Rules", "With {count} players, you get {few} cards each.", None, few
            )
        return fill(message, count=number(players), few=number(few), many=number(few + 1))

    return [row(players) for players in PLAYERS]


def _variant_line(name: str) -> Phrase:
    title, explanation = VARIANT_WORDS[name]
    #: A variant and its explanation: "Joker: All the queens stay in..."
    return fill(
        translate("Rules", "{variant}: {explanation}"), variant=title, explanation=explanation
    )


def _variant_lines(name: str) -> list[Phrase]:
    #: How to Play, after the variant "Color pairs".
    why = translate(
        "Rules", "The two red queens make a pair, and the queen of spades is the only black one."
    )
    #: How to Play, after the variant "Old Boy". Keep the French name.
    origin = translate("Rules", "That game comes from France, where it is called Le Vieux Garçon.")
    more = {"color-pairs": [why], "old-boy": [origin]}
    return [_variant_line(name), *more.get(name, [])]


def _other_variants() -> list[Phrase]:
    return [line for name in VARIANT_WORDS if name != "classic" for line in _variant_lines(name)]


def differences(rules: Rules, *, maid_wins: bool = False) -> list[Phrase]:
    """How these rules differ from the classic ones, which the chapters describe."""
    if rules == Rules() and not maid_wins:
        #: At the top of How to Play.
        return [
            translate("Rules", "Your game follows the classic rules, just as they are told here.")
        ]
    #: At the top of How to Play, before the differences.
    lines: list[Phrase] = [
        translate("Rules", "These pages tell the classic rules. Your game is a little different.")
    ]
    if rules.variant != "classic":
        lines += _variant_lines(rules.variant)
    if rules.copies > 2:
        #: "There are eight cards of each picture." Always an even number, and more than two.
        message = translate("Rules", "There are {count} cards of each picture.", None, rules.copies)
        lines.append(fill(message, count=number(rules.copies)))
    elif rules.ranks != RANKS[-1]:
        #: "The deck is shorter: it has five kinds of card."
        lines.append(
            fill(
                translate(
                    "Rules", "The deck is shorter: it has {count} kinds of card.", None, rules.ranks
                ),
                count=number(rules.ranks),
            )
        )
    if rules.takes_from == "right":
        #: A difference from the classic rules.
        lines.append(
            translate("Rules", "You take from the player on your right, and play goes to the left.")
        )
    return [*lines, end_sentence(rules, maid_wins=True)] if maid_wins else lines


CHAPTERS = (
    Chapter(
        "cast/fox",
        #: A chapter.
        translate("Rules", "What you need"),
        (
            #: How to Play, in "What you need".
            translate("Rules", "Two to eight people can play. Three or four is best."),
            #: How to Play, in "What you need".
            translate(
                "Rules", "Children of five and up can play, and younger ones can try Little Ones."
            ),
            #: How to Play, in "What you need".
            translate("Rules", "You need one deck of fifty-two cards."),
            #: How to Play, in "What you need".
            translate("Rules", "A game takes five to ten minutes."),
            #: How to Play, in "What you need".
            translate("Rules", "There is no score to keep."),
            #: How to Play, in "What you need".
            translate("Rules", "Nobody needs to count cards, or to remember them."),
        ),
        "A♠ K♥ 7♦ 2♣ ?",
    ),
    Chapter(
        "faces/old-maid",
        #: A chapter.
        translate("Rules", "The aim"),
        (
            #: How to Play, in "The aim".
            translate("Rules", "Put down all your cards, two at a time, in pairs."),
            #: How to Play, in "The aim".
            translate("Rules", "One card has no match. That card is the Old Maid."),
            #: How to Play, in "The aim".
            translate("Rules", "Try not to be the one who has her at the end!"),
            #: How to Play, in "The aim". Give your own names for the game instead.
            translate("Rules", "Old Maid is also called Pass the Lady."),
        ),
        "5♥+5♣ 9♠+9♥ Q♠!",
    ),
    Chapter(
        "faces/queen",
        #: A chapter.
        translate("Rules", "Make the Old Maid"),
        (
            #: How to Play, in "Make the Old Maid".
            translate("Rules", "Take the queen of clubs out of the deck."),
            #: How to Play, in "Make the Old Maid".
            translate("Rules", "Now the deck has fifty-one cards."),
            #: How to Play, in "Make the Old Maid".
            translate("Rules", "That leaves three queens, and any two of them make a pair."),
            #: How to Play, in "Make the Old Maid".
            translate("Rules", "The queen who is left over will be the Old Maid."),
            #: How to Play, in "Make the Old Maid".
            translate("Rules", "Nobody knows yet which one that is."),
        ),
        "Q♠ Q♥ Q♦",
    ),
    Chapter(
        "icons/cards",
        #: A chapter.
        translate("Rules", "The deal"),
        (
            #: How to Play, in "The deal".
            translate("Rules", "Shuffle the cards well."),
            #: How to Play, in "The deal".
            translate("Rules", "One player deals out every card, face down, one at a time."),
            #: How to Play, in "The deal".
            translate("Rules", "Start with the player on the dealer's left, and keep going left."),
            #: How to Play, in "The deal".
            translate("Rules", "Pick up your cards, and keep them hidden from the others."),
            #: How to Play, in "The deal".
            translate("Rules", "Some players may get one card more. That's fine."),
        ),
        "? ? ? ? ?",
        more=_deal_table,
    ),
    Chapter(
        "pictures/apple",
        #: A chapter.
        translate("Rules", "Put down pairs"),
        (
            #: How to Play, in "Put down pairs".
            translate("Rules", "A pair is two cards with the same number or letter."),
            #: How to Play, in "Put down pairs".
            translate(
                "Rules", "Suits don't matter, so the five of hearts goes with the five of clubs."
            ),
            #: How to Play, in "Put down pairs".
            translate("Rules", "Put all your pairs on the table, face up."),
            #: How to Play, in "Put down pairs".
            translate("Rules", "If you have three of a kind, put down two and keep one."),
            #: How to Play, in "Put down pairs".
            translate("Rules", "If you have four of a kind, that's two pairs!"),
        ),
        "5♥+5♣ K♠+K♦ 9♠+9♥ 9♦",
        ("first pairs",),
    ),
    Chapter(
        "icons/hand",
        #: A chapter.
        translate("Rules", "Take turns"),
        (
            #: How to Play, in "Take turns".
            translate("Rules", "The player on the dealer's left goes first."),
            #: How to Play, in "Take turns".
            translate(
                "Rules",
                "The player on your left spreads their cards like a fan, with the "
                "backs toward you.",
            ),
            #: How to Play, in "Take turns".
            translate(
                "Rules",
                "On your turn, take one card from the player on your left, without looking.",
            ),
            #: How to Play, in "Take turns".
            translate("Rules", "If it matches one of yours, put the pair down."),
            #: How to Play, in "Take turns".
            translate(
                "Rules",
                "No two cards in your hand are alike, so a new card can make only one pair.",
            ),
            #: How to Play, in "Take turns".
            translate("Rules", "If it doesn't match, keep it in your hand."),
            #: How to Play, in "Take turns".
            translate(
                "Rules",
                "Then mix your cards and hold them out. The player on your right takes one.",
            ),
            #: How to Play, in "Take turns".
            translate(
                "Rules", "So the turn passes to the right: whoever just took a card gives one next."
            ),
            #: How to Play, in "Take turns".
            translate(
                "Rules",
                "Here, tap any card in the fan to take it. Or use the arrow keys and Enter.",
            ),
        ),
        "? ? 7♣ ? ?",
        ("a pair", "no pair"),
    ),
    Chapter(
        "icons/shield",
        #: A chapter: having no cards left.
        translate("Rules", "Going out"),
        (
            #: How to Play, in "Going out".
            translate("Rules", "When you have no cards left, you are out, and you are safe!"),
            #: How to Play, in "Going out".
            translate("Rules", "Your last card can go down in a pair, or someone can take it."),
            #: How to Play, in "Going out".
            translate(
                "Rules",
                "One turn can make two players safe. You can even be safe right after the deal.",
            ),
            #: How to Play, in "Going out".
            translate("Rules", "The others play on, and skip anyone who is out."),
            #: How to Play, in "Going out".
            translate(
                "Rules",
                "If your neighbor is out, take from the next player on your left who "
                "still has cards.",
            ),
        ),
        "6♥+6♣",
        ("skipping",),
    ),
    Chapter(
        "faces/old-maid-visit",
        #: A chapter.
        translate("Rules", "The end"),
        (
            #: How to Play, in "The end".
            translate(
                "Rules", "In the end, just one player has a card, and that card is the Old Maid."
            ),
            #: How to Play, in "The end".
            translate("Rules", "That player loses this time, and everyone else is safe."),
            #: How to Play, in "The end".
            translate("Rules", "Nobody wins. Just remember who had her, and play again!"),
        ),
        "Q♠!",
        ("last two",),
    ),
    Chapter(
        "icons/eye",
        #: A chapter.
        translate("Rules", "A turn at a glance"),
        (
            #: How to Play, in "A turn at a glance".
            translate("Rules", "A match? Put the pair down."),
            #: How to Play, in "A turn at a glance".
            translate("Rules", "No match? Keep the card."),
            #: How to Play, in "A turn at a glance".
            translate(
                "Rules", "The Old Maid? Keep a straight face, and hope that someone takes her."
            ),
            #: How to Play, in "A turn at a glance".
            translate(
                "Rules",
                "Your neighbor's last card? Your neighbor is safe, and your turn ends as usual.",
            ),
        ),
        "7♦+7♣ 4♥ Q♠! ?",
    ),
    Chapter(
        "icons/bulb",
        #: A chapter.
        translate("Rules", "How the game helps"),
        (
            #: How to Play, in "How the game helps".
            translate("Rules", "The game deals, sorts your cards, and puts down your pairs."),
            #: How to Play, in "How the game helps".
            translate("Rules", "It picks the dealer by chance, so that every seat is as lucky."),
            #: How to Play, in "How the game helps".
            translate("Rules", "After every move, a plain sentence tells you what happened."),
            #: How to Play, in "How the game helps".
            translate(
                "Rules", "It puts a label on any card of yours that is the Old Maid, or might be."
            ),
            #: How to Play, in "How the game helps".
            translate(
                "Rules", "When someone takes a card from you, the game shows you which one it was."
            ),
            #: How to Play, in "How the game helps". It names a button.
            translate(
                "Rules", "Pick for Me takes a card for you, and Say Again repeats the last words."
            ),
            #: How to Play, in "How the game helps". It names a button.
            translate("Rules", "Hint tells you all that can be worked out. It never peeks."),
            #: How to Play, in "How the game helps".
            translate(
                "Rules",
                "If nothing can be worked out, Hint says that every card is an equal guess.",
            ),
            #: How to Play, in "How the game helps".
            translate(
                "Rules",
                "On Easy, the animals never mix their cards, so you can watch where she goes.",
            ),
            #: How to Play, in "How the game helps".
            translate("Rules", "On Normal, they mix their cards every time."),
            #: How to Play, in "How the game helps".
            translate("Rules", "On Hard, they also slide her to the place that you pick most."),
            #: How to Play, in "How the game helps".
            translate(
                "Rules",
                "You can't undo a turn. If you could, you could peek at a card and put it back!",
            ),
            #: How to Play, in "How the game helps".
            translate(
                "Rules", "Every deal has a number, and the same number always deals the same cards."
            ),
            #: How to Play, in "How the game helps". It names a button.
            translate("Rules", "Replay This Deal gives you the same cards again."),
            #: How to Play, in "How the game helps". It names a button.
            translate("Rules", "After the game, Show All Hands shows what everyone was dealt."),
        ),
        "2♠ 9♦ Q♥!",
    ),
    Chapter(
        "cast/bear",
        #: A chapter.
        translate("Rules", "Good manners"),
        (
            #: How to Play, in "Good manners".
            translate(
                "Rules", "Keep a straight face, so that nobody can tell who has the Old Maid."
            ),
            #: How to Play, in "Good manners".
            translate("Rules", "Watching the others' faces is part of the fun."),
            #: How to Play, in "Good manners".
            translate("Rules", "Mix your cards before you hold them out."),
            #: How to Play, in "Good manners".
            translate(
                "Rules", "May you lift a card and put it back? Agree on that before you begin."
            ),
            #: How to Play, in "Good manners".
            translate("Rules", "Many families say no: if you touch it, you take it."),
            #: How to Play, in "Good manners".
            translate("Rules", "Be kind to whoever has her at the end."),
        ),
        "? ? ?",
    ),
    Chapter(
        "faces/joker",
        #: A chapter: the variants.
        translate("Rules", "Other ways to play"),
        (
            #: How to Play, in "Other ways to play".
            translate("Rules", "For a quick game, use a shorter deck."),
            #: How to Play, in "Other ways to play".
            translate(
                "Rules",
                "Some families take from the player on the right instead.",
            ),
            #: How to Play, in "Other ways to play".
            translate(
                "Rules",
                "Then the player on the dealer's left is the first to hold out their cards.",
            ),
            #: How to Play, in "Other ways to play".
            translate("Rules", "Some let whoever had the Old Maid deal next."),
            #: How to Play, in "Other ways to play". It names a button.
            translate("Rules", "And there are more kinds of game, under Grown-ups."),
        ),
        "Duck+Duck Q♥+Q♦ Joker J♠ ?",
        more=_other_variants,
    ),
)
