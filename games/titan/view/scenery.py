"""The town, as planes at different depths. Each is a row of sprites that repeats without a seam."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

import pygame

from games.engine import atlas
from games.titan.rules.street import Street
from games.titan.view import sprites
from games.titan.view.camera import Camera
from games.titan.view.light import Light, Tint, glow, paint_sky
from games.titan.view.sprites import Blit

STREET_BACK = 8  # px from the line that feet stand on to the far edge of the paving
PIER_FOOT = 128  # px below the street
COURSES = 12  # px of a pier that repeat
LOW_SKY = 200  # px above the street on the shortest screen; taller ones see more of the town
FOAM = "#8cc0d8"
ABYSS = (20, 16, 36)

Piece = tuple[pygame.Surface, int, int]  # a sprite, its y, and the gap after it


class Plane:
    def __init__(self, depth: float, pieces: Sequence[Piece], width: int, start: int = 0, drift: float = 0) -> None:
        self.depth, self.start, self.drift = depth, start, drift
        self.period = sum(image.width + gap for image, _, gap in pieces)
        self.placed: list[tuple[pygame.Surface, int, int]] = []
        x = -self.period
        for image, y, gap in cycle(pieces):
            if x > self.period + width:
                break
            self.placed.append((image, x, -y - image.height))
            x += image.width + gap
        self.lefts = [x for _, x, _ in self.placed]
        self.widest = max(image.width for image, _, _ in pieces)

    def blits(self, camera: Camera, time: float) -> list[Blit]:
        left, ground = camera.origin(self.depth)
        scroll = (self.start + int(self.drift * time) - left) % self.period
        seen = slice(bisect(self.lefts, scroll - self.widest), bisect(self.lefts, scroll + camera.width))
        return [(image, (x - scroll, ground + y)) for image, x, y in self.placed[seen]]


def shuffles(items: Sequence[pygame.Surface], rng: Random) -> Iterator[pygame.Surface]:
    """Deal them over and over, never showing one again until half of the others have passed."""
    queue = rng.sample(items, len(items))
    while True:
        queue.append(queue.pop(rng.randrange((len(queue) + 1) // 2)))
        yield queue[-1]


class Scenery:
    def __init__(self, light: Light, camera: Camera, seed: int) -> None:
        self.light, self.camera, self.rng = light, camera, Random(seed)
        self.spare = max(camera.ground - LOW_SKY, 0)
        hill, wall = self._hill()
        self.sky = self._sky(camera.ground - wall - 64)
        self.behind = [*self._heavens(wall), *self._great_wall(wall), *hill, self._houses()]
        self.below = self._depths() if camera.height - camera.ground > 30 else []
        self.viaduct = self._viaduct()
        props = islice(shuffles(sprites.plain("prop", light.town)[1:], self.rng), 12)
        self.lamp = sprites.plain("prop", light.street)[0]
        pieces = [(each, 4, self.rng.randint(40, 130)) for prop in props for each in (self.lamp, prop)]
        self.props = self._plane(0, pieces)
        self.lamp_glow = glow(17, (66, 44, 12)) if light.street.lamps else None
        self.before = self._near_bank()
        self.edge = self._down_to_the_river("edge")[0]
        self.far_edge = pygame.transform.flip(self.edge, True, False)
        self.barricade = sprites.plain("barricade", light.street)[0]

    def draw_behind(self, screen: pygame.Surface, street: Street, time: float) -> None:
        """Everything up to the street that the actors stand on, back to front."""
        camera = self.camera
        left, ground = camera.origin()
        blits: list[Blit] = [(self.sky, (0, 0))]
        for plane in self.behind:
            blits += plane.blits(camera, time)
        screen.fblits(blits + self._flock(time))
        screen.fill(ABYSS, (0, camera.origin(self.behind[-1].depth)[1] - STREET_BACK, camera.width, camera.height))
        screen.fblits([blit for plane in self.below for blit in plane.blits(camera, time)])
        spans, paved_from, blits = self.viaduct.blits(camera, time), 0, []
        for pit in street.pits_between(-left - 20, camera.width - left + 20):
            near, far = left + int(pit.left), left + int(pit.right)
            self._pave(screen, spans, paved_from, near)
            paved_from = far
            blits += [(self.edge, (near - 3, ground - STREET_BACK))]
            blits += [(self.far_edge, (far + 3 - self.edge.width, ground - STREET_BACK))]
        self._pave(screen, spans, paved_from, camera.width)
        props = [each for each in self.props.blits(camera, time) if not street.pit_at(each[1][0] - left + 12, 28)]
        blits += [*props, (self.barricade, (left - self.barricade.width + 6, ground - self.barricade.height))]
        screen.fblits(blits)
        if self.lamp_glow:
            glows = [(self.lamp_glow, (x - 12, y - 10)) for image, (x, y) in props if image is self.lamp]
            screen.fblits(glows, pygame.BLEND_RGB_ADD)

    def draw_before(self, screen: pygame.Surface, time: float) -> None:
        screen.fblits([blit for plane in self.before for blit in plane.blits(self.camera, time)])

    def _flock(self, time: float) -> list[Blit]:
        wings = sprites.plain("bird", self.light.far)
        lap = self.camera.width + 400
        x = round(self.camera.origin(8)[0] + 22 * time) % lap - 60
        y = max(self.camera.ground - 290, 26)
        return [(wings[int(time * 7 + n) % 4], (x - 13 * abs(n) + n, y + 6 * n)) for n in range(-2, 3)]

    @staticmethod
    def _pave(screen: pygame.Surface, spans: list[Blit], left: int, right: int) -> None:
        outer = screen.get_clip()
        if stretch := outer.clip(left, 0, max(right - left, 0), screen.height):
            screen.set_clip(stretch)
            screen.fblits(spans)
            screen.set_clip(outer)

    def _plane(self, depth: float, pieces: Sequence[Piece], drift: float = 0) -> Plane:
        return Plane(depth, pieces, self.camera.width, self.rng.randrange(5000), drift)

    def _strip(self, name: str, tint: Tint, depth: float, y: int, drift: float = 0) -> Plane:
        return self._plane(depth, [(sprites.plain(name, tint)[0], y, 0)], drift)

    def _sky(self, horizon: int) -> pygame.Surface:
        sky = paint_sky(self.light, (self.camera.width, self.camera.ground + LOW_SKY // 2), horizon)
        orb, (across, down) = sprites.plain(self.light.orb)[0], self.light.orb_place
        place = orb.get_rect(center=(sky.width * across, (horizon - 24) * down + 8))
        sky.blit(glow(30, (30, 26, 18)), place.inflate(30, 30), special_flags=pygame.BLEND_RGB_ADD)
        sky.blit(orb, place)
        return sky

    def _heavens(self, wall: int) -> list[Plane]:
        clouds, rng = shuffles(sprites.plain("cloud", self.light.far), self.rng), self.rng
        planes = []
        for number, y in enumerate(range(wall + 92, self.camera.ground - 12, 46)):
            pieces = [(next(clouds), y + rng.randint(-12, 12), rng.randint(70, 210)) for _ in range(6)]
            planes.append(self._plane(60 / (number + 1), pieces, drift=1.5 + number))
        return [*planes, self._strip("mountains", self.light.far, 30, wall + 52)]

    def _great_wall(self, wall: int) -> list[Plane]:
        plain, cracked, tower = sprites.plain("rampart", self.light.far)
        lengths = (plain, tower, plain, cracked, plain, plain, tower, plain, plain, cracked, tower, plain)
        watcher = Plane(
            16,
            [(sprites.plain("watcher", self.light.far)[0], wall + 62, 620)],
            self.camera.width,
            -self.camera.width // 4,
        )
        return [watcher, self._plane(9, [(each, wall, 0) for each in lengths])]

    def _hill(self) -> tuple[list[Plane], int]:
        """Rows of roofs climbing to the great wall, and the height at which the wall's foot hides."""
        planes, y = [], STREET_BACK
        for row in range(2 + min(self.spare // 90, 2)):
            planes.append(self._strip("midtown", self.light.town, 1.2 + row * 0.6, y))
            y += 27
        for row in range((self.spare > 0) + min(self.spare // 70, 3)):
            planes.append(self._strip("uptown", self.light.far, 4 + row, y))
            y += 17
        return planes[::-1], y - 12

    def _houses(self) -> Plane:
        houses = islice(shuffles(sprites.plain("house", self.light.town), self.rng), 60)
        return self._plane(0.55, [(each, STREET_BACK, self.rng.choice((-6, -5, -4, 3))) for each in houses])

    def _depths(self) -> list[Plane]:
        """The lower town and its river, seen through the arches."""
        lower_town = [self._strip("midtown", self.light.depths, 0.5 - n * 0.1, -84 - n * 28) for n in range(2)]
        river = [self._strip("river", self.light.street, 0.1, y, drift=5) for y in (-190, -152)]
        return [*lower_town, *river]

    def _down_to_the_river(self, name: str) -> list[pygame.Surface]:
        spans = []
        for span in atlas.cut(f"titan/{name}"):
            tall = atlas.blank((span.width, STREET_BACK + PIER_FOOT))
            tall.blit(span)
            for y in range(span.height, tall.height, COURSES):
                tall.blit(span, (0, y), (0, span.height - COURSES, span.width, COURSES))
            for x in range(0, tall.width, 3):
                if tall.get_at((x, tall.height - 1))[:3] != atlas.KEY:
                    tall.fill(FOAM, (x, tall.height - 1 - x % 2, 3, 2))
            spans.append(self.light.street.sprite(tall))
        return spans

    def _viaduct(self) -> Plane:
        spans = self._down_to_the_river("span")
        return self._plane(0, [(spans[each], -PIER_FOOT, 0) for each in (0, 1, 0, 0, 1, 0, 0)])

    def _near_bank(self) -> list[Plane]:
        roofs, planes = shuffles(sprites.plain("near", self.light.street), self.rng), []
        for row, y in enumerate(range(PIER_FOOT + 62, self.camera.height - self.camera.ground + 60, 26)):
            pieces = [(next(roofs), -y, self.rng.randint(-16, -6)) for _ in range(14)]
            planes.append(self._plane(-0.18 - 0.05 * min(row, 6), pieces))
        return planes
