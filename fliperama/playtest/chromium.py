"""Starts the system's Chromium, and a server for it on loopback."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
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
