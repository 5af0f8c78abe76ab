"""The cabinet's loop: two spheres race, and each beats the other to a diamond."""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from fliperama.studio.grids import Sheet

SIZE = (80, 60)
FRAMES = 16
FIELD = pygame.Rect(2, 9, 76, 49)
GRID_STEP = 8
NIGHT = "#07111f"
BURST_FRAMES = 4
BURST_SQUARES = 10
GONE_FRAMES = 7  # until a diamond comes back
IDLE_DIAMONDS = ((9, 16), (71, 51))


class Racer(NamedTuple):
    colour: str
    trail: str
    route: dict[int, tuple[int, int]]  # where it is on a frame; it goes straight between them
    pickups: tuple[int, ...]  # the frames on which it reaches a diamond
    panel: pygame.Rect

    def at(self, frame: int) -> Vector2:
        frame %= FRAMES
        start, end = next(leg for leg in pairwise([*self.route, FRAMES]) if frame < leg[1])
        return Vector2(self.route[start]).lerp(self.route[end % FRAMES], (frame - start) / (end - start))


RACERS = (
    Racer("#2fe0f5", "#14668a", {0: (14, 36), 5: (37, 20), 12: (29, 47)}, (0, 5), pygame.Rect(2, 1, 21, 7)),
    Racer("#ff4aa3", "#80286b", {0: (68, 26), 5: (52, 22), 11: (45, 47)}, (0, 11), pygame.Rect(57, 1, 21, 7)),
)


def paint(sheet: Sheet) -> Sheet:
    return {"attract": [_frame(sheet, frame) for frame in range(FRAMES)]}


def _frame(sheet: Sheet, frame: int) -> pygame.Surface:
    screen = _arena()
    taken = [(racer, pickup, (frame - pickup) % FRAMES) for racer in RACERS for pickup in racer.pickups]
    diamonds = [racer.at(pickup) for racer, pickup, age in taken if age >= GONE_FRAMES]
    for place in [*diamonds, *map(Vector2, IDLE_DIAMONDS)]:
        diamond = sheet["_diamond"][(frame + int(place.x)) % len(sheet["_diamond"])]
        screen.blit(diamond, diamond.get_rect(center=place))
    for racer, pickup, age in taken:
        if age < BURST_FRAMES:
            _burst(screen, racer.at(pickup), racer.colour, age)
    for racer, sphere in zip(RACERS, sheet["_spheres"], strict=True):
        _racer(screen, racer, sphere, frame)
    return screen


def _arena() -> pygame.Surface:
    screen = pygame.Surface(SIZE, pygame.SRCALPHA)
    screen.fill(NIGHT)
    screen.fill("#0b1b31", FIELD)
    pygame.draw.ellipse(screen, "#0f2542", FIELD.inflate(-6, -4))
    pygame.draw.ellipse(screen, "#132f52", FIELD.inflate(-30, -20))
    for x in range(FIELD.left + 6, FIELD.right, GRID_STEP):
        screen.fill("#193c66", (x, FIELD.top, 1, FIELD.height))
    for y in range(FIELD.top, FIELD.bottom, GRID_STEP):
        screen.fill("#193c66", (FIELD.left, y, FIELD.width, 1))
    pygame.draw.rect(screen, "#1c4478", FIELD.inflate(2, 2), 1, 4)
    pygame.draw.rect(screen, "#58a0f0", FIELD, 1, 3)
    screen.fill("#122b4a", (28, 3, 24, 3))
    screen.fill("#ffc53a", (28, 3, 15, 3))
    for racer in RACERS:
        pygame.draw.rect(screen, racer.trail, racer.panel, 1, 2)
        for pip, colour in enumerate((racer.colour, racer.colour, racer.trail)):
            screen.fill(colour, (racer.panel.x + 4 + 5 * pip, racer.panel.y + 2, 3, 3))
    return screen


def _burst(screen: pygame.Surface, centre: Vector2, colour: str, age: int) -> None:
    side = 2 if age < BURST_FRAMES - 1 else 1
    for number in range(BURST_SQUARES):
        reach = Vector2(7 + age * (2 + number % 2), 0).rotate(360 * number / BURST_SQUARES + 10)
        screen.fill(colour, pygame.Rect(centre + reach, (side, side)).clip(FIELD))


def _racer(screen: pygame.Surface, racer: Racer, sphere: pygame.Surface, frame: int) -> None:
    for back, radius in ((4, 2), (3, 4), (2, 5)):
        pygame.draw.circle(screen, racer.trail, racer.at(frame - back), radius, 1)
    here = racer.at(frame)
    place = screen.blit(sphere, sphere.get_rect(center=here))
    gaze = (racer.at(frame + 1) - here).normalize()
    for side in (-3, 1):
        eye = pygame.Rect(place.centerx + side + round(gaze.x), place.centery - 2 + round(gaze.y), 3, 4)
        screen.fill("white", eye)
        screen.fill(NIGHT, (eye.x + (gaze.x > 0), eye.y + (gaze.y > 0), 2, 3))
