import pytest

from oldmaid_qt.input.scan_groups import offers_in, offers_on_a_screen


@pytest.mark.parametrize("count", [1, 7, 8, 17, 40, 130])
def test_every_stop_is_reached_in_a_few_short_rounds(count):
    def presses(offered):
        assert len(offered) <= 7
        found = {}
        for group in offered:
            inside = presses(offers_in(group)) if group[1:] else {group[0]: 0}
            found |= {stop: number + 1 for stop, number in inside.items()}
        return found

    found = presses(offers_on_a_screen(range(count), [count - 1]))
    assert sorted(found) == [*range(count)]
    assert found[count - 1] == 1 and max(found.values()) <= 4
