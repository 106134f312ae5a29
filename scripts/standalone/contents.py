"""What goes into the standalone app, and what stays out."""

import ctypes
import importlib
import pkgutil
import re
import sys
import sysconfig
from pathlib import Path, PurePath

import PySide6

from oldmaid_qt.system import paths

# PyInstaller's record of one file: its place in the app, where it comes from, and its kind.
Entry = tuple[str, str, str]

FONT_PACKAGES = ("fontpkg_lexend", "fontpkg_noto_sans_arabic", "noto_cjk_sans_jp_bold")
QT_MODULES = {"Core", "Gui", "Widgets", "Svg"}
# DBus carries accessibility on Linux; the platform plugins need the rest.
QT_LIBRARIES = QT_MODULES | {"DBus", "OpenGL", "WaylandClient", "XcbQpa"}
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\."
    r"|(iconengines|imageformats)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-graphics-integration-client/libqt-plugin-wayland-egl"
    r"|wayland-shell-integration/libxdg-shell"
    r"|(platformthemes|styles|wayland-decoration-client|xcbglintegrations)/"
)
# What a Linux desktop may lack, and no driver or server has to match. An old copy of any
# other library would hide the system's own from its graphics and sound drivers.
LINUX_LIBRARIES = re.compile(
    r"lib(xcb-(cursor|icccm|image|keysyms|render-util|util)|espeak-ng|pcaudio|sonic|mpdec)\.so"
    r"|libpython"
)


def excluded_modules() -> list[str]:
    in_qt = (module.name for module in pkgutil.iter_modules(PySide6.__path__))
    unused_qt = [n for n in in_qt if n.startswith("Qt") and n[2:] not in QT_MODULES]
    return [
        *(f"PySide6.{name}" for name in unused_qt),
        *("piper", "onnxruntime", "numpy"),
        *("PIL", "setuptools", "tkinter"),
        # Optional parts of Python, each of which would bring a system library.
        *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline"),
    ]


def data_files(workspace: Path) -> list[tuple[str, str]]:
    """Each file or folder that is not code, with the folder that it goes to."""
    files = [(paths.RESOURCES, "oldmaid_qt/resources")]
    for source in paths.TRANSLATIONS.glob("*.ts"):
        files.append((paths.compile_catalog(source, workspace), "oldmaid_qt/translations"))
    for package in FONT_PACKAGES:
        folder = Path(importlib.import_module(package).__path__[0])
        files += [(font, package) for font in folder.rglob("*.[ot]tf")]
    if sys.platform == "linux":
        files.append((_espeak_data(), "espeak-ng-data"))
    return [(str(source), folder) for source, folder in files]


def libraries() -> list[tuple[str, str]]:
    """Those loaded by name while the app runs, which PyInstaller cannot see."""
    if sys.platform != "linux":
        return []
    from PyInstaller.depend import bindepend  # type: ignore[import-untyped]

    return [(bindepend.resolve_library_path("libespeak-ng.so.1"), ".")]


def _espeak_data() -> Path:
    espeak, folder = ctypes.CDLL("libespeak-ng.so.1"), ctypes.c_char_p()
    espeak.espeak_ng_InitializePath(None)
    espeak.espeak_Info(ctypes.byref(folder))
    return Path((folder.value or b"").decode())


def wanted(entry: Entry) -> bool:
    """Whether to keep a file that PyInstaller has collected."""
    place, source, kind = entry
    path = PurePath(source if kind == "SYMLINK" else place).as_posix()
    if "PySide6/" in path:
        return _wanted_from_qt(path)
    if sys.platform == "linux" and kind == "BINARY":
        from_a_package = Path(source).is_relative_to(sysconfig.get_path("platlib"))
        return from_a_package or bool(LINUX_LIBRARIES.match(path))
    return True


def _wanted_from_qt(path: str) -> bool:
    if "/plugins/" in path:
        return bool(QT_PLUGINS.match(path.partition("/plugins/")[2]))
    if "/translations/" in path:
        return "/qtbase_" in path
    if library := re.search(r"/(?:lib)?Qt6?(\w+)\.(?:so|dll|framework)", path):
        return library[1] in QT_LIBRARIES
    return not path.endswith("opengl32sw.dll")  # The game draws without OpenGL.
