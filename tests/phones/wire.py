"""A page with no browser: a bare WebSocket that keeps every byte that it is sent."""

import json
import socket
import struct
import time
from itertools import count
from urllib.parse import urlsplit

TEXT, BINARY, CLOSE, PING = 1, 2, 8, 9
_DEVICES = count(1)


def frame(payload, kind=TEXT):
    size = len(payload)
    length = bytes([128 | size]) if size < 126 else struct.pack("!BH", 254, size)
    return bytes([128 | kind]) + length + bytes(4) + payload  # A mask of zeros changes nothing.


class Wire:
    """`pump` lets a game in this process get on, while this waits for it."""

    def __init__(self, link, pump=lambda: None, source="127.0.0.1"):
        address = urlsplit(link)
        assert address.hostname.startswith("127."), "tests stay on loopback"
        self.host, self.token, self._pump = address.netloc, address.fragment, pump
        self.socket = socket.create_connection((address.hostname, address.port), 20, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(0.002)
        self.unread, self.head, self.is_closed = b"", "", False

    def write(self, data):
        self.socket.settimeout(20)
        try:
            self.socket.sendall(data)
        except ConnectionError:
            self.is_closed = True
        self.socket.settimeout(0.002)

    def read_some(self):
        self._pump()
        try:
            data = self.socket.recv(1 << 16)
        except TimeoutError:
            return
        except ConnectionError:
            data = b""
        self.unread += data
        self.is_closed = self.is_closed or not data

    def wait_until(self, ready, seconds=30):
        deadline = time.monotonic() + seconds
        while not ready():
            assert time.monotonic() < deadline, "it never happened"
            self.read_some()

    def ask(self, path, method="GET", content=b"", **headers):
        """The status of the answer. Its head is then in `head`."""
        lines = [
            f"{name.replace('_', '-')}: {v}"
            for name, v in {"Host": self.host, **headers}.items()
            if v
        ]
        self.write("\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", ""]).encode() + content)
        self.wait_until(lambda: b"\r\n\r\n" in self.unread or self.is_closed)
        head, _, self.unread = self.unread.partition(b"\r\n\r\n")
        self.head = head.decode()
        return int(self.head.split()[1]) if head else None

    def body(self):
        self.wait_until(lambda: self.is_closed)
        return self.unread

    def upgrade(self, **headers):
        usual = {
            "Origin": f"http://{self.host}",
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec_WebSocket_Version": "13",
            "Sec_WebSocket_Key": "AAAAAAAAAAAAAAAAAAAAAA==",
        }
        return self.ask("/table", **usual | headers)

    def close(self):
        self.socket.close()


class Page(Wire):
    """It does what resources/page does, and its voice is done with each sentence at once."""

    def __init__(
        self, link, pump=lambda: None, source="127.0.0.1", speaks=True, device=None, size=(360, 640)
    ):
        super().__init__(link, pump, source)
        self.picture, self.news, self.heard, self.received = {}, [], [], b""
        self.speaks, self.close_code, self._beats = speaks, None, 0
        self.device, self.size = device or f"{next(_DEVICES):08x}", size
        assert self.upgrade() == 101
        self._take_frames()

    def send(self, kind, **fields):
        self.write(frame(json.dumps({"type": kind, **fields}).encode()))

    def hello(self, **fields):
        """It presses Join too, unless it says whether it has `joined`."""
        usual = {"token": self.token, "device": self.device, "languages": "en", "joined": False}
        usual |= {"game": 0, "told": 0, "width": self.size[0], "height": self.size[1]}
        self.send("hello", **usual | fields)
        if "joined" not in fields:
            self.send("join")
        return self.settle()

    def press(self, control):
        self.write(frame(json.dumps(control["sends"]).encode()))
        return self.settle()

    def settle(self):
        """Until the table has answered all that was sent, and has nothing more to say.

        A move is shown once it is stored, which may be just after the first beat is answered.
        """
        quiet_beats = 0
        for _ in range(1000):
            known, beats = len(self.news), self._beats
            self.send("beat")
            self.wait_until(lambda beats=beats: self._beats > beats or self.is_closed)
            quiet_beats = quiet_beats + 1 if len(self.news) == known else 0
            if quiet_beats == 2:
                return self
        raise AssertionError("the table never rests")

    def read_some(self):
        super().read_some()
        self._take_frames()

    @property
    def screen(self):
        return self.picture["screen"]

    @property
    def caption(self):
        return self.picture["caption"]

    @property
    def awaited(self):
        """The cards of which the game is waiting for one."""
        rows = (self.picture.get(name, {}) for name in ("middle", "hand"))
        return next((row["things"] for row in rows if row.get("invites")), [])

    @property
    def refusals(self):
        return [news["words"] for news in self.news if news["type"] == "refused"]

    def tool(self, name):
        return next(button for button in self.picture["buttons"] if button["id"] == name)

    @property
    def main(self):
        return self.tool("main")

    def cards(self, row="hand"):
        return [card["words"] for card in self.picture.get(row, {"things": []})["things"]]

    def open(self, panel):
        return self.press(self.tool("menu")).press(self.tool(panel))

    def _take_frames(self):
        while self.head and len(self.unread) >= 2:
            size, start = self.unread[1], 2
            if size == 126 and len(self.unread) >= 4:
                size, start = int.from_bytes(self.unread[2:4]), 4
            elif size == 127 and len(self.unread) >= 10:
                size, start = int.from_bytes(self.unread[2:10]), 10
            if len(self.unread) < start + size:
                return
            whole, self.unread = self.unread[: start + size], self.unread[start + size :]
            if whole[0] & 15 == CLOSE:
                self.close_code, self.is_closed = int.from_bytes(whole[2:4]), True
            elif (news := json.loads(whole[start:]))["type"] == "beat":
                self._beats += 1
            else:
                self.received += whole
                self._follow(news)

    def _follow(self, news):
        self.news.append(news)
        if news["type"] == "picture":
            self.picture = news
        elif news["type"] == "announce":
            self.heard.append(news["words"])
        elif news["type"] == "say" and self.speaks:
            self.heard.append(" ".join(passage["words"] for passage in news["passages"]))
            self.send("spoken", id=news["id"], fault="")
