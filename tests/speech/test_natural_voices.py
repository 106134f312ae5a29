"""Getting a voice: from a file, or from a small local server."""

import re
import subprocess
import sys

import pytest
from PySide6.QtNetwork import QNetworkReply

from oldmaid_qt.language import catalogs
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.natural import hub as hub_module
from oldmaid_qt.speech.natural.catalog import KOKORO, offers
from oldmaid_qt.speech.natural.download import Download
from oldmaid_qt.speech.natural.failure import Failure
from oldmaid_qt.speech.natural.folder import NotAVoiceError, add_file
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice_process.protocol import piper_library
from scripts.fetch_voices import outcome
from tests.speech.stand_in_hub import MODEL, settings_for
from tests.speech.voice_files import NAME, SETTINGS, write_voice

WHOLE_VOICE = {f"{NAME}.onnx": MODEL, f"{NAME}.onnx.json": SETTINGS}


@pytest.fixture
def offer(hub):
    return hub.add(f"piper:{NAME}")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_nothing_heavy_is_imported_until_asked_for():
    heavy = "{'piper', 'numpy', 'pypinyin', 'ssl', 'unicode_rbnf', 'anyascii', 'PySide6.QtNetwork'}"
    script = f"import sys, oldmaid_qt.app.wiring; print(*{heavy} & {{*sys.modules}})"
    assert subprocess.check_output([sys.executable, "-c", script]).split() == []


def test_every_language_is_offered_a_voice_and_no_file_leaves_the_folder():
    assert {c for offer in offers().values() for c in offer.languages} <= {*catalogs.available()}
    assert len({code for offer in offers().values() for code in offer.languages}) >= 20
    for offer in offers().values():
        assert all(re.fullmatch(r"(kokoro/)?\w[\w.-]+", file.place) for file in offer.files)
        assert all(re.search("/resolve/[0-9a-f]{40}/", file.path) for file in offer.files)


def test_kokoro_comes_with_every_speaker_of_its_cast(hub, tmp_path):
    piper_library(tmp_path).mkdir()
    assert outcome(Download(hub.add(KOKORO), tmp_path)) == KOKORO
    voices = NaturalVoices(tmp_path)
    for code in offers()[KOKORO].languages:
        (voice,) = voices.speaking(code)
        jobs = [voices.job_for(voice, code, name, "", 150) for name in ("", *PITCHES)]
        assert all((tmp_path / f"kokoro/{job.speaker}.bin").exists() for job in jobs)
        assert len({(job.speaker, job.pitch) for job in jobs}) == len(jobs), code
        assert code != "en" or len({job.speaker for job in jobs}) == len(jobs)
    (tmp_path / "kokoro/af_heart.bin").unlink()
    voices.rescan()
    assert voices.speaking("en") == []


def test_a_download_shows_progress_and_appears_only_when_whole(qapp, qtbot, hub, offer, tmp_path):
    download, percents = Download(offer, tmp_path, qapp), []
    download.progress.connect(percents.append)
    hub.past_halfway.clear()
    download.start()
    qtbot.waitUntil(lambda: 49 in percents, timeout=20_000)
    assert contents(tmp_path) == {}
    with qtbot.waitSignal(download.finished, timeout=20_000) as finished:
        hub.past_halfway.set()
    assert finished.args == [f"piper:{NAME}"]
    assert percents == sorted({*percents, 100})
    assert (contents(tmp_path), contents(tmp_path / ".parts")) == (WHOLE_VOICE, {})


@pytest.mark.parametrize("sends_parts", [True, False])
@pytest.mark.parametrize("ending", ["cancel", "lost connection", "stall"])
def test_a_download_goes_on_from_where_it_stopped(
    qapp, qtbot, hub, offer, tmp_path, monkeypatch, ending, sends_parts
):
    hub.sends_parts, hub.hangs_up = sends_parts, ending == "lost connection"
    if not hub.hangs_up:
        hub.past_halfway.clear()
    if ending == "cancel":
        download = Download(offer, tmp_path, qapp)
        with qtbot.waitSignal(download.progress, timeout=20_000, check_params_cb=lambda n: n == 49):
            download.start()
        with qtbot.assertNotEmitted(download.failed, wait=20):
            download.cancel()
    else:
        with monkeypatch.context() as patched:
            patched.setattr(hub_module, "TIMEOUT_MS", 2000)
            assert outcome(Download(offer, tmp_path)) is Failure.OFFLINE
    assert contents(tmp_path) == {}
    kept = len(contents(tmp_path / ".parts")[offer.files[0].md5])
    hub.hangs_up = False
    hub.past_halfway.set()
    assert outcome(Download(offer, tmp_path)) == f"piper:{NAME}"
    assert hub.requests[-2] == (offer.files[0].path, f"bytes={kept}-")
    assert contents(tmp_path) == WHOLE_VOICE


