"""Print how many of the voice's words a recognizer gets wrong. Needs Linux and the `dev` extra."""

import argparse
import contextlib
import json
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import miniaudio
import pykakasi
from pypinyin import Style, lazy_pinyin
from PySide6.QtCore import QCoreApplication, QEventLoop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from oldmaid_qt.engine import Rules
from oldmaid_qt.language import catalogs, numbers
from oldmaid_qt.language.phrases import Language, Passage, Text
from oldmaid_qt.people.players import lone_table
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.natural.catalog import offers
from oldmaid_qt.speech.natural.listener import Listener
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.natural_process.kokoro_phonemes import phonemes_of
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.protocol import Rendered, speakers_of
from oldmaid_qt.speech.voice_process.renderer import VoiceChoice
from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE, Samples, frames, silence
from oldmaid_qt.speech.voice_process.speech_builder import SpeechBuilder
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.narration import samples
from tests.speech import real_voices

RATE = 150
RECOGNIZER = Path(__file__).resolve().with_name("recognize.py")
VOICES = {"espeak": "", "kokoro": real_voices.KOKORO, "piper": real_voices.PIPER}
LONGEST_STRETCH, PAUSE = frames(28), frames(0.6)  # Whisper hears 30 seconds at a time.


def lines_of(deal: int, language: Language) -> list[Text]:
    """A classic game of three, and a game of Little Ones."""
    classic = samples.played(Table.deal(Setup(Rules(), lone_table(3), deal=deal)))
    little = samples.played(Table.deal(samples.LITTLE._replace(deal=deal)), style="little")
    return [line(language) for line in (*classic, *little)]


class Mouth:
    """Gives what the voice process would play, with the natural voices in the data folder."""

    def __init__(self, folder: Path) -> None:
        engines, self._mixer = Engines.named(["espeak"], folder / "scratch"), Mixer(print)
        self._builder = SpeechBuilder(engines, self._mixer, lambda *_: None)
        self._voices = engines.load()
        self.natural = NaturalVoices(folder / "voices")
        self._listener = Listener(self.natural, Preferences(DataFolder(folder), {}, {}, ()))

    def sound_of(self, text: Text, language: Language) -> Samples:
        sound, system = silence(0), speakers_of(language.code, self._voices)[0].id
        for passage in text.passages:
            speech = Speech(1.0)
            self._mixer.set_speech(speech)
            words = respelled(passage.spoken, language, for_espeak=True)
            choice = VoiceChoice(system, RATE, PITCHES.get(passage.speaker, 0))
            with contextlib.redirect_stdout(None):  # pyttsx3 names each file that it saves.
                self._builder.speak(speech, words, choice, self._rendered(passage, language))
            sound += speech.samples + silence(frames(0.1))
        return sound

    def _rendered(self, passage: Passage, language: Language) -> Rendered | None:
        jobs, renderer = self._listener.jobs_of([passage], language, RATE), self.natural.renderer
        self._listener.need(jobs, is_the_only_voice=True)
        while not all(map(renderer.has, jobs)):
            assert all(map(renderer.can_render, jobs)), jobs
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return (
            Rendered([(job.text, str(renderer.file_of(job))) for job in jobs], 0) if jobs else None
        )


def words_of(text: Text, code: str) -> str:
    """Chinese shows a court card as a letter, and says a word for it."""
    return text.spoken if code == "zh_CN" else text.shown


def stretches(lines: list[tuple[str, Samples]]) -> Iterator[tuple[str, Samples]]:
    said, sound = "", silence(PAUSE)
    for words, more in lines:
        if len(sound) + len(more) > LONGEST_STRETCH:
            yield said, sound
            said, sound = "", silence(PAUSE)
        said, sound = f"{said} {words}", sound + more + silence(PAUSE)
    yield said, sound


def units_of(text: str, code: str) -> list[str]:
    """Words with no case or punctuation, or characters where words have no spaces between."""
    text = unicodedata.normalize("NFC", text.replace("İ", "i").lower().replace("ё", "е"))
    text = re.sub(r"['’\u064b-\u0652]", "", re.sub("[أإآ]", "ا", text))
    if code in ("ja", "zh_CN"):
        text = re.sub(r"\d+", lambda n: numbers.spelled(int(n[0][:9]), code) or "", text)
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    if code == "ja":
        words = [word.replace("君", "きみ") for word in words]  # pykakasi would read "くん".
        return [c for word in pykakasi.kakasi().convert("".join(words)) for c in word["hira"]]
    if code == "zh_CN":
        return list("".join(words).replace("两", "二"))
    return [as_digits(code).get(word, word) for word in words]


