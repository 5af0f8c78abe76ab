"""Emscripten and its companions, from conda-forge."""

import asyncio
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from fliperama.errors import UserError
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

    def install(self) -> None:
        """Packages already downloaded survive an interruption; a half-made prefix does not."""
        import rattler  # slow to import, and needed once

        async def solve_and_install() -> None:
            records = await rattler.solve(
                ["conda-forge"],
                PACKAGES,
                virtual_packages=rattler.VirtualPackage.detect(),
                gateway=rattler.Gateway(cache_dir=self.home / "index"),
            )
            await rattler.install(records, self.prefix, cache_dir=self.packages, execute_link_scripts=False)

        shutil.rmtree(self.prefix, ignore_errors=True)
        try:
            asyncio.run(solve_and_install())
        except Exception as error:  # rattler's errors share no base class
            advice = "Could not install Emscripten: check the network and that 3 GB are free, and run this again."
            raise UserError(advice, details=str(error)) from error

    def compile_bytecode(self, folder: Path, home: str, keep_docstrings: bool = False) -> None:
        """Put a .pyc in the place of each .py, so that the browser compiles nothing. Tracebacks name `home`."""
        options = ["-qfb", "--invalidation-mode=unchecked-hash", f"-o{0 if keep_docstrings else 2}"]
        command = ["python", "-I", "-m", "compileall", *options, "-s", str(folder), "-p", home, str(folder)]
        self.run(command, "A Python file does not compile: run again with --verbose to see which.")
        for source in folder.rglob("*.py"):
            source.unlink()
