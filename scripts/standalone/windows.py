"""What only the Windows app needs: its version resource, and the installer's words."""

import re
from pathlib import Path

from oldmaid_qt import __version__
from oldmaid_qt.app import installer_words
from oldmaid_qt.language import catalogs

# Where NSIS's name for a language is not just its English one.
_NSIS_NAMES = {"pt_BR": "PortugueseBR", "zh_CN": "SimpChinese", "zh_TW": "TradChinese"}


def version_resource() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore[import-untyped]

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    english, unicode = 0x0409, 1200
    facts = {
        "FileDescription": "Old Maid",  # A screen reader and the taskbar name the program by it.
        "ProductName": "Old Maid",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": "oldmaid.exe",
        "LegalCopyright": "MIT License",
    }
    strings = [info.StringStruct(*fact) for fact in facts.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def write_installer_header(app: Path, header: Path) -> None:
    size = sum(file.stat().st_size for file in app.rglob("*") if file.is_file())
    lines = [f"!define VERSION {__version__}", f"!define KILOBYTES {size // 1024}"]
    lines.append("!macro LANGUAGES")
    for code in catalogs.available():
        name = _NSIS_NAMES.get(code) or catalogs.english_name(code)
        lines.append(f'!if /FileExists "${{NSISDIR}}\\Contrib\\Language files\\{name}.nlf"')
        lines.append(f'!insertmacro MUI_LANGUAGE "{name}"')
        for key, phrase in installer_words.WORDS.items():
            words = phrase(catalogs.load(code)).shown.replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{words}"')
        lines.append("!endif")
    header.write_text("\n".join([*lines, "!macroend", ""]), encoding="utf-8")
