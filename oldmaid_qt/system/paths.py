"""Where the art and the translations are, in a wheel and in a checkout."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import PySide6

CATALOG_PREFIX = "oldmaid_"
_PACKAGE = Path(__file__).resolve().parents[1]


class CatalogError(RuntimeError):
    """A translation catalog could not be compiled or loaded."""


def _data_folder(name: str) -> Path:
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


RESOURCES = _data_folder("resources")
TRANSLATIONS = _data_folder("translations")


def resource(*parts: str) -> Path:
    """A file or folder under resources/."""
    return RESOURCES.joinpath(*parts)


def linguist_tool(name: str) -> Path:
    """PySide6's own lupdate or lrelease, whose launchers need not be on PATH."""
    return Path(PySide6.__file__).parent / (f"{name}.exe" if os.name == "nt" else name)


def catalog_sources(folder: Path, code: str) -> list[Path]:
    """A language's .ts files: the spoken game, and the rest. Either may be missing."""
    return [folder / inner / f"{CATALOG_PREFIX}{code}.ts" for inner in ("spoken", "")]


def catalog_codes(folder: Path) -> set[str]:
    """The languages that have a catalog: a source in a checkout, a compiled one in a wheel."""
    sources = [ts for each in catalog_sources(folder, "*") for ts in each.parent.glob(each.name)]
    catalogs = sources or folder.glob(f"{CATALOG_PREFIX}*.qm")
    return {path.stem.removeprefix(CATALOG_PREFIX) for path in catalogs}


def compiled_catalog(code: str) -> Path:
    """A language's .qm file, compiled first if it is missing or a source has changed."""
    if not any(source.exists() for source in catalog_sources(TRANSLATIONS, code)):
        return TRANSLATIONS / f"{CATALOG_PREFIX}{code}.qm"
    try:
        return compile_catalog(TRANSLATIONS, code, TRANSLATIONS)
    except OSError:  # The checkout is read-only, or Windows holds the old file open.
        return compile_catalog(TRANSLATIONS, code, _scratch_folder())


def compile_catalog(sources_in: Path, code: str, folder: Path) -> Path:
    """Bring a language's .qm up to date in `folder`; a reader never sees half of one."""
    target = folder / f"{CATALOG_PREFIX}{code}.qm"
    sources = [source for source in catalog_sources(sources_in, code) if source.exists()]
    # A .qm carries its sources' mean time, so that going back to an older source counts too.
    # It is in microseconds, since Windows keeps no nanoseconds.
    stamp = sum(source.stat().st_mtime_ns for source in sources) // len(sources) // 1000 * 1000
    if target.exists() and target.stat().st_mtime_ns == stamp:
        return target
    with tempfile.TemporaryDirectory(prefix=".lrelease-", dir=folder) as workspace:
        draft = Path(workspace, target.name)
        # Bare names: on Windows it cannot read a path with letters outside the code page.
        names = [f"{number}.ts" for number in range(len(sources))]
        for source, name in zip(sources, names, strict=True):
            shutil.copyfile(source, Path(workspace, name))
        done = subprocess.run(
            [linguist_tool("lrelease"), "-silent", *names, "-qm", draft.name],
            cwd=workspace,
            stdin=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            named = " and ".join(map(str, sources))
            raise CatalogError(f"cannot compile {named}: {done.stderr.strip()}")
        os.utime(draft, ns=(stamp, stamp))
        draft.replace(target)
    return target


@functools.cache
def _scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="oldmaid-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
