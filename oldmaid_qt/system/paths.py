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


def catalog_codes() -> set[str]:
    """The languages that have a catalog: a source in a checkout, a compiled one in a wheel."""
    sources = list(TRANSLATIONS.glob(f"{CATALOG_PREFIX}*.ts"))
    catalogs = sources or TRANSLATIONS.glob(f"{CATALOG_PREFIX}*.qm")
    return {path.stem.removeprefix(CATALOG_PREFIX) for path in catalogs}


def compiled_catalog(code: str) -> Path:
    """A language's .qm file, compiled first if it is missing or its source has changed."""
    source = TRANSLATIONS / f"{CATALOG_PREFIX}{code}.ts"
    if not source.exists():
        return source.with_suffix(".qm")
    try:
        return compile_catalog(source, TRANSLATIONS)
    except OSError:  # The checkout is read-only, or Windows holds the old file open.
        return compile_catalog(source, _scratch_folder())


def compile_catalog(source: Path, folder: Path) -> Path:
    """Bring the .qm of a .ts file up to date in `folder`; a reader never sees half of one."""
    target = folder / f"{source.stem}.qm"
    # A .qm carries its source's time, so that going back to an older source counts too.
    stamp = source.stat().st_mtime_ns
    if target.exists() and target.stat().st_mtime_ns == stamp:
        return target
    with tempfile.TemporaryDirectory(prefix=".lrelease-", dir=folder) as workspace:
        draft = Path(workspace, target.name)
        shutil.copyfile(source, Path(workspace, source.name))
        done = subprocess.run(
            # Bare names: on Windows it cannot read a path with letters outside the code page.
            [linguist_tool("lrelease"), "-silent", source.name, "-qm", draft.name],
            cwd=workspace,
            stdin=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            raise CatalogError(f"cannot compile {source}: {done.stderr.strip()}")
        os.utime(draft, ns=(stamp, stamp))
        draft.replace(target)
    return target


@functools.cache
def _scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="oldmaid-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
