"""Opens the arcade: in a browser through pygbag, or in a window with `python main.py`."""

import asyncio

import pygame  # noqa: F401  (pygbag installs only what this file imports)

from games.arcade import run

asyncio.run(run())  # returns at once in a browser: put nothing after it
