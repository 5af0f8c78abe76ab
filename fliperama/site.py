"""Puts the self-hosted site together: what pygbag packed, and our runtime."""

import json
import shutil
import zipfile
from pathlib import Path

from fliperama import offline, packer, page
from fliperama.archives import zip_folder
from fliperama.paths import PACKAGE
from fliperama.runtime import cache


def assemble(work: Path) -> Path:
    """Returns the site's folder, inside `work`."""
    runtime = shutil.copytree(cache.runtime(), work / "runtime")
    shutil.copy(PACKAGE / "loader/pythons.js", runtime)
    name = f"runtime-{packer.fingerprint(runtime)}"  # so a browser may keep it for as long as it likes
    site = packer.pack(work, cdn=f"{name}/")
    runtime = runtime.rename(site / name)
    (runtime / "licences").rename(site / "licences")
    (archive,) = site.glob("*.apk")
    _precompile(archive, work / "unpacked")
    _list_downloads(site, runtime, archive)
    offline.add(site, archive.stem, name)
    return site


def _precompile(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder)
    cache.toolchain().compile_bytecode(folder, "/game")
    zip_folder(folder, archive)


def _list_downloads(site: Path, runtime: Path, archive: Path) -> None:
    """The loader needs true sizes: with gzip, a server's headers give none."""
    lock_file = runtime / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    lock_file.unlink()
    sizes = {path.name: path.stat().st_size for path in (archive, *runtime.iterdir()) if path.name != "pythons.js"}
    listing = json.dumps({"sizes": sizes, "lock": lock}, sort_keys=True)
    page.add_to_head(site, f'<script type="application/json" id="downloads">{listing}</script>')