def test_a_lost_connection_that_qt_does_not_report_loses_nothing(hub, offer, tmp_path, monkeypatch):
    hub.hangs_up = True
    monkeypatch.setattr(QNetworkReply, "error", lambda _: QNetworkReply.NetworkError.NoError)
    assert outcome(Download(offer, tmp_path)) is Failure.OFFLINE
    kept = contents(tmp_path / ".parts")[offer.files[0].md5]
    assert kept and MODEL.startswith(kept)


@pytest.mark.parametrize(
    ("part", "file", "failure"),
    [
        ("model", MODEL[:-9], Failure.DAMAGED),
        ("model", MODEL + MODEL, Failure.DAMAGED),
        ("model", MODEL[:-1] + b"!", Failure.DAMAGED),
        ("model", None, Failure.OFFLINE),
        ("settings", SETTINGS.upper(), Failure.DAMAGED),
    ],
    ids=["too short", "too long", "bad checksum", "not found", "bad settings"],
)
def test_a_bad_download_is_not_kept_and_can_be_tried_again(
    hub, offer, tmp_path, part, file, failure
):
    path = offer.files[part == "settings"].path
    good, hub.files[path] = hub.files[path], file
    assert (outcome(Download(offer, tmp_path)), contents(tmp_path)) == (failure, {})
    hub.files[path] = good
    assert (outcome(Download(offer, tmp_path)), contents(tmp_path)) == (
        f"piper:{NAME}",
        WHOLE_VOICE,
    )


@pytest.mark.parametrize("leads_to", ["itself", "a file"])
def test_a_redirect_that_never_ends_or_leaves_the_web_is_a_failure(hub, offer, tmp_path, leads_to):
    model = tmp_path / f"disk/{offer.files[0].path}"
    model.parent.mkdir(parents=True)
    model.write_bytes(MODEL)
    hub.store = "/round-and-round" if leads_to == "itself" else (tmp_path / "disk").as_uri()
    assert (outcome(Download(offer, tmp_path)), contents(tmp_path)) == (Failure.OFFLINE, {})


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, the proxy is not in a variable")
def test_it_goes_through_the_systems_proxy(hub, offer, tmp_path, monkeypatch):
    monkeypatch.setenv("http_proxy", hub.settings["HF_ENDPOINT"])
    monkeypatch.setenv("HF_ENDPOINT", "http://hub.invalid")
    assert outcome(Download(offer, tmp_path)) == offer.id


@pytest.mark.parametrize(
    ("model", "settings"),
    [
        (f"{NAME}.onnx", f"fr_fr_FR_essai_low_{NAME}.onnx.json"),
        (f"{NAME}.onnx", f"fr_fr_FR_essai_low_{NAME}.onnx.json.txt"),
        (f"{NAME} (1).onnx", f"{NAME}.onnx (2).json"),
        (f"{NAME}.ONNX", f"{NAME}.json"),
    ],
)
def test_a_voice_is_found_by_the_names_that_a_browser_gives_it(tmp_path, model, settings):
    write_voice(tmp_path, settings=settings_for("de_DE"), name="de_DE-other-low.onnx")
    (tmp_path / settings).write_bytes(SETTINGS)
    picked = write_voice(tmp_path, settings=None, name=model)
    assert add_file(picked, tmp_path / "voices") == f"piper:{NAME}"
    assert contents(tmp_path / "voices") == WHOLE_VOICE


def test_with_no_room_the_voice_that_was_there_stays(offer, tmp_path, tmp_path_factory):
    resource = pytest.importorskip("resource")
    write_voice(tmp_path, model=b"\x08old")
    picked = write_voice(tmp_path_factory.mktemp("picked"))
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(MODEL) // 2, limits[1]))
    try:
        failure = outcome(Download(offer, tmp_path))
        with pytest.raises(OSError, match="too large"):
            add_file(picked, tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (failure, contents(tmp_path)) == (Failure.NO_ROOM, before)


def test_an_added_file_is_listed_after_a_rescan(qtbot, tmp_path):
    piper_library(folder := tmp_path / "voices").mkdir(parents=True)
    voices = NaturalVoices(folder)
    voice_id = add_file(write_voice(tmp_path / "picked"), folder)
    assert add_file(folder / f"{NAME}.onnx", folder) == voice_id == f"piper:{NAME}"
    assert contents(folder) == WHOLE_VOICE
    write_voice(folder, settings=b"{", name="half.onnx")
    assert voices.speaking("fr") == []
    with qtbot.waitSignal(voices.changed):
        voices.rescan()
    assert [found.id for found in voices.speaking("fr")] == [voice_id]
    assert voices.speaking("en") == []


@pytest.mark.parametrize(
    "flaw",
    [
        {"model": b""},
        {"model": b"<html>"},
        {"name": ".onnx"},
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
