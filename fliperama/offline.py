"""Makes a self-hosted site an app that installs and plays offline."""

import base64
import hashlib
import json
from pathlib import Path

from fliperama import page
from fliperama.archives import files_in
from fliperama.paths import PACKAGE

MANIFEST = "manifest.webmanifest"
NOT_NEEDED_TO_PLAY = ("index.html", "share.png", "LICENSE.txt", "licences/")


def add(site: Path, release: str, runtime: str) -> None:
    page.add_to_head(site, f'<link rel="manifest" href="{MANIFEST}?{release}">')
    manifest = site / MANIFEST
    manifest.write_text(manifest.read_text("utf-8").replace('.png"', f'.png?{release}"'), "utf-8")
    files = {
        name if name.startswith((release, runtime)) else f"{name}?{release}": _integrity(site / name)
        for name in files_in(site)
        if not name.startswith(NOT_NEEDED_TO_PLAY)
    }
    lists = f"const PAGE_NAMES = {json.dumps([release, runtime])};\nconst FILES = {json.dumps(files, indent=1)};\n"
    (site / "sw.js").write_text(lists + (PACKAGE / "loader/sw.js").read_text("utf-8"), "utf-8")


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