@cache
def as_digits(code: str) -> dict[str, str]:
    """Whisper writes a number either way."""
    cardinals = [name for name in numbers.rule_sets(code) if not name.startswith("ordinal")]
    words = {numbers.spelled(n, code, name) or "": str(n) for n in range(28) for name in cardinals}
    if code == "en":
        words |= {word + "es" * (n == "6") + "s" * (n != "6"): f"{n}s" for word, n in words.items()}
    return words


def sound_different(said: list[str], heard: list[str], code: str) -> int:
    """How many of these errors are left if words that sound alike count as the same."""
    if code == "zh_CN":
        return distance(*(lazy_pinyin(signs, Style.TONE3) for signs in (said, heard)))
    sounds = {re.sub("[ˈˌ ]", "", phonemes_of(" ".join(words), code)) for words in (said, heard)}
    return distance(said, heard) * (len(sounds) > 1)


def distance(said: list[str], heard: list[str]) -> int:
    """The fewest words to change, add or drop."""
    row = list(range(len(heard) + 1))
    for i, word in enumerate(said, 1):
        above, row = row, [i]
        for j, other in enumerate(heard):
            row.append(min(above[j] + (word != other), above[j + 1] + 1, row[j] + 1))
    return row[-1]


def measure(mouth: Mouth, code: str, given: argparse.Namespace) -> None:
    language, first = catalogs.load(code), given.deal
    lines = [
        line for deal in range(first, first + given.deals) for line in lines_of(deal, language)
    ]
    parts = list(stretches([(words_of(t, code), mouth.sound_of(t, language)) for t in lines]))
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(number)) for number in range(len(parts))]
        whole, floats = miniaudio.SampleFormat.SIGNED16, miniaudio.SampleFormat.FLOAT32
        for file, (_, sound) in zip(files, parts, strict=True):
            data = miniaudio.convert_frames(
                whole, 1, SAMPLE_RATE, sound.tobytes(), floats, 1, 16_000
            )
            file.write_bytes(data)
        command = [given.python, RECOGNIZER, given.whisper, code[:2], *files]
        heard = map(json.loads, subprocess.check_output(command).splitlines())
    is_natural = given.voice != "espeak"
    errors, total, by_ear, mistakes = 0, 0, 0, Counter[str]()
    for (words, _), recognized in zip(parts, heard, strict=True):
        said, got = units_of(words, code), units_of(recognized, code)
        # Whisper sometimes repeats itself without end, which is no worse than hearing nothing.
        errors, total = errors + min(distance(said, got), len(said)), total + len(said)
        for kind, a, b, c, d in SequenceMatcher(None, said, got, autojunk=False).get_opcodes():
            if kind != "equal":
                by_ear += sound_different(said[a:b], got[c:d], code) if is_natural else 0
                mistakes[f"{' '.join(said[a:b])} → {' '.join(got[c:d])}"[:100]] += 1
    print(f"{code}, {given.voice}: {errors} errors in {total}, {errors / total:.1%}", flush=True)
    if is_natural:
        print(f"  Without homophones: {by_ear}, {by_ear / total:.1%}", flush=True)
    for mistake, times in mistakes.most_common() if given.mistakes else ():
        print(f"  {times} × {mistake}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter for scripts/recognize.py")
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--deals", type=int, default=1, help="how many, of each kind of game")
    parser.add_argument("--voice", choices=[*VOICES], default="espeak")
    parser.add_argument("--whisper", choices=["small", "large-v3-turbo"], default="small")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    parser.add_argument("--deal", type=int, default=900_001, help="the first")
    given = parser.parse_args()
    _application = QCoreApplication()
    with tempfile.TemporaryDirectory() as folder:
        voice_id = VOICES[given.voice]
        real_voices.put_in(Path(folder, "voices"), *filter(None, [voice_id]))
        mouth = Mouth(Path(folder))
        for code in given.codes or (
            offers()[voice_id].languages if voice_id else catalogs.available()
        ):
            measure(mouth, code, given)
        mouth.natural.close()


if __name__ == "__main__":
    main()
