"""Fetches each source by name, with its registry's own client, and unpacks it."""

import hashlib
import platform
import sys
from pathlib import Path
from typing import NamedTuple

from fliperama.errors import UserError
from fliperama.runtime import tools
from fliperama.runtime.toolchain import Toolchain

PYODIDE, PYODIDE_SHA256 = "0.29.5", "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
PYGAME, PYGAME_SHA256 = "2.5.9", "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0"
# Those of the system's own release; apt checks them against its signed index.
DEBIAN_PACKAGES = ["libsdl2", "libsdl2-image", "libsdl2-ttf", "freetype"]
DAMAGED = "A download is damaged or the disk is full: run this again."


class Sources(NamedTuple):
    pyodide: Path
    pygame: Path
    sdl: Path
    image: Path
    ttf: Path
    freetype: Path


def fetch(work: Path, toolchain: Toolchain) -> Sources:
    downloads = work / "downloads"
    downloads.mkdir()
    toolchain.run(["npm", "pack", f"pyodide@{PYODIDE}"], tools.offline("Pyodide from npm"), downloads)
    unearth = [sys.executable, "-m", "unearth", "--no-binary", "--download", ".", f"pygame-ce=={PYGAME}"]
    tools.run(unearth, tools.offline("pygame-ce from PyPI"), downloads)
    _download_debian_sources(downloads)
    return Sources(
        _unpack(_verified(downloads, "pyodide", PYODIDE_SHA256), work / "pyodide", toolchain),
        _unpack(_verified(downloads, "pygame", PYGAME_SHA256), work / "pygame", toolchain),
        *(_unpack_debian(downloads, name, work / name, toolchain) for name in DEBIAN_PACKAGES),
    )


def _download_debian_sources(folder: Path) -> None:
    """With a private apt state that has source lines: it needs no root and leaves the system's alone."""
    advice = tools.offline("SDL's sources with apt")
    codename = platform.freedesktop_os_release()["VERSION_CODENAME"]
    line = "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)"
    lines = tools.run(["apt-get", "indextargets", "--no-release-info", "--format", line], advice).splitlines()
    ours = {each for each in lines if each.split()[2] in (codename, f"{codename}-security")}
    (folder / "lists/partial").mkdir(parents=True)
    (folder / "sources.list").write_text("\n".join(sorted(ours)))
    settings = {"Etc::SourceList": folder / "sources.list", "Etc::SourceParts": "-"}
    settings |= {"State::Lists": folder / "lists", "Cache": folder}
    apt = ["apt-get", "-qq", *(f"-oDir::{name}={value}" for name, value in settings.items())]
    tools.run([*apt, "update"], advice)
    tools.run([*apt, "source", "--download-only", *DEBIAN_PACKAGES], advice, folder)


def _verified(folder: Path, name: str, digest: str) -> Path:
    (archive,) = folder.glob(f"{name}*gz")
    if hashlib.sha256(archive.read_bytes()).hexdigest() != digest:
        raise UserError(f"{archive.name} does not have the pinned checksum: check your registry and run this again.")
    return archive


def _unpack(archive: Path, target: Path, toolchain: Toolchain) -> Path:
    # tar, because Debian 12's Python has no safe filter for tarfile.
    target.mkdir()
    toolchain.run(["tar", "--no-same-owner", "-xf", archive], DAMAGED, target)
    (root,) = target.iterdir()
    return root


def _unpack_debian(downloads: Path, name: str, target: Path, toolchain: Toolchain) -> Path:
    """With Debian's patches, which hold the security fixes."""
    root = _unpack(next(downloads.glob(f"{name}_*.orig.tar.?z")), target, toolchain)
    toolchain.run(["tar", "--no-same-owner", "-xf", next(downloads.glob(f"{name}_*.debian.tar.?z"))], DAMAGED, root)
    for extra in downloads.glob(f"{name}_*.orig-*.tar.?z"):  # the patches reach into these too
        part = extra.name.partition(".orig-")[2].partition(".")[0]
        _unpack(extra, target / part, toolchain).rename(root / part)
    for series in root.glob("debian/patches/series"):
        for line in series.read_text("utf-8").splitlines():
            if patch := line.partition("#")[0].strip():
                toolchain.run(["patch", "--batch", "-p1", "-i", series.parent / patch], DAMAGED, root)
    return root
