"""A server on loopback that has Piper's catalog and voices, laid out as the real hub has them."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.speech import piper_model

TOP = "/rhasspy/piper-voices/resolve/main/"
MODEL = b"\x08" + bytes(range(256)) * 1600


def settings_for(name, **more):
    code = name.partition("-")[0]
    return json.dumps({"language": {"code": code}, "phoneme_id_map": {"a": [1]}, **more}).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, wanted = self.server, self.headers["Range"]
        path = self.path.partition(TOP)[2]
        if path.endswith(".onnx") and "/store/" not in self.path:  # As the real one does.
            self.send_response(302)
            self.send_header("Location", f"{hub.store}{TOP}{path}")
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        hub.requests.append((path, wanted))
        if (file := hub.files.get(path)) is None:
            self.send_error(404)
            return
        start = int(wanted[6:-1]) if wanted and hub.sends_parts else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(file) - start))
        self.end_headers()
        half = max(start, len(file) // 2)
        self.wfile.write(file[start:half])
        if path.endswith(".onnx"):
            hub.past_halfway.wait(60)
        if not (path.endswith(".onnx") and hub.hangs_up):
            self.wfile.write(file[half:])

    def log_message(self, *_):
        pass


class StandInHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.requests, self.catalog = {"voices.json": b"{}"}, [], {}
        self.sends_parts, self.hangs_up, self.store = True, False, "/store"
        self.past_halfway = threading.Event()
        self.past_halfway.set()
        self.settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.past_halfway.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A download that is cancelled breaks its connection."""

    def add(self, name, model=MODEL, settings=None, terms="CC0", speakers=1):
        """Returns the path of its model."""
        code, speaker, quality = name.split("-")
        folder = f"{code[:2]}/{code}/{speaker}/{quality}"
        files = {
            f"{folder}/{name}.onnx": model,
            f"{folder}/{name}.onnx.json": settings or settings_for(name),
            f"{folder}/MODEL_CARD": f"# Card\n\n* License: {terms}\n\n## Training\n".encode(),
        }
        self.catalog[name] = {
            "language": {"code": code, "family": code[:2]},
            "quality": quality,
            "num_speakers": speakers,
            "files": {
                path: {"size_bytes": len(file), "md5_digest": hashlib.md5(file).hexdigest()}
                for path, file in files.items()
            },
        }
        self.files |= {**files, "voices.json": json.dumps(self.catalog).encode()}
        return f"{folder}/{name}.onnx"

    def add_real_voice(self):
        model = piper_model.MODEL
        settings = model.with_suffix(".onnx.json").read_bytes()
        self.add(piper_model.NAME, model.read_bytes(), settings, "public domain")
