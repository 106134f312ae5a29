"""Windows' OneCore voices, through PyWinRT.

A language that is added in Windows' settings comes as one of these, which SAPI does not list.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from winrt.runtime import ApartmentType, init_apartment
from winrt.windows.media.speechsynthesis import SpeechSynthesizer
from winrt.windows.storage.streams import Buffer, InputStreamOptions

from oldmaid_qt.speech.voice_process.protocol import VoiceInfo, language_tag
from oldmaid_qt.speech.voice_process.samples import Samples, decode
from oldmaid_qt.speech.voice_process.synthesis import SynthesisError

USUAL_RATE = 150
SLOWEST, FASTEST = 0.5, 6.0  # The range of SpeakingRate, as multiples of the usual rate.


class OneCore:
    def __init__(self) -> None:
        # SAPI makes the main thread a single-threaded apartment, which may not wait for a result.
        self._thread = ThreadPoolExecutor(
            1, initializer=init_apartment, initargs=(ApartmentType.MULTI_THREADED,)
        )
        self._synthesizer = self._thread.submit(SpeechSynthesizer).result()
        self._voices: dict[str, Any] = {}

    def voices(self) -> list[VoiceInfo]:
        return self._thread.submit(self._list).result()

    def render(self, text: str, voice_id: str, rate: int) -> Samples:
        try:
            return decode(self._thread.submit(self._wav, text, voice_id, rate).result())
        except (OSError, KeyError) as error:  # PyWinRT raises each of Windows' errors as OSError.
            raise SynthesisError from error

    def _list(self) -> list[VoiceInfo]:
        listed = SpeechSynthesizer.all_voices  # Wine's cannot be iterated, only indexed.
        self._voices = {listed[place].id: listed[place] for place in range(len(listed))}
        default = SpeechSynthesizer.default_voice if self._voices else None
        voices = [
            VoiceInfo(voice.id, voice.display_name, (language_tag(voice.language),))
            for voice in self._voices.values()
        ]
        return sorted(voices, key=lambda voice: not default or voice.id != default.id)

    def _wav(self, text: str, voice_id: str, rate: int) -> bytes:
        self._synthesizer.voice = self._voices[voice_id]
        self._synthesizer.options.speaking_rate = max(SLOWEST, min(FASTEST, rate / USUAL_RATE))
        with self._synthesizer.synthesize_text_to_stream_async(text).get() as stream:
            size = stream.size
            return bytes(stream.read_async(Buffer(size), size, InputStreamOptions.NONE).get())
