"""ONNX Runtime, as both kinds of voice use it."""

from typing import Any, TypeAlias

import numpy
import onnxruntime
from numpy.typing import NDArray

Sound: TypeAlias = NDArray[numpy.float32]
NATURAL_RATE = 150  # The rate at which a voice keeps its usual pace.


class Network(onnxruntime.InferenceSession):  # type: ignore[misc]
    """Another thread can end a run early, by `run_options.terminate`."""

    def __init__(self, path: str, threads: int) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Threads that spin while they wait would take the processor from the game.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        super().__init__(path, options, providers=["CPUExecutionProvider"])
        self.run_options = onnxruntime.RunOptions()

    def run(self, output_names: None, input_feed: dict[str, Any]) -> Any:
        return super().run(output_names, input_feed, self.run_options)
