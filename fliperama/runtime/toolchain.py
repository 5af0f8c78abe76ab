"""Emscripten and its companions, from conda-forge."""

import os
from dataclasses import dataclass
from pathlib import Path

from fliperama.runtime import tools

EMSCRIPTEN, PYTHON = "4.0.9", "3.13.2"  # both must match Pyodide's ABI
# Emscripten brings Node and npm. This Python supplies the C headers and compiles the bytecode.
PACKAGES = [f"emscripten =={EMSCRIPTEN}", f"python =={PYTHON} *_cp313", "patch", "xz"]


@dataclass(frozen=True)
class Toolchain:
    home: Path

    @property
    def prefix(self) -> Path:
        return self.home / "prefix"

    @property
    def packages(self) -> Path:
        return self.home / "packages"

    @property
    def emscripten(self) -> Path:
        return self.prefix / f"lib/emscripten-{EMSCRIPTEN}"

    def run(self, command: tools.Command, advice: str, cwd: Path | None = None) -> str:
        path = f"{self.prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        return tools.run(command, advice, cwd, {**os.environ, "PATH": path})

    def compile_bytecode(self, folder: Path, home: str) -> None:
        """Put a .pyc in the place of each .py, so that the browser compiles nothing. Tracebacks name `home`."""
        options = ["-qfb", "--invalidation-mode=unchecked-hash", "-o2"]
        python = ["python", "-I", "-X", "no_debug_ranges"]  # tracebacks keep their lines, but not their columns
        command = [*python, "-m", "compileall", *options, "-s", str(folder), "-p", home, str(folder)]
        self.run(command, "A Python file does not compile: run again with --verbose to see which.")
        for source in folder.rglob("*.py"):
            source.unlink()
