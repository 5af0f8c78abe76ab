"""What coins buy: things to look at. No rule reads them."""

from typing import NamedTuple

from games.pixeldex.rules.progress import Progress


class Item(NamedTuple):
    id: str
    name: str
    price: int  # coins


# The first of each shelf is everyone's.
FOILS = (
    Item("foil-none", "Sem brilho", 0),
    Item("foil-prata", "Foil Prata", 150),
    Item("foil-brasa", "Foil Brasa", 400),
    Item("foil-prisma", "Foil Prisma", 900),
)
ARENAS = (
    Item("arena-campo", "Campo", 0),
    Item("arena-praia", "Praia", 200),
    Item("arena-geleira", "Geleira", 350),
    Item("arena-vulcao", "Vulcão", 500),
    Item("arena-orbita", "Órbita", 800),
)


def owns(progress: Progress, item: Item) -> bool:
    return not item.price or item.id in progress.bought


def can_have(progress: Progress, item: Item) -> bool:
    return owns(progress, item) or progress.coins >= item.price


def in_use(progress: Progress, shelf: tuple[Item, ...]) -> Item:
    chosen = (progress.foil, progress.arena)
    return next((item for item in shelf if item.id in chosen and owns(progress, item)), shelf[0])


def choose(progress: Progress, item: Item) -> Progress:
    """Put an item to use, buying it first if need be."""
    if not can_have(progress, item):
        return progress
    if not owns(progress, item):
        progress = progress.paid(-item.price)._replace(bought=(*progress.bought, item.id))
    return progress._replace(foil=item.id) if item in FOILS else progress._replace(arena=item.id)
