from oldmaid_qt.view.bar_layout import lay_out_bar
from oldmaid_qt.view.measures import Room


def test_the_bar_has_room_for_a_button_on_the_shortest_page():
    assert lay_out_bar(Room(568, 160, zoom=3), [], 40).height == 72
