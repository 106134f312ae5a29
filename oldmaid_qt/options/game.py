"""The choices for the next game."""

from __future__ import annotations

from collections.abc import Callable

from oldmaid_qt.engine.rules import RANKS
from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, translate
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.options.computer import CanShow, language_choices
from oldmaid_qt.options.option import OFF, Choice, Kind, Option, check_box, list_of, retired, slider
from oldmaid_qt.people.players import LONE_PERSON, Player
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.table.options import room_for_computers

_PICTURES = {
    "classic": "faces/queen",
    "pictures": "pictures/duck",
    "color-pairs": "faces/old-maid",
    "joker": "faces/joker",
    "old-boy": "faces/old-boy",
    "old-king": "faces/old-king",
    "hidden-card": "back",
}
_LEVELS = [
    Choice(
        "easy",
        #: A level.
        translate("GameOptions", "Easy"),
        #: Explains the choice before it, in one line.
        translate(
            "GameOptions", "The animals never mix their cards, so you can follow the Old Maid."
        ),
    ),
    Choice(
        "normal",
        #: A level.
        translate("GameOptions", "Normal"),
        #: Explains the choice before it, in one line.
        translate("GameOptions", "The animals mix their cards every time."),
    ),
    Choice(
        "hard",
        #: A level.
        translate("GameOptions", "Hard"),
        #: Explains the choice before it, in one line.
        translate("GameOptions", "The animals slide the Old Maid to the place that you pick most."),
    ),
]
_DIRECTIONS = [
    Choice(
        "left",
        #: A direction.
        translate("GameOptions", "Take from the left"),
        #: Explains the choice before it, in one line.
        translate("GameOptions", "Then the player on your right takes from you."),
    ),
    Choice(
        "right",
        #: A direction.
        translate("GameOptions", "Take from the right"),
        #: Explains the choice before it, in one line.
        translate("GameOptions", "Then you hold out your cards to the player on your left."),
    ),
]


def for_the_next_game(preferences: Preferences, people: Callable[[], int]) -> list[Option]:
    """`people` is how many would be dealt in."""
    variants = [Choice(name, *words, _PICTURES[name]) for name, words in VARIANT_WORDS.items()]
    #: A game option: Easy, Normal or Hard.
    level = translate("GameOptions", "How tricky the animals are")
    #: A game option.
    direction = translate("GameOptions", "Who you take a card from")
    #: Explains the option before it.
    finding = _when(
        translate("GameOptions", "After each draw, you look for a pair in your own hand.")
    )
    #: A game option.
    giggles = translate("GameOptions", "Giggles give the Old Maid away")
    #: Explains the option before it.
    giggling = _when(translate("GameOptions", "An animal may giggle when you point at her card."))
    return [
        #: A game option: which variant.
        list_of(preferences, "variant", translate("GameOptions", "Kind of game"), variants),
        list_of(preferences, "level", level, _LEVELS),
        list_of(preferences, "takes_from", direction, _DIRECTIONS),
        #: A game option.
        list_of(preferences, "find_pair", translate("GameOptions", "Find your own pairs"), finding),
        retired(list_of(preferences, "funny_faces", giggles, giggling)),
        _computers(preferences, people),
        _deck_length(preferences, people),
        *_house_rules(preferences),
        *(option.only_if(lambda: people() > 1) for option in _sharing(preferences)),
    ]


def second_language(preferences: Preferences, can_show: CanShow) -> Option:
    option = list_of(
        preferences,
        "second_language",
        #: A game option, for someone who is learning a language.
        translate("GameOptions", "Also name the cards in"),
        (),
        #: Explains the option before it.
        translate("GameOptions", "Each card is named again, in a language that you are learning."),
    )
    return option._replace(choices=lambda: [Choice("", OFF), *language_choices(can_show)])


def _when(explanation: Phrase) -> list[Choice]:
    return [
        #: When an option is on.
        Choice("little-ones", translate("GameOptions", "Only in Little Ones")),
        #: When an option is on.
        Choice("always", translate("GameOptions", "In every game"), explanation),
        #: When an option is on.
        Choice("never", translate("GameOptions", "Never")),
    ]


def _computers(preferences: Preferences, people: Callable[[], int]) -> Option:
    def choose(count: int) -> None:
        if people() == 1:
            preferences.choose(players=count + 1)
        else:
            preferences.choose(computers=count)

    return Option(
        "computers",
        Kind.SLIDER,
        #: How many animals the computer plays.
        translate("Family", "Computer players"),
        lambda: preferences.game.computers_beside(people()),
        choose,
        lambda: [Choice(count, figure(count)) for count in room_for_computers(people())],
    ).only_if(lambda: len(room_for_computers(people())) > 1)


def _kinds(count: int) -> Phrase:
    #: The length of the deck, in ranks or pictures: "13 kinds of card".
    return translate("GameOptions", "%n kinds of card", None, count)


def _deck_length(preferences: Preferences, people: Callable[[], int]) -> Option:
    """Shows the deck that will really be used, and offers none that is too short."""

    def length(wanted: int) -> int:
        game = preferences.game._replace(ranks=wanted)
        return game.rules_for(people() + game.computers_beside(people())).ranks

    #: A game option.
    title = translate("GameOptions", "Size of the deck")
    return slider(preferences, "ranks", title, (), _kinds)._replace(
        value=lambda: length(preferences.game.ranks),
        choices=lambda: [Choice(n, _kinds(n)) for n in range(length(RANKS[0]), RANKS.stop)],
    )


def _last_time(player: Player | None) -> Phrase:
    if player is None:
        return NOTHING
    if player.id == LONE_PERSON.id:
        #: Under "The loser deals next".
        return translate("GameOptions", "You had the Old Maid last time.")
    #: Under "The loser deals next": "Walt had the Old Maid last time."
    message = translate("GameOptions", "{player} had the Old Maid last time.")
    return fill(message, player=player.name)


def _house_rules(preferences: Preferences) -> list[Option]:
    #: A house rule, as a check box.
    loser_deals = translate("GameOptions", "The loser deals next")
    #: A house rule, as a check box.
    maid_wins = translate("GameOptions", "Whoever ends with the Old Maid wins")
    last_time = _last_time(preferences.people.now.last_maid)
    #: Explains the check box before it.
    nobody_loses = translate("GameOptions", "The others are still safe, so nobody loses.")
    return [
        check_box(preferences, "loser_deals", loser_deals, last_time),
        check_box(preferences, "maid_wins", maid_wins, nobody_loses),
    ]


def _sharing(preferences: Preferences) -> list[Option]:
    #: A check box.
    headphones = translate("Family", "Share one pair of headphones")
    #: Explains the check box before it.
    in_turns = translate("Family", "Take turns with the headphones, to hear your own cards.")
    #: A check box.
    open_hands = translate("Family", "Show everyone's cards")
    #: Explains the check box before it.
    to_learn = translate("Family", "Everyone sees all the cards, for learning.")
    return [
        check_box(preferences, "headphones", headphones, in_turns),
        check_box(preferences, "open_hands", open_hands, to_learn),
    ]
