"""The flooded hall, built to fill a window of any shape. The maze tops a tower in its middle."""

import math
from functools import lru_cache
from random import Random

import pygame

from games.maze.view import light
from games.maze.view.brushes import art, tile, wash
from games.maze.view.geometry import Point
from games.maze.view.style import INK

STOREY = 108  # pixels from one row of arches to the next
BAY = 104  # and from one column to the next, where there is no tower to frame
TOWER_HEIGHT = 84
TOWER_SHADOW = (120, 120, 150)  # multiplied into the wall around it
LEAST_WATER = 38
SHORE_BEHIND = 30  # how far down the tower the far wall meets the water
TORCH_REACH = 62
WATER_TINT = (176, 160, 205)  # multiplied into reflections
WATER_DEPTH = (2, 14, 30)  # and then added
FOAM = "#35527e"
FURNISHINGS = ("bars", "banner", "niche", "cage", "banner")
BAT_SPEED = 46  # pixels a second
BAT_INTERVAL = 19  # seconds


class Hall:
    def __init__(self, size: Point, tower_top: pygame.Rect | None) -> None:
        self._size, self._top = size, tower_top
        width, height = size
        shore = tower_top.bottom + SHORE_BEHIND if tower_top else height * 7 // 8
        self._shore = max(1, min(shore, height - LEAST_WATER))
        self._torches: list[Point] = []
        self._lairs: list[Point] = []
        self._wall = pygame.Surface((width, self._shore))
        if tower_top:
            self._build_wall(tower_top.centerx, (tower_top.width + 44) // 3)
        else:
            self._build_wall(width // 2, BAY)
        self._baked: dict[int, pygame.Surface] = {}

    def baked(self, flicker: int) -> pygame.Surface:
        if flicker not in self._baked:
            self._baked[flicker] = self._bake(flicker)
        return self._baked[flicker]

    def draw(self, canvas: pygame.Surface, time: float) -> None:
        canvas.blit(self.baked(light.flicker_at(time)), (0, 0))
        fire, eyes, beat = art("fire"), art("eyes"), int(time * light.FLICKERS_A_SECOND)
        canvas.fblits([(fire[(beat + x + y) % len(fire)], (x - 5, y - 10)) for x, y in self._torches])
        for x, y in self._lairs:
            if (watching := (time + x * 0.37 + y) % 9) < 4:
                canvas.blit(eyes[not 0.2 < watching < 3.8], (x, y))
        flown = time % BAT_INTERVAL * BAT_SPEED
        bat = art("bat")
        canvas.blit(bat[beat % len(bat)], (flown - 20, self._shore // 4 + 14 * math.sin(flown / 23)))

    def _build_wall(self, middle: int, bay: int) -> None:
        wall = self._wall
        tile(wall, art("bricks")[0], wall.get_rect())
        reach = wall.width // bay // 2 + 2
        for place in range(-reach, reach):
            x = middle + place * bay
            column = art("column")[0]
            tile(wall, column, pygame.Rect(x + bay // 2 - 10, 0, column.width, wall.height))
            for storey, floor in enumerate(range(self._shore, 20, -STOREY)):
                self._furnish(FURNISHINGS[(abs(place) * 2 + storey + (place > 0) * 2) % 5], x, floor)
                self._hang_torch((x + bay // 2, floor - 52))
        for floor in range(self._shore - STOREY, -20, -STOREY):
            tile(wall, art("cornice")[0], pygame.Rect(0, floor, wall.width, art("cornice")[0].height))

    def _furnish(self, kind: str, x: int, floor: int) -> None:
        if kind == "cage":
            tile(self._wall, art("chain")[0], pygame.Rect(x - 2, floor - STOREY, 5, 48))
        picture = {"bars": art("arch")[0], "niche": art("arch")[1]}.get(kind) or art(kind)[0]
        place = picture.get_rect(center=(x, floor - 48))
        self._wall.blit(picture, place)
        if kind == "bars" and self._in_sight(place):
            self._lairs.append((x - 5, place.centery + 2))

    def _hang_torch(self, at: Point) -> None:
        if self._in_sight(pygame.Rect(at[0] - 5, at[1] - 10, 11, 24)):
            self._wall.blit(art("sconce")[0], (at[0] - 5, at[1]))
            self._torches.append(at)

    def _in_sight(self, area: pygame.Rect) -> bool:
        top = self._top
        hidden = top and area.colliderect(top.x, top.y, top.width, top.height + TOWER_HEIGHT)
        return not hidden and area.colliderect(self._wall.get_rect().inflate(TORCH_REACH, 0))

    def _bake(self, flicker: int) -> pygame.Surface:
        picture = pygame.Surface(self._size)
        lamps = [light.Lamp(at, TORCH_REACH) for at in self._torches]
        picture.blit(light.lit(self._wall, light.HALL, lamps, flicker), (0, 0))
        # The heart of each fire, which the live flame covers, gives the water one to reflect.
        picture.fblits([(art("flame")[flicker], (x - 2, y - 5)) for x, y in self._torches])
        _flood(picture, pygame.Rect(0, 0, picture.width, self._shore), flicker)
        if self._top:
            self._raise_tower(picture, self._top, flicker)
        return picture

    def _raise_tower(self, picture: pygame.Surface, top: pygame.Rect, flicker: int) -> None:
        wash(picture, TOWER_SHADOW, top.inflate(10, 8), pygame.BLEND_RGB_MULT)
        picture.fill(INK, top.inflate(2, 2))
        stone = pygame.Surface((top.width, TOWER_HEIGHT))
        face = stone.get_rect()
        tile(stone, art("tower")[0], face)
        for third in (-1, 0, 1):
            arch = art("arch")[0]
            stone.blit(arch, arch.get_rect(midtop=(face.centerx + third * face.width // 3, 36)))
        tile(stone, art("cornice")[0], pygame.Rect(0, 0, face.width, art("cornice")[0].height))
        torches = [(face.centerx + side * face.width // 6, 42) for side in (-1, 1)]
        stone.fblits([(art("sconce")[0], (x - 5, y)) for x, y in torches])
        stone = light.lit(stone, light.HALL, [light.Lamp(at, TORCH_REACH) for at in torches], flicker)
        stone.fblits([(art("fire")[flicker], (x - 5, y - 10)) for x, y in torches])
        face.topleft = top.bottomleft
        picture.fill(INK, face.inflate(2, 0))
        picture.blit(stone, face)
        _flood(picture, face, flicker)


@lru_cache(maxsize=2)
def hall_for(size: Point, tower_top: tuple[int, ...] = ()) -> Hall:
    """The opening card's and the game's are kept, so that playing again bakes only the maze."""
    return Hall(size, pygame.Rect(tower_top) if tower_top else None)


def _flood(picture: pygame.Surface, above: pygame.Rect, flicker: int) -> None:
    """Put water below an area, with its rippling reflection."""
    water = pygame.Rect(above.bottomleft, above.size).clip(picture.get_rect())
    if not water:
        return
    mirrored = pygame.transform.flip(picture.subsurface(above.clip(picture.get_rect())), False, True)
    picture.blit(mirrored, water)
    for depth in range(0, water.height, 2):
        ripple = math.sin(depth * 0.6 + flicker * math.tau / len(light.FLICKER)) * min(3, 1.2 + depth / 16)
        picture.blit(mirrored, (water.x + round(ripple), water.y + depth), (0, depth, water.width, 2))
    wash(picture, WATER_TINT, water, pygame.BLEND_RGB_MULT)
    wash(picture, WATER_DEPTH, water, pygame.BLEND_RGB_ADD)
    picture.fill(FOAM, (water.x, water.y, water.width, 1))
    scatter = Random(0)
    for glint in range(water.width * water.height // 500):
        x, y = 2 + int(scatter.random() * water.width), int(scatter.random() * water.height)
        swell = light.FLICKER[(glint + flicker) % len(light.FLICKER)]
        picture.fill(FOAM, (water.x + x - swell, water.y + y, 4 + 2 * swell, 1))
