"""Zips that come out the same, byte for byte, from the same files."""

import zipfile
from pathlib import Path


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def zip_folder(folder: Path, archive: Path, comment: bytes = b"") -> None:
    with zipfile.ZipFile(archive, "w") as bundle:
        bundle.comment = comment
        for name in files_in(folder):
            entry = zipfile.ZipInfo(name)  # with a fixed date
            entry.external_attr = 0o644 << 16
            bundle.writestr(entry, (folder / name).read_bytes(), zipfile.ZIP_DEFLATED)
