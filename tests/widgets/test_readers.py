"""What a screen reader, a braille display and a magnifier are given, and in which order."""

from concurrent.futures import Future

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from oldmaid_qt.narration.scene import Step
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.widgets.controls import pressable_rows
from oldmaid_qt.widgets.controls.focus import News
from tests.widgets.accessible import name_of, rows_with_focus, toggle, whole_tree
from tests.widgets.turns import own_places

ORCA = Reader(running=True, certain=True)
SENTENCE_MS = 1000


def under_fingers():
    focus = QApplication.focusWidget()
    return name_of(focus) if isinstance(focus, News) else None


def by_reader(play, flags="", reader=ORCA, **settings):
    session = play(f"--speech auto --pace normal {flags}", reader=reader, **settings)
    if not flags:
        session.deal(4711)
    return session


def test_the_result_has_the_focus_and_the_keys_still_go_to_the_cards(play):
    session = by_reader(play)
    assert under_fingers() == " ".join(session.story)
    told = len(session.story)
    session.key("Right")
    assert (QApplication.focusWidget(), session.screen.fan.row) == (session.screen.fan, 1)
    session.key("H")
    assert under_fingers().startswith("You have six cards")
    session.key("Return")
    assert (own_places(session), under_fingers()) == ([1], " ".join(session.story[told:]))


def test_no_control_takes_the_focus_from_the_deal_to_the_result(play, qapp):
    session, focused = by_reader(play), []

    def note(before, now):
        focused.append(type(now))

    qapp.focusChanged.connect(note)
    session.finish()
    qapp.focusChanged.disconnect(note)
    assert set(focused) == {News}
    assert under_fingers().endswith(f"{session.story[-1]} Press Enter to play again.")
    assert session.focus is session.screen.play_again


def test_braille_has_short_names_and_nothing_comes_to_replace_its_news(play):
    session = by_reader(play, style="braille")
    session.key("Return")
    news = under_fingers()
    session.pass_time(120_000)
    assert under_fingers() == news and news.startswith("You get 8c. June takes 7h.")
    session.key("H")
    assert under_fingers().startswith("2s, ")
    assert name_of(session.screen.hand) == "Your cards" and "2s, 1 of" in whole_tree(session.window)


def test_at_a_table_with_others_braille_has_the_rooms_story_and_no_secret(play, sound):
    flags = "--person Walt::ear --person Mia::read --deal 4711"
    session = by_reader(play, flags, style="braille", rate=600)
    session.wait_until(lambda: len(session.said) > 2)
    session.pass_time(500)
    assert under_fingers().startswith(" ".join(session.said[:2]))


def test_a_blind_child_is_told_their_cards_each_time_and_each_key_once(stage):
    session = stage("--speech auto", reader=ORCA)
    told = []
    for _ in session.until(lambda: session.over):
        if session.scene.step in (Step.PAIRING, Step.FINDING) and session.scene.hand:
            first = session.shown(session.scene.card_name(session.scene.hand[0]))
            assert "You have" in session.said[-1] and first in session.said[-1]
        told.append(session.said[-1])
        session.key("P" if session.state.awaits_a_card else "Return")
    assert " ".join(told).count("The arrow keys say each card.") == 1
    assert " ".join(told).count("Use the arrows to find it") == 1


class TimedReader:
    """As `DirectReader` is for NVDA."""

    def __init__(self, speaks):
        self.said, self.cut_off, self.speaks, self.clock = [], [], speaks, None
        self._ends = 0

    def say(self, words):
        assert not self.is_speaking().result(), "two sentences at once"
        self.said.append(words)
        self._ends = self.clock.now + SENTENCE_MS * self.speaks

    def hush(self):
        self.cut_off += self.said[-1:] * self.is_speaking().result()
        self._ends = 0

    def is_speaking(self):
        answer = Future()
        answer.set_result(self.clock is not None and self.clock.now < self._ends)
        return answer


def under_nvda(play, speaks=True, **settings):
    nvda = TimedReader(speaks)
    session = play("--speech auto --pace normal", reader=ORCA, has_played=True, **settings)
    nvda.clock = session.clock
    session.readers.report(Reader(True, True, direct=nvda, tells_the_end=True))
    session.deal(4711)
    return session, nvda


@pytest.mark.parametrize("speaks", [True, False])
def test_nvda_sets_the_pace_and_with_its_speech_off_the_captions_do(play, speaks):
    session, nvda = under_nvda(play, speaks)
    session.pass_time_until(lambda: session.state is State.YOUR_TURN)
    assert (nvda.said[-len(session.story) :], nvda.cut_off) == (session.story, [])
    each_ms = session.clock.now / (len(session.story) - 1)
    assert SENTENCE_MS < each_ms < 1.5 * SENTENCE_MS if speaks else each_ms > 3 * SENTENCE_MS


def test_escape_hushes_nvda(play):
    session, nvda = under_nvda(play)
    session.key("Esc")
    session.pass_time(60_000)
    assert nvda.cut_off == session.story == nvda.said[-1:]


def test_in_braille_nvda_gets_news_that_stays(play):
    session, nvda = under_nvda(play, style="braille")
    session.pass_time(1000)
    assert (nvda.said, under_fingers()) == ([], " ".join(session.story))


def test_a_magnifier_is_led_to_each_sentence_and_then_to_a_card(play, monkeypatch):
    session, places, send = play("--pace normal"), [], QAccessible.updateAccessibility

    def note(event):
        if event.type() is QAccessible.Event.Focus:
            places.append((event.object(), event.child()))
        send(event)

    monkeypatch.setattr(QAccessible, "updateAccessibility", note)
    session.deal(4711)
    session.pass_time_until(lambda: session.state is State.YOUR_TURN)
    screen = session.screen
    assert places.count((screen.caption, -1)) == len(session.story) - 1
    assert places[-1] == (screen.fan, 0)
    session.key("Tab", "Tab")
    assert places[-1] == (screen.hand, 0)


def test_on_a_mac_a_card_takes_press_which_is_all_that_voiceover_sends(play, monkeypatch):
    monkeypatch.setattr(pressable_rows, "ARE_NEEDED", True)
    session = play("--deal 4711")
    session.key("Right")
    assert rows_with_focus(session.screen.fan) == [1]
    assert whole_tree(session.screen.fan).split("  ")[:2] == ["Rose's cards", " card 1 of 4"]
    toggle(session.screen.fan, 2, "Press")
    session.settle()
    assert own_places(session) == [2]
    session.finish()
