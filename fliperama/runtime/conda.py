"""Installs programs from conda-forge: python -m fliperama.runtime.conda FOLDER PACKAGE..."""

import asyncio
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from fliperama.errors import UserError


def install(home: Path, packages: Sequence[str]) -> None:
    """Into `home`/prefix. What was downloaded survives an interruption; a half-made prefix does not."""
    import rattler  # slow to import, and only on Linux

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            packages,
            virtual_packages=rattler.VirtualPackage.detect(),
            gateway=rattler.Gateway(cache_dir=home / "index"),
        )
        await rattler.install(records, home / "prefix", cache_dir=home / "packages", execute_link_scripts=False)

    shutil.rmtree(home / "prefix", ignore_errors=True)
    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # rattler's errors share no base class
        advice = "Could not install from conda-forge: check the network and that 3 GB are free, and run this again."
        raise UserError(advice, details=str(error)) from error


if __name__ == "__main__":
    install(Path(sys.argv[1]).resolve(), sys.argv[2:])
    os._exit(0)  # rattler's threads are still winding down, and now and then abort a Python that is finalising
