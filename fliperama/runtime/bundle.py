"""Lays out the files that a browser downloads."""

import json
import shutil
import zipfile
from pathlib import Path

from fliperama.archives import zip_folder
from fliperama.runtime.sources import Sources
from fliperama.runtime.toolchain import Toolchain

PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"]
PYGAME_FILES = """__init__.py _data_classes.py _sdl2/__init__.py colordict.py cursors.py locals.py
    pkgdata.py sprite.py sysfont.py typing.py version.py freesansbold.ttf pygame_icon.bmp"""
# The standard library that ships: what Pyodide and pygame import, then extras for games.
STDLIB = """__future__ _colorize _compression _opcode_metadata _pyodide _weakrefset ast asyncio bisect
    bz2 collections concurrent contextlib contextvars copy copyreg dataclasses difflib dis enum
    fnmatch functools glob heapq importlib inspect json keyword linecache logging opcode operator
    pathlib platform pyodide random re reprlib selectors shutil signal socket string struct
    subprocess tempfile textwrap threading token tokenize traceback types typing warnings weakref
    zipfile sysconfig _sysconfigdata__emscripten_wasm32-emscripten
    _pylong base64 colorsys datetime hashlib numbers"""
ENCODINGS = "__init__ aliases ascii cp437 latin_1 unicode_escape utf_8 utf_8_sig"


def write(out: Path, work: Path, sources: Sources, module: Path, toolchain: Toolchain) -> None:
    for name in PYODIDE_FILES:
        shutil.copyfile(sources.pyodide / name, out / name)
    lock = json.loads((sources.pyodide / "pyodide-lock.json").read_bytes())
    (out / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}), "utf-8")

    stdlib = work / "stdlib"
    with zipfile.ZipFile(sources.pyodide / "python_stdlib.zip") as archive:
        archive.extractall(stdlib, [name for name in archive.namelist() if _is_wanted(name)])
    # Pyodide reads its own docstrings.
    toolchain.compile_bytecode(stdlib / "_pyodide", "/lib/python313.zip/_pyodide", keep_docstrings=True)
    toolchain.compile_bytecode(stdlib, "/lib/python313.zip")
    zip_folder(stdlib, out / "python_stdlib.zip")

    package = work / "site-packages/pygame"
    (package / "_sdl2").mkdir(parents=True)
    for name in PYGAME_FILES.split():
        shutil.copyfile(sources.pygame / "src_py" / name, package / name)
    shutil.copy(module, package)
    toolchain.compile_bytecode(package.parent, "/lib/python3.13/site-packages")
    zip_folder(package.parent, out / "pygame.zip")


def _is_wanted(name: str) -> bool:
    top, *rest = name.removesuffix(".py").split("/")
    return rest[0] in ENCODINGS.split() if top == "encodings" else top in STDLIB.split()
