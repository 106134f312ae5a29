"""Watching a voice whose process is in trouble."""

from pathlib import Path

from PySide6.QtCore import QTimer

GAME = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice import Voice

def on_started():
    print(voice.process_id, flush=True)
    sys.stdin.readline()
    app.quit()

app = QCoreApplication()
voice = Voice(NaturalVoices(Path("no such folder")))
voice.started.connect(on_started)
voice.failed.connect(app.quit)
voice.say("Pick a card. " * 500, language="en")
app.exec()
"""


def is_alive(process_id):
    try:
        status = Path(f"/proc/{process_id}/status").read_text()
    except OSError:
        return False
    return "zombie" not in status


def keep_asking(listener, ask, until):
    """Several times within each deadline."""
    asking = QTimer(interval=500)
    asking.timeout.connect(ask)
    asking.start()
    ask()
    listener.wait(until)
    asking.stop()
