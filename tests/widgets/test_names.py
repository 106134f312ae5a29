"""How a name is pronounced, and how someone who plays alone is spoken to."""

import pytest
from PySide6.QtTest import QTest

from tests.widgets.grown_ups import FINN, open_page


def test_a_name_is_shown_as_it_is_spelled_and_said_as_it_sounds_after_a_restart(play):
    session = play()
    session.tap("Add a Person")
    QTest.keyClicks(session.focus, "Siobhan")
    session.tap("More Settings")
    session.tap("How to Say the Name")
    QTest.keyClicks(session.focus, "Shivawn")
    heard = []
    session.app.speaker.began.connect(lambda utterance: heard.append(utterance.text))
    session.tap("Hear It")
    assert (heard[-1].shown, heard[-1].spoken) == ("Siobhan", "Shivawn")
    session.close()

    session = play("--person Siobhan --person Sam --deal 4711")
    lines = [line(session.presenter.language) for line in session.presenter.story]
    named = [line for line in lines if "Siobhan" in line.shown]
    assert named and all("Shivawn" in n.spoken and "Siobhan" not in n.spoken for n in named)
    session.close()
    assert play("--resume").setup.players[0].said_as == "Shivawn"


def test_a_new_name_does_not_keep_the_old_ones_sound(play):
    session = play()
    people = session.app.people
    session.have(FINN._replace(typed_name="Siobhan", said_as="Shivawn"))
    open_page(session, "Siobhan")
    QTest.keyClicks(session.focus, "Jo")
    assert (people.now.people[0].typed_name, people.now.people[0].said_as) == ("Jo", "")


@pytest.mark.slow
def test_someone_who_plays_alone_chooses_how_the_grammar_takes_them(play):
    session, stories = play(), set()
    for gender in ("She", "He", "Neither"):
        open_page(session, "You", "More Settings", "Call this person", gender)
        session.close()
        arabic = play("--lang ar --deal 4711")
        stories.add(arabic.story[0])
        arabic.close()
        session = play()
    assert len(stories) == 3
