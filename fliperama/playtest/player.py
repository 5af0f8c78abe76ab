"""Someone at a browser, with real touches and keys, who finds things through the mirror."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, Locator

from fliperama.playtest.devices import KEYS, Device
from games.engine.actions import Action
from games.engine.host.messages import Window

BOOTED = "performance.getEntriesByName('first-frame').length || !document.getElementById('retry').hidden"
KEEP_WASM_MEMORY = """WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(limits) { super(limits); window.wasmMemory ??= limits.shared ? null : this }
}"""
PATIENCE = 30_000  # milliseconds
Point = tuple[float, float]


def new_context(browser: Browser, device: Device, **options: Any) -> BrowserContext:
    context = browser.new_context(
        viewport={"width": device.width, "height": device.height},
        device_scale_factor=device.ratio,
        has_touch=device.is_touch,
        is_mobile=device.is_touch,
        **{"service_workers": "block", **options},
    )
    context.set_default_timeout(PATIENCE)
    context.add_init_script(path=Path(__file__).with_name("clock.js"))
    context.add_init_script(KEEP_WASM_MEMORY)
    return context


class Player:
    def __init__(self, context: BrowserContext, url: str, device: Device) -> None:
        self.page, self.url, self.device = context.new_page(), url, device
        self.cdp = context.new_cdp_session(self.page)
        self.requests: list[str] = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self._is_frozen = False
        self._fingers: dict[int, Point] = {}
        self._held: set[Action] = set()
        self._overlay: dict[Action, Point] = {}

    def open(self, address: str = "") -> Self:
        """`address` is what follows the site's URL, such as "?seed=1#orbes"."""
        self.page.goto(self.url + address)
        return self._boot()

    def reload(self) -> Self:
        self.page.reload()
        return self._boot()

    def _boot(self) -> Self:
        self._is_frozen = False
        self.page.wait_for_function(BOOTED)
        self.check()
        return self

    @property
    def failure(self) -> str:
        """The page's failure message and its details, if it shows one."""
        script = "document.getElementById('retry').hidden ? '' : document.getElementById('loading').textContent"
        return str(self.page.evaluate(script))

    def check(self) -> None:
        if failure := self.failure:
            raise RuntimeError(failure)

    def freeze(self) -> Self:
        """From now until a reload, time passes only in `advance`."""
        self.page.evaluate("scriptedClock.freeze()")
        self._is_frozen = True
        return self

    def advance(self, frames: int = 1, hertz: float = 60) -> list[float]:
        """Returns the milliseconds of work in each frame."""
        costs: list[float] = self.page.evaluate("([n, hz]) => scriptedClock.advance(n, hz)", [frames, hertz])
        return costs

    def settle(self) -> list[float]:
        """Let exactly one frame pass when frozen, and return its cost; or else let at least one pass."""
        if not self._is_frozen:
            self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        costs = self.advance() if self._is_frozen else []
        self.check()
        return costs

    def memory(self) -> int:
        """Bytes of WebAssembly memory."""
        return int(self.page.evaluate("wasmMemory.buffer.byteLength"))

    def memory_used(self) -> int:
        """How far into that memory anything has been written. A leak shows here long before the memory grows."""
        return int(self.page.evaluate("4 * new Uint32Array(wasmMemory.buffer).findLastIndex((word) => word)"))

    def window(self) -> Window:
        return Window(**self.page.evaluate("bridge.measure()"))

    def find(self, name: str, role: Any = "button") -> Locator:
        return self.page.get_by_role(role, name=name, exact=True)

    def texts(self) -> list[str]:
        """All that the mirror says, in order."""
        script = "(all) => all.map((each) => each.ariaLabel ?? each.textContent)"
        found: list[str] = self.page.locator("#mirror :is(p, h2, button, input, [role=img])").evaluate_all(script)
        return found

    def centre(self, thing: Locator) -> Point:
        box = thing.bounding_box()
        if box is None:
            raise LookupError(f"{thing} is not on screen")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, name: str, role: Any = "button") -> list[float]:
        """Tap or click it, scrolling to it first; then `settle`."""
        thing = self.find(name, role)
        if self.device.is_touch:
            thing.tap()
        else:
            thing.click()
        return self.settle()

    def key(self, *names: str) -> list[float]:
        costs = []
        for name in names:
            self.page.keyboard.press(name)
            costs += self.settle()
        return costs

    def touch(self, fingers: dict[int, Point]) -> None:
        """Have exactly these fingers on the glass, by number."""
        lifted = {number: point for number, point in self._fingers.items() if number not in fingers}
        kind = "touchStart" if fingers.keys() - self._fingers.keys() else "touchMove"
        moved = fingers.items() - self._fingers.items()
        for event, points in (("touchEnd", lifted), (kind, fingers if moved else {})):
            if points:
                listed = [{"id": number, "x": x, "y": y} for number, (x, y) in points.items()]
                self.cdp.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": listed})
        self._fingers = dict(fingers)

    def hold(self, actions: Iterable[Action]) -> None:
        """Hold exactly these: a finger on each overlay button on a touch device, and keys elsewhere."""
        wanted = set(actions)
        if self.device.is_touch:
            self.touch({list(Action).index(action): self._overlay_place(action) for action in wanted})
        else:
            for action in self._held - wanted:
                self.page.keyboard.up(KEYS[action])
            for action in wanted - self._held:
                self.page.keyboard.down(KEYS[action])
        self._held = wanted

    def _overlay_place(self, action: Action) -> Point:
        if action not in self._overlay:
            self._overlay[action] = self.centre(self.page.locator(f"[data-switch=Touch{action.name.title()}]:visible"))
        return self._overlay[action]

    def play(self, script: Iterable[frozenset[Action]]) -> list[float]:
        """While frozen, hold each set of actions for one frame at 60 Hz. Returns each frame's cost."""
        costs, run = [], 0
        for held in script:
            if held != self._held:
                costs += self.advance(run)
                self.hold(held)
                run = 0
            run += 1
        costs += self.advance(run)
        self.hold(())
        self.check()
        return costs

    def resize(self, device: Device) -> None:
        self.device, self._overlay = device, {}
        self.page.set_viewport_size({"width": device.width, "height": device.height})
        self.page.evaluate("new Promise((done) => new ResizeObserver(() => done()).observe(document.body))")
        self.settle()

    def saved(self, name: str) -> Any:
        return json.loads(self.page.evaluate("(key) => localStorage.getItem(key)", f"fliperama.{name}") or "null")

    def store(self, name: str, data: object) -> None:
        """Put a save in place before the next `open`, unless one is there already. Text goes in as it is."""
        key, text = json.dumps(f"fliperama.{name}"), json.dumps(data if isinstance(data, str) else json.dumps(data))
        self.page.add_init_script(f"localStorage.getItem({key}) ?? localStorage.setItem({key}, {text})")
