"""Starts the system's Chromium, and a server for it on loopback."""

import gzip
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from fliperama.errors import UserError
from fliperama.server import Handler, Server

FLAGS = [
    "--autoplay-policy=document-user-activation-required",
    "--disable-quic",
    # Nothing but loopback resolves, not even an address given as a number.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]


class StaticHost(Handler):
    """As the public hosts are: it gzips text and WebAssembly, and answers 403 for what it lacks."""

    def send_head(self) -> BytesIO | None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(403)
            return None
        is_gzipped = path.suffix in (".html", ".css", ".js", ".mjs", ".json", ".wasm")
        body = _gzipped(path) if is_gzipped else path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        if is_gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return BytesIO(body)


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which("chromium")
    if path is None:
        raise UserError("Chromium is missing: install it with `sudo apt-get install chromium`.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=FLAGS) as browser:
        yield browser


@contextmanager
def serving(folder: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Yields the folder's URL."""
    with Server(folder, "127.0.0.1", 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.urls[0]
        finally:
            server.shutdown()
