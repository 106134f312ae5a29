"""Fetches the sources of Qt's notices: python conda_forge.py QT_SERIES OUTPUT

It reads conda-forge's Linux packages on every system, in memory, and installs none of them.
scripts/qt_notices.py runs it, in an environment that has py-rattler.
"""

import asyncio
import hashlib
import sys
import tempfile
from pathlib import Path

import qt_parts
from rattler import Client, Gateway, RepoDataRecord
from rattler.package_streaming import PackageArchive, download_bytes


async def newest(spec: str) -> RepoDataRecord:
    found = await Gateway().query(["conda-forge"], ["linux-64"], [spec], recursive=False)
    records = [record for of_a_channel in found for record in of_a_channel]
    if not records:
        sys.exit(f"conda-forge has no {spec}, so Qt's notices cannot be made.")
    return max(records, key=lambda record: (record.version, record.build_number))


async def fetch(spec: str, *folders: str) -> qt_parts.Package:
    record = await newest(spec)
    packed = await download_bytes(Client(), record.url)
    if hashlib.sha256(packed).digest() != record.sha256:
        sys.exit(f"The download of {record.file_name} is damaged.")
    files = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch, record.file_name).write_bytes(packed)
        archive = await PackageArchive.from_path(Path(scratch, record.file_name))
        for section in ("info", "pkg"):  # Licenses may be in either.
            async for entry in archive.stream(section):
                if entry.is_file and entry.name.startswith(folders):
                    files[entry.name] = (await entry.read()).decode(errors="replace")
    return qt_parts.Package(record.name.normalized, str(record.version), files)


async def main(series: str, output: Path) -> None:
    qt, *libraries = await asyncio.gather(
        fetch(f"qt6-main {series}.*", qt_parts.SBOMS, qt_parts.PROTOCOLS),
        *(fetch(name, "info/licenses/") for name in qt_parts.COMPILED_IN),
    )
    output.write_text(qt_parts.notices(qt, libraries), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2])))
