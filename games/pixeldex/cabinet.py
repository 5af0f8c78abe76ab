"""The game's save and its place in the lobby."""

from games.engine.cabinet import Cabinet
from games.engine.fields import Fields, is_whole
from games.engine.saves import SaveFile
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.progress import Bout, Progress

TRAINER_COUNT = 8  # counted here, so that the lobby need not import the Liga
ID = r"[a-z-]{1,30}"


def _read(fields: Fields) -> Progress:
    new = Progress()
    return Progress(
        coins=fields.whole("coins", new.coins),
        streak=fields.whole("streak", new.streak, least=1),
        last_pack=fields.text("last_pack", r"\d{4}-\d\d-\d\d"),
        copies=fields.table("copies", new.copies, _is_count),
        deck=fields.items("deck", new.deck, _is_text),
        beaten=fields.whole("beaten", most=TRAINER_COUNT),
        taught=fields.flag("taught"),
        bout=_read_bout(fields.part("bout") or Fields({})),
        bought=fields.items("bought", (), _is_text),
        foil=fields.text("foil", ID),
        arena=fields.text("arena", ID),
    )


def _read_bout(fields: Fields) -> Bout:
    return Bout(
        trainer=fields.whole("trainer", most=TRAINER_COUNT),
        seed=fields.whole("seed"),
        copies=fields.table("copies", {}, _is_count),
        moves=fields.items("moves", (), _is_text),
        coins=fields.whole("coins"),
        prize=fields.text("prize", "|".join(CARDS)),
    )


def _is_count(card: str, copies: object) -> bool:
    return card in CARDS and is_whole(copies)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


SAVE = SaveFile("pixeldex", 2, _read)

CABINET = Cabinet(
    folder="pixeldex",
    address="pixeldex",
    title="PixelDex",
    blurb="Colecione criaturas e duele.",
    colour="#ffc933",
    save=SAVE,
    record=lambda progress: f"Cartas: {len(progress.owned)}/{len(CARDS)}",
)
