"""A phone that connects just as the server stops."""

import gc
import socket
import sys
from collections import defaultdict

import pytest

from oldmaid_qt.phones.server import Server


@pytest.mark.filterwarnings("error::ResourceWarning")
@pytest.mark.parametrize("turns_later", range(5))
def test_it_is_let_go_and_nothing_is_printed(qapp, monkeypatch, turns_later):
    server = Server(defaultdict(str), None, print, print)
    listener, phone = socket.create_server(("127.0.0.1", 0)), socket.socket()
    server.serve_at(listener)
    with socket.create_connection(listener.getsockname(), 30) as earlier:
        earlier.sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert earlier.recv(4) == b"HTTP"
    gc.collect()
    monkeypatch.setattr(sys, "unraisablehook", (printed := []).append)

    def stop_after(turns):
        """On the server's own thread, so that each order of the two is met."""
        if turns:
            server._loop.call_soon(stop_after, turns - 1)
        else:
            server._listeners.put_nowait(None)

    def connect_and_stop():
        phone.connect(listener.getsockname())
        stop_after(turns_later)

    with phone:
        server._loop.call_soon_threadsafe(connect_and_stop)
        server._thread.join()
    sys.setswitchinterval(server._usual_turn)
    gc.collect()
    assert [repr(each.exc_value) for each in printed] == []
