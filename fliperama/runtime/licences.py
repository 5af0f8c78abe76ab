"""Gathers the licence texts of all that the runtime contains."""

import shutil
from pathlib import Path

from fliperama.runtime.sources import PYGAME, PYODIDE, Sources
from fliperama.runtime.toolchain import EMSCRIPTEN, PYTHON, Toolchain

COMMON = Path("/usr/share/common-licenses")
# Pyodide links these into Python; the toolchain's own Python depends on the same libraries.
LINKED_INTO_PYTHON = ["bzip2", "libexpat", "libffi", "libmpdec", "libzlib"]


def write(out: Path, sources: Sources, toolchain: Toolchain) -> None:
    libraries = toolchain.emscripten / "system/lib"
    texts = {
        f"Pyodide {PYODIDE}": COMMON / "MPL-2.0",
        f"Python {PYTHON}": toolchain.prefix / "lib/python3.13/LICENSE.txt",
        f"Emscripten {EMSCRIPTEN}": toolchain.emscripten / "LICENSE",
        "musl": libraries / "libc/musl/COPYRIGHT",
        "LLVM libraries": libraries / "libcxx/LICENSE.TXT",
        f"pygame-ce {PYGAME}": sources.pygame / "docs/LGPL.txt",
        "SDL_gfx": sources.pygame / "docs/licenses/LICENSE.sdl_gfx.txt",
        "FreeSansBold": COMMON / "GPL-2",
        # Debian's copyright files also cover what these bundle, such as stb_image.
        **{folder.name: folder / "debian/copyright" for folder in sources[2:]},
    }
    for name in LINKED_INTO_PYTHON:
        texts[name.removeprefix("lib")] = next(toolchain.packages.glob(f"{name}-[0-9]*/info/licenses/*"))
    out.mkdir()
    for name, path in texts.items():
        shutil.copyfile(path, out / f"{name.replace(' ', '-')}.txt")
    (out / "README.txt").write_text(
        "This site contains the software named by the files in this folder, each under the licence in its file.\n"
        "Portions of it are copyright The FreeType Project. All rights reserved.\n"
        "The sources are the npm package pyodide (and the Pyodide project's repository), the PyPI package\n"
        "pygame-ce and Debian's source packages, at the versions named. Fliperama's fliperama/runtime/ holds\n"
        "every change made to them, and rebuilds library.pack from them.\n",
        "utf-8",
    )
