"""A real window under real touch events, which Qt's TUIO plugin makes from packets on loopback."""

import itertools
import socket
import struct
import time

from tests.desktop.watching import GUARD_S, Watched


def _padded(text):
    return text.encode().ljust(len(text) // 4 * 4 + 4, b"\0")


def _message(command, *values):
    """In the format of Open Sound Control, with its length in front."""
    kinds = "".join("i" if isinstance(value, int) else "f" for value in values)
    head = b"".join(map(_padded, ("/tuio/2Dcur", f",s{kinds}", command)))
    return struct.pack(f">i{len(head)}s{kinds}", len(head) + 4 * len(values), head, *values)


class Glass:
    def __init__(self, desk):
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            self._address = probe.getsockname()
        desk.env["QT_QPA_GENERIC_PLUGINS"] = f"TuioTouch:udp={self._address[1]}"
        self._desk, self._frames = desk, itertools.count(1)

    def place_of(self, node):
        """As fractions of the window."""
        window = self._desk.find(role="frame")
        (x, y), (left, top), size = node["centre"], window["centre"], self._desk.window_size()
        return 0.5 + (x - left) / size[0], 0.5 + (y - top) / size[1]

    def hold(self, **fingers):
        """These are all that touch it now. A finger's name ends in its number."""
        numbered = {int(name[-1]): place for name, place in fingers.items()}
        moves = (_message("set", n, x, y, 0.0, 0.0, 0.0) for n, (x, y) in numbered.items())
        parts = [_message("alive", *numbered), *moves, _message("fseq", next(self._frames))]
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            sender.sendto(b"".join([_padded("#bundle"), bytes(7), b"\1", *parts]), self._address)
        time.sleep(0.05)


def test_a_swipe_takes_nothing_and_a_tap_beside_a_resting_hand_takes_its_card(
    desk, installed_oldmaid
):
    glass = Glass(desk)
    game = Watched(desk, installed_oldmaid, "--deal 4711 --speech off --pace instant --level easy")
    game.wait_for("your turn", game.waits)
    (x, y), third = glass.place_of(game.card(1)), glass.place_of(game.card(3))
    menu = glass.place_of(desk.find("Menu", "button"))
    for step in range(6):
        glass.hold(finger1=(x, y - 0.04 * step))
    glass.hold()
    glass.hold(finger2=menu)
    time.sleep(GUARD_S)
    game.advance(lambda: (glass.hold(finger2=menu, finger3=third), glass.hold(finger2=menu)))
    glass.hold()
    assert "You pick card three." in " ".join(game.lines)
    assert game.picks == 1
    game.card(1)  # The table is still on show.
