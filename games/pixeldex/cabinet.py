"""The game's save and its place in the lobby."""

from games.engine.cabinet import Cabinet
from games.engine.fields import Fields, is_whole
from games.engine.saves import SaveFile
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.progress import Progress


def _read(fields: Fields) -> Progress:
    new = Progress()
    return Progress(
        coins=fields.whole("coins", new.coins),
        streak=fields.whole("streak", new.streak, least=1),
        last_pack=fields.text("last_pack", r"\d{4}-\d\d-\d\d"),
        copies=fields.table("copies", new.copies, _is_count),
        deck=fields.items("deck", new.deck, _is_text),
    )


def _is_count(card: str, copies: object) -> bool:
    return card in CARDS and is_whole(copies)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


SAVE = SaveFile("pixeldex", 1, _read)

CABINET = Cabinet(
    folder="pixeldex",
    address="pixeldex",
    title="PixelDex",
    blurb="Colecione criaturas e duele.",
    colour="#ffc933",
    save=SAVE,
    record=lambda progress: f"Cartas: {len(progress.owned)}/{len(CARDS)}",
)
