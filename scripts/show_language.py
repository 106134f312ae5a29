"""Print what the game says in a language, for a translator to read through.

python scripts/show_language.py fr            # games, questions, hints and How to Play
python scripts/show_language.py fr --spoken   # the same, as it is given to the voice
python scripts/show_language.py fr --keep     # rewrite the transcript that the tests hold
"""

import argparse
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from oldmaid_qt import languages
from oldmaid_qt.narration.respelling import respelled
from tests.narration import samples

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("code", choices=languages.available())
    parser.add_argument("--spoken", action="store_true")
    parser.add_argument("--keep", action="store_true")
    given = parser.parse_args()
    application = QCoreApplication([])
    languages.install(given.code)
    if given.keep:
        samples.transcript_path(given.code).write_text(samples.transcript(), encoding="utf-8")
    else:
        said = (respelled(t.spoken) if given.spoken else t.shown for t in samples.everything())
        print(*dict.fromkeys(said), sep="\n")
