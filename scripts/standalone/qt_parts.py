"""The notices of the third-party code within Qt, from Qt's own bill of materials."""

import html
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

TEXTS = Path(__file__).resolve().parent / "licenses"
SBOMS = "lib/qt6/sbom/"
PROTOCOLS = "share/qt6/wayland/"
MODULES = ("qtbase", "qtsvg")
# Qt's wheels may have these compiled in. conda-forge keeps them apart, so its bill lacks them.
COMPILED_IN = (
    "double-conversion",
    "freetype",
    "harfbuzz",
    "libjpeg-turbo",
    "libpng",
    "libzlib",
    "pcre2",
)
# Only what is known to stay out is named, so that a part new to Qt gets its notice.
LEFT_OUT = re.compile(r"(Platform|Test|TestInternalsPrivate)_")
WIDTH = 80


class NoticeError(RuntimeError):
    """A notice would be missing or wrong."""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    files: Mapping[str, str]


def notices(qt: Package, libraries: Sequence[Package]) -> str:
    bills = [qt.files[f"{SBOMS}{module}-{qt.version}.spdx"] for module in MODULES]
    parts = sorted({part for bill in bills for part in _parts(bill)})
    if not parts:
        raise NoticeError(f"found no third-party part in the bill of Qt {qt.version}")
    names = {name for _, terms, _ in parts for name in re.findall(r"[\w.+-]+", terms)}
    return "\n\n".join(
        [
            f"Source: Qt {qt.version}",
            textwrap.fill(
                f"Made from the bill of materials in conda-forge's Linux build of Qt {qt.version}. "
                "Not every part is used on every system. "
                # The licenses of these two ask for a credit in so many words.
                "This software is based in part on the work of the FreeType Team, and of the "
                "Independent JPEG Group.",
                WIDTH,
            ),
            *(_section(name, f"License: {terms}", holders) for name, terms, holders in parts),
            *_protocols(qt),
            *map(_library, libraries),
            *(
                _section(f"The license {name}", _license_text(name, "\n".join(bills)))
                for name in sorted(names - {"AND", "OR", "WITH"})
            ),
            (TEXTS / "Qt-unlisted.txt").read_text(encoding="utf-8"),
        ]
    )


def for_bundled(made: str, bundled: str) -> tuple[str, str]:
    """The text to ship with this Qt, and a warning if it was made from another patch release."""
    source = made.partition("\n")[0].removeprefix("Source: Qt ")
    if source.split(".")[:2] != bundled.split(".")[:2]:
        raise NoticeError(f"the notices are for Qt {source}, but the app holds Qt {bundled}")
    warning = ""
    if source != bundled:
        warning = f"These notices are from Qt {source}, and the app holds Qt {bundled}."
    heading = f"Third-party code within Qt and Qt for Python {bundled}"
    return "\n\n".join(filter(None, [heading, warning, made])), warning


def _section(title: str, *texts: str) -> str:
    return "\n\n".join([f"{'=' * WIDTH}\n{title}\n{'=' * WIDTH}", *filter(None, texts)])


def _field(record: str, tag: str) -> str:
    """In SPDX's tag and value form, a value of several lines is within <text>."""
    found = re.search(rf"^ *{tag}: (?:<text>(.*?)</text>|([^\n]*))", record, re.M | re.S)
    value = (found[1] or found[2] or "").strip() if found else ""
    return "" if value in ("NOASSERTION", "unknown") else value


def _parts(bill: str) -> Iterator[tuple[str, str, str]]:
    """The name and version, the license and the copyright of each."""
    for record in re.split(r"^(?=PackageName: )", bill, flags=re.M)[1:]:
        target = _field(record, "PackageName")
        if "-qt-3rdparty-" in _field(record, "SPDXID") and not LEFT_OUT.match(target):
            name = f"{_field(record, 'Name') or target} {_field(record, 'PackageVersion')}".strip()
            if not (terms := _field(record, "PackageLicenseConcluded")):
                raise NoticeError(f"Qt names no license for {name}")
            yield name, terms, html.unescape(_field(record, "PackageCopyrightText"))


def _protocols(qt: Package) -> Iterator[str]:
    """The bill lists only some of these. Each has its notice within it."""
    for name, text in sorted(qt.files.items()):
        if name.endswith(".xml") and (found := re.search("<copyright>(.*?)</copy", text, re.S)):
            notice = textwrap.dedent(html.unescape(found[1])).strip()
            yield _section(f"The Wayland protocol {PurePosixPath(name).stem}", notice)


def _library(package: Package) -> str:
    if not package.files:
        raise NoticeError(f"found no license text for {package.name}")
    origin = f"From {package.name} {package.version}. The copy within Qt may be of another version."
    texts = (text.strip() for _, text in sorted(package.files.items()))
    return _section(package.name, origin, *texts)


def _license_text(name: str, bills: str) -> str:
    """A bill has the text only of a license that is not on SPDX's list."""
    if f"LicenseID: {name}\n" in bills:
        return _field(bills.partition(f"LicenseID: {name}\n")[2], "ExtractedText")
    standard = TEXTS / f"spdx/{name}.txt"
    if not standard.exists():
        raise NoticeError(f"Qt has a part under {name}. Add SPDX's text of it as {standard}")
    return standard.read_text(encoding="utf-8").strip()
