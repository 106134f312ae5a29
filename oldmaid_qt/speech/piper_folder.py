"""The folder of Piper voices. A voice is a model, NAME.onnx, with its settings, NAME.onnx.json."""

import contextlib
import importlib.util
import json
import shutil
from pathlib import Path

from oldmaid_qt.speech.voice_process.protocol import Model, VoiceInfo, language_tag
from oldmaid_qt.system.sharing import when_free

ID_PREFIX = "piper:"
LARGEST_SETTINGS_BYTES = 1_000_000
ONNX_START = b"\x08"  # The tag of a model's first field, its format version.
# For other kinds, such as pinyin, Piper needs more packages or goes to the network by itself.
OFFLINE_PHONEME_TYPES = ("espeak", "text")


class NotAVoiceError(ValueError):
    """The file is no Piper model that the game can use, or its settings are not beside it."""


def is_installed() -> bool:
    """Whether Piper's library is there, found out without importing it."""
    return importlib.util.find_spec("piper") is not None


def settings_of(model: Path) -> Path:
    return model.parent / f"{model.name}.json"


def describe(model: Path) -> VoiceInfo:
    """Raises NotAVoiceError. Damage deep in a model shows only once it is loaded."""
    try:
        with model.open("rb") as weights, settings_of(model).open("rb") as file:
            is_model = model.suffix == ".onnx" and weights.read(1) == ONNX_START
            settings = json.loads(file.read(LARGEST_SETTINGS_BYTES))
        code = settings.get("language", {}).get("code") or settings["espeak"]["voice"]
        language = language_tag(code)
        offline = settings.get("phoneme_type", "espeak") in OFFLINE_PHONEME_TYPES
        usable = is_model and offline and settings["phoneme_id_map"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise NotAVoiceError(model) from error
    if not usable:
        raise NotAVoiceError(model)
    return VoiceInfo(ID_PREFIX + model.stem, model.stem, (language,))


def scan(folder: Path) -> dict[VoiceInfo, Model]:
    """The folder's voices and their models; none if Piper is not there to speak them."""
    found = {}
    try:
        models = sorted(folder.absolute().glob("*.onnx"))
    except OSError:
        return {}
    for model in models:
        with contextlib.suppress(NotAVoiceError, OSError):
            found[describe(model)] = Model(str(model), model.stat().st_mtime_ns)
    return found if found and is_installed() else {}


def add_file(model: Path, folder: Path) -> str:
    """Copy a voice into the folder and return its id.

    Raises NotAVoiceError, or OSError if the folder cannot be written.
    """
    describe(model)
    with contextlib.closing(StagedVoice(folder, model.name)) as staged:
        shutil.copyfile(model, staged.model)
        shutil.copyfile(settings_of(model), settings_of(staged.model))
        return staged.move_in()


class StagedVoice:
    """A hidden place inside the folder, where a voice is written before it appears all at once."""

    def __init__(self, folder: Path, file_name: str) -> None:
        import tempfile  # Slow to import, and seldom needed.

        folder.mkdir(parents=True, exist_ok=True)
        self._place = tempfile.TemporaryDirectory(
            prefix=".arriving-", dir=folder, ignore_cleanup_errors=True
        )
        self._home = folder / file_name
        self.model = Path(self._place.name, file_name)

    def move_in(self) -> str:
        voice = describe(self.model)
        when_free(lambda: self.model.replace(self._home))
        # Only with its settings is it listed.
        when_free(lambda: settings_of(self.model).replace(settings_of(self._home)))
        return voice.id

    def close(self) -> None:
        self._place.cleanup()
