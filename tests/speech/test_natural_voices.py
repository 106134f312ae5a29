"""Getting a voice: from a file, or from a small local server."""

import json
import subprocess
import sys

import pytest
from PySide6.QtNetwork import QNetworkReply

from oldmaid_qt.speech.natural import hub as hub_module
from oldmaid_qt.speech.natural.catalog import License, license_in
from oldmaid_qt.speech.natural.download import Download
from oldmaid_qt.speech.natural.hub import Failure
from oldmaid_qt.speech.natural.listing import Listing
from oldmaid_qt.speech.piper_folder import NotAVoiceError, add_file
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.protocol import piper_library
from tests.speech.piper_model import outcome
from tests.speech.stand_in_hub import MODEL, TOP, settings_for
from tests.speech.voice_files import NAME, SETTINGS, write_voice

WHOLE_VOICE = {f"{NAME}.onnx": MODEL, f"{NAME}.onnx.json": SETTINGS}


@pytest.fixture
def offer(hub):
    hub.add(NAME)
    (found,) = outcome(Listing(["fr"]))
    return found


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_nothing_heavy_is_imported_until_asked_for():
    heavy = "{'piper', 'ssl', 'unicode_rbnf', 'anyascii', 'PySide6.QtNetwork'}"
    script = f"import sys, oldmaid_qt.app.wiring; print(*{heavy} & {{*sys.modules}})"
    assert subprocess.check_output([sys.executable, "-c", script]).split() == []


def test_the_list_has_each_usable_voice_with_its_size_and_license_and_the_best_first(hub):
    hub.add("pt_PT-a-medium")
    hub.add("pt_BR-b-high", model=MODEL * 5, terms="See URL\n* URL: https://example.org/terms")
    hub.add("pt_BR-c-medium", speakers=9)
    hub.add("pt_BR-d-medium", terms="")
    hub.add("zh_CN-e-medium", settings=settings_for("zh_CN", phoneme_type="pinyin"))
    hub.add("de_DE-f-medium")
    found = [(o.speaker, o.megabytes, o.license) for o in outcome(Listing(["pt_BR", "zh_CN"]))]
    assert found == [
        ("C (BR, medium)", 0, License.PUBLIC_DOMAIN),
        ("B (BR, high)", 2, License.OTHER),
        ("D (BR, medium)", 0, License.NOT_STATED),
        ("A (PT, medium)", 0, License.PUBLIC_DOMAIN),
    ]
    assert not any(path.endswith(".onnx") for path, _ in hub.requests)
    assert outcome(Listing(["ko"])) == []


@pytest.mark.parametrize(
    ("terms", "kind"),
    [
        ("https://creativecommons.org/licenses/by-nc-sa/4.0/", License.NON_COMMERCIAL),
        ("CC BY-NC-SA 4.0", License.NON_COMMERCIAL),
        ("https://creativecommons.org/licenses/by/4.0/", License.WITH_CREDIT),
        ("CC-BY-SA 4.0", License.WITH_CREDIT),
        ("https://creativecommons.org/publicdomain/zero/1.0/", License.PUBLIC_DOMAIN),
        ("Unknown", License.NOT_STATED),
        ("See URL", License.NOT_STATED),
    ],
)
def test_a_license_is_known_by_its_name_or_its_address(terms, kind):
    assert license_in(f"* License: {terms}".encode()) is kind


@pytest.mark.parametrize(
    "catalog", [None, b"<html>Sign in to the Wi-Fi", b"[]", b"[" * 99_999], ids=range(4)
)
def test_with_no_catalog_it_says_that_it_is_offline(hub, catalog):
    hub.files["voices.json"] = catalog
    assert outcome(Listing(["fr"])) is Failure.OFFLINE


def test_an_odd_entry_of_the_catalog_is_passed_over(hub):
    hub.add(NAME)
    good = hub.catalog[NAME]
    odd = {"../up": good, "a": 7, "b": {**good, "files": {}}, "c": {**good, "quality": "?"}}
    hub.files["voices.json"] = json.dumps({**odd, NAME: good}).encode()
    assert [offer.name for offer in outcome(Listing(["fr"]))] == [NAME]


def test_a_download_shows_progress_and_appears_only_when_whole(qapp, qtbot, hub, offer, tmp_path):
    download, percents = Download(offer, tmp_path, qapp), []
    download.progress.connect(percents.append)
    hub.past_halfway.clear()
    download.start()
    qtbot.waitUntil(lambda: 50 in percents, timeout=20_000)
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
        with qtbot.waitSignal(download.progress, timeout=20_000, check_params_cb=lambda n: n == 50):
            download.start()
        with qtbot.assertNotEmitted(download.failed, wait=20):
            download.cancel()
    else:
        with monkeypatch.context() as patched:
            patched.setattr(hub_module, "TIMEOUT_MS", 2000)
            assert outcome(Download(offer, tmp_path)) is Failure.OFFLINE
    assert contents(tmp_path) == {}
    kept = len(contents(tmp_path / ".parts")[offer.model.md5])
    hub.hangs_up = False
    hub.past_halfway.set()
    assert outcome(Download(offer, tmp_path)) == f"piper:{NAME}"
    assert hub.requests[-1] == (offer.model.path, f"bytes={kept}-")
    assert contents(tmp_path) == WHOLE_VOICE


def test_a_lost_connection_that_qt_does_not_report_loses_nothing(hub, offer, tmp_path, monkeypatch):
    hub.hangs_up = True
    monkeypatch.setattr(QNetworkReply, "error", lambda _: QNetworkReply.NetworkError.NoError)
    assert outcome(Download(offer, tmp_path)) is Failure.OFFLINE
    kept = contents(tmp_path / ".parts")[offer.model.md5]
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
    path = getattr(offer, part).path
    good, hub.files[path] = hub.files[path], file
    assert (outcome(Download(offer, tmp_path)), contents(tmp_path)) == (failure, {})
    hub.files[path] = good
    assert (outcome(Download(offer, tmp_path)), contents(tmp_path)) == (
        f"piper:{NAME}",
        WHOLE_VOICE,
    )


@pytest.mark.parametrize("leads_to", ["itself", "a file"])
def test_a_redirect_that_never_ends_or_leaves_the_web_is_a_failure(hub, offer, tmp_path, leads_to):
    model = tmp_path / f"disk{TOP}{offer.model.path}"
    model.parent.mkdir(parents=True)
    model.write_bytes(MODEL)
    hub.store = "/round-and-round" if leads_to == "itself" else (tmp_path / "disk").as_uri()
    assert (outcome(Download(offer, tmp_path)), contents(tmp_path)) == (Failure.OFFLINE, {})


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, the proxy is not in a variable")
def test_it_goes_through_the_systems_proxy(hub, monkeypatch):
    hub.add(NAME)
    monkeypatch.setenv("http_proxy", hub.settings["HF_ENDPOINT"])
    monkeypatch.setenv("HF_ENDPOINT", "http://hub.invalid")
    assert [offer.name for offer in outcome(Listing(["fr"]))] == [NAME]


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
    voice = Voice(piper_folder=folder)
    voice_id = add_file(write_voice(tmp_path / "picked"), folder)
    assert add_file(folder / f"{NAME}.onnx", folder) == voice_id == f"piper:{NAME}"
    assert contents(folder) == WHOLE_VOICE
    write_voice(folder, settings=b"{", name="half.onnx")
    assert voice.voices.speaking("fr") == []
    with qtbot.waitSignal(voice.voices.changed):
        voice.voices.rescan()
    assert [found.id for found in voice.voices.speaking("fr")] == [voice_id]
    assert voice.voices.speaking("en") == []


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
