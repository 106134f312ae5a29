"""Piper's own process: loads one model, and answers each `render` with a `sound`.

Loading holds Python's lock for seconds, and a damaged model can crash its library. Here neither
can hold up the voice process. Any error just ends this one.
"""

import io
import json
import os
import sys
import wave
from pathlib import Path

from oldmaid_qt.speech.voice_process import protocol
from oldmaid_qt.system import helper_process

NATURAL_RATE = 150  # The rate at which a voice keeps its own pace.
NOISE_KEPT = 0.5  # Piper varies each rendering at random. With less of that, less is misheard.


def main(model: str) -> None:
    helper_process.end_with_parent()
    requests, replies = helper_process.claim_pipes()
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read as the library loads.
    sys.path.append(str(protocol.piper_library(Path(model).parent)))
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Threads that spin while they wait would take the processor from the game.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Its espeak cannot open a path with letters outside ASCII on Windows, or a long one anywhere.
    os.chdir(ESPEAK_DATA_DIR.parent)
    voice = PiperVoice(
        onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
        espeak_data_dir=Path(ESPEAK_DATA_DIR.name),
    )
    for request in filter(None, map(protocol.decode, requests)):
        pace = SynthesisConfig(
            length_scale=voice.config.length_scale * NATURAL_RATE / request["rate"],
            noise_scale=voice.config.noise_scale * NOISE_KEPT,
        )
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
            for chunk in voice.synthesize(request["text"], pace):
                sound.writeframes(chunk.audio_int16_bytes)
        replies.write(protocol.encode("sound", size=file.tell()) + file.getvalue())
        replies.flush()
