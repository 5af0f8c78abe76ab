"""What a frame costs in the browser, in play and at rest."""

from collections.abc import Iterator
from random import Random
from statistics import median

from fliperama.bench.rig import Rig, at_most, percentile
from fliperama.bots.scenes import scene_of
from fliperama.figures import Row
from fliperama.playtest.devices import LAPTOP, MONITOR, PHONE, Device
from fliperama.playtest.player import Player
from games.engine.cabinet import Cabinet
from games.lobby.catalogue import CABINETS

# The screen, how many times the CPU is slowed, and the limits on the 95th percentile and on the worst frame.
CONDITIONS = [(PHONE, 4, 8, 33), (PHONE.turned(), 4, 8, 33), (MONITOR, 4, 8, 33), (PHONE, 6, 16, None)]
RESTING_SECONDS, SECONDS_TO_READ = 4, 1
# By address: the keys that lead into play, and one that must then show at once.
PRESSES = {
    "": ([], "ArrowRight"),
    "orbes": (["Enter"], "ArrowUp"),
    "titan": (["Enter"], "Space"),
    "pixeldex": ([], "ArrowUp"),
    "labirinto": (["Enter"], "Space"),
}
# By address: the buttons and tabs that lead through a game's main screens.
TOURS = {
    "orbes": ["Começar rodada", "Pausar", "Ajustes"],
    "titan": ["Jogar", "Pausar", "Ajustes"],
    "pixeldex": ["COLEÇÃO", "DEX", "DUELO", "COMEÇAR DUELO", "INÍCIO", "ABRIR SOBRE DIÁRIO"],
    "labirinto": ["Jogar", "Pausar", "Ajustes"],
}
FRAMES_A_SECOND = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  for (let count = 0; count < 120; count++) await frame();
  return 120_000 / (document.timeline.currentTime - start);
}"""
PICTURE = "document.getElementById('canvas').toDataURL()"


def _rehearse(rig: Rig, cabinet: Cabinet, device: Device, slowdown: int) -> tuple[list[float], int]:
    scene, seed = scene_of(cabinet), Random().getrandbits(32)
    with rig.player(device) as player:
        if scene.save:
            player.store(cabinet.address, scene.save)
        player.open(f"?seed={seed}#{cabinet.address}").freeze()
        player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return scene.rehearse(player, seed), player.memory()


def busiest_scenes(rig: Rig) -> Iterator[Row]:
    memory = 0
    for cabinet in CABINETS:
        for device, slowdown, usual_limit, worst_limit in CONDITIONS:
            runs = [_rehearse(rig, cabinet, device, slowdown) for _ in range(min(rig.runs, 3))]
            memory = max(memory, *(used for _, used in runs))
            middle, usual, worst = (median(percentile(costs, rank) for costs, _ in runs) for rank in (50, 95, 100))
            yield Row(
                f"{cabinet.title}, {device}, CPU ÷{slowdown}: median, 95%, worst",
                f"{middle:.1f}, {usual:.1f}, {worst:.0f} ms",
                f"95% < {usual_limit}" + (f", worst ≤ {worst_limit}" if worst_limit else ""),
                usual < usual_limit and worst <= (worst_limit or worst),
            )
    yield at_most("WebAssembly memory, reserved at the start or grown to", memory / 1e6, 64, " MB", digits=0)


def _frames_a_second(rig: Rig, cabinet: Cabinet) -> float:
    with rig.player(PHONE) as player:
        if save := scene_of(cabinet).save:
            player.store(cabinet.address, save)
        player.open(f"#{cabinet.address}").page.wait_for_timeout(1000 * SECONDS_TO_READ)
        player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        player.key(*PRESSES[cabinet.address][0])
        return float(player.page.evaluate(FRAMES_A_SECOND))


def pace(rig: Rig) -> Iterator[Row]:
    """In real time, and so with the browser's own painting. Only the games that move by themselves."""
    moving = [cabinet for cabinet in CABINETS if cabinet.address in PRESSES and PRESSES[cabinet.address][0]]
    rates = {each.address: median(_frames_a_second(rig, each) for _ in range(min(rig.runs, 3))) for each in moving}
    yield Row(
        f"Frames a second in real time, {PHONE}, CPU ÷4",
        ", ".join(f"{name} {rate:.0f}" for name, rate in rates.items()),
    )


def _tour(rig: Rig, address: str) -> list[float]:
    with rig.player(PHONE) as player:
        player.open(f"#{address}").freeze()
        player.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        costs = []
        for name in TOURS[address]:
            player.advance(60 * SECONDS_TO_READ)
            player.page.wait_for_timeout(1000 * SECONDS_TO_READ)  # the browser's threads need the time, not the frames
            costs += player.press(name, "tab" if player.find(name, "tab").count() else "button")
        return costs


def changes_of_screen(rig: Rig) -> Iterator[Row]:
    for cabinet in (each for each in CABINETS if each.address in TOURS):
        tours = [_tour(rig, cabinet.address) for _ in range(min(rig.runs, 3))]
        cost, name = max(zip(map(median, zip(*tours, strict=True)), TOURS[cabinet.address], strict=True))
        yield at_most(f"{cabinet.title}, CPU ÷4: slowest first change of screen", cost, 33, " ms", name, digits=0)


def _pictures(rig: Rig, address: str, keys: list[str], pressed: str) -> list[str]:
    """The frame before the press, and the three after it."""
    with rig.player(LAPTOP) as player:
        player.open("?seed=1#none").freeze()
        player.page.evaluate("(address) => { location.hash = address }", address)  # now, so that its time starts at 0
        player.page.wait_for_timeout(100)
        player.advance()
        player.key(*keys)
        pictures = [player.page.evaluate(PICTURE)]
        if pressed:
            player.page.keyboard.down(pressed)
        for _ in range(3):
            player.advance()
            pictures.append(player.page.evaluate(PICTURE))
        return pictures


def responses(rig: Rig) -> Iterator[Row]:
    """Two pages play alike until one of them gets a press."""
    delays = {}
    for address, (keys, pressed) in PRESSES.items():
        pairs = zip(_pictures(rig, address, keys, pressed), _pictures(rig, address, keys, ""), strict=True)
        delays[address or "lobby"] = next((n for n, (one, other) in enumerate(pairs) if one != other), None)
    measured = ", ".join(f"{name} {delay}" for name, delay in delays.items())
    yield Row("Frames from a press to the changed picture", measured, "1", set(delays.values()) == {1})


def _share_of_a_core(player: Player) -> float:
    def read() -> tuple[float, float]:
        metrics = {each["name"]: each["value"] for each in player.cdp.send("Performance.getMetrics")["metrics"]}
        return metrics["ProcessTime"], metrics["Timestamp"]

    player.cdp.send("Performance.enable")
    player.page.wait_for_timeout(3000)  # the browser goes on compiling for a while
    work, time = read()
    player.page.wait_for_timeout(1000 * RESTING_SECONDS)
    later_work, later = read()
    return 100 * (later_work - work) / (later - time)


def at_rest(rig: Rig) -> Iterator[Row]:
    with rig.player(PHONE) as player:
        yield at_most("The lobby at rest, share of a core", _share_of_a_core(player.open()), 6, "%")
    with rig.player(PHONE) as player:
        player.open(f"#{CABINETS[0].address}").press("Pausar")
        yield at_most("Paused, share of a core", _share_of_a_core(player), 3, "%")
