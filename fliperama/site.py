"""Puts the self-hosted site together: what pygbag packed, and our runtime."""

import json
import shutil
import zipfile
from pathlib import Path

from fliperama import offline, packer, page
from fliperama.archives import pack_folder
from fliperama.paths import APP, PACKAGE
from fliperama.runtime import cache

LOADER = ["pythons.js", "downloads.js", "python.js"]


def assemble(work: Path, app: Path = APP) -> Path:
    """Returns the site's folder, inside `work`."""
    runtime = shutil.copytree(cache.runtime() / "shipped", work / "runtime")
    for script in LOADER:
        shutil.copy(PACKAGE / "loader" / script, runtime)
    name = f"runtime-{packer.fingerprint(runtime)}"  # so a browser may keep it for as long as it likes
    site = packer.pack(work, f"{name}/", app)
    runtime = runtime.rename(site / name)
    (runtime / "licences").rename(site / "licences")
    archive = _precompile(next(site.glob("*.apk")), work / "root")

    sizes = {
        path.name: path.stat().st_size for path in sorted([archive, *runtime.iterdir()]) if path.name not in LOADER
    }
    page.add_to_head(site, f'<script type="application/json" id="downloads">{json.dumps(sizes)}</script>')
    for script in LOADER[1:]:  # the page names only the first
        page.add_to_head(site, f'<link rel="modulepreload" href="{name}/{script}">')
    offline.add(site, archive.stem, name)
    return site


def _precompile(apk: Path, root: Path) -> Path:
    """The same files as bytecode, compressed as a whole: a quarter smaller than file by file."""
    with zipfile.ZipFile(apk) as packed:
        packed.extractall(root / "game")
    apk.unlink()
    cache.toolchain().compile_bytecode(root, "/")
    pack_folder(root, apk.with_suffix(".pack"))
    return apk.with_suffix(".pack")
