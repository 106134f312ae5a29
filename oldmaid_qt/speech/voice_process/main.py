"""The voice process's main loop.

The main thread synthesizes. Another reads requests, so that a stop never waits for it.
"""

import contextlib
import json
import os
import queue
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from oldmaid_qt.speech.voice_process import clips, protocol, samples
from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.output_watch import OutputWatch
from oldmaid_qt.speech.voice_process.playback import Playback
from oldmaid_qt.speech.voice_process.protocol import Message, Rendered, SoundOutput
from oldmaid_qt.speech.voice_process.renderer import VoiceChoice
from oldmaid_qt.speech.voice_process.speech_builder import SpeechBuilder
from oldmaid_qt.system import helper_process

FIRST_ENGINE_RETRY_SECONDS = 1
LONGEST_ENGINE_RETRY_SECONDS = 60
LISTING_SECONDS = 2
OUTPUT_LISTING_SECONDS = 1  # With a stall's 3 s, less than the game waits for progress.

_Job = tuple[Speech | None, Message]  # Only a request to say has a speech.


def main(scratch: str) -> NoReturn:
    """Serve the game on standard input and output, until it closes them or dies."""
    helper_process.end_with_parent()
    sys.setswitchinterval(0.001)  # The device's callback must not wait long for the interpreter.
    child = Child(*helper_process.claim_pipes(), Path(scratch))
    threading.excepthook = lambda _: child.exit(1)  # Half a child is worse than a new one.
    try:
        child.run()
    finally:
        child.exit(1)


class Child:
    def __init__(self, requests: BinaryIO, replies: BinaryIO, scratch: Path) -> None:
        self._requests = requests
        self._replies = replies
        self._scratch = scratch
        self._reply_lock = threading.Lock()
        self._speaking = threading.Lock()
        self._speech: Speech | None = None  # The latest.
        self._listed = threading.Event()
        self._jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._mixer = Mixer(self._report)
        self._music_loader = ThreadPoolExecutor(1)  # No request waits while a loop is decoded.
        self._output_id: str = json.loads(os.environ.get(protocol.OUTPUT_VARIABLE, '""'))
        self._output_watch = OutputWatch(self._report_outputs)
        self._playback = Playback(
            self._mixer,
            on_flowing=lambda: self._send("sound_flows"),
            on_dead=self._on_no_sound,
            on_missing=lambda: self._send("output_missing"),
            output_id=self._output_id,
        )

    def run(self) -> NoReturn:
        threading.Thread(target=self._read_requests, daemon=True).start()
        self._playback.start()
        left_out = os.environ.get(protocol.LEFT_OUT_VARIABLE, "").split()
        engines = Engines.named((n for n in protocol.ENGINES if n not in left_out), self._scratch)
        builder = SpeechBuilder(
            engines, self._mixer, self._report, may_speak_directly=not self._output_id
        )
        delay = FIRST_ENGINE_RETRY_SECONDS
        while not self._list_voices(engines):  # A natural voice can speak meanwhile.
            next_try = time.monotonic() + delay
            with contextlib.suppress(queue.Empty):
                while (seconds := next_try - time.monotonic()) > 0:
                    self._work(builder, *self._jobs.get(timeout=seconds))
            delay = min(2 * delay, LONGEST_ENGINE_RETRY_SECONDS)
        while True:
            self._work(builder, *self._jobs.get())

    def exit(self, status: int) -> NoReturn:
        self._mixer.set_speech(None)
        self._speaking.acquire(timeout=1)  # Windows cannot delete a file that SAPI is writing.
        with contextlib.suppress(OSError):
            self._scratch.unlink()
        os._exit(status)  # An orderly exit closes the device, which can hang.

    def _list_voices(self, engines: Engines) -> bool:
        voices = engines.load(lambda name: self._send("loading", engine=name))
        self._send("voices", voices=[voice._asdict() for voice in voices])
        self._listed.set()
        return bool(voices)

    def _work(self, builder: SpeechBuilder, speech: Speech | None, request: Message) -> None:
        with self._speaking:
            if speech is None:  # From this thread, to show that it is not stuck.
                self._report("stopped", request["id"])
            elif request.get("clip") and (clip := clips.read(request["clip"])):
                self._mixer.extend(speech, clip)
                self._mixer.complete(speech)
            else:
                choice = VoiceChoice(request["voice"], request["rate"], request.get("pitch", 0))
                natural = request.get("natural") and Rendered(*request["natural"])
                builder.speak(speech, request["text"], choice, natural)

    def _read_requests(self) -> None:
        for line in self._requests:
            if (request := protocol.decode(line)) is not None:
                self._obey(request)
                self._send("received")
        self.exit(0)

    def _obey(self, request: Message) -> None:
        match request["kind"]:
            case "say":
                speech = self._speech = Speech(request["volume"], id=request["id"])
                speech.runs_on = request.get("runs_on", False)
                self._mixer.set_speech(speech)
                self._playback.wake()
                self._jobs.put((speech, request))
            case "unrendered" if self._speech:
                self._speech.may_be_rendered = False
            case "stop":
                self._mixer.set_speech(None)
                self._jobs.put((None, request))
            case "hold":
                self._playback.hold_awake(request["wanted"])
            case "watch":
                self._output_watch.watch(request["wanted"])
            case "cue":
                if sound := samples.read(request["path"]):
                    quiet_after = request.get("quiet_after")
                    self._mixer.add_cue(sound, request["volume"], request["pan"], quiet_after)
                    self._playback.wake()
            case "music":
                self._music_loader.submit(self._play_music, request["path"], request["volume"])

    def _play_music(self, path: str, volume: float) -> None:
        self._mixer.play_music(samples.read(path) if path else samples.silence(0), volume)
        self._playback.wake()

    def _on_no_sound(self) -> None:
        self._listed.wait(LISTING_SECONDS)  # The game kills this child when it hears.
        self._output_watch.wait_for_first_report(OUTPUT_LISTING_SECONDS)
        self._send("no_sound")

    def _report_outputs(self, outputs: list[SoundOutput]) -> None:
        self._send("outputs", outputs=[output._asdict() for output in outputs])

    def _report(self, kind: str, utterance_id: int) -> None:
        self._send(kind, id=utterance_id)

    def _send(self, kind: str, **fields: Any) -> None:
        # If the game has gone, the reading thread is about to find out.
        with self._reply_lock, contextlib.suppress(OSError):
            self._replies.write(protocol.encode(kind, **fields))
            self._replies.flush()
