"""What goes into the standalone app, and what stays out."""

import ctypes
import importlib.util
import pkgutil
import posixpath
import re
import sys
import sysconfig
from pathlib import Path, PurePath, PurePosixPath

import PySide6

from oldmaid_qt.speech.natural.catalog import BUNDLED, offers
from oldmaid_qt.system import paths
from oldmaid_qt.system.assets import font_files

# PyInstaller's record of one file: its place in the app, where it comes from, and its kind.
Entry = tuple[str, str, str]

VOICES = Path(__file__).resolve().parents[2] / "build" / "voices"  # From fetch_voices.py.
FONT_PACKAGES = (
    "fontpkg_hind_siliguri",
    "fontpkg_lexend",
    "fontpkg_noto_sans_arabic",
    "fontpkg_noto_sans_devanagari",
    "fontpkg_rubik",
    "noto_cjk_sans_jp_bold",
)
# What these packages read from their own folders. Not every system has each.
PACKAGE_DATA = {
    "anyascii": ("_data/*",),
    "piper": ("espeak-ng-data/**/*", "tashkeel/*.json", "tashkeel/*.onnx"),
    "prism": ("_native/*.dll", "_native/*.pyd"),
    "pykakasi": ("data/*.db",),
    "pypinyin": ("*.json",),
    "unicode_rbnf": ("**/*.xml",),
}
# They stay files of their own, outside the program.
GPL_PACKAGES = ("pillow_heif", "piper", "pykakasi")
QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "Network"}
TLS = {"darwin": "securetransport", "linux": "openssl", "win32": "schannel"}[sys.platform]
# DBus carries accessibility on Linux; the platform plugins need the rest.
QT_LIBRARIES = QT_MODULES | {"DBus", "OpenGL", "WaylandClient", "XcbQpa"}
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\."
    r"|(iconengines|imageformats)/(lib)?q(svg|jpeg)"
    rf"|tls/(lib)?q{TLS}backend"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-graphics-integration-client/libqt-plugin-wayland-egl"
    r"|wayland-shell-integration/libxdg-shell"
    r"|(platformthemes|styles|wayland-decoration-client|xcbglintegrations)/"
)
# Controllers need only this one of the libraries in SDL's wheel.
SDL_LIBRARY = {
    "darwin": "SDL2.framework/Versions/A/SDL2",
    "linux": "libSDL2-2.0.so",
    "win32": "SDL2.dll",
}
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
        # The parts of Piper for voices that the game does not take, and for other uses.
        *(f"piper.phonemize_{name}" for name in ("chinese", "hebrew", "japanese", "thai")),
        *("onnx", "piper.patch_voice_with_alignment", "piper.train"),
        *("PIL.ImageQt", "PIL.ImageTk", "setuptools", "tkinter"),
        "pip",  # sdl2dll imports it only to give advice.
        # Optional parts of Python, each of which would bring a system library.
        *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline"),
    ]


def unseen_modules() -> list[str]:
    """Those imported from C or by name, which PyInstaller cannot see."""
    return [
        "_cffi_backend",
        "anyascii._data",
        *(["wakepy.dbus_adapters.jeepney"] if sys.platform == "linux" else []),
    ]


def data_files(workspace: Path) -> list[tuple[str, str]]:
    """Each file or folder that is not code, with the folder that it goes to."""
    files = [(paths.RESOURCES, "oldmaid_qt/resources")]
    for code in paths.catalog_codes(paths.TRANSLATIONS):
        compiled = paths.compile_catalog(paths.TRANSLATIONS, code, workspace)
        files.append((compiled, "oldmaid_qt/translations"))
    for package in FONT_PACKAGES:
        files += [(font, package) for font in fonts_in(package)]
    for package, patterns in PACKAGE_DATA.items():
        for home in _folders_of(package):
            found = (file for each in patterns for file in home.glob(each) if file.is_file())
            files += [(file, str(file.parent.relative_to(home.parent))) for file in found]
    if importlib.util.find_spec("piper"):
        places = (Path(file.place) for name in BUNDLED for file in offers()[name].files)
        files += [(VOICES / p, str("oldmaid_qt/resources/voices" / p.parent)) for p in places]
    if sys.platform == "linux":
        files.append((_espeak_data(), "espeak-ng-data"))
    return [(str(source), folder) for source, folder in files]


def fonts_in(package: str) -> list[Path]:
    return [*map(Path, font_files(package))]


def _folders_of(package: str) -> list[Path]:
    """Found without running the package's code."""
    spec = importlib.util.find_spec(package)
    return [Path(folder) for folder in (spec and spec.submodule_search_locations) or ()]


def libraries() -> list[tuple[str, str]]:
    """Those loaded by name while the app runs, which PyInstaller cannot see."""
    if sys.platform != "linux":
        return sdl_library()
    from PyInstaller.depend import bindepend  # type: ignore[import-untyped]

    return [*sdl_library(), (bindepend.resolve_library_path("libespeak-ng.so.1"), ".")]


def sdl_library() -> list[tuple[str, str]]:
    """It keeps its place in its package, where PySDL2 looks. Windows on Arm has none."""
    spec = importlib.util.find_spec("sdl2dll")
    if not (spec and spec.submodule_search_locations):
        return []
    place = PurePosixPath("dll", SDL_LIBRARY[sys.platform])
    source = Path(spec.submodule_search_locations[0], place)
    return [(str(source), str("sdl2dll" / place.parent))]


def _espeak_data() -> Path:
    espeak, folder = ctypes.CDLL("libespeak-ng.so.1"), ctypes.c_char_p()
    espeak.espeak_ng_InitializePath(None)
    espeak.espeak_Info(ctypes.byref(folder))
    return Path((folder.value or b"").decode())


def kept(entries: list[Entry]) -> list[Entry]:
    """The files that are wanted, and only those links that still lead to one."""
    files = [entry for entry in entries if entry[2] != "SYMLINK" and _wanted(entry)]
    links = {_posix(place): _posix(to) for place, to, kind in entries if kind == "SYMLINK"}
    there = {str(p) for place, _, _ in files for p in _with_parents(_posix(place))}
    return files + [e for e in entries if e[2] == "SYMLINK" and _follow(e[0], links) in there]


def _posix(path: str) -> str:
    return PurePath(path).as_posix()


def _with_parents(path: str) -> list[PurePosixPath]:
    return [PurePosixPath(path), *PurePosixPath(path).parents]


def _follow(path: str, links: dict[str, str]) -> str:
    """A link may lead through others, as in a macOS framework's Versions/Current."""
    reached = ""
    for name in _posix(path).split("/"):
        reached = posixpath.normpath(posixpath.join(reached, name))
        if reached in links:
            reached = _follow(posixpath.join(posixpath.dirname(reached), links[reached]), links)
    return reached


def _wanted(entry: Entry) -> bool:
    place, source, kind = entry
    path = _posix(place)
    if "PySide6/" in path:
        return _wanted_from_qt(path)
    if re.search(r"(^|/)(libonnxruntime\.|onnxruntime\.dll)", path):  # For programs in C.
        return False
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
