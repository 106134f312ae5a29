"""Hear Orca by relaying its connection to Speech Dispatcher, which speaks SSIP."""

import contextlib
import html
import re
import socket
import threading
from dataclasses import dataclass

QUEUED = "225"
EVENTS = {"701": "began", "702": "finished", "703": "cancelled"}


@dataclass
class Utterance:
    """One piece of speech; `time` is seconds since the desktop started."""

    time: float
    text: str
    began: bool = False
    finished: bool = False
    cancelled: bool = False

    @property
    def over(self):
        return self.finished or self.cancelled

    def __str__(self):
        if self.finished:
            note = ""
        elif self.cancelled:
            note = " [cut off]" if self.began else " [never heard]"
        else:
            note = " [unfinished]"
        return f"{self.time:7.2f}  {self.text}{note}"


class SpeechTap:
    """Listens at `path`, passes everything on to `server`, and notes each utterance's fate."""

    def __init__(self, path, server, clock):
        self.utterances = []
        self.last_activity = 0.0
        self._server, self._clock = server, clock
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(path))
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        _hang_up(self._listener)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                orca, voice = self._listener.accept()[0], socket.socket(socket.AF_UNIX)
                voice.connect(str(self._server))
                sent = []
                for target in (self._requests, self._replies):
                    threading.Thread(target=target, args=(orca, voice, sent), daemon=True).start()

    def _requests(self, orca, voice, sent):
        body = None
        with contextlib.suppress(OSError), orca.makefile("rb") as lines:
            for raw in lines:
                line = raw.decode(errors="replace").rstrip("\r\n")
                verb, _, argument = line.partition(" ")
                if body is not None and line == ".":
                    sent.append(html.unescape(re.sub("<[^>]*>", "", " ".join(body))))
                    body = None
                elif body is not None:
                    body.append(line)
                elif verb.upper() == "SPEAK":
                    body = []
                elif verb.upper() in ("CHAR", "KEY", "SOUND_ICON"):
                    sent.append(argument)
                voice.sendall(raw)
        _hang_up(voice)

    def _replies(self, orca, voice, sent):
        by_id = {}
        first = True  # A reply's first line carries the message id.
        with contextlib.suppress(OSError), voice.makefile("rb") as lines:
            for raw in lines:
                line = raw.decode(errors="replace").strip()
                code, more, message_id = line[:3], line[3:4] == "-", line[4:]
                if first and more and (code == QUEUED or code in EVENTS):
                    self.last_activity = self._clock()
                    utterance = by_id.setdefault(message_id, Utterance(self.last_activity, ""))
                    if code in EVENTS:
                        setattr(utterance, EVENTS[code], True)
                    elif sent:
                        utterance.text = " ".join(sent.pop().split())
                        self.utterances.append(utterance)
                first = not more
                orca.sendall(raw)
        _hang_up(orca)
        for utterance in by_id.values():  # No more news of these can come.
            utterance.cancelled = not utterance.finished


def _hang_up(connection):
    """Close a socket, waking the thread that waits on it."""
    with contextlib.suppress(OSError), connection:
        connection.shutdown(socket.SHUT_RDWR)
