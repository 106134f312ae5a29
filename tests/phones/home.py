"""The real game in this process, and the pages that have found it."""

from oldmaid_qt.input.actions import Action
from oldmaid_qt.phones.output import PhoneOutput
from oldmaid_qt.speech.natural.listener import Listener
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.settings import Preferences
from tests.phones.wire import Page, Wire
from tests.playing import BETWEEN_PRESSES_MS

LISTEN = "--listen 127.0.0.1:0"
TWO = f"{LISTEN} --deal 12 --players 3 --ranks 6 --person Mia::phone --person Sam:fr:phone"


def output_of_a_phone(folder, send, clock, lent=None):
    """With the natural voices and the recordings that are in this folder."""
    voices = NaturalVoices(folder)
    natural = Listener(voices, Preferences(DataFolder(folder), {}, {}))
    return PhoneOutput(send, clock, natural, folder, {} if lent is None else lent)


class Home:
    def __init__(self, session):
        self.session, self.pages, self._wires = session, [], []

    @property
    def host(self):
        return self.session.app.host.lobby.phones.group

    @property
    def game(self):
        return self.session.app.host.dealing.table.record.played()

    def link(self, number=0):
        return self.host.link_of(self.host.phones[number])

    def wire(self, **how):
        self._wires.append(Wire(self.link(), self.session.settle, **how))
        return self._wires[-1]

    def page(self, number=0, link=None, **how):
        self.pages.append(Page(link or self.link(number), self.session.settle, **how))
        return self.pages[-1]

    def join_all(self):
        pages = [self.page(number).hello() for number in range(len(self.host.phones))]
        self.settle()
        return pages

    def drop(self, page):
        page.close()
        self.pages.remove(page)
        token = page.token
        (phone,) = (phone for phone in self.host.phones if phone.token == token)
        self.session.wait_until(lambda: phone.connection is None)

    def settle(self, milliseconds=0):
        for _ in range(2):
            self.session.pass_time(milliseconds // 2)
            for page in self.pages:
                page.settle()

    def until(self, ready):
        """Each plays the first card on their turn."""
        for _ in self.session.until(ready, 2000):
            self.settle(BETWEEN_PRESSES_MS)
            if ready():
                return
            if page := next((page for page in self.pages if page.awaited), None):
                page.press(page.awaited[0])
            elif self.session.chooser is not None:
                self.session.do(
                    Action.PICK_FOR_ME if self.session.state.awaits_a_card else Action.GO_ON
                )
            self.settle()

    def finish(self):
        self.until(lambda: self.session.over and all(p.screen == "ending" for p in self.pages))

    def close(self):
        for wire in (*self.pages, *self._wires):
            wire.close()
        self.session.close()
