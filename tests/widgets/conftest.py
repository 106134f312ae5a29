import pytest

from oldmaid_qt.table.setup import Setup


@pytest.fixture
def stage(play):
    def deal(flags="", number=12, **settings):
        session = play(flags, **{"reminders": False, **settings})
        session.start(Setup.for_little_ones(session.app.preferences.game)._replace(deal=number))
        return session

    return deal
