"""Archives that come out the same, byte for byte, from the same files."""

import io
import tarfile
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


def compress(data: bytes) -> bytes:
    """Gzip, some 4% smaller than zlib's best."""
    import deflate  # installed only where the runtime can be built

    return bytes(deflate.gzip_compress(data, 12))


def pack_folder(folder: Path, archive: Path) -> None:
    """A compressed tar, as fliperama/loader/downloads.js reads it."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name in files_in(folder):
            entry = tarfile.TarInfo(name)
            entry.size = (folder / name).stat().st_size
            with (folder / name).open("rb") as file:
                tar.addfile(entry, file)
    archive.write_bytes(compress(buffer.getvalue()))
