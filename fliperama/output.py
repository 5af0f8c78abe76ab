"""Delivers a site to a folder that may hold other things. It replaces only what an earlier build wrote."""

import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from fliperama.archives import files_in, zip_folder
from fliperama.errors import UserError

LEDGER = ".fliperama-files"  # lists what we wrote
ZIP_MARK = b"Made by fliperama build"


def deliver(site: Path, out: Path) -> Path:
    """Returns the zip, which is written beside the folder."""
    out = out.resolve()
    archive = out.parent / f"{out.name}.zip"
    ledger = out / LEDGER
    old = set(ledger.read_text("utf-8-sig").splitlines()) if ledger.is_file() else set()
    new = set(files_in(site))
    foreign = [out / name for name in sorted(new - old) if (out / name).exists() or (out / name).is_symlink()]
    if archive.exists() and not _is_ours(archive):
        foreign.append(archive)
    if foreign:
        raise UserError(f"{foreign[0]} was not written by fliperama: move it, or choose another --out.")

    out.mkdir(parents=True, exist_ok=True)
    _record(ledger, old | new)  # first, so that an interrupted build still knows its own files
    for name in old - new:
        _remove(out / name, out)
    shutil.copytree(site, out, dirs_exist_ok=True)
    _record(ledger, new)
    draft = site.with_name("site.zip")
    zip_folder(site, draft, ZIP_MARK)
    shutil.move(draft, archive)
    return archive


def _is_ours(archive: Path) -> bool:
    with suppress(zipfile.BadZipFile, IsADirectoryError), zipfile.ZipFile(archive) as bundle:
        return bundle.comment == ZIP_MARK
    return False


def _record(ledger: Path, names: set[str]) -> None:
    ledger.write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")


def _remove(path: Path, out: Path) -> None:
    """The file, and the folders that this leaves empty. Never anything outside `out`, whatever the ledger says."""
    if not (path.is_file() and path.resolve().is_relative_to(out)):
        return
    path.unlink()
    for folder in path.parents:
        if folder == out or any(folder.iterdir()):
            break
        folder.rmdir()
