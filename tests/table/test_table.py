import pytest

from oldmaid_qt.engine import ONLOOKER, Drew, Game, IllegalMoveError
from oldmaid_qt.table.table import OutOfTurnError, Table, store_nothing
from tests.presenter.listening import SlowDisk, alone, family


def dealt(setup, store=store_nothing):
    table = Table.deal(setup, store)
    table.play_on(0)
    return table


def events_of(table, seat):
    return [table.event(seat, number) for number in range(table.event_count)]


def test_a_deal_number_gives_the_engines_game_and_each_seat_only_its_own_view():
    table, game = dealt(alone()), Game(deal=4711)
    for seat in range(4):
        assert tuple(events_of(table, seat)) == game.view(seat).events
    assert set(table.event(ONLOOKER, 0).hands) == {None}
    assert table.dealt_hands() == []


def test_a_move_out_of_turn_is_refused_and_changes_nothing():
    table = dealt(family("", "", "", computers=0))
    turn = table.record.played().turn
    for seat in {ONLOOKER, 0, 1, 2} - {turn}:
        with pytest.raises(OutOfTurnError):
            table.take(seat, 0)
    with pytest.raises(IllegalMoveError):
        table.take(turn, 99)
    assert table.record.picks == ()


def test_the_computer_never_moves_for_a_person():
    table = dealt(alone())
    table.play_on(100)
    assert (table.record.picks, table.record.played().turn) == ((1,), 0)


def test_a_move_is_given_out_only_once_it_is_stored_and_none_follows_until_then():
    disk, news = SlowDisk(), []
    table = dealt(family("", "", computers=0), disk)
    table.watch(lambda: news.append(table.event_count))
    assert table.event(0, 0) is None
    disk.finish_one()
    turn = table.record.played().turn
    table.take(turn, 0)
    with pytest.raises(OutOfTurnError):
        table.take(1 - turn, 0)
    assert news == [table.event_count]
    disk.finish_one()
    assert isinstance(table.event(turn, news[0]), Drew)


def test_a_rehearsal_leaves_no_mark():
    disk = SlowDisk()
    table = Table.resume(dealt(alone()).record, disk)
    table.rehearsal().play_on(5)
    assert (table.record.picks, list(disk.waiting)) == ((), [])
