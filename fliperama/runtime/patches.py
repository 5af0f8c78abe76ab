"""Our changes to the sources."""

import re
from pathlib import Path

from fliperama.errors import UserError
from fliperama.runtime.sources import Sources

FREETYPE_MODULES = "autofit_|tt_driver|psnames_|sfnt_|ft_smooth|ft_raster1"
LAZY_SUBMODULES = """
def __getattr__(name):
    if name not in ("cursors", "sprite", "typing"):
        raise AttributeError(f"module 'pygame' has no attribute {name!r}")
    return __import__(f"pygame.{name}", fromlist=[name])
"""


def apply(sources: Sources, python_headers: Path) -> None:
    # The headers describe 64-bit Linux; wasm32 differs in these sizes and features.
    config = python_headers / "pyconfig.h"
    _edit(config, r"^(#define (SIZEOF|ALIGNOF)_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8", r"\1 4")
    _edit(config, r"^#define (HAVE_GCC_ASM_FOR_X\d+|WITH_MIMALLOC) .*")

    _edit(
        sources.freetype / "include/freetype/config/ftmodule.h",
        rf"^FT_USE_MODULE(?!.*({FREETYPE_MODULES})).*",
    )
    _patch_pygame(sources.pygame / "src_c")

    framebuffer = sources.sdl / "src/video/emscripten/SDL_emscriptenframebuffer.c"
    present = Path(__file__).with_name("present.c").read_text("utf-8")
    _edit(framebuffer, "SDL_PIXELFORMAT_X?BGR888+", "SDL_PIXELFORMAT_RGB888")
    _edit(framebuffer, r"^int Emscripten_UpdateWindowFramebuffer[\s\S]*?^}", present.replace("\\", r"\\"))


def _patch_pygame(c: Path) -> None:
    _edit(c / "base.c", r'^#include "(mixer|music|_freetype|freetype/\w+|newbuffer)\.c"')
    _edit(c / "base.c", r"^ +load_submodule\(.*PyInit_(pg_mixer|mixer_music|_freetype|newbuffer)\(.*")
    # display finds its state with PyState_FindModule; without this, init after quit is half done.
    _edit(c / "base.c", r"^ {8}PyObject \*modules = .*", r"\g<0> PyState_AddModule(mod, PyModule_GetDef(mod));")
    _edit(c / "pixelcopy.c", r"defined\(BUILD_STATIC\)", "0")  # it borrowed helpers from freetype
    _edit(c / "pixelcopy.c", r"\b_view_kind\b", "_copy_view_kind")  # surface.c has one too
    # pygame switches its SSE2 blitters off on the web, but Emscripten turns them into SIMD.
    for name in ("alphablit.c", "surface_fill.c"):
        _edit(c / name, r"^#if !defined\(__EMSCRIPTEN__\)", "#if 1")
    for name in ("alphablit.c", "simd_shared.h", "simd_surface_fill_sse2.c"):
        _edit(c / name, r"SDL_HasSSE2\(\)", "1")


def lighten_pygame(package: Path) -> None:
    """Keep `import pygame` from importing half the standard library."""
    init = package / "__init__.py"
    _edit(init, r"^try:\n    import pygame\.(sprite|cursors|typing)\n(?:    .*\n|except .*\n|\n)*")
    _edit(init, r"^    (import pygame\.sysfont|pygame\.font\.\w+ = pygame\.sysfont.*)\n")  # a page has no system fonts
    _edit(init, r"\Z", LAZY_SUBMODULES)
    (package / "sysfont.py").unlink()
    _edit(package / "pkgdata.py", r"^from importlib\.resources .*|^    ref = files.*\n.*\n.*\n")
    plain_class = "from types import SimpleNamespace\nclass PowerState(SimpleNamespace):"
    _edit(package / "_data_classes.py", r"^from dataclasses [\s\S]*^class PowerState:", plain_class)


def _edit(path: Path, pattern: str, replacement: str = "") -> None:
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"), flags=re.MULTILINE)
    if not count:
        advice = f"The recipe does not fit this system's {path.name}: build on Debian 12 or 13."
        raise UserError(advice, details=f"nothing matches {pattern}")
    path.write_text(text, "utf-8")
