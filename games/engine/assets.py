"""Finds the files in assets/."""

import json
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[2] / "assets"


@cache
def load_json(name: str) -> Any:
    return json.loads((FOLDER / name).read_bytes())
