"""Serves a built site, for playing it on this machine or trying it on a phone."""

import socket
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import ifaddr
import segno

from fliperama.errors import UserError


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a rebuild shows on the next reload
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each file would bury the address."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a browser asks for everything at once

    def __init__(self, site: Path, address: str, port: int, handler: type[Handler] = Handler) -> None:
        self.address_family = socket.AF_INET6 if ":" in address else socket.AF_INET
        super().__init__((address, port), partial(handler, directory=str(site)))

    @property
    def urls(self) -> list[str]:
        """Bound to every address, it gives those that another device could use."""
        hosts = [ip_address(str(self.server_address[0]))]
        if hosts[0].is_unspecified:
            own = [
                ip_address(each.ip) for card in ifaddr.get_adapters() for each in card.ips if isinstance(each.ip, str)
            ]
            hosts = [host for host in own if not host.is_loopback] or own
        return [f"http://{f'[{host}]' if host.version == 6 else host}:{self.server_port}/" for host in hosts]


def serve(site: Path, address: str, port: int, for_phone: bool) -> None:
    if not (site / "index.html").is_file():
        raise UserError(f"There is no site in {site}: run `fliperama build` first.")
    try:
        server = Server(site, address, port)
    except (OSError, OverflowError) as error:
        raise UserError(f"Cannot listen on {address}, port {port} ({error}): try another --port or --bind.") from error
    with server:
        for url in server.urls:
            print(f"Play at {url} (Ctrl+C stops)")
            if for_phone:
                segno.make_qr(url).terminal(compact=True)
        sys.stdout.flush()
        server.serve_forever()
