"""Runs in the browser, first: gives main.py what pygbag's runtime does, and little else.

That is `platform.window.bridge`, an `asyncio.run` that returns at once, and an `asyncio.sleep(0)` that
lasts one display frame. The real asyncio would double the time that Python takes to start.
"""

import gc
import os
import sys
from collections.abc import Coroutine, Generator
from types import ModuleType, SimpleNamespace, coroutine

GAME = "/game/assets"
_running: list[Coroutine[None, None, None]] = []


@coroutine
def _sleep(seconds: float) -> Generator[None, None, None]:
    if seconds:
        raise ValueError("only sleep(0) takes the same time on both runtimes")
    yield


def _provide(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def start() -> None:
    page = vars(sys)  # where the loader has left its three functions, each from text to text
    bridge = SimpleNamespace(call=page["call"], poll=lambda: page["poll"](""), now=lambda: page["now"](""))
    _provide("platform", window=SimpleNamespace(bridge=bridge))
    _provide("asyncio", run=_running.append, sleep=_sleep)
    os.chdir(GAME)
    sys.path.insert(0, GAME)
    gc.disable()  # all that starting up makes is there to stay
    __import__("main")
    gc.freeze()
    gc.enable()
    page["step"] = lambda: _running[0].send(None)
