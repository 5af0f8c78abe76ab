"""What the screens share: the save, the open tab, and the duel against Nova."""

from collections.abc import Callable
from datetime import date
from enum import Enum, StrEnum, auto
from random import Random

import pygame

from games.engine.stage import Stage
from games.engine.ui.skin import PixelSkin
from games.pixeldex.cabinet import SAVE
from games.pixeldex.rules import pack
from games.pixeldex.rules.cards import Card
from games.pixeldex.rules.duel import Duel
from games.pixeldex.rules.liga import shop, tuning
from games.pixeldex.rules.progress import Progress
from games.pixeldex.view.arena import Arena
from games.pixeldex.view.meters import Counter
from games.pixeldex.view.stock import Finish
from games.pixeldex.view.theme import PALETTE

WIDEST = 600  # art pixels of content, centred in anything wider
SMALLEST = 200  # a collapsed frame gets a layout of this size, cropped
WIDE = 420  # from here up, things stand side by side
LOW, TALL = 340, 560  # heights: a phone on its side is under the first, and an upright one reaches the second
CRAMPED_WIDE, CRAMPED_NARROW = 290, 490  # under these heights, a Liga duel or a pack needs the header's room


class Tab(StrEnum):
    HOME = "INÍCIO"
    COLLECTION = "COLEÇÃO"
    DEX = "DEX"
    DUEL = "DUELO"


class Hall(Enum):
    """The pages of DUELO."""

    ARENA = auto()
    LIGA = auto()
    SHOP = auto()


class Session:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.skin = PixelSkin(stage.display, PALETTE)
        self.rng = Random()  # `?seed=` must not choose a pack
        self.progress = stage.saves.load(SAVE)
        self.today = date.today()
        self.tab, self.hall = Tab.HOME, Hall.ARENA
        self.duel: Duel | None = None
        self.arena = Arena(stage)
        self.coins = Counter(self.progress.coins)

    @property
    def area(self) -> pygame.Rect:
        safe = self.stage.display.safe
        width = max(SMALLEST, min(WIDEST, safe.width))
        return safe.inflate(width - safe.width, max(0, SMALLEST - safe.height))

    @property
    def is_wide(self) -> bool:
        return self.area.width >= WIDE

    @property
    def is_sideways(self) -> bool:
        return self.is_wide and self.area.height < TALL

    @property
    def is_low(self) -> bool:
        return self.area.height < LOW

    @property
    def is_cramped(self) -> bool:
        return self.area.height < (CRAMPED_WIDE if self.is_wide else CRAMPED_NARROW)

    @property
    def pause_inset(self) -> int:
        """How far Pausar reaches into the area's top right corner."""
        return max(0, self.area.right - self.stage.display.covered["pause"].left)

    def show(self, tab: Tab, hall: Hall = Hall.ARENA) -> None:
        self.tab, self.hall = tab, hall

    @property
    def place(self) -> str:
        """The sprite of the arena in use."""
        return shop.in_use(self.progress, shop.ARENAS).id

    def finish(self, card: Card) -> Finish:
        return Finish(tuning.stars(self.progress.copies_of(card)), shop.in_use(self.progress, shop.FOILS).id)

    def reload(self) -> Progress:
        """Every build starts here: another tab may have played, or midnight may have passed."""
        self.progress, self.today = self.stage.saves.load(SAVE), date.today()
        return self.progress

    def change(self, change: Callable[[Progress], Progress]) -> None:
        self.progress = self.stage.saves.update(SAVE, change)

    def open_pack(self) -> list[pack.Pull]:
        """Saved before anything is shown. Empty if another tab got there first."""
        pulls: list[pack.Pull] = []

        def tear(progress: Progress) -> Progress:
            progress, pulls[:] = pack.open_pack(progress, date.today(), self.rng)
            return progress

        self.change(tear)
        return pulls
