"""Finds the files in assets/. With no pathlib, whose import would delay the first frame."""

import json
from functools import cache
from typing import Any

ROOT = __file__[: __file__.rindex("games")]


def path(name: str) -> str:
    return f"{ROOT}assets/{name}"


@cache
def load_json(name: str) -> Any:
    with open(path(name), encoding="utf-8") as file:  # noqa: PTH123
        return json.load(file)
