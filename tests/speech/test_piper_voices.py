"""Getting a voice: from a file, or from a small local server."""

import hashlib
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import shiboken6

from oldmaid_qt.speech import piper_voices
from oldmaid_qt.speech.piper_voices import Download, NotAVoiceError, Offer, Pin, add_file, offers
from oldmaid_qt.speech.voice import Voice

NAME = "fr_FR-essai-low"
MODEL = b"\x08" + bytes(400_000)
SETTINGS = json.dumps({"language": {"code": "fr_FR"}, "phoneme_id_map": {"a": [1]}}).encode()
PINS = [Pin(len(file), hashlib.sha256(file).hexdigest()) for file in (MODEL, SETTINGS)]
OFFER = Offer(NAME, "fr_FR", 1, "CC0", *PINS)
PATH = f"/fr/fr_FR/essai/low/{NAME}.onnx"
WHOLE_VOICE = {f"{NAME}.onnx": MODEL, f"{NAME}.onnx.json": SETTINGS}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if (file := self.server.files.get(self.path)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(MODEL if self.path == PATH else SETTINGS)))
        self.end_headers()
        self.wfile.write(file[: len(MODEL) // 2])
        if self.path == PATH:
            self.server.past_halfway.wait()
            self.wfile.write(file[len(MODEL) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = {PATH: MODEL, f"{PATH}.json": SETTINGS}
        server.past_halfway = threading.Event()
        server.past_halfway.set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.past_halfway.set()
        server.shutdown()


class Watched:
    def __init__(self, qtbot, server, folder):
        self.download = Download(OFFER, folder, f"http://127.0.0.1:{server.server_port}")
        self.percents, self.endings = [], []
        self._qtbot = qtbot
        self.download.progress.connect(self.percents.append)
        self.download.finished.connect(self.endings.append)
        self.download.failed.connect(lambda: self.endings.append("failed"))

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def outcome(self):
        self.download.start()
        self.wait(lambda: self.endings)
        return self.endings.pop()


@pytest.fixture
def watched(qtbot, server, tmp_path):
    return Watched(qtbot, server, tmp_path)


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def join_transfers():
    for thread in threading.enumerate():
        if isinstance(thread, piper_voices._Transfer):
            thread.join()


def write_voice(folder, model=MODEL, settings=SETTINGS, name=f"{NAME}.onnx"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(model)
    if settings is not None:
        (folder / f"{name}.json").write_bytes(settings)
    return folder / name


def test_nothing_heavy_is_imported_until_asked_for():
    script = (
        "import sys; from oldmaid_qt.speech import piper_voices as p; p.is_installed(); "
        "print(*{'piper', 'ssl', 'socket', 'urllib.request', 'PySide6.QtNetwork'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == []


def test_offers_are_by_language_and_state_their_true_size():
    assert offers("en-GB")[0].name == "en_US-ljspeech-medium"
    assert offers("xx") == []
    assert all(offer.megabytes == round(offer.model.size / 1e6) for offer in offers("en"))


def test_a_download_shows_progress_and_appears_only_when_whole(watched, server, tmp_path):
    server.past_halfway.clear()
    watched.download.start()
    watched.wait(lambda: 50 in watched.percents)
    assert contents(tmp_path) == {}
    server.past_halfway.set()
    assert watched.outcome() == f"piper:{NAME}"
    assert watched.percents == sorted({*watched.percents, 100})
    assert contents(tmp_path) == WHOLE_VOICE


@pytest.mark.parametrize("moment", ["halfway", "all but moved in"])
@pytest.mark.parametrize("ending", [Download.cancel, shiboken6.delete], ids=["cancel", "delete"])
def test_a_download_that_is_ended_leaves_nothing(watched, server, tmp_path, qtbot, moment, ending):
    if moment == "halfway":
        server.past_halfway.clear()
        watched.download.start()
        watched.wait(lambda: 50 in watched.percents)
    else:
        watched.download.start()
        join_transfers()
    ending(watched.download)
    server.past_halfway.set()
    join_transfers()
    qtbot.wait(2 * piper_voices.POLL_MS)
    assert (watched.endings, contents(tmp_path)) == ([], {})


@pytest.mark.parametrize(
    ("path", "file"),
    [
        (PATH, MODEL[:-9]),
        (PATH, MODEL[:-1] + b"!"),
        (PATH, None),
        (f"{PATH}.json", SETTINGS.upper()),
    ],
    ids=["cut short", "bad checksum", "not found", "bad settings"],
)
def test_a_bad_download_leaves_nothing_and_can_be_tried_again(
    watched, server, tmp_path, path, file
):
    good, server.files[path] = server.files[path], file
    assert (watched.outcome(), contents(tmp_path)) == ("failed", {})
    server.files[path] = good
    assert (watched.outcome(), contents(tmp_path)) == (f"piper:{NAME}", WHOLE_VOICE)


def test_a_server_that_stalls_times_out(watched, server, tmp_path, monkeypatch):
    monkeypatch.setattr(piper_voices, "TIMEOUT_SECONDS", 0.2)
    server.past_halfway.clear()
    assert (watched.outcome(), contents(tmp_path)) == ("failed", {})


def test_with_no_room_the_voice_that_was_there_stays(watched, tmp_path, tmp_path_factory):
    resource = pytest.importorskip("resource")
    write_voice(tmp_path, model=b"\x08old")
    picked = write_voice(tmp_path_factory.mktemp("picked"))
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(MODEL) // 2, limits[1]))
    try:
        outcome = watched.outcome()
        with pytest.raises(OSError, match="too large"):
            add_file(picked, tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (outcome, contents(tmp_path)) == ("failed", before)


def test_an_added_file_is_listed_after_a_rescan(qtbot, tmp_path):
    pytest.importorskip("piper")
    folder = tmp_path / "voices"
    voice = Voice(piper_folder=folder)
    voice_id = add_file(write_voice(tmp_path / "picked"), folder)
    assert add_file(folder / f"{NAME}.onnx", folder) == voice_id == f"piper:{NAME}"
    assert contents(folder) == WHOLE_VOICE
    write_voice(folder, settings=b"{", name="half.onnx")
    assert voice.voices("fr") == []
    with qtbot.waitSignal(voice.voices_changed):
        voice.rescan()
    assert [found.id for found in voice.voices("fr")] == [voice_id]
    assert voice.voices("en") == []


@pytest.mark.parametrize(
    "flaw",
    [
        {"model": b""},
        {"model": b"<html>"},
        {"name": "voice.txt"},
        {"settings": None},
        {"settings": b"\xff"},
        {"settings": b"[]"},
        {"settings": b'{"language": {"code": 7}}'},
        {"settings": b'{"language": {"code": "fr"}}'},
        {"settings": b'{"phoneme_type": "pinyin",' + SETTINGS[1:]},
    ],
)
def test_what_is_not_a_voice_is_refused(tmp_path, flaw):
    with pytest.raises(NotAVoiceError):
        add_file(write_voice(tmp_path, **flaw), tmp_path / "voices")
    assert not (tmp_path / "voices").exists()
