"""Builds the houses of the middle plane, and gathers the gardens and props that go with them."""

from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect

from fliperama.art.titan import _masonry as m
from fliperama.art.titan._clay import cropped, outlined
from fliperama.art.titan._props import barricade, garden, heap, lamp_post, tree
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet

STOREY = 20
BAY = 16
CANVAS = (110, 150)
CREAM, PINK, MINT, OCHRE = "#dcd0b8", "#d0b0ac", "#b4c4b0", "#d4bc88"


class Plan(NamedTuple):
    bays: int
    storeys: int
    base: m.Material
    plaster: str  # over timber framing; with none, the base goes all the way up
    tiles: m.Material
    top: str  # eaves, gable, steps or spire
    shop: bool = False


PLANS = (
    Plan(4, 2, m.BRICK, CREAM, m.TERRACOTTA, "eaves", shop=True),
    Plan(3, 3, m.BRICK, "", m.SLATES, "steps"),
    Plan(3, 2, m.ASHLAR, OCHRE, m.RUSSET, "gable"),
    Plan(4, 1, m.CLINKER, "", m.TERRACOTTA, "eaves"),
    Plan(3, 3, m.SANDSTONE, CREAM, m.TERRACOTTA, "gable", shop=True),
    Plan(3, 2, m.CLINKER, MINT, m.SLATES, "eaves"),
    Plan(2, 4, m.ASHLAR, "", m.VERDIGRIS, "spire"),
    Plan(4, 2, m.BRICK, "", m.RUSSET, "eaves", shop=True),
    Plan(2, 2, m.BRICK, PINK, m.SLATES, "gable"),
    Plan(3, 2, m.SANDSTONE, "", m.TERRACOTTA, "steps", shop=True),
    Plan(2, 3, m.CLINKER, CREAM, m.TERRACOTTA, "eaves"),
)


