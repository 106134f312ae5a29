import os
import subprocess
import sys

import pytest

from oldmaid_qt.app.arguments import parse
from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import LONE_PERSON, Person
from oldmaid_qt.table.deal_numbers import parse_deal_number
from oldmaid_qt.table.options import GameOptions

STORED = GameOptions(players=2, level="hard", variant="joker", ranks=4, computers=5, friends="owl")
HOUSEHOLDS = [
    Household(),
    Household(unnamed=LONE_PERSON._replace(animal="fox", way="little")),
    Household(tuple(Person(str(n), "frog", f"Child {n}") for n in range(30)), frozenset("345")),
    Household(tuple(Person(a, a, f"P {a}") for a in ANIMALS), frozenset({"cat"})),
    Household((Person("al", "owl", "Al", group="Robins"), Person("b", "owl")), group="Robins"),
]


def dealt_by(flags, household=HOUSEHOLDS[0]):
    return parse(flags.split()).setup(household, catalogs.load("en"), STORED)


@pytest.mark.parametrize(
    ("flags", "valid"),
    [
        ("--players 9", "2 to 8"),
        ("--players many", "2 to 8"),
        ("--deal 0", "1 to 999999999"),
        ("--deal=-4", "1 to 999999999"),
        ("--ranks 2", "3 to 13"),
        (
            "--variant poker",
            "classic, color-pairs, joker, old-boy, hidden-card, pictures, old-king",
        ),
        ("--takes-from up", "left, right"),
        ("--level silly", "easy, normal, hard"),
        ("--theme pink", "felt, light"),
        ("--text-size 50", "100 to 300"),
        ("--speech loud", "auto, game, reader, off"),
        ("--pace warp", "step, slow, normal, fast, instant"),
        ("--lang tlh", "fr"),
        ("--variant pictures --ranks 3 --players 4", "from 2 to 3"),
        ("--person Rose:tlh", "NAME:LANG:WAY"),
        ("--person Rose:es:feet", "read, little, large, ear, switch, gaze"),
        ("--person Rose:es:phone+phone", "NAME:LANG:WAY"),
        ("--person :es", "NAME:LANG:WAY"),
        ("--person a:es:ear:more", "NAME:LANG:WAY"),
        ("--person Rose --person rose:fr", "different names"),
        ("--person A --person B --person C --players 2", "use 1 to 2"),
        ("--person Rose --resume", "--resume"),
        ("--colour", "--colour"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_the_valid_ones(flags, valid, capsys):
    with pytest.raises(SystemExit) as stop:
        parse(["--lang", "en", *flags.split()])
    lines = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    assert len(lines) == 1
    assert valid in lines[0]


def test_help_needs_no_display_and_follows_the_language():
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-X", "utf8", "-m", "oldmaid_qt", "--lang", "FR", "--help"]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0
    assert "le nombre de joueurs" in done.stdout


def test_table_flags_deal_the_game_that_the_engine_deals(play):
    session = play(
        "--deal 77 --players 3 --variant joker --ranks 5 --takes-from right --level easy"
    )
    game = Game(Rules("joker", "right", 5), players=3, deal=77, level="easy")
    assert session.scene.view.events[:5] == game.view(0).events[:5]


@pytest.mark.parametrize("household", HOUSEHOLDS, ids=range(len(HOUSEHOLDS)))
@pytest.mark.parametrize(
    ("flags", "rules", "players", "people"),
    [
        ("", Rules(), 4, 1),
        ("--variant pictures --players 6", Rules("pictures"), 6, 1),
        ("--people 2", Rules(), 4, 2),
        ("--people 8", Rules(), 8, 8),
        ("--person Al --person Bo --people 8", Rules(), 8, 8),
        ("--person Al:fr --people 3", Rules(), 4, 3),
        ("--person Mia::little --players 5", Rules("pictures", ranks=8, copies=4), 5, 1),
    ],
)
def test_flags_deal_the_same_game_whatever_is_stored(household, flags, rules, players, people):
    setup = dealt_by(f"--deal 77 {flags}", household)
    assert setup.new_game().events == Game(rules, players, 77, people=range(people)).events
    assert (setup.people, setup.level) == ([*range(people)], "normal")
    names = {player.name(catalogs.load("en")).shown for player in setup.players}
    assert len(names) == len({player.id for player in setup.players}) == players


@pytest.mark.parametrize(
    ("flag", "language", "way", "on_phone"),
    [
        ("Mia:en:little+phone", "en", "little", True),
        ("Mia:Large+Phone", "", "large", True),
        ("Mia:fr:phone", "fr", "read", True),
        ("Mia:phone", "", "read", True),
        ("Mia:little", "", "little", False),
        ("Mia", "", "ear", True),
    ],
)
def test_a_phone_goes_with_any_way_to_play(flag, language, way, on_phone):
    household = Household((Person("mia", "owl", "Mia", way="ear", on_phone=True),))
    setup = dealt_by(f"--person {flag}", household)
    mia = setup.players[0]
    assert (mia.language, mia.way, bool(setup.on_phones)) == (language, way, on_phone)
    assert setup.rules.variant == ("pictures" if way == "little" else "classic")


def test_people_take_the_first_seats_in_order_and_computers_fill_up(play, tmp_path):
    session = play("--person Rose:ES:little --person Walt::ear --person June:switch --person Al")
    seated = [(p.typed_name, p.language, p.way) for p in session.setup.players]
    assert seated == [
        ("Rose", "es", "little"),
        ("Walt", "", "ear"),
        ("June", "", "switch"),
        ("Al", "", "read"),
    ]
    session.close()
    assert play("--resume").setup.players == session.setup.players
    assert not (tmp_path / "data" / "people.json").exists()
    assert play("--person Rose --players 5").setup.people == [0]


def test_a_name_from_the_household_brings_their_way_and_a_flag_changes_nothing_stored(play):
    session = play()
    bella = Person("b", "elephant", way="large")
    session.have(Person("a", "frog"), bella)
    session.close()
    assert play("--person bella").window.look.zoom == 2
    session = play("--person Bella::gaze")
    assert session.window.look.zoom == 1
    session.key("Ctrl++")
    assert session.window.look.zoom > 1
    assert session.app.people.now.find(bella.id) == bella


def test_other_flags_leave_the_start_screen_and_store_nothing(play, tmp_path):
    session = play("--theme light --text-size 150% --lang fr")
    assert session.title == "Madame Mistigri"
    assert session.window.look.zoom == 1.5
    assert not (tmp_path / "data" / "settings.json").exists()


@pytest.mark.parametrize(
    "typed",
    ["12345", " 12 345 ", "12,345", "12.345", "#12345", "١٢٣٤٥", "１２３４５", "12\u202f345"],
)
def test_a_deal_number_is_read_as_people_type_it(typed):
    assert parse_deal_number(typed) == 12345


@pytest.mark.parametrize(
    "typed", ["", "#", "0", "-5", "1.5", ".500", "1e5", "12a", "1000000000", "9" * 5000, ",,"]
)
def test_anything_else_is_no_deal_number(typed):
    assert parse_deal_number(typed) is None
