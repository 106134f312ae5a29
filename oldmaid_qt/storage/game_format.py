"""A game as its file keeps it: the set-up and the picks. The engine makes the rest again."""

from __future__ import annotations

from collections.abc import Callable

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import Rules
from oldmaid_qt.storage.files import Record, field_of
from oldmaid_qt.storage.players import as_lone_person, decode_players, encode_player
from oldmaid_qt.table.options import PLACES, WHEN
from oldmaid_qt.table.setup import GameRecord, Setup

FORMAT_VERSION = 4
_MOST_CARDS = 65
_OPTIONS = ("little_ones", "funny_faces", "headphones", "open_hands", "maid_wins", "is_resized")


def encode_game(game: GameRecord) -> Record:
    setup = game.setup
    return {
        "variant": setup.rules.variant,
        "takes_from": setup.rules.takes_from,
        "ranks": setup.rules.ranks,
        "copies": setup.rules.copies,
        "level": setup.level,
        "deal": setup.deal,
        "dealer": setup.dealer,
        "find_pair": setup.find_pair,
        "place": setup.place,
        "deck": setup.deck.id,
        "second_language": setup.deck.second_language,
        **{name: getattr(setup, name) for name in _OPTIONS},
        "players": [encode_player(player) for player in setup.players],
        "picks": list(game.picks),
    }


def _when_pairs_are_found(record: Record) -> str:
    if record["version"] < 3:
        return "always" if field_of(record, "find_pair", bool, False) else "never"
    when = field_of(record, "find_pair", str, WHEN[0])
    return when if when in WHEN else WHEN[0]


def decode_game(record: Record, deck_named: Callable[[str], Deck]) -> GameRecord:
    deck = deck_named(field_of(record, "deck", str, USUAL.id))
    setup = Setup(
        Rules(
            field_of(record, "variant", str),
            field_of(record, "takes_from", str),
            field_of(record, "ranks", int),
            field_of(record, "copies", int, 2),
        ),
        decode_players(field_of(record, "players", list)),
        field_of(record, "level", str),
        field_of(record, "deal", int),
        field_of(record, "dealer", int),
        find_pair=_when_pairs_are_found(record),
        place=place if (place := field_of(record, "place", str, "")) in PLACES else PLACES[0],
        deck=deck._replace(second_language=field_of(record, "second_language", str, "")),
        **{name: field_of(record, name, bool, False) for name in _OPTIONS},
    )
    if len(setup.rules.deck) > _MOST_CARDS:
        raise ValueError("no table is dealt such a deck")
    if not setup.people:
        raise ValueError("nobody is playing")
    if record["version"] == 1 and len(setup.people) == 1:
        setup = setup._replace(players=tuple(map(as_lone_person, setup.players)))
    game = GameRecord(setup, tuple(field_of(record, "picks", list)))
    game.played()  # The engine's errors are ValueErrors too.
    return game
