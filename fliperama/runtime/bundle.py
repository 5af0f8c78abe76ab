"""Lays out the files that a browser downloads."""

import shutil
import zipfile
from pathlib import Path

from fliperama.archives import compress, pack_folder, zip_folder
from fliperama.runtime import patches
from fliperama.runtime.sources import Sources
from fliperama.runtime.toolchain import Toolchain

LIBRARY = "lib/python3.13"
PYGAME_FILES = """__init__.py _data_classes.py _sdl2/__init__.py colordict.py cursors.py locals.py
    pkgdata.py sprite.py sysfont.py typing.py version.py freesansbold.ttf pygame_icon.bmp"""
# What the modules that games may use are made of, besides those built into Python.
STDLIB = """__future__ _opcode_metadata _weakrefset ast bisect collections contextlib copy copyreg dataclasses
    datetime dis enum fnmatch functools glob heapq inspect json keyword linecache opcode operator pathlib random
    re reprlib token tokenize types typing warnings weakref
    encodings/__init__ encodings/aliases encodings/utf_8 importlib/__init__ importlib/_abc"""
PUBLISHED_FILES = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]


def write(out: Path, work: Path, sources: Sources, module: Path, toolchain: Toolchain) -> None:
    """`out`/shipped goes into sites. `out`/published is Pyodide as it comes, for the benchmark to compare with."""
    library = work / "root" / LIBRARY
    package = library / "pygame"
    (package / "_sdl2").mkdir(parents=True)
    for name in PYGAME_FILES.split():
        shutil.copyfile(sources.pygame / "src_py" / name, package / name)
    shutil.copy(module, package)

    published, shipped = out / "published", out / "shipped"
    published.mkdir()
    for name in PUBLISHED_FILES:
        shutil.copyfile(sources.pyodide / name, published / name)
    zip_folder(library, published / "pygame.zip")

    patches.lighten_pygame(package)
    with zipfile.ZipFile(sources.pyodide / "python_stdlib.zip") as archive:
        archive.extractall(library, [name for name in archive.namelist() if _is_wanted(name)])
    shutil.copy(Path(__file__).with_name("boot.py"), library)
    toolchain.compile_bytecode(library, f"/{LIBRARY}")
    shipped.mkdir()
    pack_folder(work / "root", shipped / "library.pack")
    (shipped / "python.pack").write_bytes(compress((published / "pyodide.asm.wasm").read_bytes()))
    shutil.copy(published / "pyodide.asm.js", shipped)


def _is_wanted(name: str) -> bool:
    module = name.removesuffix(".py")
    return not {module, module.partition("/")[0]}.isdisjoint(STDLIB.split())
