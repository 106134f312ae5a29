"""A small child, a blind player and a switch user, in three languages, on two sound outputs."""

import json
import re
import time
from statistics import mean

from oldmaid_qt.engine import Drew, Ended
from oldmaid_qt.language import catalogs
from oldmaid_qt.presenter.audience import Audience, stored_way
from oldmaid_qt.presenter.timekeeper import Timekeeper
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.saved_game import SavedGame
from oldmaid_qt.table.table import Table
from tests.desktop.hearing import Hearing
from tests.desktop.watching import GUARD_S, Watched
from tests.speech.sound_server import Recording, loud_moments

PEOPLE = "--person Rose:es:little --person Walt:fr:ear --person June:en:switch"
# The room tells of Walt's turn in the language of whoever it spoke to last.
TURNS = {name: (f"Te toca, {name}.", f"{name}'s turn.") for name in ("Rose", "Walt", "June")}
FIRST_CARD = re.compile("^(card|carta|carte) 1 ")
WALT, WORDS_A_MINUTE = 1, 250
HEARD = 0.75  # Of a sentence. A busy machine puts gaps in the sound.


def stored(name, animal, language, way):
    """The same people as the flags name, so that their voices can be quicker."""
    adjusted = {"rate": WORDS_A_MINUTE, "pace": "fast", "reminders": False}
    return {"name": name, "animal": animal, "language": language, "way": way, "adjusted": adjusted}


def is_quiet(recording, seconds):
    return not loud_moments(recording.last(seconds))


def told_to(record, seats):
    """Each event with its sentences, as they are spoken."""
    style = "story" if seats == [WALT] else "little"
    audience = Audience(stored_way, lambda person: catalogs.load(person.language), lambda: style)
    view, french = Viewpoint(Table.resume(record), seats, audience), catalogs.load("fr")
    if seats != [WALT]:  # He has his own headphones.
        Timekeeper(Viewpoint(view.table, [WALT], audience), bool, bool, list)
    while event := view.upcoming:
        view.show_next()
        for line in view.news():
            yield from ((event, p.spoken, p.language or "fr") for p in line(french).passages)


def test_each_hears_what_they_should_and_the_room_no_secret(desk, installed_oldmaid):
    hearing = Hearing(desk.home / "scratch.wav", WORDS_A_MINUTE)
    sink = ["sink_name=ear", "norewinds=1", "sink_properties=device.description=Headset"]
    desk.run("pactl", "load-module", "module-null-sink", *sink)
    desk.run("pactl", "set-default-sink", "desk")
    people = [
        stored("Rose", "frog", "es", "little"),
        stored("Walt", "owl", "fr", "ear"),
        stored("June", "cat", "en", "switch"),
    ]
    with Recording(desk.env, "desk.monitor") as room, Recording(desk.env, "ear.monitor") as ear:
        flags = f"{PEOPLE} --deal 1 --variant classic --ranks 6"
        game = Watched(
            desk,
            installed_oldmaid,
            flags,
            people,
            voices=hearing.voices,
            find_pair="never",
            music=False,
        )
        presses = {
            "Rose": lambda: desk.click(*desk.find(FIRST_CARD, "list item")["centre"]),
            "Walt": lambda: desk.key("Return"),
            "June": lambda: desk.key("space"),
        }

        def picks():
            return json.loads((game.data / "game.json").read_bytes())["picks"]

        def whose_turn():
            last = "".join(game.lines[-1:])
            return next((name for name in TURNS if last.startswith(TURNS[name])), None)

        movers = set()
        for _ in game.until_over():
            game.wait_for("a turn, or the end", lambda: whose_turn() or game.over, 120)
            game.wait_for("silence", lambda: is_quiet(ear, 2) and is_quiet(room, 0.8), 120)
            if mover := whose_turn():
                movers.add(mover)
                before = picks()
                for other in presses.keys() - {mover}:
                    presses[other]()
                time.sleep(GUARD_S)
                assert (picks(), whose_turn()) == (before, mover)
                game.advance(presses[mover], until=lambda: True)
        game.wait_for("the last word", lambda: is_quiet(ear, 3) and is_quiet(room, 3), 120)
    assert (movers, game.complaints()) == (set(TURNS), [])
    assert not re.search("Pass to|Passe le jeu|Pásale|cœur|pique|carreau|trèfle", str(game.lines))

    record = SavedGame(DataFolder(game.data)).now
    in_room, in_ear = hearing.listen_to(room.samples), hearing.listen_to(ear.samples)
    own = [told for told in told_to(record, [WALT]) if isinstance(told[0], Drew | Ended)]
    public = [told for told in told_to(record, [0, 1, 2]) if isinstance(told[0], Drew | Ended)]
    secrets = [words for event, words, _ in own if isinstance(event, Drew) and event.card]
    assert len(secrets) >= 3 and {code for *_, code in public} == {"es", "en"}
    for heard, told in ((in_ear, own), (in_room, public)):
        shares = [heard(words, code) for _, words, code in told]
        assert min(shares) > 0 and mean(shares) > HEARD, list(zip(shares, told, strict=True))
    # A secret sentence shares up to two thirds of its words with the public one.
    assert [words for words in secrets if in_room(words, "fr") > HEARD] == []
    assert [
        words for _, words, code in public if code != "fr" and in_ear(words, code) > HEARD
    ] == []
