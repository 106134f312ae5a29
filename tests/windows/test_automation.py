"""What Qt hands to UI Automation, and what the game says straight to NVDA."""

import json
import re
import time
from itertools import groupby

import pytest

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Dealt, Drew, Game, Rules
from oldmaid_qt.language import catalogs
from scripts.wine.session import DRIVE, windows_path
from tests.desktop.watching import GUARD_S, SHORT
from tests.windows import prism_under_wine
from tests.windows.wine_desk import AUTOMATION_LOG, WindowsGame, stored

LIST, LIST_ITEM = 50008, 50007
SENTENCE_S = 1
QUESTION = "Do you use a screen reader?"


def open_game(desk, flags, **env):
    return WindowsGame(desk, flags, env={"AUTOMATION_LOG": windows_path(AUTOMATION_LOG), **env})


def handed_over(kind=None):
    lines = AUTOMATION_LOG.read_text().split("\n")[:-1] if AUTOMATION_LOG.exists() else []
    return [entry for entry in map(json.loads, lines) if kind in (None, entry["kind"])]


def announced():
    """As a notification, or as news that takes the focus."""
    told = [
        entry["name"]
        for entry in handed_over()
        if entry["kind"] == "notification" or (entry["kind"] == "focus" and is_news(entry["name"]))
    ]
    return " ".join(words for words, _ in groupby(told)).removesuffix(" Press Enter to play again.")


def is_news(name):
    return name.endswith((".", "!"))


def nodes_under(node):
    return [node, *(found for child in node.get("children", ()) for found in nodes_under(child))]


def tree(desk):
    before = len(handed_over("tree"))
    desk.wine.run(*desk.pretend("ask_for_tree"))
    return nodes_under(desk.wait_for("the tree", lambda: handed_over("tree")[before:])[-1])


def focused_in(nodes):
    """A list shares the focus with its item, as it does in every Qt program."""
    return [node["name"] for node in nodes if node["focused"] and node["type"] != LIST]


def names_of_unseen_cards():
    """By the saved game, played again in the engine."""
    saved = stored("game.json")
    rules = Rules(saved["variant"], saved["takes_from"], saved["ranks"])
    game = Game(rules, len(saved["players"]), saved["deal"], saved["dealer"])
    for pick in saved["picks"]:
        game.take(pick)
    seen = set()
    for event in (event.seen_by(0) for event in game.events):
        seen |= set(event.hands[0]) if isinstance(event, Dealt) else set()
        seen |= {event.card} if isinstance(event, Drew) else set()
        seen |= set(getattr(event, "pair", None) or ())
        seen |= {card for pair in getattr(event, "pairs", ()) for card in pair}
    english = catalogs.load("en")
    return {card_name(card)(english).shown for card in set(rules.deck) - seen}, seen


def start_reader(desk, how):
    program = desk.start(*desk.pretend(how))
    desk.wait_for("the reader", lambda: "A reader is running" in desk.log(), program)


@pytest.fixture
def narrator(desk):
    start_reader(desk, "be_narrator")


@pytest.fixture
def unknown_reader(desk):
    desk.wine.run(*desk.pretend("set_flag"))
    start_reader(desk, "follow_windows")
    yield
    desk.wine.run(*desk.pretend("clear_flag"))


def test_a_whole_game_has_each_sentence_once_one_focus_and_no_hidden_card(desk, narrator):
    game, english = open_game(desk, SHORT), catalogs.load("en")

    def has_announced_it_all():
        return announced().endswith([line for line in game.lines if line][-1])

    game.wait_until_it_waits()
    for _ in game.until_over():
        game.wait_for("the announcement", has_announced_it_all)
        nodes = tree(desk)
        (focused,) = focused_in(nodes)
        assert not game.picks or handed_over("focus")[-1]["name"] == focused
        if game.your_turn:
            assert game.lines[-1] in focused or not game.picks
            unseen, seen = names_of_unseen_cards()
            everything = AUTOMATION_LOG.read_text().lower()
            assert any(card_name(c)(english).shown.lower() in everything for c in seen if c)
            assert [name for name in unseen if name.lower() in everything] == []
        game.advance(lambda: desk.key("Return"))
    game.wait_for("the last announcement", has_announced_it_all)

    assert game.picks >= 3
    assert announced() == " ".join(filter(None, game.lines))
    desk.key("Tab", "shift+Tab")
    game.wait_for("the button", lambda: focused_in(tree(desk)) == ["Play Again"])
    game.quit()


def test_the_focus_is_reported_at_each_move_among_the_lists(desk, narrator):
    game = open_game(desk, "--deal 4711")
    game.wait_for("the story", lambda: "Your turn" in announced())
    reached = []
    for key in ("Right", "Tab", "Tab", "Right", "shift+Tab", "shift+Tab", "shift+Tab"):
        before = len(handed_over("focus"))
        desk.key(key)
        game.wait_for(key, lambda before=before: len(handed_over("focus")) > before)
        assert focused_in(tree(desk)) == [handed_over("focus")[-1]["name"]]
        reached.append(handed_over("focus")[-1])
    assert len({entry["name"] for entry in reached if entry["type"] == LIST_ITEM}) == 4
    game.quit()


def test_the_readers_flag_alone_brings_one_question_and_the_answer_is_kept(desk, unknown_reader):
    game = open_game(desk, "--deal 4711")
    game.wait_for("the question", lambda: QUESTION in announced())
    assert focused_in(tree(desk)) == ["No, Let the Game Speak"]
    time.sleep(GUARD_S)
    desk.key("Tab", "Return")
    game.wait_for("the story", lambda: "Your turn" in announced())
    game.quit()

    AUTOMATION_LOG.unlink()
    game = open_game(desk, "--resume")
    game.wait_for("the story", lambda: "Your turn" in announced())
    assert QUESTION not in AUTOMATION_LOG.read_text()
    game.quit()


def calls_to_nvda(desk):
    return [json.loads(line) for line in re.findall(r"^NVDA (.*\])$", desk.log(), re.MULTILINE)]


def test_nvda_is_told_each_sentence_once_it_has_finished_the_last_and_escape_hushes_it(desk):
    start_reader(desk, "be_nvda")
    prism_under_wine.copy_to(DRIVE / "prism")
    game = open_game(desk, SHORT, PYTHONPATH=windows_path(DRIVE / "prism"))

    def given(call):
        return [words for kind, words, _ in calls_to_nvda(desk) if kind == call]

    def has_said_it_all():
        said = "".join(given("braille")[-1:])
        return game.waits() and said and said == [line for line in game.lines if line][-1]

    for _ in game.until_over():
        game.wait_for("the story", has_said_it_all, 120)
        time.sleep(SENTENCE_S)
        if not game.over:
            game.advance(lambda: desk.key("Return"), timeout=120)
    game.wait_for("the result", has_said_it_all)
    assert given("speak") == given("braille") == [line for line in game.lines if line]
    assert [call for call in calls_to_nvda(desk) if call[0] == "speak" and call[2]] == []
    assert announced() == ""
    hushes = len(given("cancel"))
    desk.key("Escape")
    game.wait_for("silence", lambda: len(given("cancel")) > hushes)
    game.quit()
