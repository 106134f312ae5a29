"""What a user gets from a wheel, or from the project's git address."""

import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from oldmaid_qt import __version__, languages
from tests.desktop.desk.installing import ROOT, build_wheel, install, run

pytestmark = pytest.mark.slow

REPORT = """
import json
from PySide6.QtCore import QCoreApplication
from oldmaid_qt import languages, paths

app = QCoreApplication()
for code in languages.available():
    languages.install(code)
print(json.dumps([languages.available(), str(paths.resource()), str(paths.TRANSLATIONS)]))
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
        f"oldmaid_qt/translations/oldmaid_{code}.qm" for code in languages.available()
    }


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_installed_copy_needs_nothing_from_the_checkout(source, request, tmp_path):
    home = tmp_path.resolve() / "an environment"
    commands = install(request.getfixturevalue(source), home)
    codes, resources, translations = json.loads(run(commands / "python", "-c", REPORT, cwd=home))
    assert tuple(codes) == languages.available()
    assert Path(resources).is_relative_to(home)
    assert Path(translations).is_relative_to(home)
    assert files_in(Path(resources)) == files_in(ROOT / "resources")
    assert __version__ in run(commands / "oldmaid", "--version", cwd=home)


def test_the_wheel_and_the_package_agree_on_the_version(wheel):
    assert wheel.name.split("-")[1] == __version__


def test_update_translations_starts_a_language_and_notices_a_stale_one(tmp_path):
    package, catalog = tmp_path / "oldmaid_qt", tmp_path / "translations/oldmaid_pt_BR.ts"
    package.mkdir()
    catalog.parent.mkdir()
    for name in ("__init__.py", "paths.py", "languages.py"):
        shutil.copy(ROOT / "oldmaid_qt" / name, package)
    shutil.copy(ROOT / "scripts/update_translations.py", tmp_path)

    def update(*arguments):
        run(sys.executable, "update_translations.py", *arguments, cwd=tmp_path)

    (package / "words.py").write_text('QCoreApplication.translate("Test", "Hello")\n')
    update("pt-br")
    update("--check")
    assert "Hello" in catalog.read_text()
    assert "Hello" not in catalog.with_name("oldmaid_en.ts").read_text()

    (package / "words.py").write_text('QCoreApplication.translate("Test", "Goodbye")\n')
    with pytest.raises(RuntimeError, match=r"oldmaid_pt_BR\.ts is stale"):
        update("--check")
    assert "Goodbye" not in catalog.read_text()
    update()
    assert "Goodbye" in catalog.read_text()
    assert "Hello" not in catalog.read_text()
    assert "<location" not in catalog.read_text()
