"""Prints what Whisper hears in each file, as a line of JSON: recognize.py SIZE LANGUAGE FILE...

benchmark_words.py runs it with an interpreter that has faster-whisper, transformers, torch and
opencc. A file holds 32-bit floats at 16 kHz.
"""

import json
import sys
from pathlib import Path

import numpy
from faster_whisper import WhisperModel
from opencc import OpenCC

size, language, *paths = sys.argv[1:]
folder = Path(__file__).resolve().parent.parent / "build" / f"whisper-{size}"

if not folder.exists():
    from ctranslate2.converters import TransformersConverter

    files = ["tokenizer.json", "preprocessor_config.json"]
    converter = TransformersConverter(f"openai/whisper-{size}", copy_files=files)
    converter.convert(str(folder), quantization="int8")

model = WhisperModel(str(folder), device="cpu", compute_type="int8")
for path in paths:
    segments, _ = model.transcribe(
        numpy.fromfile(path, "float32"),
        language=language,
        beam_size=1,
        temperature=(0, 0.2, 0.4),  # The others only where it repeats itself without end.
        log_prob_threshold=None,
        without_timestamps=True,
        no_speech_threshold=None,
    )
    heard = " ".join(segment.text for segment in segments)
    # It writes Mandarin in either kind of character.
    print(json.dumps(OpenCC("t2s").convert(heard) if language == "zh" else heard), flush=True)
