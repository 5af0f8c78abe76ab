"""Lays the town out as planes at different depths. A taller screen gets more of them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from random import Random

import pygame

from games.engine import atlas
from games.titan.view import sprites
from games.titan.view.camera import Framing
from games.titan.view.light import Light, Tint
from games.titan.view.plane import Piece, Plane, Tile, shuffles, tiles
from games.titan.view.sky import paint_sky

STREET_BACK = 8  # px from the line that feet stand on to the far edge of the paving
PIER_FOOT = 128  # px below the street
RIVER_BANK = 190  # px below the street
COURSES = 12  # px of a pier that repeat
LOW_SKY = 200  # px above the street on the shortest screen; taller ones see more of the town
HIGHEST_VIEW = 300  # px above the street; on a screen this tall the camera never rises
WALL_BODY = 50  # px above the great wall's foot that no sky shows through
HOUSE_DEPTH = 0.55
POST_HEIGHT = 20  # px that a pit's warning post stands above the paving's far edge
FOAM = "#8cc0d8"


@lru_cache(maxsize=8)
def _down_to_the_river(name: str, frame: int, tint: Tint, flipped: bool = False, above: int = 0) -> pygame.Surface:
    top = atlas.cut_frame(f"titan/{name}", frame)
    tall = atlas.blank((top.width, above + STREET_BACK + PIER_FOOT))
    tall.blit(top)
    for y in range(top.height, tall.height, COURSES):
        tall.blit(top, (0, y), (0, top.height - COURSES, top.width, COURSES))
    for x in range(0, tall.width, 3):
        if tall.get_at((x, tall.height - 1))[:3] != atlas.KEY:
            tall.fill(FOAM, (x, tall.height - 1 - x % 2, 3, 2))
    return tint.dye(pygame.transform.flip(tall, True, False) if flipped else tall)


class Town:
    def __init__(self, light: Light, framing: Framing, seed: int, variety: int = 60) -> None:
        """`variety` is how many houses pass before they repeat: a still camera needs few."""
        self.light, self.framing, self.rng, self.variety = light, framing, Random(seed), variety
        self.unlit = light.far._replace(lamps=False)  # for what has no windows
        self.wings = sprites.frames("bird", self.unlit)
        hill, wall = self._hill()
        self.sky = self._sky(wall)
        self.behind = [*self._heavens(wall), self._great_wall(wall), *hill, self._houses()]
        self.below = self._depths()
        self.viaduct = self._viaduct()
        lamp, *clutter = tiles("prop", light.town)
        props = islice(shuffles(clutter, self.rng), variety // 5)
        self.lamp = lamp.image()
        self.props = self._plane(0, [(each, 4, self._between(40, 130)) for prop in props for each in (lamp, prop)])
        self.before = self._near_bank()

    def edge(self, side: int) -> pygame.Surface:
        """The viaduct's broken end at the left (0) or the right (1) of a pit, with its warning post."""
        return _down_to_the_river("edge", side, self.light.street, bool(side), POST_HEIGHT)

    def pictures(self) -> Iterator[pygame.Surface]:
        """Makes them one at a time, ahead of their coming into view."""
        planes = *self.behind, *self.below, self.viaduct, self.props, *self.before
        yield from (image() for image in dict.fromkeys(tile.image for plane in planes for tile in plane.tiles))
        yield from map(self.edge, (0, 1))

    def _between(self, least: int, most: int) -> int:
        return least + int(self.rng.random() * (most - least + 1))

    def _plane(self, depth: float, pieces: Sequence[Piece], drift: float = 0) -> Plane:
        return Plane(depth, pieces, self._between(0, 5000), drift)

    def _strip(self, name: str, tint: Tint, depth: float, y: int, drift: float = 0) -> Plane:
        return self._plane(depth, [(tiles(name, tint)[0], y, 0)], drift)

    def _sky(self, wall: int) -> pygame.Surface:
        """It ends behind the wall, with some to spare where the camera may rise."""
        width, _, ground = self.framing
        height = ground - wall - WALL_BODY + 3 * max(HIGHEST_VIEW - ground, 3)
        return paint_sky(self.light, (width, height), horizon=ground - wall - 64)

    def _heavens(self, wall: int) -> list[Plane]:
        clouds, planes = shuffles(tiles("cloud", self.unlit), self.rng), []
        for number, y in enumerate(range(wall + 92, self.framing.ground - 12, 46)):
            pieces = [(next(clouds), y + self._between(-12, 12), self._between(70, 210)) for _ in range(5)]
            planes.append(self._plane(60 / (number + 1), pieces, drift=1.5 + number))
        watcher = Plane(16, [(tiles("watcher", self.unlit)[0], wall + 56, 620)], -self.framing.width // 6)
        return [*planes, self._strip("mountains", self.unlit, 30, wall + 52), watcher]

    def _great_wall(self, wall: int) -> Plane:
        plain, cracked, tower = tiles("rampart", self.light.far)
        lengths = (plain, tower, plain, cracked, plain, plain, tower, plain, plain, cracked, tower, plain)
        return self._plane(9, [(each, wall, 0) for each in lengths])

    def _hill(self) -> tuple[list[Plane], int]:
        """Rows of roofs climbing to the great wall, and the height at which the wall's foot hides."""
        planes, y, spare = [], STREET_BACK, max(self.framing.ground - LOW_SKY, 0)
        for row in range(2 + min(spare // 90, 2)):
            planes.append(self._strip("midtown", self.light.town, 1.2 + row * 0.6, y))
            y += 24
        for row in range((spare > 0) + min(spare // 70, 3)):
            planes.append(self._strip("uptown", self.light.far, 4 + row, y))
            y += 16
        return planes[::-1], y - 12

    def _houses(self) -> Plane:
        houses = islice(shuffles(tiles("house", self.light.town), self.rng), self.variety)
        return self._plane(HOUSE_DEPTH, [(each, STREET_BACK, self._between(-6, 0)) for each in houses])

    def _depths(self) -> list[Plane]:
        """The embankment under the houses and the river at its foot, seen through pits and arches."""
        (cliff,) = tiles("cliff", self.light.depths)
        planes = [self._plane(HOUSE_DEPTH, [(cliff, STREET_BACK - cliff.height, 0)])]
        for y in (-152, -RIVER_BANK):
            if self.framing.height - self.framing.ground > -y - 48:
                planes.append(self._strip("river", self.light.street, 0.1, y, drift=5))
        return planes

    def _viaduct(self) -> Plane:
        spans = [
            Tile(tile.width, STREET_BACK + PIER_FOOT, partial(_down_to_the_river, "span", frame, self.light.street))
            for frame, tile in enumerate(tiles("span", self.light.street))
        ]
        return self._plane(0, [(spans[each], -PIER_FOOT, 0) for each in (0, 1, 0, 0, 1, 0, 0)])

    def _near_bank(self) -> list[Plane]:
        roofs, planes = shuffles(tiles("near", self.light.street), self.rng), []
        for row, y in enumerate(range(PIER_FOOT + 62, self.framing.height - self.framing.ground + 60, 26)):
            pieces = [(next(roofs), -y, self._between(-16, -6)) for _ in range(max(self.variety // 4, 6))]
            planes.append(self._plane(-0.18 - 0.05 * min(row, 6), pieces))
        return planes


town_of = lru_cache(maxsize=2)(Town)  # the one on screen, and the next wave's
