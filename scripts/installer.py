"""Packs a built Windows app into OldMaid-Setup.exe, with NSIS."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def build(checkout: Path) -> Path:
    # NSIS for Windows comes only with 32-bit parts, and Wine here runs only 64-bit ones.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    nsis = ensure_nsis()
    options = ["-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8", f"-DTARGET={target}"]
    options.append(f"-DNSIS_LICENSE={_license(nsis)}")
    script = Path("scripts/standalone/installer.nsi")
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    subprocess.run([nsis, *options, script], cwd=checkout, env=environment, check=True)
    return checkout / "dist/OldMaid-Setup.exe"


def ensure_nsis() -> str:
    if not _find_nsis() and shutil.which("winget"):
        print("Installing NSIS with winget.", file=sys.stderr)
        subprocess.run(["winget", "install", "--exact", "--id", "NSIS.NSIS"])
    if found := _find_nsis():
        return found
    raise FileNotFoundError("The installer is made with NSIS 3. Install it and try again.")


def _find_nsis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis", path=usual) or shutil.which("makensis")


def _license(nsis: str) -> Path:
    """The installer and the uninstaller are made of NSIS's own code."""
    debians = Path("/usr/share/doc/nsis/copyright")
    return debians if sys.platform == "linux" else Path(nsis).with_name("COPYING")
