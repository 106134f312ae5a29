"""The scripts' own virtual environments: made once, and mended when they no longer fit."""

import contextlib
import hashlib
import importlib.util
import json
import os
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

import pip_failure
import system_packages

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = ROOT / "pyproject.toml"


class SetUpError(RuntimeError):
    """Its message is for the person who ran the script."""


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second start waits for the first one."""
    with PYPROJECT.open("rb") as file:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(file.fileno(), 1 << 30, os.SEEK_SET)  # A locked byte cannot be read.
            while True:
                with contextlib.suppress(PermissionError):
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                time.sleep(0.5)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


class Environment:
    def __init__(self, name: str) -> None:
        self._folder = ROOT / name
        # Written last, so a set-up that was cut short leaves none.
        self._receipt = self._folder / "receipt.json"

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self._folder / "Scripts" / f"{name}.exe"
        return self._folder / "bin" / name

    def ensure(self, extra: str = "") -> None:
        """Install the checkout, with an extra if one is named, unless that is already done."""
        with _one_at_a_time():
            text = PYPROJECT.read_bytes()
            digest = hashlib.sha256(text).hexdigest()
            receipt = self._read_receipt()
            if receipt.get("root") != str(ROOT) or not self._works():
                receipt = {}
                self._create()
            if receipt.get("pyproject") == digest and extra in ("", receipt.get("extra")):
                return
            self._install(tomllib.loads(text.decode())["build-system"]["requires"], extra)
            receipt = {"root": str(ROOT), "pyproject": digest, "extra": extra}
            self._receipt.write_text(json.dumps(receipt))

    def _read_receipt(self) -> dict[str, object]:
        try:
            return dict(json.loads(self._receipt.read_text()))
        except (OSError, ValueError):
            return {}

    def _works(self) -> bool:
        """False once parts are deleted, or the Python beneath is removed or upgraded."""
        python, probe = self.program("python"), "import oldmaid_qt, pip, PySide6"
        return (
            python.exists()
            and self.program("oldmaid").exists()
            and subprocess.run([python, "-Ic", probe], capture_output=True).returncode == 0
        )

    def _create(self) -> None:
        if importlib.util.find_spec("ensurepip") is None:  # Debian packages it apart.
            system_packages.ensure({f"python3.{sys.version_info.minor}-venv": "ensurepip"})
        print(f"Making a Python environment in {self._folder}", file=sys.stderr)
        command = [sys.executable, "-m", "venv", "--clear", str(self._folder)]
        subprocess.run(command, check=True, stdout=sys.stderr)

    def _install(self, build_requirements: list[str], extra: str) -> None:
        print("Installing Python packages. The first time, this takes a minute.", file=sys.stderr)
        pip = [str(self.program("python")), "-Im", "pip", "install"]
        # Only wheels, since a family's computer has no compiler.
        pip += ["--quiet", "--disable-pip-version-check", "--only-binary", ":all:"]
        # An isolated build would unpack a second copy of Qt.
        for arguments in (
            [*build_requirements, "editables"],
            ["--no-build-isolation", "--editable", f".[{extra}]" if extra else "."],
        ):
            done = subprocess.run(
                [*pip, *arguments], cwd=ROOT, capture_output=True, text=True, errors="replace"
            )
            if done.returncode:
                print(done.stdout, done.stderr, sep="", file=sys.stderr)
                raise SetUpError(pip_failure.explain(done.stderr))
        # The link to the checkout is written in UTF-8, but Python 3.11 reads it in the system's
        # code page. A relative path has no letter that the two disagree on.
        for link in self._folder.glob("[Ll]ib/**/site-packages/_*oldmaid_qt.pth"):
            link.write_text(os.path.relpath(ROOT, link.parent))


# Not .venv, which may be a developer's own: these are emptied without asking.
SCRIPTS = Environment(".venv-scripts")
# Apart, so that nothing installed for the tests can slip into the app.
APP = Environment(".venv-app")
