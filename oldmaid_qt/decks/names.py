"""What the cards are called."""

from __future__ import annotations

from oldmaid_qt.engine import Card, Rank, Rules, Suit
from oldmaid_qt.language.phrases import Language, Message, Noun, Text, fill, translate

_SUITS: dict[Suit, Message] = {
    #: A suit, as in "seven of spades".
    Suit.SPADES: translate("Card", "spades"),
    #: A suit, as in "seven of hearts".
    Suit.HEARTS: translate("Card", "hearts"),
    #: A suit, as in "seven of diamonds".
    Suit.DIAMONDS: translate("Card", "diamonds"),
    #: A suit, as in "seven of clubs".
    Suit.CLUBS: translate("Card", "clubs"),
}

_RANKS: dict[Rank, Message] = {
    #: A card. Forms: "You take the two of clubs", "June takes your two of clubs", "twos".
    Rank.TWO: translate(
        "Card", "two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos"
    ),
    #: A card. Forms: "You take the three of clubs", "June takes your three of clubs", "threes".
    Rank.THREE: translate(
        "Card",
        "three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes",
    ),
    #: A card. Forms: "You take the four of clubs", "June takes your four of clubs", "fours".
    Rank.FOUR: translate(
        "Card", "four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours"
    ),
    #: A card. Forms: "You take the five of clubs", "June takes your five of clubs", "fives".
    Rank.FIVE: translate(
        "Card", "five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives"
    ),
    #: A card. Forms: "You take the six of clubs", "June takes your six of clubs", "sixes".
    Rank.SIX: translate(
        "Card", "six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes"
    ),
    #: A card. Forms: "You take the seven of clubs", "June takes your seven of clubs", "sevens".
    Rank.SEVEN: translate(
        "Card",
        "seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens",
    ),
    #: A card. Forms: "You take the eight of clubs", "June takes your eight of clubs", "eights".
    Rank.EIGHT: translate(
        "Card",
        "eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights",
    ),
    #: A card. Forms: "You take the nine of clubs", "June takes your nine of clubs", "nines".
    Rank.NINE: translate(
        "Card", "nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines"
    ),
    #: A card. Forms: "You take the ten of clubs", "June takes your ten of clubs", "tens".
    Rank.TEN: translate(
        "Card", "ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens"
    ),
    #: A card. Forms: "You take the jack of clubs", "June takes your jack of clubs", "jacks".
    Rank.JACK: translate(
        "Card", "jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks"
    ),
    #: A card. Forms: "You take the queen of clubs", "June takes your queen of clubs", "queens".
    Rank.QUEEN: translate(
        "Card",
        "queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens",
    ),
    #: A card. Forms: "You take the king of clubs", "June takes your king of clubs", "kings".
    Rank.KING: translate(
        "Card", "king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings"
    ),
    #: A card. Forms: "You take the ace of clubs", "June takes your ace of clubs", "aces".
    Rank.ACE: translate(
        "Card", "ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces"
    ),
    #: A picture card. Forms: "You take an apple", "June takes your apple", "apples".
    Rank.APPLE: translate("Card", "apple | the: an apple | your: your apple | many: apples"),
    #: A picture card. Forms: "You take a duck", "June takes your duck", "ducks".
    Rank.DUCK: translate("Card", "duck | the: a duck | your: your duck | many: ducks"),
    #: A picture card. Forms: "You take a house", "June takes your house", "houses".
    Rank.HOUSE: translate("Card", "house | the: a house | your: your house | many: houses"),
    #: A picture card. Forms: "You take a fish", "June takes your fish", "fish".
    Rank.FISH: translate("Card", "fish | the: a fish | your: your fish | many: fish"),
    #: A picture card. Forms: "You take a tree", "June takes your tree", "trees".
    Rank.TREE: translate("Card", "tree | the: a tree | your: your tree | many: trees"),
    #: A picture card. Forms: "You take a car", "June takes your car", "cars".
    Rank.CAR: translate("Card", "car | the: a car | your: your car | many: cars"),
    #: A picture card. Forms: "You take a moon", "June takes your moon", "moons".
    Rank.MOON: translate("Card", "moon | the: a moon | your: your moon | many: moons"),
    #: A picture card. Forms: "You take a butterfly", "June takes your butterfly", "butterflies".
    Rank.BUTTERFLY: translate(
        "Card", "butterfly | the: a butterfly | your: your butterfly | many: butterflies"
    ),
    #: A picture card. Forms: "You take a boat", "June takes your boat", "boats".
    Rank.BOAT: translate("Card", "boat | the: a boat | your: your boat | many: boats"),
    #: A picture card. Forms: "You take a flower", "June takes your flower", "flowers".
    Rank.FLOWER: translate("Card", "flower | the: a flower | your: your flower | many: flowers"),
    #: A picture card. Forms: "You take an umbrella", "June takes your umbrella", "umbrellas".
    Rank.UMBRELLA: translate(
        "Card", "umbrella | the: an umbrella | your: your umbrella | many: umbrellas"
    ),
    #: A picture card. Forms: "You take a beach ball", "beach balls".
    Rank.BALL: translate(
        "Card", "beach ball | the: a beach ball | your: your beach ball | many: beach balls"
    ),
    #: A picture card. Forms: "You take a sun", "June takes your sun", "suns".
    Rank.SUN: translate("Card", "sun | the: a sun | your: your sun | many: suns"),
    #: A card. Forms: "You take the joker", "June takes your joker".
    Rank.JOKER: translate("Card", "joker | the: the joker | your: your joker"),
    #: The odd card, by a kind local name: "Walt has the Old Maid", "June takes the Old Maid".
    Rank.OLD_MAID: translate(
        "Card", "Old Maid | the: the Old Maid | your: the Old Maid | gender: she"
    ),
}


