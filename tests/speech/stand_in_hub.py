"""A server on loopback that has the natural voices where the real hub has them."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from oldmaid_qt.speech.natural.catalog import offers
from tests.speech import real_voices

MODEL = b"\x08" + bytes(range(256)) * 1600


def settings_for(name, **more):
    code = name.partition("-")[0]
    return json.dumps({"language": {"code": code}, "phoneme_id_map": {"a": [1]}, **more}).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, wanted = self.server, self.headers["Range"]
        path = re.search("(rhasspy|onnx-community)/.*", self.path)[0]
        if path.endswith(".onnx") and "/store/" not in self.path:  # As the real one does.
            self.send_response(302)
            self.send_header("Location", f"{hub.store}/{path}")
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
        self.files, self.requests, self._real_offers = {}, [], dict(offers())
        self.sends_parts, self.hangs_up, self.store = True, False, "/store"
        self.past_halfway = threading.Event()
        self.past_halfway.set()
        self.settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        offers().update(self._real_offers)
        self.past_halfway.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A download that is cancelled breaks its connection."""

    def add(self, voice_id, model=MODEL):
        """Small files in place of a voice's own, here and in this process's catalog."""
        files = []
        for file in offers()[voice_id].files:
            is_settings = file.place.endswith(".onnx.json")
            other = settings_for(file.place) if is_settings else file.place.encode()
            content = self.files[file.path] = model if file.place.endswith(".onnx") else other
            files.append(file._replace(size=len(content), md5=hashlib.md5(content).hexdigest()))
        offers()[voice_id] = offers()[voice_id]._replace(files=tuple(files))
        return offers()[voice_id]

    def add_real_voices(self):
        for voice_id in real_voices.BUNDLED:
            real_voices.fetch(voice_id)
            for file in offers()[voice_id].files:
                self.files[file.path] = (real_voices.FOLDER / file.place).read_bytes()
