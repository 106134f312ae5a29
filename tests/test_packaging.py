"""What a user gets from a wheel or from the project's git address, and the menu entry."""

import hashlib
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from oldmaid_qt import __version__
from oldmaid_qt.language import catalogs
from scripts.standalone import contents, notices, qt_parts
from tests.desktop.desk.installing import ROOT, build_wheel, install, run
from tests.input.virtual_pad import needs_sdl

pytestmark = pytest.mark.slow

DESKTOP = ROOT / "resources/desktop"

REPORT = """
import hashlib
import json
from oldmaid_qt.language import catalogs
from oldmaid_qt.system import paths

for code in catalogs.available():
    catalogs.load(code)
print(json.dumps([catalogs.available(), str(paths.resource()), str(paths.TRANSLATIONS)]))
"""


def files_in(folder):
    """Dotfiles aside, which a file manager may leave."""
    return {p.relative_to(folder).as_posix() for p in folder.rglob("[!.]*") if p.is_file()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture
def git_url(tmp_path):
    """A repository of the working tree, so that uncommitted work is tested too."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    repository = tmp_path / "repository.git"
    run("git", "init", "--bare", repository, cwd=tmp_path)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "add", ".", cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot", cwd=ROOT)
    return f"git+{repository.as_uri()}"


def test_the_wheel_holds_the_art_and_a_compiled_catalog_for_each_language(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    art = {f"oldmaid_qt/resources/{name}" for name in files_in(ROOT / "resources")}
    assert any(name.endswith(".svg") for name in art)
    assert art <= names
    assert {name for name in names if name.startswith("oldmaid_qt/translations/")} == {
        f"oldmaid_qt/translations/oldmaid_{code}.qm" for code in catalogs.available()
    }


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_installed_copy_needs_nothing_from_the_checkout(source, request, tmp_path):
    home = tmp_path.resolve() / "an environment"
    commands = install(request.getfixturevalue(source), home)
    codes, resources, translations = json.loads(run(commands / "python", "-c", REPORT, cwd=home))
    assert tuple(codes) == catalogs.available()
    assert Path(resources).is_relative_to(home)
    assert Path(translations).is_relative_to(home)
    assert files_in(Path(resources)) == files_in(ROOT / "resources")
    assert __version__ in run(commands / "oldmaid", "--version", cwd=home)


def test_the_wheel_and_the_package_agree_on_the_version(wheel):
    assert wheel.name.split("-")[1] == __version__


def test_update_translations_starts_a_language_and_notices_a_stale_one(tmp_path):
    package, catalog = tmp_path / "oldmaid_qt", tmp_path / "translations/oldmaid_pt_BR.ts"
    catalog.parent.mkdir()
    for part in ("engine", "language", "system"):
        shutil.copytree(ROOT / "oldmaid_qt" / part, package / part)
    shutil.copy(ROOT / "oldmaid_qt/__init__.py", package)
    for script in ("update_translations.py", "catalog_checks.py", "catalog_files.py"):
        shutil.copy(ROOT / "scripts" / script, tmp_path)

    def update(*arguments):
        run(sys.executable, "update_translations.py", *arguments, cwd=tmp_path)

    (package / "words.py").write_text('QCoreApplication.translate("Test", "Hello")\n')
    update("pt-br", "zh-hant", "sr_Latn")
    with pytest.raises(RuntimeError, match='Test, "Hello": Translate it'):
        update("--check")
    for code, seven in (("pt_BR", "sete"), ("zh_Hant", "七"), ("sr_Latn", "sedam")):
        started = (catalog.parent / f"spoken/oldmaid_{code}.ts").read_text("utf-8")
        assert f"<translation>{seven}<" in started
    assert "Hello" in catalog.read_text("utf-8")
    spoken = catalog.parent / "spoken" / catalog.name
    untranslated = (
        r'(<source>([^<]*)</source>(?:(?!</message>).)*?<translation) type="unfinished"><'
    )
    spoken.write_text(
        re.sub(untranslated, r"\1>\2<", spoken.read_text("utf-8"), flags=re.S), "utf-8"
    )
    update("--check", "pt_BR")  # The rest may wait.

    (package / "words.py").write_text('QCoreApplication.translate("Test", "Goodbye")\n')
    with pytest.raises(RuntimeError, match=r"oldmaid_pt_BR\.ts: It is stale"):
        update("--check")
    assert "Goodbye" not in catalog.read_text("utf-8")
    update()
    assert "Goodbye" not in catalog.with_name("oldmaid_en.ts").read_text("utf-8")
    assert "Goodbye" in catalog.read_text("utf-8")
    assert "Hello" not in catalog.read_text("utf-8")
    assert "<location" not in catalog.read_text("utf-8")


def linux_tool(name, *arguments):
    """What the tool printed; it must succeed."""
    if not shutil.which(name):
        required = sys.platform == "linux" and os.environ.get("CI") == "true"
        (pytest.fail if required else pytest.skip)(f"needs {name}; scripts/test installs it")
    done = subprocess.run([name, *arguments], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_desktop_entry_is_valid():
    assert linux_tool("desktop-file-validate", DESKTOP / "oldmaid.desktop") == ""


def test_the_appstream_metadata_is_valid_and_names_the_desktop_entry():
    (metadata,) = DESKTOP.glob("*.metainfo.xml")
    # From 1.0 the validator wants a home page, which the project does not have.
    before_1_0 = " 0." in linux_tool("appstreamcli", "--version")
    excuse = [] if before_1_0 else ["--override", "url-homepage-missing=info"]
    linux_tool("appstreamcli", "validate", "--no-net", *excuse, metadata)
    assert (DESKTOP / ElementTree.parse(metadata).findtext("launchable")).is_file()


@pytest.mark.skipif(sys.platform != "linux", reason="the menu is a Linux desktop's")
@pytest.mark.parametrize("name", ["games", 'Zoé\'s "best" $5 `games` & a \\'])
def test_the_menu_entry_starts_the_app_from_any_folder_and_can_be_removed(
    name, tmp_path, monkeypatch
):
    app, data = tmp_path / name, tmp_path / "data"
    shutil.copytree(DESKTOP, app / "desktop")
    shutil.move(app / "desktop/add-to-menu", app)
    for icon in ("oldmaid.png", "oldmaid.svg"):
        (app / "desktop" / icon).touch()
    (app / "oldmaid").write_text('#!/bin/sh\necho "$0"\n')
    (app / "oldmaid").chmod(0o755)
    monkeypatch.setenv("XDG_DATA_HOME", str(data))
    entry = data / "applications/oldmaid.desktop"

    run(app / "add-to-menu", cwd=tmp_path)
    assert linux_tool("desktop-file-validate", entry) == ""
    assert linux_tool("gio", "launch", entry) == f"{app.resolve()}/oldmaid\n"
    assert len(files_in(data)) == 4

    run(app / "add-to-menu", "--remove", cwd=tmp_path)
    assert files_in(data) == set()


def test_a_file_of_unknown_origin_stops_the_apps_build(tmp_path):
    stray = tmp_path / "libstray.so"
    stray.touch()
    with pytest.raises(notices.UnknownLicenseError):
        notices.write([pytest.__file__, stray], tmp_path / "licenses")


@needs_sdl
def test_the_app_takes_sdls_main_library_alone_and_the_licenses_that_go_with_it(tmp_path):
    ((library, folder),) = contents.sdl_library()
    assert Path(library).is_file()
    assert Path(library).parent.as_posix().endswith(f"/{folder}")

    notices.write([library, importlib.util.find_spec("sdl2").origin], tmp_path)
    for part, words in (
        ("SDL2", "Sam Lantinga"),
        ("PySDL2", "Marcus von Appen"),
        ("pysdl2-dll", "Mozilla Public License"),
    ):
        (text,) = (tmp_path / part).iterdir()
        assert words in text.read_text(encoding="utf-8")


BILL = """PackageName: Gui_Attribution_glyphs
SPDXID: SPDXRef-Package-qtbase-qt-3rdparty-sources-Gui-Attribution-glyphs
PackageVersion: 1.7
PackageLicenseConcluded: {license} AND LicenseRef-Own
PackageCopyrightText: <text>Copyright Ann
Copyright Bob</text>
PackageComment: <text>
    Name: Glyph List
</text>

PackageName: Test_Attribution_catch2
SPDXID: SPDXRef-Package-qtbase-qt-3rdparty-sources-Test-Attribution-catch2
PackageLicenseConcluded: BSL-1.0

LicenseID: LicenseRef-Own
ExtractedText: <text>Use it
kindly.</text>
"""


def qt_notices(bill, *libraries):
    bills = {f"{qt_parts.SBOMS}{module}-6.12.0.spdx": bill for module in qt_parts.MODULES}
    return qt_parts.notices(qt_parts.Package("qt6-main", "6.12.0", bills), libraries)


def test_qts_notices_have_each_parts_holders_and_the_whole_of_its_licenses():
    made = qt_notices(BILL.format(license="MIT"))
    assert made.count("Glyph List 1.7") == 1
    assert "Copyright Ann\nCopyright Bob" in made and "Use it\nkindly." in made
    assert re.search("The license MIT\n=+\n\nMIT License", made)
    assert "catch2" not in made


@pytest.mark.parametrize(
    ("bill", "libraries", "reason"),
    [
        (BILL.format(license="Zlib"), [], "a part under Zlib"),
        (BILL.format(license="MIT"), [qt_parts.Package("pcre2", "10", {})], "text for pcre2"),
        ("PackageName: qtbase\n", [], "no third-party part"),
    ],
    ids=["license", "library", "bill"],
)
def test_a_gap_in_qts_notices_stops_the_build(bill, libraries, reason):
    with pytest.raises(qt_parts.NoticeError, match=reason):
        qt_notices(bill, *libraries)


def test_notices_of_another_qt_are_never_shipped_in_silence():
    made = qt_notices(BILL.format(license="MIT"))
    assert qt_parts.for_bundled(made, "6.12.0")[1] == ""
    text, warning = qt_parts.for_bundled(made, "6.12.1")
    assert "6.12.0" in warning and "6.12.1" in warning and warning in text
    with pytest.raises(qt_parts.NoticeError, match=r"holds Qt 6\.13\.0"):
        qt_parts.for_bundled(made, "6.13.0")


FONT_SUMS = {
    "fontpkg_noto_sans_devanagari": [
        "14ec4af41f27482216d1c2229f417ff9b1425e1babb014e57d1d40d03229853e"
    ],
    "fontpkg_rubik": ["1b3a7437ba2af80e465e773ed60c5036d1ba6ace492d89046dbcf18fb31e4e88"],
    "fontpkg_lexend": ["3add53e641fbc81da64da4bb254285e2831b52b029527bc0714e2b9610832ee6"],
    "fontpkg_noto_sans_arabic": [
        "63111b5b2e074dd48cc67692e0a2726d86ee94c1c37fe8598257b7b4e87e869e"
    ],
    "noto_cjk_sans_jp_bold": ["e53dcb0dcb2922e45d01aae1ebd2f382bb81d4229b18b6b883bd170678af1f76"],
    "fontpkg_hind_siliguri": [
        "45071a7da902a74877f432722f525d00502d61aef71fca4cab3da8a23156c33d",
        "92a9a68240883467830b87b2568242a59e68d4535e9e15f087650e12c4aaca83",
    ],
}


@pytest.mark.parametrize("package", contents.FONT_PACKAGES)
def test_a_font_package_holds_the_very_font_that_was_chosen(package):
    fonts = contents.fonts_in(package)
    assert [hashlib.sha256(font.read_bytes()).hexdigest() for font in fonts] == FONT_SUMS[package]


def test_playing_needs_no_developers_tool_and_no_piper(wheel):
    with zipfile.ZipFile(wheel) as archive:
        (metadata,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        needs = re.findall(r"^Requires-Dist: (.*)", archive.read(metadata).decode(), re.MULTILINE)
    always = " ".join(need for need in needs if "extra ==" not in need)
    assert "pyttsx3" in always
    assert re.findall("piper|pytest|ruff|mypy|hatchling|pyinstaller", always) == []


def test_the_macos_app_keeps_no_link_into_a_framework_that_is_left_out():
    def framework(name):
        """As PyInstaller lays one out."""
        home = f"PySide6/Qt/lib/{name}.framework"
        return [
            (f"{home}/Versions/A/{name}", pytest.__file__, "BINARY"),
            (f"{home}/Versions/A/Resources/Info.plist", pytest.__file__, "DATA"),
            (f"{home}/Versions/Current", "A", "SYMLINK"),
            (f"{home}/{name}", f"Versions/Current/{name}", "SYMLINK"),
            (f"{home}/Resources", "Versions/Current/Resources", "SYMLINK"),
            (name, f"{home}/Versions/A/{name}", "SYMLINK"),
        ]

    kept = {entry[0] for entry in contents.kept(framework("QtCore") + framework("QtQml"))}
    assert kept == {place for place, _, _ in framework("QtCore")}


def test_tests_import_only_from_helpers():
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("*.py")}
    assert len(sources) > 100
    assert not [p for p, text in sources.items() if re.search(r"(?m)^from \S+\.test_\w+ ", text)]