class House:
    def __init__(self, plan: Plan, sheet: Sheet, rng: Random) -> None:
        self.plan, self.sheet, self.rng = plan, sheet, rng
        self.sprite = blank(*CANVAS)
        self.window = rng.choice(sheet["_window"][:2] if plan.plaster else sheet["_window"])

    def build(self) -> pygame.Surface:
        plan = self.plan
        wall = Rect(12, CANVAS[1] - STOREY - 3, plan.bays * BAY + 2, STOREY + 3)
        self._blocks(wall)
        self._ground_floor(wall)
        m.shade(self.sprite, wall.inflate(4, 0))  # so that the hero stands out against it
        for storey in range(1, plan.storeys):
            below = wall
            wall = Rect(wall.left, wall.top - STOREY, wall.width, STOREY).inflate(4 * bool(plan.plaster), 0)
            self._upper_floor(wall, storey)
            m.darken(self.sprite, (below.left, below.top, below.width, 2))
        m.darken(self.sprite, (wall.left, wall.top, wall.width, 3 * (plan.top in ("eaves", "spire"))))
        {"eaves": self._eaves, "gable": self._gable, "steps": self._steps, "spire": self._spire}[plan.top](wall)
        return m.haze(cropped(outlined(self.sprite, m.DARK)), m.AIR, 0.14)

    def _stamp(self, part: pygame.Surface, x: int, bottom: int) -> None:
        self.sprite.blit(part, part.get_rect(midbottom=(x, bottom)))

    def _bays(self, wall: Rect) -> list[int]:
        return [wall.left + 1 + (wall.width - 2) * (2 * n + 1) // (2 * self.plan.bays) for n in range(self.plan.bays)]

    def _blocks(self, wall: Rect) -> None:
        unit = (6, 3) if self.plan.base in (m.BRICK, m.CLINKER) else (8, 5)
        m.courses(self.sprite, wall, self.plan.base, unit, self.rng)
        m.darken(self.sprite, (wall.right - 3, wall.top, 3, wall.height))

    def _ground_floor(self, wall: Rect) -> None:
        bays = self._bays(wall)
        self._stamp(self.rng.choice(self.sheet["_door"]), bays.pop(self.rng.choice((0, -1))), wall.bottom - 2)
        m.courses(self.sprite, Rect(wall.left, wall.bottom - 3, wall.width, 3), m.ASHLAR, (8, 4), self.rng)
        if not self.plan.shop:
            for x in bays:
                self._stamp(self.window, x, wall.bottom - 7)
            return
        front = Rect(bays[0] - 6, wall.top + 8, bays[-1] - bays[0] + 12, 9)
        self.sprite.fill(m.DARK, front.inflate(2, 2))
        self.sprite.fill(m.OAK.shade, front)
        for x in range(front.left + 1, front.right - 3, 7):
            self.sprite.fill(m.GLASS, (x, front.top, 4, front.height - 2))
        self.sprite.fill(m.OAK.light, (front.left - 1, front.bottom, front.width + 2, 2))
        stripe = self.rng.choice(("#c85858", "#569080", "#5c7cb0"))
        for number, x in enumerate(range(front.left - 2, front.right + 2, 4)):
            colour = "#ece4d0" if number % 2 else stripe
            self.sprite.fill(colour, (x, wall.top + 3, 4, 6))
            self.sprite.fill(colour, (x + 1, wall.top + 9, 2, 1))
            m.darken(self.sprite, (x, wall.top + 7, 4, 2))
            if x + 6 < front.right:
                self.sprite.fill(self.rng.choice(("#e8c060", "#dc6860", "#86b060")), (x + 3, front.bottom - 2, 3, 2))

    def _upper_floor(self, wall: Rect, storey: int) -> None:
        plan, sprite = self.plan, self.sprite
        if plan.plaster:
            self._frame(wall)
        else:
            self._blocks(wall)
            sprite.fill(m.ASHLAR.light, (wall.left, wall.bottom - 2, wall.width, 2))
        if plan.top == "spire":
            part = self.sheet["_clock" if storey == plan.storeys - 1 else "_banner" if storey == 2 else "_window"]
            self._stamp(part[len(part) // 2], wall.centerx, wall.bottom - 3)
            return
        braced = self.rng.randrange(plan.bays) if plan.plaster and plan.bays > 2 else -1
        for number, x in enumerate(self._bays(wall)):
            if number == braced:
                for way in (1, -1):
                    ends = (x - 7 * way, wall.top + 1), (x + 7 * way, wall.bottom - 3)
                    pygame.draw.line(sprite, m.OAK.base, *ends, 2)
            else:
                self._stamp(self.window, x, wall.bottom - 5)
        if plan.shop and storey == 1:
            sprite.blit(self.rng.choice(self.sheet["_sign"]), (wall.left - 9, wall.bottom - 6))

    def _frame(self, wall: Rect) -> None:
        sprite = self.sprite
        sprite.fill(self.plan.plaster, wall)
        for bay in range(self.plan.bays + 1):
            x = wall.left + (wall.width - 2) * bay // self.plan.bays
            m.darken(sprite, (x + 2, wall.top, 1, wall.height))
            sprite.fill(m.OAK.base, (x, wall.top, 2, wall.height))
        sprite.fill(m.OAK.base, (wall.left, wall.top, wall.width, 1))
        sprite.fill(m.OAK.light, (wall.left, wall.bottom - 3, wall.width, 1))
        sprite.fill(m.OAK.shade, (wall.left, wall.bottom - 2, wall.width, 2))

    def _chimney(self, x: int, top: int, height: int) -> None:
        m.courses(self.sprite, Rect(x, top, 7, height), m.BRICK, (4, 3), self.rng)
        m.darken(self.sprite, (x + 5, top, 2, height))
        self.sprite.fill(m.ASHLAR.light, (x - 1, top - 2, 9, 2))

    def _eaves(self, wall: Rect) -> None:
        area = Rect(wall.left - 3, wall.top - 25, wall.width + 6, 24)
        self._chimney(area.left + self.rng.randrange(10, area.width - 18), area.top - 7, 10)
        m.roof(self.sprite, area, 9, self.plan.tiles, self.rng)
        for x in [wall.centerx] if self.plan.bays < 4 else [wall.left + 19, wall.right - 19]:
            m.darken(self.sprite, (x + 5, area.top + 11, 3, 10))
            self.sprite.fill(self.plan.plaster or CREAM, (x - 5, area.top + 11, 10, 9))
            self.sprite.fill(m.DARK, (x - 3, area.top + 12, 6, 7))
            self.sprite.fill(m.GLASS, (x - 2, area.top + 13, 4, 5))
            m.roof(self.sprite, Rect(x - 7, area.top + 5, 14, 6), 5, self.plan.tiles, self.rng)

    def _gable(self, wall: Rect) -> None:
        sprite, tiles, rise = self.sprite, self.plan.tiles, wall.width * 9 // 16
        peak, bottom = (wall.centerx, wall.top - rise), wall.top - 1
        self._chimney(wall.right - 15, wall.top - rise + 3, rise - 8)
        pygame.draw.polygon(sprite, self.plan.plaster, [(wall.left, bottom), peak, (wall.right - 1, bottom)])
        for x in (-wall.width // 4, 0, wall.width // 4):
            top = wall.top - rise + abs(x) * 9 // 8
            sprite.fill(m.OAK.base, (wall.centerx + x - 1, top, 2, wall.top - top))
        sprite.fill(m.OAK.base, (wall.centerx - wall.width // 4, wall.top - rise // 2, wall.width // 2, 2))
        self._stamp(self.sheet["_window"][3], wall.centerx, wall.top - 2)
        for way in (-1, 1):
            foot = wall.centerx + way * (wall.width // 2 + 3)
            bands = (
                m.OAK.shade,
                tiles.joint,
                tiles.shade,
                tiles.base,
                tiles.base,
                tiles.light if way < 0 else tiles.base,
            )
            for lift, colour in enumerate(bands):
                pygame.draw.line(sprite, colour, (foot, wall.top + 4 - lift), (peak[0], peak[1] + 1 - lift))
            for along in range(3, wall.width // 2 + 2, 3):
                y = peak[1] - 3 + along * (rise + 3) // (wall.width // 2 + 3)
                sprite.fill(tiles.shade, (peak[0] + way * along, y, 1, 2))

    def _steps(self, wall: Rect) -> None:
        m.roof(self.sprite, Rect(wall.left - 1, wall.top - 17, wall.width + 2, 16), 5, self.plan.tiles, self.rng)
        for level in range(5):
            stair = Rect(wall.left + 5 * level, wall.top - 6 * (level + 1), wall.width - 10 * level, 6)
            self._blocks(stair)
            for x in (stair.left - 1, stair.right - 6):
                self.sprite.fill(m.ASHLAR.light, (x, stair.top - 1, 7, 2))
        self._stamp(self.sheet["_window"][2], wall.centerx, wall.top - 6)

    def _spire(self, wall: Rect) -> None:
        area = Rect(wall.left - 3, wall.top - 41, wall.width + 6, 40)
        m.roof(self.sprite, area, area.width // 2 - 2, self.plan.tiles, self.rng)
        self.sprite.fill("#e8c060", (area.centerx - 1, area.top - 8, 1, 8))
        self.sprite.fill("#dc6860", (area.centerx, area.top - 8, 6, 3))


def paint(sheet: Sheet) -> Sheet:
    rng = Random(4)
    houses = [House(plan, sheet, rng).build() for plan in PLANS]
    return {
        "house": [*houses, garden(rng, 58, 16), garden(rng, 70, 8), garden(rng, 44, 18)],
        "prop": [
            lamp_post(sheet),
            heap(sheet, ("barrel", 0, 0), ("barrel", 10, 0), ("barrel", 5, 11)),
            heap(sheet, ("crate", 0, 0), ("barrel", 12, 0), ("cat", 1, 11)),
            heap(sheet, ("cart", 0, 0)),
            heap(sheet, ("crate", 0, 0), ("crate", 11, 0), ("crate", 4, 10)),
        ],
        "barricade": [barricade(sheet, rng)],
        "_tree": [tree(rng, 44, 18), tree(rng, 60, 9)],
    }
