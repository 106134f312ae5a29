"""Packs the built Linux app into a Debian package, with dpkg's own tools."""

import email.utils
import gzip
import hashlib
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
HOME = "usr/lib/oldmaid"
DOCS = "usr/share/doc/oldmaid"
MENU = {
    "*.desktop": "usr/share/applications",
    "*.metainfo.xml": "usr/share/metainfo",
    "*.png": "usr/share/icons/hicolor/256x256/apps",
    "*.svg": "usr/share/icons/hicolor/scalable/apps",
}
OPTIONAL = "libqgtk3.so"  # Qt uses it only on a desktop that has GTK.


def path() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    return ROOT / f"dist/OldMaid-Linux-{architecture}.deb"


def build() -> Path:
    work = ROOT / "build/deb"
    shutil.rmtree(work, ignore_errors=True)
    shutil.copytree(HERE / "debian", work / "debian")
    tree = work / "debian/tmp"  # Where dpkg's tools look.
    _lay_out(ROOT / "dist/oldmaid", tree)
    changelog = _changelog()
    (work / "debian/changelog").write_bytes(changelog)
    (tree / DOCS / "changelog.gz").write_bytes(gzip.compress(changelog, mtime=0))
    files = sorted(file for file in tree.rglob("*") if file.is_file() and not file.is_symlink())
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/md5sums").write_text("".join(_md5_line(f, tree) for f in files), "utf-8")

    linked = [file for file in files if _is_elf(file) and file.name != OPTIONAL]
    # The app's own libraries are no package's, so dpkg has no information on them.
    own = ["--ignore-missing-info", "--warnings=0", f"-l{tree / HOME}/_internal"]
    # Nor is a package needed whose library is bundled. Each has a folder of licenses.
    own += [f"-x{part.name}" for part in (tree / HOME / "licenses").iterdir() if part.is_dir()]
    subprocess.run(["dpkg-shlibdeps", *own, *linked], cwd=work, check=True)
    subprocess.run(["dpkg-gencontrol"], cwd=work, check=True)
    _set_modes(tree)
    pack = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(tree), str(path())]
    subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(work)
    return path()


def _lay_out(app: Path, tree: Path) -> None:
    for folder in (HOME, DOCS, "usr/bin", *MENU.values()):
        (tree / folder).mkdir(parents=True)
    shutil.copy(app / "oldmaid", tree / HOME)
    # Not among the docs, which a system may be set to leave out.
    for folder in ("_internal", "licenses"):
        shutil.copytree(app / folder, tree / HOME / folder, symlinks=True)
    (tree / "usr/bin/oldmaid").symlink_to("../lib/oldmaid/oldmaid")
    for pattern, folder in MENU.items():
        (file,) = (app / "desktop").glob(pattern)
        shutil.copy(file, tree / folder)
    notice = [
        (ROOT / "LICENSE").read_text("utf-8"),
        "Debian has the GNU licenses in /usr/share/common-licenses/GPL-2,\n"
        "/usr/share/common-licenses/GPL-3 and /usr/share/common-licenses/LGPL-3.\n",
        f"What follows describes the folder /{HOME}/licenses.\n",
        (app / "licenses/README.txt").read_text("utf-8"),
    ]
    (tree / DOCS / "copyright").write_text("\n".join(notice), "utf-8")


def _changelog() -> bytes:
    """dpkg-gencontrol takes the version from it."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    (maintainer,) = re.findall("Maintainer: (.*)", (HERE / "debian/control").read_text("utf-8"))
    return (
        f"oldmaid ({version}) stable; urgency=medium\n\n  * Old Maid {version}.\n\n"
        f" -- {maintainer}  {email.utils.formatdate(localtime=True)}\n"
    ).encode()


def _md5_line(file: Path, tree: Path) -> str:
    digest = hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()
    return f"{digest}  {file.relative_to(tree)}\n"


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _set_modes(tree: Path) -> None:
    """Every user can read everything, whatever the builder's umask."""
    for file in (tree, *tree.rglob("*")):
        if not file.is_symlink():
            file.chmod(0o755 if file.is_dir() or file == tree / HOME / "oldmaid" else 0o644)
