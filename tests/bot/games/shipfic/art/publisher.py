"""An invented pack with plain coloured cards, and a server for it on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image

SHARED = Path(__file__).parents[6] / "shared" / "publisher" / "shipfic"
needs_publisher = pytest.mark.skipif(not SHARED.is_dir(), reason="the publisher's files are not in ../shared")
RED, GREEN, BLUE = (220, 30, 30), (30, 200, 30), (30, 30, 220)
MANIFEST = b"""\
Pony`kite.png`Female!Pegasus`Kite Tail`OC`Gust (Draw): {draw}`Up she went.\\n- Sky Diary`breeze`Card by Kite
Ship`walk.png`Ship`A Windy\\nWalk?```Hats everywhere.
Goal`pair.png`Goal!2`Updraft``Win this Goal when:\\n2 {pegasus} are shipped together.`Whoosh.
"""
IMAGES = {"Pony_Kite Tail.png": RED, "Ship_A WindyWalk.png": GREEN, "Goal_Updraft.png": BLUE}


def png(colour, size=(130, 180)):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def fan_folder(root, images="cropped-images"):
    (root / "Breeze" / images).mkdir(parents=True)
    (root / "Breeze" / "cards.pon").write_bytes(MANIFEST)
    for name, colour in IMAGES.items():
        (root / "Breeze" / images / name).write_bytes(png(colour))
    return root / "Breeze"


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 16


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, wanted = unquote(self.path), self.headers["Range"]
        name = path.rpartition("/")[2]
        self.server.requests.append((name, wanted))
        fault = next(self.server.faults.get(name, iter(())), None)
        if isinstance(fault, int) or path not in self.server.files:
            self.send_error(fault or 404)
            return
        start = int(wanted[len("bytes=") : -1]) if wanted and fault != "no ranges" else 0
        data = self.server.files[path][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write({"cut": data[:100], "garbled": data[::-1]}.get(fault, data))

    def log_message(self, *_):
        pass


@contextmanager
def serving(files):
    """`faults` gives, by file name, what goes wrong with each request in turn."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.requests = files, {}, []
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()
