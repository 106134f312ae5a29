"""Real Piper and Kokoro behind the real voice process, heard through a private PulseAudio."""

import os
import signal
import subprocess
import sys
from array import array
from pathlib import Path

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Passage, plain, said_by
from oldmaid_qt.speech import watchdog
from oldmaid_qt.speech.natural import listener, renderer
from oldmaid_qt.speech.natural.catalog import offers
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice_process import samples
from tests.processes import send_signal
from tests.speech import real_voices
from tests.speech.faults import is_alive
from tests.speech.listening import loudness, sounding_seconds
from tests.speech.measuring import fundamental
from tests.speech.piper_wheel import needs_piper
from tests.speech.real_voices import KOKORO, PIPER
from tests.speech.room import Room
from tests.speech.sound_server import wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs espeak and PulseAudio"),
    needs_piper,
]
LINE = "Rose takes a card from you."


@pytest.fixture
def voices(tmp_path, qapp):
    return real_voices.put_in(tmp_path / "voices", PIPER)


@pytest.fixture
def listen(qtbot, sound, tmp_path, voices):
    rooms = []

    def listen(natural=None):
        rooms.append(Room(qtbot, tmp_path / str(len(rooms)), natural or NaturalVoices(voices)))
        rooms[-1].wait_until_ready()
        return rooms[-1]

    yield listen
    for room in rooms:
        room.voice.close()
        room.natural.close()


def job_for(room, text, code="en", character="", rate=150):
    return room.natural.job_for(room.natural.choose(code, ""), code, character, text, rate)


def rendered(room, *jobs):
    room.natural.renderer.need(room, jobs)
    room.wait(lambda: all(map(room.natural.renderer.has, jobs)))
    # A file is there a moment before the renderer has been told so.
    room.wait(lambda: not any(map(room.natural.renderer.seconds_spent_on, jobs)))
    return [samples.read(str(room.natural.renderer.file_of(job))) for job in jobs]


def hear(room, sound, text=LINE):
    with sound.record() as recording:
        room.tell(plain(text))
    assert recording.bursts()
    return recording


def has_the_sound(recording, sound):
    """At full volume, what is played is the very samples of the file."""
    loudest = max(range(len(sound) - 20), key=sound.__getitem__)
    return sound[loudest : loudest + 20].tobytes() in array("h", recording.samples).tobytes()


def freeze(room):
    send_signal(process := room.natural.renderer.process_id, signal.SIGSTOP)
    return process


def test_the_natural_voice_speaks_with_no_setting_until_the_systems_is_chosen(listen, sound):
    room = listen()
    (natural,) = rendered(room, job_for(room, LINE))
    assert has_the_sound(hear(room, sound), natural)
    room.preferences.choose(voices={"en": room.voice.voices.system_voice("en", "")})
    assert not has_the_sound(hear(room, sound), natural)


def test_it_has_the_rate_and_the_volume(listen, sound):
    room = listen()
    rendered(room, job_for(room, LINE), job_for(room, LINE, rate=300))
    slow = hear(room, sound)
    room.output.way = room.output.way._replace(rate=300)
    room.preferences.choose(volume=25)
    fast = hear(room, sound)
    assert sounding_seconds(fast) < 0.8 * sounding_seconds(slow)
    assert loudness(fast) < 0.4 * loudness(slow)


def test_what_was_foreseen_is_kept_for_another_listener_and_the_next_run(listen, sound):
    room = listen()
    room.output.prepare("story", lambda: [plain(LINE)(room.language)], room.language)
    room.wait(lambda: room.natural.renderer.has(job_for(room, LINE)))
    (natural,), process = rendered(room, job_for(room, LINE)), freeze(room)
    assert has_the_sound(hear(listen(room.natural), sound), natural)
    assert room.natural.renderer.process_id == process
    room.natural.close()
    assert has_the_sound(hear(listen(), sound), natural)


