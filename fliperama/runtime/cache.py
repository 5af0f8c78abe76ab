"""Builds the runtime once, into the user's cache folder."""

import hashlib
import platform
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from fliperama.errors import UserError
from fliperama.runtime import bundle, conda, licences, module, patches, sources, tools
from fliperama.runtime.toolchain import PACKAGES, Toolchain

RECIPE = Path(__file__).parent
WRONG_SYSTEM = "Our runtime needs Debian 12 or newer on x86-64: here, run `pygbag .` or add `--runtime pygbag`."


def toolchain() -> Toolchain:
    _check_system()
    found = Toolchain(_folder("toolchain", repr(PACKAGES).encode()))
    with _lock():
        if not (found.home / "complete").exists():
            tools.progress(f"installing Emscripten (2.4 GB, once) in {found.home}")
            conda.install(found.home, PACKAGES)
            (found.home / "complete").touch()
    return found


def runtime() -> Path:
    """The folder appears, by a rename, only when it is whole; so an interrupted build leaves nothing to trust."""
    compiler = toolchain()
    recipe = b"".join(path.read_bytes() for path in sorted(RECIPE.glob("*.*")))
    folder = _folder("runtime", recipe + _debian_release().encode())
    with _lock():
        if not folder.exists():
            work = folder.with_name("work")
            shutil.rmtree(work, ignore_errors=True)
            _build(work, compiler).rename(folder)
            shutil.rmtree(work)
    return folder


def _build(work: Path, compiler: Toolchain) -> Path:
    out = work / "out"
    out.mkdir(parents=True)
    tools.progress("building the runtime (about a minute, once): downloading the sources")
    fetched = sources.fetch(work, compiler)
    headers = shutil.copytree(compiler.prefix / "include/python3.13", work / "python")
    patches.apply(fetched, headers)
    compiled = module.build(work, fetched, headers, compiler)
    tools.progress("packing the standard library")
    bundle.write(out, work, fetched, compiled, compiler)
    licences.write(out / "shipped/licences", fetched, compiler)
    return out


def _folder(name: str, recipe: bytes) -> Path:
    return user_cache_path("fliperama") / f"{name}-{hashlib.sha256(recipe).hexdigest()[:10]}"


def _debian_release() -> str:
    return platform.freedesktop_os_release().get("VERSION_CODENAME", "")


def _check_system() -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64" or not Path("/etc/debian_version").exists():
        raise UserError(WRONG_SYSTEM)


@contextmanager
def _lock() -> Iterator[None]:
    """Two builds at once take turns. The system drops the lock of one that is killed."""
    import fcntl  # not on Windows, which must still get as far as the message above

    with (user_cache_path("fliperama", ensure_exists=True) / "lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
