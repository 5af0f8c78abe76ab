"""The game's save and its place in the lobby."""

from games.engine.cabinet import Cabinet
from games.engine.fields import Fields
from games.engine.saves import SaveFile
from games.titan.progress import Progress
from games.titan.rules.tuning import BLADE_PRICES, GAS_PRICES


def _read(fields: Fields) -> Progress:
    return Progress(
        souls=fields.whole("souls"),
        blade=fields.whole("blade", most=len(BLADE_PRICES)),
        gas=fields.whole("gas", most=len(GAS_PRICES)),
        wave=fields.whole("wave", 1, least=1),
        best_wave=fields.whole("best_wave"),
        best_chain=fields.whole("best_chain"),
    )


SAVE = SaveFile("titan", 1, _read)

CABINET = Cabinet(
    folder="titan",
    address="titan",
    title="Pixel Titan Slayer",
    blurb="Voe alto e derrube gigantes.",
    colour="#ff7a4a",
    save=SAVE,
    record=lambda progress: f"Melhor onda: {progress.best_wave}" if progress.best_wave else "Sem recorde",
)
