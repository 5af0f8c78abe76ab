"""The picture of a pack being opened: it tears, and its cards fly out and turn over."""

import math
from functools import cache
from itertools import accumulate

import pygame

from games.engine import atlas
from games.engine.particles import Particles
from games.engine.stage import Stage
from games.engine.text import TEXT
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget
from games.pixeldex.rules.cards import Rarity
from games.pixeldex.rules.pack import Pull
from games.pixeldex.view import designs, effects
from games.pixeldex.view.cards import CardView
from games.pixeldex.view.sprites import still
from games.pixeldex.view.stock import Finish, Stock, blank_card, stripes
from games.pixeldex.view.theme import EVERY_FRAME, GOLD, IDLE_FPS, INK, MINT, WHITE

TEAR, DEAL, SETTLED = 0.7, 1.1, 1.4  # seconds from the start
FLIGHT, FLIP, BETWEEN_FLIPS, SUSPENSE = 0.35, 0.2, 0.65, 0.6  # seconds; a legendary card makes one wait
CARD = (74, 124)
GAP, LEAST_GAP, HEADROOM = 12, 4, 14
SEAL = 9  # rows of the pack that tear off
LARGE_PACK = 200  # the height that holds the pack at twice its size
AROUND = 154  # of a low window's height goes to the header, the words and the button
RAYS, RAY_LENGTH = 12, 77


