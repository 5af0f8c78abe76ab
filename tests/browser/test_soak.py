"""Endurance. `make soak` runs it in full; `make test` takes a sample."""

import json
from random import Random

import pytest

from fliperama.bots.scenes import scene_of
from fliperama.playtest import devices
from games.lobby.catalogue import CABINETS
from tests.browser.games import each_game

KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowDown", "Space", "Enter", "KeyX", "PageDown", "Tab"]
OUT_OF_BOUNDS = {"Tela cheia", "Exportar", "Importar"}  # these open windows of the browser's own
soak = pytest.mark.soak


class Monkey:
    def __init__(self, player, address, seed):
        self.player, self.address, self.random = player, address, Random(seed)
        self.fingers = {}
        player.page.on("filechooser", lambda chooser: None)
        player.page.add_init_script("Object.defineProperty(document, 'fullscreenEnabled', { value: false })")

    def key(self):
        keyboard = self.player.page.keyboard
        self.random.choice([keyboard.down, keyboard.up, keyboard.press])(self.random.choice(KEYS))

    def touch(self):
        width, height, *_ = self.player.device
        finger = self.random.randrange(3)
        if finger in self.fingers and self.random.random() < 0.7:
            del self.fingers[finger]
        else:
            self.fingers[finger] = self.random.uniform(1, width - 1), self.random.uniform(0.1, 1) ** 0.5 * (height - 1)
        self.player.touch(self.fingers)

    def press(self):
        script = """([pick, skipped]) => {
          const all = [...document.querySelectorAll("#mirror button")];
          const buttons = all.filter((each) => !skipped.includes(each.textContent));
          buttons[pick % buttons.length]?.click();
        }"""
        self.player.page.evaluate(script, [self.random.randrange(1000), sorted(OUT_OF_BOUNDS)])

    def pause(self):
        self.player.page.keyboard.press("Escape")

    def blur(self):
        self.player.page.evaluate("dispatchEvent(new Event('blur'))")

    def resize(self):
        self.player.resize(self.random.choice(devices.ALL))

    def visit_lobby(self):
        self.go("")

    def go(self, address):
        self.player.page.evaluate("(address) => { location.hash = address }", address)

    def act(self, count):
        odds = {self.key: 600, self.touch: 250, self.press: 110, self.pause: 20, self.blur: 5, self.resize: 8}
        odds[self.visit_lobby] = 7
        for number, action in enumerate(self.random.choices(list(odds), list(odds.values()), k=count)):
            action()
            self.player.advance(self.random.choice([0, 1, 1, 2, 4, 12]))
            if number % 10 == 0:
                self.player.check()
                self.go(self.address)


@each_game
@pytest.mark.parametrize("inputs", [120, pytest.param(10_000, marks=soak)])
def test_random_input_raises_no_error(visitor, address, inputs):
    player = visitor(devices.PHONE._replace(ratio=2))
    errors = []
    player.page.on("pageerror", errors.append)
    monkey = Monkey(player, address, seed=inputs)
    player.open(f"?seed=1#{address}").freeze()
    monkey.act(inputs)
    assert (player.failure, errors, player.page.get_by_text("danificado").count()) == ("", [], 0)


def memory_in_use(player):
    """The most that WebAssembly has used; JavaScript's; and the number of the page's nodes."""
    player.cdp.send("HeapProfiler.collectGarbage")
    heap = player.cdp.send("Runtime.getHeapUsage")["usedSize"]
    return player.memory_used(), heap, player.cdp.send("Memory.getDOMCounters")["nodes"]


@soak
def test_memory_is_flat_over_thirty_minutes_of_play_and_a_hundred_changes_of_game(visitor):
    player = visitor(devices.PHONE._replace(is_touch=False)).open().freeze()
    frames = changes = 0
    readings = []
    while frames < 30 * 60 * 60 or changes < 100:
        for cabinet in CABINETS:
            scene, changes = scene_of(cabinet), changes + 1
            save = json.dumps(scene.save or {"version": 1})
            player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [cabinet.save.key, save])
            player.page.evaluate("(seed) => history.replaceState('', '', `?seed=${seed}`)", changes)
            player.press(cabinet.title)
            frames += len(scene.rehearse(player, changes))
            player.page.go_back()
            while "FLIPERAMA" not in player.texts():
                player.settle()
        readings.append(memory_in_use(player))
    (early_wasm, early_heap, early_nodes), (wasm, heap, nodes) = readings[len(readings) // 4], readings[-1]
    print(
        f"{frames} frames, {changes} changes: {readings[0]}, then {readings[len(readings) // 4]}, then {readings[-1]}"
    )
    assert wasm < early_wasm + 1e6
    assert player.memory() < 64e6
    assert heap < early_heap + 1e6
    assert nodes < early_nodes + 100
