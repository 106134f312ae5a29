"""Someone with one switch, who knows what they want and sometimes presses late or early."""

import random

from oldmaid_qt.narration.scene import Step
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.widgets.access.group_rings import GroupRings
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.table.table_screen import TableScreen

REACTION_MS, TICK_MS, MS_A_LETTER = 600, 100, 65


def speak_by_the_clock(session, monkeypatch):
    """The game's voice takes as long as espeak would, but on the session's clock."""
    output, endings = session.app.output, []
    timer = session.clock.timer(lambda: endings.pop()(True))

    def speak(text, language, ended):
        endings[:] = [ended]
        timer.start(MS_A_LETTER * len(text.spoken))

    monkeypatch.setattr(output, "speak", speak)
    monkeypatch.setattr(output, "stop_speaking", timer.stop)
    session.set(speech="game")


def lit(session):
    return [*session.window.findChild(GroupRings).group] or [session.screen.focused_place]


def choose(session, words, key="Space"):
    """Through any groups. Returns how many presses that took."""
    wanted, screen = Place(session.button(words)), session.screen
    for presses in range(1, 9):
        session.pass_time_until(lambda: wanted in lit(session))
        is_alone = lit(session) == [wanted]
        session.key(key, after_ms=REACTION_MS)
        if is_alone or session.screen is not screen:
            return presses
    raise AssertionError("it never came alone")


def step_to(session, wanted):
    """With two switches, Space and Return."""
    for _ in session.until(lambda: lit(session) == [wanted], most=40):
        session.key("Return" if wanted in lit(session) else "Space")


class SwitchUser:
    """`costs` has the time from each slip until play is where the right press would have led."""

    def __init__(self, session, key, seed, slips=0.2):
        self._session, self._key, self._slips = session, key, slips
        self._chance, self.costs = random.Random(seed), []
        self._owed, self._tables = None, []

    def act(self):
        session, wanted = self._session, self._wanted()
        if wanted is None:
            if self._chance.random() < self._slips * TICK_MS / 2000:  # Eager, during the story.
                session.key(self._key, after_ms=0)
            session.pass_time(TICK_MS)
            return
        before = self._progress()
        slip = self._chance.choice(["late", "early"]) if self._chance.random() < self._slips else ""
        if slip == "early" and wanted.row:
            wanted = wanted._replace(row=wanted.row - 1)
        if not self._wait(lambda: wanted in lit(session), before):
            return
        if slip == "late":
            self._wait(lambda: wanted not in lit(session), before, most_ms=4000)
        if slip:
            self._settle()
            self._owed = session.clock.now, before
        delay = self._chance.randrange(50, REACTION_MS) if slip == "late" else REACTION_MS
        session.key(self._key, after_ms=delay)
        if self._owed and self._progress() > self._owed[1]:
            self._settle()

    def _settle(self):
        if self._owed:
            self.costs.append(self._session.clock.now - self._owed[0])
        self._owed = None

    def _wait(self, ready, progress, most_ms=60_000):
        for _ in range(0, most_ms, TICK_MS):
            if ready() or self._progress() != progress:
                break
            self._session.pass_time(TICK_MS)
        return ready()

    def _progress(self):
        session = self._session
        table = session.app.host.dealing.table
        game = session.presenter.showing.game
        if game is None:
            return (0, 0, 0, False)
        self._tables = [*dict.fromkeys([*self._tables, table.identity])]
        scene, key = game.scene, game.scene.view.rules.pair_key
        chosen = scene.task.chosen if scene.step is Step.PAIRING else None
        has_one = chosen is not None and key(scene.hand[chosen]) in {
            key(pair[0]) for pair in scene.task.pairs
        }
        return (len(self._tables), len(scene.view.events), len(scene.found), has_one)

    def _wanted(self):
        session = self._session
        screen = session.screen
        if screen is not session.window.screens.root:
            return Place(screen.back)
        if not isinstance(screen, TableScreen):
            return None if session.presenter.is_telling else Place(screen.first_focus())
        cards = screen.tableau.awaited
        if cards is None:
            return None
        stops = [stop for stop in screen.scan_stops() if stop.control is cards]
        if session.scene.step in (Step.PAIRING, Step.FINDING):
            return Place(cards, right_place(session.scene))
        return self._chance.choice(stops)
