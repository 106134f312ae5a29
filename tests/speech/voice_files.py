"""A voice file for a test."""

from tests.speech.stand_in_hub import MODEL, settings_for

NAME = "fr_FR-siwis-medium"


SETTINGS = settings_for(NAME)


def write_voice(folder, model=MODEL, settings=SETTINGS, name=f"{NAME}.onnx"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(model)
    if settings is not None:
        (folder / f"{name}.json").write_bytes(settings)
    return folder / name
