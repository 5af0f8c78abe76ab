"""The game's save and its place in the lobby."""

from typing import NamedTuple

from games.engine.cabinet import Cabinet
from games.engine.saves import SaveFile


class Progress(NamedTuple):
    matches_won: int


SAVE = SaveFile("orbes", 1, lambda fields: Progress(fields.whole("matches_won")))

CABINET = Cabinet(
    folder="orbs",
    address="orbes",
    title="Duelo de Orbes",
    blurb="Pegue os orbes antes do rival.",
    colour="#4fe3ff",
    save=SAVE,
    record=lambda progress: f"Vitórias: {progress.matches_won}",
)
