"""The licenses of whatever was bundled. A file of unknown origin stops the build."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from oldmaid_qt import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TEXTS = HERE / "licenses"
# Qt's wheels carry no license text. The LGPL builds on the GPL, so both are needed.
LGPL_TEXTS = (TEXTS / "LGPL-3.0.txt", TEXTS / "GPL-3.0.txt")
GPL_2_TEXT = TEXTS / "spdx/GPL-2.0-only.txt"
LICENSE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


class UnknownLicenseError(RuntimeError):
    """Something would be handed on without its license."""


@dataclass(frozen=True, order=True)
class Part:
    name: str
    version: str
    texts: tuple[Path, ...]


def write(sources: Iterable[str], folder: Path) -> None:
    """Fill `folder` with a folder of texts for each part that these files come from."""
    parts = sorted(set(_parts({Path(source) for source in sources})))
    for part in parts:
        if not part.texts:
            raise UnknownLicenseError(f"found no license text for {part.name}")
        home = folder / part.name
        home.mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(part.texts):
            taken = (home / text.name).exists()
            shutil.copyfile(text, home / (f"{number}-{text.name}" if taken else text.name))
    listing = "".join(f"  {part.name} {part.version}\n" for part in parts)
    introduction = (TEXTS / "README.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(f"{introduction}\n{listing}", encoding="utf-8")


def _parts(files: set[Path]) -> Iterator[Part]:
    yield Part("oldmaid", __version__, (ROOT / "LICENSE",))
    yield _python()
    for file in files:
        if icu := re.fullmatch(r"libicuuc\.so\.(\d+)", file.name):  # Within Qt's wheel.
            yield Part("ICU", icu[1], (TEXTS / "ICU.txt",))
        if file.parts[-2:] == ("kokoro", "model.onnx"):
            yield Part("Kokoro", "1.0", (TEXTS / "Kokoro.txt", TEXTS / "spdx/Apache-2.0.txt"))
        if "ljspeech" in file.name:
            yield Part("LJSpeech", "1.1", (TEXTS / "LJSpeech.txt",))
    files = {file.resolve() for file in files}
    for package in metadata.distributions():
        own = [Path(str(file.locate())) for file in package.files or ()]
        if bundled := _among(files, own):
            yield _python_package(package, own)
            if package.name.lower() == "pysdl2-dll":  # It has the version of the SDL within.
                yield Part("SDL2", package.version, (TEXTS / "SDL2.txt",))
            files -= bundled
    for part, own in _conda_packages():
        if bundled := _among(files, own):
            yield part
            files -= bundled
    # What PyInstaller generates lies in the checkout too.
    ours_or_pythons = (ROOT, Path(sysconfig.get_path("stdlib")).resolve())
    others = [
        file
        for file in files
        if not any(map(file.is_relative_to, ours_or_pythons)) and "libpython" not in file.name
    ]
    if sys.platform == "linux":
        yield from map(_system_package, _system_owners(others))
    elif strays := [file for file in others if not _comes_with_python(file)]:
        raise UnknownLicenseError(f"cannot tell whose these are: {strays}")


def _among(files: set[Path], candidates: list[Path]) -> set[Path]:
    names = {file.name for file in files}  # Resolving every candidate takes minutes under Wine.
    return files & {file.resolve() for file in candidates if file.name in names}


def _python() -> Part:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # The second is conda's.
    texts = (Path(folder, name) for folder in folders for name in names)
    return Part("Python", platform.python_version(), tuple(filter(Path.exists, texts)))


def _conda_packages() -> Iterator[tuple[Part, list[Path]]]:
    """A Python from conda has each library beneath it as a package, with a license of its own."""
    base = Path(sys.base_prefix)
    for record in base.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python":
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            part = Part(package["name"], package["version"], tuple(filter(Path.is_file, texts)))
            yield part, [base / file for file in package["files"]]


def _comes_with_python(file: Path) -> bool:
    """On Windows, Python's license also has the terms of Microsoft's C runtime."""
    runtime = file.name.lower().startswith(("api-ms-", "msvcp", "ucrtbase", "vcruntime"))
    return runtime or file.is_relative_to(Path(sys.base_prefix).resolve())


def _python_package(package: metadata.Distribution, files: list[Path]) -> Part:
    if package.name.lower().startswith(("pyside6", "shiboken6")):
        return Part(package.name, package.version, LGPL_TEXTS)
    if package.name.lower() == "pysdl2":  # Its wheel only points to this text.
        return Part(package.name, package.version, (TEXTS / "PySDL2.txt",))
    if package.name.lower().replace("_", "-") == "pillow-heif":
        # It only names the licenses of its libraries. On Windows, MinGW's runtime is among them.
        texts = [*_texts_among(files), *LGPL_TEXTS, GPL_2_TEXT]
        if sys.platform == "win32":
            texts.append(TEXTS / "MinGW-runtime.txt")
        return Part(package.name, package.version, tuple(texts))
    if package.name.lower() == "pysdl2-dll":  # Its other texts are for libraries that are left out.
        files = [file for file in files if file.parent.name == "licenses"]
    texts = _texts_among(files)
    if not texts and (package.metadata["License"] or package.metadata["License-Expression"]):
        texts = [file for file in files if file.name == "METADATA"]  # It names the license.
    distinct = {text.read_bytes(): text for text in sorted(texts)}
    return Part(package.name, package.version, tuple(distinct.values()))


def _texts_among(files: list[Path]) -> list[Path]:
    return [f for f in files if LICENSE_NAME.match(f.name) and f.suffix not in (".py", ".pyc")]


def _system_owners(files: list[Path]) -> set[str]:
    if not files:
        return set()
    if not shutil.which("dpkg-query"):
        raise UnknownLicenseError("system libraries' licenses are read from dpkg: build on Debian")
    found = subprocess.run(["dpkg-query", "-S", *files], capture_output=True, text=True)
    if found.returncode:
        raise UnknownLicenseError(found.stderr)
    return {line.partition(": ")[0] for line in found.stdout.splitlines()}


def _system_package(package: str) -> Part:
    query = ["dpkg-query", "-W", "-f", "(source package ${source:Package} ${source:Version})"]
    version = subprocess.check_output([*query, package], text=True)
    name = package.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright")
    if not notice.exists():
        return Part(name, version, ())
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(encoding="utf-8"))
    return Part(name, version, (notice, *filter(Path.exists, map(Path, sorted(set(cited))))))
