"""Has pygbag pack the arcade, from a copy, so that it never writes among the sources."""

import hashlib
import shutil
import sys
from pathlib import Path

from fliperama.archives import files_in
from fliperama.paths import APP
from fliperama.runtime import tools

FILES = ["main.py", "default.tmpl", "favicon.png", "pygbag.ini"]
FOLDERS = ["games", "assets", "static"]


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for name in files_in(folder):
        digest.update(name.encode() + (folder / name).read_bytes())
    return digest.hexdigest()[:10]


def copy_app(app: Path, copy: Path) -> Path:
    for name in FOLDERS:
        shutil.copytree(app / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in FILES:
        shutil.copyfile(app / name, copy / name)
    return copy


def pack(work: Path, cdn: str | None = None, app: Path = APP) -> Path:
    """Returns the folder of the site. With no `cdn`, it loads pygbag's own runtime."""
    copy = copy_app(app, work / "app")
    # pygbag names the archive after the folder, and the page asks for every file under that name.
    copy = copy.rename(work / f"fliperama-{fingerprint(copy)}")
    command = [sys.executable, "-m", "pygbag", "--build", "--no_opt", *(["--cdn", cdn] if cdn else []), "."]
    tools.run(command, "pygbag could not pack the arcade: run again with --verbose to see why.", copy)
    site = copy / "build/web"
    (site / f"{copy.name}.tar.gz").unlink()  # the same files again, which our page never asks for
    shutil.copyfile(APP / "LICENSE", site / "LICENSE.txt")
    return site
