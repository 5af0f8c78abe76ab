"""What a frame costs in the browser, in play and at rest."""

from collections.abc import Iterator
from random import Random
from statistics import median

from fliperama.bench.rig import Rig, Row, at_most, percentile, scene_of
from fliperama.playtest.devices import MONITOR, PHONE, Device
from fliperama.playtest.player import Player
from games.engine.cabinet import Cabinet
from games.lobby.catalogue import CABINETS

# The screen, how many times the CPU is slowed, and the limits on the 95th percentile and on the worst frame.
CONDITIONS = [(PHONE, 4, 8, 33), (PHONE.turned(), 4, 8, 33), (MONITOR, 4, 8, 33), (PHONE, 6, 16, None)]
RESTING_SECONDS = 4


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
    yield at_most("WebAssembly memory, the most in any of those", memory / 1e6, 64, " MB", digits=0)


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
