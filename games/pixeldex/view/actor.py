"""One creature on the field, and how it moves."""

import math
from enum import Enum

import pygame

from games.engine import atlas
from games.pixeldex.rules.cards import Card
from games.pixeldex.view import effects
from games.pixeldex.view.meters import LifeBar
from games.pixeldex.view.theme import IDLE_FPS

WIND_UP = 0.16  # seconds
FLASH, FLASH_INTERVAL = 0.07, 0.4  # seconds; however fast the presses, under three flashes a second


class Motion(Enum):
    """Each with its seconds."""

    REST = 0.0
    ENTER = 0.3
    LUNGE = 2 * WIND_UP
    HOP = 0.35
    FLINCH = 0.28
    FALL = 0.5


class Actor:
    card: Card | None = None

    def __init__(self, mine: bool) -> None:
        self.mine = mine
        self.life = LifeBar(LifeBar.full)
        self.since_flash = FLASH_INTERVAL
        self.move(Motion.REST)

    def move(self, motion: Motion) -> None:
        self.motion, self.age = motion, 0.0
        if motion is Motion.FLINCH and self.since_flash >= FLASH_INTERVAL:
            self.since_flash = 0.0

    @property
    def is_moving(self) -> bool:
        return self.age < self.motion.value or self.life.is_moving

    def paint(self, surface: pygame.Surface, feet: tuple[int, int], gap: int, time: float, calm: bool) -> None:
        if self.card is None:
            return
        done = min(1.0, self.age / self.motion.value) if self.motion.value else 1.0
        image = atlas.frame_at(f"pixeldex/{self.card.id}", time + self.mine, IDLE_FPS, flipped=self.mine)
        forward = up = 0.0
        match self.motion:
            case Motion.ENTER:
                forward = -gap * (1 - done) ** 3
            case Motion.LUNGE:
                forward = (gap - image.width * 0.7) * (1 - abs(2 * done - 1)) ** 2
            case Motion.HOP:
                up = 12 * math.sin(math.pi * done) * (not calm)
            case Motion.FLINCH:
                forward = -9 * (1 - done) * math.cos(done * 14)
                image = effects.blanched(self.card.id, self.mine) if self.since_flash < FLASH and not calm else image
            case Motion.FALL:
                up = -image.height * done * done
        forward *= (1 if self.mine else -1) * (not calm)
        place = feet[0] - image.width // 2 + forward, feet[1] - image.height + 2 - up
        surface.blit(image, place, (0, 0, image.width, image.height + min(0, up)))
