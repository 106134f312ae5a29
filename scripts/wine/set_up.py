"""Gives Wine a Windows Python, the libraries that Wine lacks, and a copy of the checkout."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from .session import (
    DRIVE,
    HOLDER,
    HOME,
    PYTHON,
    PYTHON_FOLDER,
    ROOT,
    USER_FOLDER,
    Wine,
    WineError,
    windows_path,
)

CHECKOUT = USER_FOLDER / "Michał plays" / "oldmaid"
SYSTEM = DRIVE / "windows" / "system32"
STAND_INS = ("icuuc.dll", "mscms.dll", "uiautomationcore.dll")

_HERE = Path(__file__).parent
_RECEIPT = DRIVE / "receipt.txt"
_COPIED = HOME / "copied.txt"
_COMPILE = ("x86_64-w64-mingw32-gcc", "-shared", "-O1", "-Wall")
_NO_RUNTIME = ("-nostdlib", "-Wl,-e,0")


def ensure(wine: Wine) -> None:
    """The slow part is done once, and again when this folder's files change."""
    recipe = b"".join(file.read_bytes() for file in [Path(__file__), *sorted(_HERE.glob("*.c"))])
    digest = hashlib.sha256(recipe).hexdigest()
    if not (_RECEIPT.exists() and _RECEIPT.read_text() == digest):
        print(f"Setting up Windows Python under Wine, in {HOME}", file=sys.stderr)
        wine.run("winecfg", "-v", "win10")
        _install_python()
        _install_stand_ins()
        _RECEIPT.write_text(digest)
    wine.hold_desktop_open()
    _copy_checkout()


def script(name: str) -> list[str]:
    """The command that a person would type in the checkout."""
    return ["cmd", "/c", f"scripts\\{name}.cmd"]


def build_app(wine: Wine) -> None:
    """All but Qt's notices and the installer, which are made with Linux's own tools."""
    subprocess.run([sys.executable, ROOT / "scripts/qt_notices.py", CHECKOUT], check=True)
    flags = "--no-installer", "--reuse-qt-notices"
    wine.run(*script("build-app"), *flags, cwd=CHECKOUT, seconds=1800)


def _from_conda_forge(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        raise WineError("Windows Python comes from conda-forge. Install micromamba and try again.")
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--root-prefix", HOME / "conda"]
    create += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", folder, *packages], check=True, stdout=sys.stderr)


def _install_python() -> None:
    _from_conda_forge(PYTHON_FOLDER, "python=3.11")
    for linux_layout in ("lib", "bin"):  # To Windows, `lib` would hide `Lib`.
        shutil.rmtree(PYTHON_FOLDER / linux_layout, ignore_errors=True)
    shutil.copy(PYTHON, HOLDER)
    for record in PYTHON_FOLDER.glob("conda-meta/*.json"):  # The app's build finds licenses by it.
        package = json.loads(record.read_bytes())
        package["extracted_package_dir"] = windows_path(Path(package["extracted_package_dir"]))
        record.write_text(json.dumps(package))


def _install_stand_ins() -> None:
    for name in STAND_INS:
        (SYSTEM / name).unlink(missing_ok=True)
    for name, source, options in (
        ("icuuc.dll", _forward_icu(), _NO_RUNTIME),
        ("mscms.dll", _HERE / "no_color_profile.c", _NO_RUNTIME),
        ("uiautomationcore.dll", _HERE / "automation_log.c", ("-loleaut32",)),
    ):
        subprocess.run([*_COMPILE, "-o", SYSTEM / name, source, *options], check=True)
    # Wine's C library lacks parts that NumPy needs. Python brings the one that Windows has.
    (SYSTEM / "ucrtbase.dll").unlink(missing_ok=True)
    shutil.copy(PYTHON_FOLDER / "ucrtbase.dll", SYSTEM)


def _forward_icu() -> Path:
    """Qt uses Windows' own ICU, whose names have no version. ICU's builds end each with one."""
    icu = HOME / "icu"
    _from_conda_forge(icu, "icu")
    (library,) = (icu / "Library/bin").glob("icuuc[0-9]*.dll")
    version = library.stem.removeprefix("icuuc")
    for part in (library, library.with_name(f"icudt{version}.dll")):
        shutil.copy(part, SYSTEM)
    table = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)
    names = sorted(set(re.findall(rf"\] (u\w+)_{version}$", table, re.MULTILINE)))
    forwards = icu / "icuuc.def"
    lines = (f"{name}={library.stem}.{name}_{version}\n" for name in names)
    forwards.write_text("".join(["EXPORTS\n", *lines]))
    return forwards


def _copy_checkout() -> None:
    """Work that is not committed too. The copy keeps its own environments between runs."""
    # To an empty repository every file is new. So this also works in a folder that has none.
    empty = HOME / "empty.git"
    subprocess.run(["git", "init", "--quiet", "--bare", empty], check=True)
    listing = ["git", f"--git-dir={empty}", f"--work-tree={ROOT}", "ls-files", "-z", "--others"]
    listing.append("--exclude-standard")
    listed = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    for gone in set(_COPIED.read_text().split("\0")) - names if _COPIED.exists() else ():
        (CHECKOUT / gone).unlink(missing_ok=True)
    for name in names:
        (CHECKOUT / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, CHECKOUT / name)
    _COPIED.write_text("\0".join(names))
