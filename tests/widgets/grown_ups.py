"""The gate, the grown-ups' pages, and a voice that keeps to the test's clock."""

from PySide6.QtWidgets import QFileDialog, QLineEdit

from oldmaid_qt.people.players import Person
from oldmaid_qt.speech.output import Route

SENTENCE_MS = 1000
FINN, BELLA = Person("finn", "frog"), Person("bella", "elephant")  # By their animals' names.


def open_page(session, *presses):
    """From any screen: the grown-ups' pages, and then these buttons."""
    session.key("Ctrl+,")
    for words in presses:
        session.tap(words)


def pick_file(session, name):
    """In the system's picker, which is open."""
    dialog = session.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit).setText(name)
    dialog.accept()
    session.window.activateWindow()  # As a window manager does.
    session.wait_until(session.window.isActiveWindow)


def unlock(session):
    for digit in session.screen.answer:
        session.tap(digit)
    session.tap("Unlock")


def give_a_voice(session, monkeypatch):
    """The game's voice, on the test's clock. Returns the list of what it says to the end."""
    output, heard, saying = session.app.output, [], []

    def finish():
        text, done = saying.pop()
        heard.append(text.shown)
        done(True)

    def speak(text, language, done):
        saying[:] = [(text, done)]
        timer.start(SENTENCE_MS)

    timer = session.clock.timer(finish)
    monkeypatch.setattr(type(session.app.speaker), "route", Route.GAME)
    monkeypatch.setattr(output, "speak", speak)
    monkeypatch.setattr(output, "stop_speaking", timer.stop)
    for unheard in ("play_cue", "prepare"):
        monkeypatch.setattr(output, unheard, lambda *_: None)
    return heard
