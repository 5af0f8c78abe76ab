"""Compiles pygame-ce, SDL2, SDL2_image, SDL2_ttf and FreeType into one WebAssembly side module.

Left out: the mixer, the freetype Python module and _sdl2.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fliperama.runtime import tools
from fliperama.runtime.sources import PYGAME, Sources
from fliperama.runtime.toolchain import Toolchain

ABI = ["-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
# Pyodide exports a JavaScript SDL 1 under the same names, so ours must stay private.
PRIVATE = ["-fvisibility=hidden", "-DDECLSPEC="]
FLAGS = ["-O2", "-msimd128", "-msse2", "-fPIC", "-DNDEBUG", "-w", *ABI, *PRIVATE]
NO_SSE = ["-U__SSE__", "-U__SSE2__"]
BATCH = 8  # files to a run of emcc, which is slow to start
FAILED = "The runtime did not compile: run again with --verbose to see why."

SDL_FOLDERS = """. atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
    filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale
    locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
    render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
    video/dummy video/emscripten video/yuv2rgb"""
FREETYPE_FILES = """base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsystem autofit/autofit gzip/ftgzip psnames/psnames raster/raster
    sfnt/sfnt smooth/smooth truetype/truetype"""
PYGAME_FILES = "base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives simd_surface_fill_sse2 simd_surface_fill_avx2"


def _groups(sources: Sources, headers: Path, toolchain: Toolchain) -> list[tuple[list[Path], list[str]]]:
    """Files, and the flags particular to them."""
    _, pygame, sdl, image, ttf, freetype = sources
    version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)
    pygame_flags = [f"-I{headers}", f"-I{pygame}/src_c", "-DBUILD_STATIC", "-DNO_SDL2", '-DPG_VERSION_TAG=""']
    pygame_flags += [f"-DPG_{part}_VERSION={number}" for part, number in version]
    image_flags = ["-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_JPG", "-DLOAD_BMP", "-DSDL_IMAGE_SAVE_JPG=0"]
    return [
        ([pygame / f"src_c/{name}.c" for name in PYGAME_FILES.split()], pygame_flags),
        ([file for name in SDL_FOLDERS.split() for file in sorted((sdl / "src" / name).glob("*.c"))], NO_SSE),
        (sorted([*image.glob("IMG*.c"), *image.glob("src/IMG*.c")]), image_flags),
        ([ttf / "SDL_ttf.c"], NO_SSE),
        ([freetype / f"src/{name}.c" for name in FREETYPE_FILES.split()], ["-DFT2_BUILD_LIBRARY", "-Os"]),
        # SDL calls this on every key press, and Pyodide does not export it.
        ([toolchain.emscripten / "system/lib/html5/dom_pk_codes.c"], []),
    ]


def build(work: Path, sources: Sources, headers: Path, toolchain: Toolchain) -> Path:
    folders = sources.sdl / "include", sources.image, sources.image / "include", sources.ttf
    shared = [*FLAGS, *(f"-I{folder}" for folder in (*folders, sources.freetype / "include"))]
    shared += [f"-ffile-prefix-map={folder}=." for folder in (work, toolchain.prefix)]
    commands: list[tools.Command] = [
        ["emcc", "-c", *shared, *flags, *files[start : start + BATCH]]
        for files, flags in _groups(sources, headers, toolchain)
        for start in range(0, len(files), BATCH)
    ]

    def compile_batch(number: int) -> None:
        folder = work / f"objects/{number:02}"
        folder.mkdir(parents=True)
        toolchain.run(commands[number], FAILED, folder)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done, _ in enumerate(pool.map(compile_batch, range(len(commands))), 1):
            if done % 5 == 0:
                tools.progress(f"compiling pygame-ce and SDL: {100 * done // len(commands)}%")
    module = work / "base.so"
    # -O1 skips wasm-opt: conda-forge pairs this Emscripten with an older Binaryen.
    link = ["-O1", "-g0", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-Wl,-Bsymbolic", *ABI]
    toolchain.run(["emcc", *link, *sorted(work.glob("objects/*/*.o")), "-o", module], FAILED)
    return module
