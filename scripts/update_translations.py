"""Bring the catalogs in translations/ up to date with the source, and report their slips."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import catalog_files
from catalog_checks import Slip, slips_in
from PySide6.QtCore import QLocale

from oldmaid_qt.language import catalogs, numbers
from oldmaid_qt.system import paths


def refreshed(code: str, catalog: bytes | None) -> bytes:
    """What the catalog should hold now. Its files are left alone."""
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, f"{paths.CATALOG_PREFIX}{code}.ts")
        options = ["-silent", "-extensions", "py", "-locations", "none", "-no-obsolete"]
        if catalog:
            draft.write_bytes(catalog)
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
            sys.exit(f"lupdate could not update {draft.name}")
        return with_numbers(draft.read_bytes(), code)


def with_numbers(catalog: bytes, code: str) -> bytes:
    """With CLDR's word for each number that has none yet."""
    for value, message in enumerate(numbers.SMALL):
        if words := numbers.spelled(value, code):
            empty = rf"(<source>{message.source}</source>[^/]*/extracomment>\s*<translation)[^>]*><"
            catalog = re.sub(empty.encode(), rf"\1>{words}<".encode(), catalog)
    return catalog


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
    """A code as catalogs spell it: "pt-br" is pt_BR, and "zh-hant" is zh_Hant."""
    language, *rest = text.replace("-", "_").split("_")
    code = "_".join([language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])
    locale = QLocale(code)
    known = (
        QLocale.languageToCode(locale.language()),
        QLocale.scriptToCode(locale.script()),
        QLocale.territoryToCode(locale.territory()),
    )
    parts = code.split("_")
    if parts[0] != known[0] or parts != [part for part in known if part in parts]:
        raise argparse.ArgumentTypeError(f"{text!r} is not a code such as de, pt_BR or zh_Hant")
    return code


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/update-translations", description=__doc__)
    parser.add_argument(
        "codes",
        nargs="*",
        type=language_code,
        metavar="CODE",
        help="only this one, which may be new",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="change nothing, and fail at a slip, a stale catalog or an unfinished spoken game",
    )
    args = parser.parse_args()
    failed = False
    for code in args.codes or catalogs.available():
        for slip in update(code, writes=not args.check):
            name = f"{paths.CATALOG_PREFIX}{code}.ts"
            is_spoken = slip.context in catalog_files.SPOKEN_CONTEXTS
            print(f"{'spoken/' * is_spoken}{name}: {slip}", file=sys.stderr)
            failed |= is_spoken or not slip.is_only_unfinished
    return int(failed and args.check)


def update(code: str, *, writes: bool) -> list[Slip]:
    sources = catalog_files.sources_of(code)
    for part in (source.read_bytes() for source in sources if source.exists()):
        if not is_xml(part):
            return slips_in(part, code)
    old = catalog_files.read(code)
    new = refreshed(code, old)
    if not writes:
        is_stale = old is None or messages(old) != messages(new)
        return (
            [Slip("It is stale. Run scripts/update-translations.")]
            if is_stale
            else slips_in(old, code)
        )
    for source, part in zip(sources, catalog_files.split(new), strict=True):
        if not source.exists() or source.read_bytes() != part:
            source.parent.mkdir(exist_ok=True)
            source.write_bytes(part)
            print(f"Updated {source.relative_to(paths.TRANSLATIONS).as_posix()}")
    return [] if old is None else slips_in(new, code)


def is_xml(catalog: bytes) -> bool:
    try:
        ElementTree.fromstring(catalog)
    except ElementTree.ParseError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(main())
