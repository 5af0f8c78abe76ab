"""Runs whichever loop the address names: a game, or the lobby."""

from games.engine.host import Host, open_host
from games.engine.stage import Stage
from games.lobby import catalogue, lobby


async def run(host: Host | None = None) -> None:
    stage = Stage(host or open_host(), catalogue.CABINETS)
    while not stage.has_quit:
        if cabinet := catalogue.find(stage.address):
            stage.begin(f"{cabinet.title} - Fliperama")
            stage.sound.load(cabinet.folder)
            await catalogue.load(cabinet)(stage)
            catalogue.unload(cabinet)
        else:
            stage.begin("Fliperama")
            await lobby.run(stage)
