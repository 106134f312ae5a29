"""The recording process: listens once, reports what it heard, and is killed."""

import os
import queue
import threading
from base64 import b64encode
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn, TypeAlias

from oldmaid_qt.speech.voice_process import clips, microphone, protocol
from oldmaid_qt.speech.voice_process.samples import Samples
from oldmaid_qt.speech.voice_process.take import Take
from oldmaid_qt.system import helper_process

STALL_SECONDS = 3  # A Bluetooth headset takes a second or two to turn its microphone on.

_Blocks: TypeAlias = "queue.SimpleQueue[Samples | None]"  # None is the request to stop.


def main() -> NoReturn:
    helper_process.end_with_parent()
    requests, replies = helper_process.claim_pipes()
    blocks: _Blocks = queue.SimpleQueue()

    def send(kind: str, **fields: Any) -> None:
        replies.write(protocol.encode(kind, **fields))
        replies.flush()

    try:
        threading.Thread(target=_read_requests, args=[requests, blocks], daemon=True).start()
        with microphone.listening(blocks.put):
            _record(blocks, send)
    except microphone.NoMicrophoneError:
        send("no_microphone")
    finally:
        os._exit(0)  # An orderly exit would wait for the thread that reads.


def _record(blocks: _Blocks, send: Callable[..., None]) -> None:
    take, fault = Take(), "nothing_heard"
    try:
        while not take.is_over and (block := blocks.get(timeout=STALL_SECONDS)) is not None:
            if take.is_empty:
                send("listening")
            take.add(block)
            send("level", level=take.meter)
    except queue.Empty:  # It was unplugged, perhaps after the name was said.
        fault = "no_microphone"
    if clip := take.clip():
        send("recorded", wav=b64encode(clips.as_wav(clip)).decode())
    else:
        send("shut_off" if take.is_dead else fault)


def _read_requests(requests: BinaryIO, blocks: _Blocks) -> None:
    for _stop in requests:
        blocks.put(None)
    os._exit(0)  # The game has gone, and nobody asks for the microphone any more.
