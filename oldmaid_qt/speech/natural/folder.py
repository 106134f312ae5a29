"""The folder of natural voices.

One of Piper's is a model, NAME.onnx, with its settings, NAME.onnx.json. Kokoro has its own folder.
"""

import contextlib
import importlib.util
import json
import re
import shutil
import tempfile
from pathlib import Path

from oldmaid_qt.speech.natural import builds, catalog
from oldmaid_qt.speech.natural_process.job import Model
from oldmaid_qt.speech.voice_process.protocol import VoiceInfo, language_tag, piper_library
from oldmaid_qt.system.paths import resource
from oldmaid_qt.system.sharing import when_free

ID_PREFIX = "piper:"
BUNDLED = resource("voices")  # Only the standalone app has it.
LARGEST_SETTINGS_BYTES = 1_000_000
ONNX_START = b"\x08"  # The tag of a model's first field, its format version.
# For other kinds, such as pinyin, Piper needs more packages or goes to the network by itself.
OFFLINE_PHONEME_TYPES = ("espeak", "text")


class NotAVoiceError(ValueError):
    """The file is no Piper model that the game can use, or its settings are not beside it."""


def has_library(folder: Path) -> bool:
    """Whether Piper's library is there, found out without importing it."""
    return importlib.util.find_spec("piper") is not None or piper_library(folder).is_dir()


def can_be_had(folder: Path) -> bool:
    """Whether Piper is there or can be installed, so that a natural voice is worth getting."""
    return builds.can_be_installed() or has_library(folder)


def has_voices_without_piper(folder: Path) -> bool:
    """As after a change of Python, since each has a Piper of its own."""
    return bool(_voices_in(folder)) and not has_library(folder)


def may_be_natural(voice_id: str) -> bool:
    """Whether a setting leaves the choice to the game, or names a natural voice."""
    return voice_id in ("", catalog.KOKORO) or voice_id.startswith(ID_PREFIX)


def settings_of(model: Path) -> Path:
    return model.parent / f"{model.name}.json"


def language_in(settings: bytes) -> str | None:
    """None unless these are the settings of a voice that the game can use."""
    with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        found = json.loads(settings)
        is_offline = found.get("phoneme_type", "espeak") in OFFLINE_PHONEME_TYPES
        if is_offline and found["phoneme_id_map"]:
            return language_tag(found.get("language", {}).get("code") or found["espeak"]["voice"])
    return None


def _describe(model: Path, settings: Path, name: str) -> VoiceInfo:
    """Raises NotAVoiceError. Damage deep in a model shows only once it is loaded."""
    try:
        with model.open("rb") as weights, settings.open("rb") as file:
            is_model = weights.read(1) == ONNX_START
            language = language_in(file.read(LARGEST_SETTINGS_BYTES))
    except (OSError, ValueError) as error:
        raise NotAVoiceError(model) from error
    if not (is_model and language):
        raise NotAVoiceError(model)
    offer = catalog.offers().get(ID_PREFIX + name)
    return VoiceInfo(ID_PREFIX + name, offer.name if offer else name, (language,))


def scan(folder: Path) -> dict[VoiceInfo, Model]:
    """Its voices and the app's own, with their models; none without the library that they need."""
    found = _voices_in(BUNDLED) | _voices_in(folder)
    return found if found and has_library(folder) else {}


def _voices_in(folder: Path) -> dict[VoiceInfo, Model]:
    found = {}
    try:
        models = sorted(folder.absolute().glob("*.onnx"))
    except OSError:
        return {}
    for model in models:
        with contextlib.suppress(NotAVoiceError, OSError):
            voice = _describe(model, settings_of(model), model.stem)
            found[voice] = Model(str(model), model.stat().st_mtime_ns)
    with contextlib.suppress(OSError):
        if (folder / catalog.KOKORO).exists():
            offer = catalog.offers()[catalog.KOKORO]
            *_, facts = ((folder / file.place).stat() for file in offer.files)
            voice = VoiceInfo(offer.id, offer.name, tuple(map(language_tag, offer.languages)))
            found[voice] = Model(str(folder.absolute() / offer.files[-1].place), facts.st_mtime_ns)
    return found


def add_file(model: Path, folder: Path) -> str:
    """Copy a voice into the folder and return its id.

    Raises NotAVoiceError, or OSError if the folder cannot be written.
    """
    settings, name = _settings_beside(model), _bare_name(model)
    if not name:
        raise NotAVoiceError(model)
    _describe(model, settings, name)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".arriving", ".", folder, ignore_cleanup_errors=True) as place:
        copies = [shutil.copyfile(f, Path(place, str(n))) for n, f in enumerate((model, settings))]
        return _move_in(copies[0], copies[1], folder, name)


def _move_in(model: Path, settings: Path, folder: Path, name: str) -> str:
    """Make two files on the same disk a voice, all at once, and return its id."""
    voice, home = _describe(model, settings, name), folder / f"{name}.onnx"
    when_free(lambda: model.replace(home))
    when_free(lambda: settings.replace(settings_of(home)))  # Only with these is it listed.
    return voice.id


def _settings_beside(model: Path) -> Path:
    """A browser puts the folders of the address before their name, and may add "(1)" or ".txt"."""
    name = _bare_name(model).casefold()
    try:
        beside = sorted(model.parent.iterdir(), key=lambda path: (len(path.name), path.name))
    except (OSError, ValueError):
        beside = []
    found = (
        path
        for path in beside
        if ".json" in map(str.casefold, path.suffixes)
        and re.fullmatch(rf"(.*_)?{re.escape(name)}", _bare_name(path).casefold())
    )
    return next(found, settings_of(model))


def _bare_name(file: Path) -> str:
    return re.sub(r"(?i)(\.onnx|\.json|\.txt| ?\(\d+\))+$", "", file.name)
