"""The command line. It needs no display, so that a bad flag always gets its one line."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from oldmaid_qt import __version__
from oldmaid_qt.app.launch import Launch, Newcomer
from oldmaid_qt.decks.print_options import CARD_SIZES, INKS, PAPERS
from oldmaid_qt.engine.rules import DEALS, DIRECTIONS, LEVELS, PLAYERS, RANKS, VARIANTS, Rules
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.typed import folded, tidy_name
from oldmaid_qt.people.players import LONGEST_NAME
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.people.way import PACES, TEXT_SIZES, WAYS
from oldmaid_qt.storage.settings import SPEECH
from oldmaid_qt.table.deal_numbers import parse_deal_number
from oldmaid_qt.table.options import GameOptions

# Each as the way, and whether it is on a phone.
_WAYS = {
    **{way: (way, False) for way in WAYS},
    **{f"{way}+phone": (way, True) for way in WAYS},
    "phone": ("read", True),
}
_TABLE_FLAGS = ("players", "variant", "ranks", "takes_from", "level")
_SETTING_FLAGS = ("language", "theme", "text_size", "speech", "pace")
_PRINT_FLAGS = ("print_deck", "paper", "card_size", "ink")

Translate = Callable[[str, str], str]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def parse(arguments: Sequence[str]) -> Launch:
    translate = _translator(arguments)
    parser = _parser(translate)
    given = {k: v for k, v in vars(parser.parse_args(arguments)).items() if v is not None}
    table = {name: given[name] for name in _TABLE_FLAGS if name in given}
    if given.get("deck") and table.setdefault("variant", "pictures") != "pictures":
        #: On the command line. Leave the flags as they are.
        parser.error(translate("CommandLine", "--deck goes only with --variant pictures"))
    if given["resume"] and (table or given.keys() & {"deal", "people", "person"}):
        #: On the command line. Leave the flag as it is.
        parser.error(
            translate("CommandLine", "--resume goes on with a game, so it cannot deal one too")
        )
    named = tuple(given.get("person", ()))
    if len({folded(each.name) for each in named}) < len(named) or len(named) > PLAYERS[-1]:
        #: On the command line. Leave the flag as it is.
        message = translate("CommandLine", "use --person up to {most} times, with different names")
        parser.error(message.format(most=PLAYERS[-1]))
    if named:
        given["people"] = max(len(named), given.get("people", 1))
    if given.get("people", 1) > GameOptions().players:
        table.setdefault("players", given["people"])
    wanted = GameOptions(**table)
    if given.get("people", 1) > wanted.players:
        #: On the command line. Leave the flags as they are.
        message = translate("CommandLine", "--people are among --players: use 1 to {most}")
        parser.error(message.format(most=wanted.players))
    most = Rules(wanted.variant, ranks=wanted.ranks).most_players
    if wanted.players > most:
        #: On the command line. Leave the flags as they are.
        message = translate(
            "CommandLine", "this deck is too short: use more --ranks, or --players from 2 to {most}"
        )
        parser.error(message.format(most=most))
    settings = {name: given[name] for name in _SETTING_FLAGS if name in given}
    others: dict[str, Any] = {
        name: given.get(name) for name in ("deal", "people", "data_dir", "transcript", "listen")
    }
    others["printing"] = {name: given[name] for name in _PRINT_FLAGS if name in given}
    others["deck"] = given.get("deck", "")
    return Launch(settings, table, named, resume=given["resume"], check=given["check"], **others)


def _newcomer(translate: Translate, text: str) -> Newcomer:
    name, language, way, *more = (*(part.strip() for part in text.split(":")), "", "")
    if language.lower() in _WAYS and not way:  # No language has the name of a way.
        language, way = "", language
    code, name = catalogs.match(language) if language else "", tidy_name(name)
    fits = 0 < len(name) <= LONGEST_NAME and way.lower() in ("", *_WAYS) and not any(more)
    if code is None or not fits:
        #: On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.
        message = translate(
            "CommandLine",
            "{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, "
            "a language ({languages}) and a way ({ways})",
        )
        valid = {
            "languages": ", ".join(catalogs.available()),
            "ways": ", ".join((*WAYS, "phone", "little+phone")),
        }
        raise argparse.ArgumentTypeError(
            message.format(value=repr(text), most=LONGEST_NAME, **valid)
        )
    return Newcomer(name, code, *_WAYS.get(way.lower(), ()))


def _place(translate: Translate, text: str) -> object:
    from oldmaid_qt.phones.network import Place

    if place := Place.parse(text):
        return place
    #: On the command line. Leave HOST:PORT as it is.
    message = translate(
        "CommandLine", "{value} is not valid; use HOST:PORT on your home network, like {example}"
    )
    raise argparse.ArgumentTypeError(message.format(value=repr(text), example="192.168.1.20:8642"))


def _translator(arguments: Sequence[str]) -> Translate:
    """There is no application yet to install a translator in."""
    early = _Parser(prog="oldmaid", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?", default="")
    language = catalogs.match(early.parse_known_args(arguments)[0].lang or "")
    catalog = catalogs.load(language or catalogs.system_language())
    return lambda context, source: catalog.translation(context, source) or source


def _parser(translate: Translate) -> _Parser:
    #: On the command line.
    about = translate(
        "CommandLine", "Play Old Maid. A flag lasts for one run, and changes no saved setting."
    )
    parser = _Parser(prog="oldmaid", description=about, allow_abbrev=False)

    def add(
        flag: str,
        metavar: str,
        valid: Sequence[Any],
        purpose: str,
        read: Callable[[str], Any],
        **more: Any,
    ) -> None:
        if isinstance(valid, range):
            #: On the command line: "2 to 8".
            named = translate("CommandLine", "{least} to {most}").format(
                least=valid[0], most=valid[-1]
            )
        else:
            named = ", ".join(valid)

        def checked(text: str) -> Any:
            value = read(text)
            if value is None or value not in valid:
                #: On the command line: "'9' is not valid; use 2 to 8".
                message = translate("CommandLine", "{value} is not valid; use {valid}")
                raise argparse.ArgumentTypeError(message.format(value=repr(text), valid=named))
            return value

        parser.add_argument(
            flag,
            metavar=metavar,
            type=checked,
            help=f"{purpose} ({named})".replace("%", "%%"),
            **more,
        )

    def whole(text: str) -> int | None:
        return parse_deal_number(text.removesuffix("%"))

    #: Explains a flag.
    add(
        "--deal",
        "N",
        DEALS,
        translate("CommandLine", "play the deal with this number"),
        parse_deal_number,
    )
    #: Explains a flag.
    add(
        "--people",
        "N",
        range(1, PLAYERS.stop),
        translate("CommandLine", "how many of the players are people"),
        whole,
    )
    #: Explains a flag.
    seats = translate("CommandLine", "seat a person, with their language and way to play")
    parser.add_argument(
        "--person",
        metavar="NAME:LANG:WAY",
        action="append",
        type=partial(_newcomer, translate),
        help=f"{seats} ({', '.join(WAYS)}, phone, little+phone)",
    )
    #: Explains a flag.
    serves = translate("CommandLine", "the address that phones connect to; port 0 picks one")
    parser.add_argument(
        "--listen", metavar="HOST:PORT", type=partial(_place, translate), help=serves
    )
    #: Explains a flag.
    parser.add_argument(
        "--resume", action="store_true", help=translate("CommandLine", "go on with the saved game")
    )
    #: Explains a flag.
    add("--players", "N", PLAYERS, translate("CommandLine", "how many play"), whole)
    #: Explains a flag.
    add("--variant", "V", tuple(VARIANTS), translate("CommandLine", "the kind of game"), str.lower)
    #: Explains a flag. Leave the names of the decks as they are.
    decks = translate(
        "CommandLine",
        "play with a deck (pictures, animals, food, feelings, counting), "
        "a folder of pictures or a deck file",
    )
    parser.add_argument("--deck", metavar="NAME|FOLDER", help=decks)
    #: Explains a flag.
    prints = translate("CommandLine", "write the deck to print, and exit")
    parser.add_argument("--print-deck", metavar="FILE.pdf", type=Path, help=prints)
    #: Explains a flag.
    add("--paper", "SIZE", PAPERS, translate("CommandLine", "the paper to print on"), str.lower)
    #: Explains a flag.
    add("--card-size", "SIZE", CARD_SIZES, translate("CommandLine", "printed cards"), str.lower)
    #: Explains a flag.
    add("--ink", "HOW", INKS, translate("CommandLine", "how much ink to use"), str.lower)
    #: Explains a flag.
    add(
        "--ranks",
        "N",
        RANKS,
        translate("CommandLine", "how many ranks or pictures the deck has"),
        whole,
    )
    #: Explains a flag.
    add(
        "--takes-from",
        "SIDE",
        DIRECTIONS,
        translate("CommandLine", "the side from which a player takes"),
        str.lower,
    )
    #: Explains a flag.
    add(
        "--level",
        "LEVEL",
        LEVELS,
        translate("CommandLine", "how the animals hold out their cards"),
        str.lower,
    )
    #: Explains a flag.
    add(
        "--lang",
        "CODE",
        catalogs.available(),
        translate("CommandLine", "the language"),
        catalogs.match,
        dest="language",
    )
    #: Explains a flag.
    add("--theme", "NAME", tuple(THEMES), translate("CommandLine", "the colors"), str.lower)
    #: Explains a flag.
    add(
        "--text-size",
        "PERCENT",
        TEXT_SIZES,
        translate("CommandLine", "the size of cards and words"),
        whole,
    )
    #: Explains a flag.
    add("--speech", "WHO", SPEECH, translate("CommandLine", "who speaks"), str.lower)
    #: Explains a flag.
    add(
        "--pace",
        "PACE",
        PACES,
        translate("CommandLine", "how quickly one move follows another"),
        str.lower,
    )
    #: Explains a flag.
    parser.add_argument(
        "--transcript",
        metavar="FILE",
        type=Path,
        help=translate("CommandLine", "add each sentence to this file"),
    )
    #: Explains a flag.
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        type=Path,
        help=translate("CommandLine", "keep the game's files in this folder"),
    )
    #: Explains a flag.
    parser.add_argument(
        "--check",
        action="store_true",
        help=translate("CommandLine", "report what works on this computer"),
    )
    parser.add_argument("--version", action="version", version=f"oldmaid {__version__}")
    return parser
