"""Runs the programs that the recipe needs, and turns their failures into advice."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from fliperama.errors import UserError

Command = Sequence[str | Path]


def run(command: Command, advice: str, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Returns the output. `advice` is the sentence to show on failure, after the program's last words."""
    try:
        done = subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace", check=True
        )
    except FileNotFoundError as error:
        raise UserError(f"{command[0]} is missing: install it and run this again.") from error
    except subprocess.CalledProcessError as error:
        raise UserError(advice, details=error.stderr or error.stdout) from error
    return done.stdout


def offline(what: str) -> str:
    return f"Could not download {what}: check the network connection and run this again."


def progress(text: str) -> None:
    print(f"  {text}", file=sys.stderr, flush=True)
