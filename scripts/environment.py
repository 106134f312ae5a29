"""The scripts' own virtual environment: made once, and mended when it no longer fits."""

import fcntl
import hashlib
import importlib.util
import json
import subprocess
import sys
import tomllib
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = ROOT / "pyproject.toml"
# Not .venv, which may be a developer's own: this one is emptied without asking.
VENV = ROOT / ".venv-scripts"
BIN = VENV / "bin"
# Written last, so a set-up that was cut short leaves none.
RECEIPT = VENV / "receipt.json"


def ensure(*, dev: bool) -> None:
    """Install the checkout, with the dev extra if asked, unless that is already done."""
    with PYPROJECT.open("rb") as pyproject:
        fcntl.flock(pyproject, fcntl.LOCK_EX)  # A second start waits for the first one's set-up.
        text = pyproject.read()
        digest = hashlib.sha256(text).hexdigest()
        receipt = _receipt()
        if receipt.get("root") != str(ROOT) or not _works():
            receipt = {}
            _create()
        if receipt.get("pyproject") == digest and (receipt.get("dev") or not dev):
            return
        _install(tomllib.loads(text.decode())["build-system"]["requires"], dev=dev)
        RECEIPT.write_text(json.dumps({"root": str(ROOT), "pyproject": digest, "dev": dev}))


def _receipt() -> dict[str, object]:
    try:
        return dict(json.loads(RECEIPT.read_text()))
    except (OSError, ValueError):
        return {}


def _works() -> bool:
    """False once parts are deleted, or the Python beneath is removed or upgraded."""
    probe = "import oldmaid_qt, pip, PySide6"
    return (
        (BIN / "python").exists()
        and (BIN / "oldmaid").exists()
        and subprocess.run([BIN / "python", "-Ic", probe], capture_output=True).returncode == 0
    )


def _create() -> None:
    if importlib.util.find_spec("ensurepip") is None:  # Debian packages it apart.
        system_packages.ensure({f"python3.{sys.version_info.minor}-venv": "ensurepip"})
    print(f"Making a Python environment in {VENV}", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True, stdout=sys.stderr)


def _install(build_requirements: list[str], *, dev: bool) -> None:
    print("Installing Python packages. The first time, this takes a minute.", file=sys.stderr)
    pip = [str(BIN / "python"), "-Im", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # An isolated build would unpack a second copy of Qt. The added packages let pip make
    # an editable install, and build miniaudio where it has no wheel.
    for arguments in (
        [*build_requirements, "editables", "setuptools>=70.1", "cffi"],
        ["--no-build-isolation", "--editable", ".[dev]" if dev else "."],
    ):
        subprocess.run([*pip, *arguments], check=True, cwd=ROOT, stdout=sys.stderr)
