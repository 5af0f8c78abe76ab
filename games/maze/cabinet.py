"""The game's place in the lobby."""

from games.engine.cabinet import Cabinet
from games.maze.records import RECORDS, clock

CABINET = Cabinet(
    folder="maze",
    address="labirinto",
    title="Labirinto",
    blurb="Junte as 10 moedas e encontre a saída.",
    colour="#6ff08a",
    save=RECORDS,
    record=lambda records: f"Recorde: {clock(records.best)}" if records.best else "Sem recorde",
)