def test_the_systems_voice_takes_over_and_what_was_missed_is_there_the_next_time(listen, sound):
    room = listen()
    hear(room, sound, "Go.")
    room.wait(lambda: room.natural.renderer.has(job_for(room, "Go.")))
    process = freeze(room)
    hear(room, sound)
    hear(room, sound, "Go.")
    assert not room.natural.renderer.has(job_for(room, LINE))
    send_signal(process, signal.SIGCONT)
    room.wait(lambda: room.natural.renderer.has(job_for(room, LINE)))


def test_a_deleted_sentence_is_not_rendered_again_for_having_been_said_or_foreseen(listen, sound):
    room = listen()
    work, said, foreseen = room.natural.renderer, job_for(room, LINE), job_for(room, "Mia!")
    room.output.prepare("story", lambda: [plain("Mia!")(room.language)], room.language)
    hear(room, sound)
    room.wait(lambda: work.has(said) and work.has(foreseen))
    work.forget_all()
    later = ["One.", "Two.", "Three."]
    room.output.prepare("page", lambda: [plain(t)(room.language) for t in later], room.language)
    room.wait(lambda: work.has(job_for(room, later[-1])))
    assert not (work.has(said) or work.has(foreseen))


def test_what_is_needed_goes_before_what_is_foreseen(listen):
    room = listen()
    work = room.natural.renderer
    rendered(room, job_for(room, "Go."))
    process, order = freeze(room), []
    foreseen = [job_for(room, f"{LINE} " * 8), job_for(room, "Later.")]
    jobs = [job_for(room, "Now."), *foreseen]
    work.foresee(room, foreseen)
    room.wait(lambda: work.seconds_spent_on(foreseen[0]))
    work.need(room, jobs[:1])
    work.settled.connect(lambda: order.extend(j for j in jobs if work.has(j) and j not in order))
    send_signal(process, signal.SIGCONT)
    room.wait(lambda: len(order) == 3)
    assert order == jobs


def test_a_slow_load_trips_no_deadline_and_holds_up_nothing(listen, sound, qtbot, monkeypatch):
    room, ends = listen(), []
    monkeypatch.setattr(watchdog, "PROGRESS_DEADLINE_MS", 1500)
    monkeypatch.setattr(listener, "FIRST_PATIENCE_SECONDS", 60)
    room.output.speak(plain(LINE)(room.language), room.language, ends.append)
    freeze(room)
    qtbot.wait(1800)
    assert (room.events, ends) == ([], [])
    room.output.stop_speaking()
    hear(room, sound)


@pytest.mark.parametrize("flaw", ["missing", "damaged", "no library", "read-only"])
def test_a_voice_that_does_not_work_gives_way_to_the_systems(
    listen, sound, voices, monkeypatch, flaw
):
    monkeypatch.setattr(listener, "FIRST_PATIENCE_SECONDS", 600)
    room, model = listen(), voices / offers()[PIPER].files[0].place
    if flaw == "no library":
        (voices / "piper.py").write_text("raise ImportError")
        monkeypatch.setenv("PYTHONPATH", str(voices), prepend=os.pathsep)
    elif flaw == "read-only":
        (voices / "rendered").touch()
    else:
        with model.open("rb") as whole:
            start = whole.read(100_000)
        model.unlink()
        if flaw == "damaged":
            model.write_bytes(start)
    hear(room, sound)
    assert (room.natural.speaking("en"), room.natural.renderer.process_id) == ([], 0)


def test_a_frozen_process_is_killed_and_started_again(listen, monkeypatch):
    room = listen()
    rendered(room, job_for(room, "Go."))
    process = freeze(room)
    with monkeypatch.context() as patched:
        patched.setattr(renderer, "JOB_DEADLINE_MS", 250)
        room.natural.renderer.need(room, [job_for(room, LINE)])
    assert rendered(room, job_for(room, LINE)) and not is_alive(process)


GAME = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from oldmaid_qt.speech.natural.voices import NaturalVoices