#: The name of the game. Use the local one, unless it is rude or hurtful.
GAME_TITLE = translate("Start", "Old Maid")


def card_name(card: Card) -> Noun:
    return Noun(_RANKS[card.rank], Noun(_SUITS[card.suit]) if card.suit else None)


def maid_name(rules: Rules) -> Noun:
    """What the odd card is called under these rules."""
    if rules.odd_rank is Rank.JACK:
        #: The odd card when it is the jack of spades. Form: "Walt has the Old Boy".
        return Noun(translate("Card", "Old Boy | the: the Old Boy | gender: he"))
    if rules.odd_rank is Rank.KING:
        #: The odd card when it is the king of spades. Give the forms that the Old Boy has.
        return Noun(translate("Card", "Old King | the: the Old King | gender: he"))
    return card_name(Card(Rank.OLD_MAID))


def corner_index(rank: Rank, language: Language) -> str:
    """The number or letter that is printed on a card with a suit."""
    if rank <= Rank.TEN:
        return str(rank.value)
    #: The letters on the jack, queen, king and ace, with spaces between: "V D R A" in French.
    letters = translate("Card", "J Q K A")(language).shown.split()
    return letters[rank - Rank.JACK] if len(letters) == 4 else "JQKA"[rank - Rank.JACK]


def braille_name(card: Card, name: Text, language: Language) -> Text:
    """Of a card with a suit. It is in small letters, since a capital takes a cell more."""
    assert card.suit
    #: For a braille display, a letter or two for spades, hearts, diamonds and clubs.
    letters = translate("Card", "s h d c")(language).shown.split()
    suit = (letters if len(letters) == len(_SUITS) else "shdc")[[*_SUITS].index(card.suit)]
    #: For a braille display: "7c" is the seven of clubs. Put the suit first if your language does.
    message = translate("Card", "{rank}{suit}")
    short = fill(message, rank=corner_index(card.rank, language).lower(), suit=suit)(language).shown
    forms = {
        key: form if key == "many" else form._replace(shown=short)
        for key, form in name.forms.items()
    }
    return name._replace(shown=short, forms=forms)
