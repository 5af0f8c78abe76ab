"""Serves a built site, for playing it on this machine or trying it on a phone."""

import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from fliperama.errors import UserError


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a rebuild shows on the next reload
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each file would bury the address."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a browser asks for everything at once

    def __init__(self, site: Path, address: str, port: int, handler: type[Handler] = Handler) -> None:
        self.address_family = socket.AF_INET6 if ":" in address else socket.AF_INET
        super().__init__((address, port), partial(handler, directory=str(site)))

    @property
    def url(self) -> str:
        host = str(self.server_address[0])
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_port}/"


def serve(site: Path, address: str, port: int) -> None:
    if not (site / "index.html").is_file():
        raise UserError(f"There is no site in {site}: run `fliperama build` first.")
    try:
        server = Server(site, address, port)
    except (OSError, OverflowError) as error:
        raise UserError(f"Cannot listen on {address}, port {port} ({error}): try another --port or --bind.") from error
    with server:
        print(f"Play at {server.url} (Ctrl+C stops)", flush=True)
        server.serve_forever()