app, voices = QCoreApplication(), NaturalVoices(Path(sys.argv[1]))
voices.renderer.settled.connect(lambda: print(voices.renderer.process_id, flush=True))
voices.renderer.need(app, [voices.job_for(voices.choose("en", ""), "en", "", "Go.", 150)])
app.exec()
"""


def test_the_process_gives_way_to_the_game_and_does_not_outlive_it(voices):
    with subprocess.Popen([sys.executable, "-c", GAME, voices], stdout=subprocess.PIPE) as game:
        process = int(game.stdout.readline())
        niceness = [os.getpriority(os.PRIO_PROCESS, each) for each in (process, game.pid)]
        game.kill()
    wait_for(lambda: not is_alive(process), "its end")
    assert niceness[0] > niceness[1]


@pytest.mark.parametrize("failure", ["raise OSError", "os._exit(11)"])
def test_it_speaks_though_the_systems_engine_fails_or_crashes_as_it_loads(
    listen, sound, tmp_path, monkeypatch, failure
):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "def fail(event, arguments):\n"
        "    if event == 'ctypes.dlopen' and 'libespeak' in str(arguments[0]):\n"
        f"        {failure}\n"
        "sys.addaudithook(fail)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    room = listen()
    assert [voice.id for voice in room.voice.voices.speaking("en")] == [PIPER]
    recording = hear(room, sound)
    assert has_the_sound(recording, *rendered(room, job_for(room, LINE)))


def test_kokoro_speaks_its_eight_languages_with_one_model(listen, tmp_path):
    room = listen(NaturalVoices(real_voices.put_in(tmp_path / "kokoro", KOKORO)))
    codes = offers()[KOKORO].languages
    jobs = [job_for(room, catalogs.native_name(code), code) for code in codes]
    assert len({job.model for job in jobs}) == 1
    assert [0.2 < len(each) / samples.SAMPLE_RATE < 4 for each in rendered(room, *jobs)] == [
        True
    ] * 8


@pytest.mark.parametrize("voice_id", [KOKORO, PIPER])
def test_the_bear_speaks_lower_than_the_narrator(listen, tmp_path, voice_id):
    room = listen(NaturalVoices(real_voices.put_in(tmp_path / "one", voice_id)))
    passages = (
        Passage("Hello, all."),
        *said_by("bear", plain("Hello, all."))(room.language).passages,
    )
    jobs = listener.Listener(room.natural, room.preferences).jobs_of(passages, room.language, 150)
    narrator, bear = map(fundamental, rendered(room, *jobs))
    assert bear < 0.85 * narrator


@pytest.mark.parametrize(
    ("code", "words", "phonemes"),
    [
        ("en", "Rose found a little jack!", "ɹˈOz fˈWnd ɐ lˈɪTᵊl ʤˈæk!"),
        ("it", "Grazie, adesso.", "ɡɾˈaʦje, adˈɛSo."),
        ("it", "Una coppia, via!", "ˌʊna kˈɔpːja, vˈia!"),
        ("pt_BR", "Muito bem!", "mwˈiŋtʊ bˈAŋ!"),
        ("pt_BR", "Tem outra carta assim?", "tAŋ ˈOtræ kˈaɾətæ asˈiŋ?"),
        ("pt_BR", "Escolha sete.", "ˌeskˈoljæ sˈɛʧy."),
        ("hi", "जोड़ी", "ɟˈoːr.i"),
        ("ja", "ウォルトは ジャックを きゅうまい！", "βoɾɯto βa ʥaʔkɯ o kʲɨːmai!"),
        ("ja", "さんばんの F。", "sambanno eɸɯ."),
        ("zh_CN", "四，十，女儿。", "sɨ↘, ʂɨ↗, ny↓ɚ↗."),
        ("zh_CN", "选船", "ɕɥɛ↓n ꭧʰwa↗n"),
    ],
)
def test_words_are_written_in_kokoros_letters(code, words, phonemes):
    script = (
        "import sys; from oldmaid_qt.speech.natural_process.kokoro_phonemes import phonemes_of; "
        "print(phonemes_of(*sys.argv[1:]))"
    )
    command = [sys.executable, "-X", "utf8", "-c", script, words, code]
    assert subprocess.check_output(command, cwd=Path.home()).decode().strip() == phonemes