class Reveal(Widget):
    def __init__(self, stage: Stage, skin: Skin, pulls: list[Pull], foil: str) -> None:
        self._stage, self._skin, self._pulls = stage, skin, pulls
        self.fps = EVERY_FRAME
        self._time = 0.0
        self._particles = Particles(120)
        waits = (BETWEEN_FLIPS + SUSPENSE * _is_legendary(pull) for pull in pulls)
        self._flips = [SETTLED + moment for moment in accumulate(waits)]
        self._faces = [CardView(designs.compact, pull.card, pull.card.rarity, Finish(foil=foil)) for pull in pulls]
        self._end = self._flips[-1] + BETWEEN_FLIPS

    @property
    def is_over(self) -> bool:
        return self._time >= self._end

    def _across(self, width: int) -> int:
        return len(self._pulls) if width >= len(self._pulls) * (CARD[0] + LEAST_GAP) else 3

    def _least_height(self, width: int) -> int:
        return math.ceil(len(self._pulls) / self._across(width)) * (CARD[1] + HEADROOM)

    def measure(self, skin: Skin, width: int) -> int:
        return max(self._least_height(width) + HEADROOM, min(LARGE_PACK, skin.display.safe.height - AROUND))

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        across, top = self._across(width), (height - self._least_height(width) + HEADROOM) // 2
        step = min(CARD[0] + GAP, width // across)
        for number, face in enumerate(self._faces):
            row, column = divmod(number, across)
            in_row = min(across, len(self._pulls) - row * across)
            x = (width - in_row * step + step - CARD[0]) // 2 + column * step
            face.place(skin, x, top + row * (CARD[1] + HEADROOM), *CARD)
        self._middle, self._zoom = pygame.Vector2(width // 2, height // 2), 1 + (height >= LARGE_PACK)

    def advance(self, seconds: float, skip: bool) -> None:
        self.fps = EVERY_FRAME if self._particles or not self.is_over else IDLE_FPS
        self._particles.advance(seconds)
        before, self._time = self._time, max(self._end * skip, self._time + seconds)
        if before < TEAR <= self._time and not skip:
            self._stage.sound.play("pixeldex/tear")
            self._stage.vibrate(30)
            self._particles.burst(effects.sparks(GOLD), self._middle.x, self._middle.y - 38 * self._zoom, 24, 200)
        for pull, moment, face in zip(self._pulls, self._flips, self._faces, strict=True):
            if before < moment <= self._time and (not skip or _is_legendary(pull)):
                self._celebrate(pull, face.rect)

    def _celebrate(self, pull: Pull, slot: pygame.Rect) -> None:
        sound = "legendary" if _is_legendary(pull) else "new" if pull.new else "flip"
        self._stage.sound.play(f"pixeldex/{sound}")
        if _is_legendary(pull):
            self._stage.vibrate(80)
            self._particles.burst(effects.sparks(GOLD), *slot.center, 30, 380)
        if pull.new or _is_legendary(pull):
            self._particles.burst(effects.tokens("twinkle", 0.7), *slot.center, 14, 150)

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        outer = surface.get_clip()
        surface.set_clip(rect.clip(outer))
        for pull, moment, face in zip(self._pulls, self._flips, self._faces, strict=True):
            if _is_legendary(pull) and (glow := min(1, (self._time - moment) / SUSPENSE + 1.2)) > 0:
                _paint_rays(
                    surface, face.rect.move(rect.topleft), glow, 0 if self._stage.wants_less_motion else look.time
                )
        for number, face in enumerate(self._faces):
            flown = 1 - (1 - min(1, (self._time - DEAL - 0.06 * number) / FLIGHT)) ** 3
            if flown == 1 or (flown > 0 and self._stage.wants_less_motion):
                self._paint_card(surface, number, face.rect.move(rect.topleft), look)
            elif flown > 0:
                image = pygame.transform.scale_by(_back(), (1 + flown) / 2)
                surface.blit(image, image.get_rect(center=self._middle.lerp(face.rect.center, flown) + rect.topleft))
        if self._time < self._flips[0]:
            self._paint_pack(surface, rect)
        surface.fblits(self._particles.sprites(-rect.x, -rect.y))
        surface.set_clip(outer)

    def _shake(self, strength: float) -> int:
        return 0 if self._stage.wants_less_motion else round(strength * math.sin(self._time * 45))

    def _paint_pack(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        pack, seal = _pack(self._zoom), SEAL * self._zoom
        torn, dropped = max(0, self._time - TEAR), max(0, self._time - DEAL)
        place = pack.get_rect(center=rect.center).move(0 if torn else self._shake(4 * self._time), 0)
        surface.blit(pack, place.move(700 * torn, -90 * torn), (0, 0, pack.width, seal))
        surface.blit(pack, place.move(0, seal + 2400 * dropped**2), (0, seal, *pack.size))

    def _paint_card(self, surface: pygame.Surface, number: int, place: pygame.Rect, look: Look) -> None:
        pull, face, since = self._pulls[number], self._faces[number], self._time - self._flips[number]
        if abs(since) < FLIP / 2:
            image = _back()
            if since >= 0:
                face.draw(image := atlas.blank(CARD), image.get_rect(), look)
            edge_on = pygame.transform.scale(image, (max(2, CARD[0] * abs(since) * 2 / FLIP), CARD[1]))
            surface.blit(edge_on, edge_on.get_rect(center=place.center))
        elif since < 0:
            surface.blit(_back(), place.move(self._shake(2) * (_is_legendary(pull) and since > -SUSPENSE), 0))
        else:
            face.draw(surface, place, look)
            badge = TEXT.render(*(("INÉDITA!", INK) if pull.new else (f"×{pull.copies}", WHITE)))
            patch = badge.get_rect(center=place.midtop).move(0, -3)
            self._skin.pill(surface, patch.inflate(8, 0), MINT if pull.new else "#352a80")
            surface.blit(badge, patch)


def _is_legendary(pull: Pull) -> bool:
    return pull.card.rarity is Rarity.LEGENDARY


def _paint_rays(surface: pygame.Surface, card: pygame.Rect, glow: float, time: float) -> None:
    centre, ray = pygame.Vector2(card.center), pygame.Vector2(RAY_LENGTH * (1 + glow) / 2, 0)
    for number in range(2 * RAYS):
        tip = ray.rotate(number * 180 / RAYS + 12 * time)
        pygame.draw.polygon(
            surface,
            (GOLD, "#e08a22")[number % 2],
            [
                centre + tip.rotate(-14) * 0.6,
                centre + tip * (1 - number % 2 / 7),
                centre + tip.rotate(14) * 0.6,
                centre,
            ],
        )
    pygame.draw.rect(surface, "#fffbd6", card.move(-1, -1).inflate(2, 2), border_radius=3)


@cache
def _pack(zoom: int) -> pygame.Surface:
    return pygame.transform.scale_by(still("pack"), zoom)


@cache
def _back() -> pygame.Surface:
    image = blank_card(CARD, Stock("#221a55", "#8651d6"))
    inside = pygame.Rect(5, 5, CARD[0] - 12, CARD[1] - 12)
    image.blit(stripes(inside.size, ("#221a55", "#2c2370")), inside)
    emblem = still("emblem")
    image.blit(emblem, emblem.get_rect(center=inside.center))
    return image
