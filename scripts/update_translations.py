"""Bring every catalog in translations/ up to date with the messages in the source."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QLocale

from oldmaid_qt.language import catalogs
from oldmaid_qt.system import paths


def refreshed(code: str, catalog: Path) -> bytes:
    """What the catalog should hold now. The file itself is left alone."""
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, catalog.name)
        options = ["-silent", "-extensions", "py", "-locations", "none", "-no-obsolete"]
        if catalog.exists():
            draft.write_bytes(catalog.read_bytes())
        else:
            options += ["-source-language", catalogs.ENGLISH, "-target-language", code]
        if code == catalogs.ENGLISH:
            options.append("-pluralonly")
        package = Path(paths.__file__).parents[1]
        # Bare names: on Windows it cannot read a path with letters outside the code page.
        shutil.copytree(package, Path(folder, package.name))
        command = [paths.linguist_tool("lupdate"), *options, package.name, "-ts", draft.name]
        done = subprocess.run(command, cwd=folder)
        if done.returncode:
            sys.exit(f"lupdate could not update {catalog.name}")
        return draft.read_bytes()


def messages(catalog: bytes) -> set[tuple[str | None, ...]]:
    """What the source code decides about each message; order and layout are the editor's."""
    return {
        (
            context.findtext("name"),
            message.get("numerus"),
            *(message.findtext(tag) for tag in ("source", "comment", "extracomment")),
        )
        for context in ElementTree.fromstring(catalog).iter("context")
        for message in context.iter("message")
    }


def language_code(text: str) -> str:
    """A code as catalogs spell it: "pt-br" is pt_BR."""
    language, _, territory = text.replace("-", "_").partition("_")
    code = f"{language.lower()}_{territory.upper()}".rstrip("_")
    known = QLocale(code).name()
    if code not in (known, known.partition("_")[0]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a language code such as de or pt_BR")
    return code


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/update-translations", description=__doc__)
    parser.add_argument(
        "new", nargs="*", type=language_code, metavar="CODE", help="start this language"
    )
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if a catalog is stale"
    )
    args = parser.parse_args()
    status = 0
    for code in dict.fromkeys((*catalogs.available(), *args.new)):
        catalog = paths.TRANSLATIONS / f"{paths.CATALOG_PREFIX}{code}.ts"
        old = catalog.read_bytes() if catalog.exists() else None
        new = refreshed(code, catalog)
        if args.check:
            if old is None or messages(old) != messages(new):
                print(f"{catalog.name} is stale: run {parser.prog}", file=sys.stderr)
                status = 1
        elif new != old:
            catalog.write_bytes(new)
            print(f"Updated {catalog.name}")
    return status


if __name__ == "__main__":
    sys.exit(main())
