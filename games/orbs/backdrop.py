"""All that stays still during a round: the arena and the HUD, baked into one picture."""

import pygame

from games.engine.host.messages import Overlay, Window
from games.engine.text import Colour
from games.engine.ui.label import Label
from games.engine.ui.skin import fill
from games.orbs import tuning
from games.orbs.neon import BLUE, CYAN, INK, PINK, SOFT_INK, NeonSkin, with_alpha
from games.orbs.rules import Match

SKY_TOP, SKY_BOTTOM = pygame.Color("#0b1b31"), pygame.Color("#07111f")
GRADIENT_BANDS = 36  # more than the two colours are apart in any channel
HINT = "WASD / setas para mover · pegue os orbes dourados"
# CSS pixels
GRID_CELL = 40
OUTLINE_GAP = 4  # between the outline and the limits of movement
NARROW = 560  # below this the HUD takes the whole width, and Pausar goes under it
HUD_TOP, HUD_HEIGHT, HUD_WIDEST, HUD_GAP = 6, 46, 620, 8
PAUSE_ROOM = 60


def pause_top(window: Window) -> float:
    return HUD_TOP + HUD_HEIGHT - 4 if window.safe[2] < NARROW else Overlay().pause_top


class Backdrop:
    def __init__(self, skin: NeonSkin) -> None:
        self._skin = skin
        self.labels = [Label(skin.display) for _ in range(6)]
        self.image = pygame.Surface((0, 0))
        self._under_hud = self.image
        self._window: object = None
        self._score: object = None

    def update(self, match: Match) -> list[pygame.Rect]:
        """Returns the HUD's band, if it has changed."""
        display = self._skin.display
        window = display.surface.size, display.zoom, tuple(display.safe)
        score = match.round, match.player.rounds_won, match.bot.rounds_won
        if window != self._window:
            self._window, self._score = window, None
            self.image = pygame.Surface(display.surface.size)
            self._paint_arena()
            self._paint_hint()
            band = 0, 0, self.image.width, display.safe.top + self._skin.px(HUD_TOP + HUD_HEIGHT)
            self._under_hud = self.image.subsurface(self.image.get_rect().clip(band)).copy()
        if score == self._score:
            return []
        self._score = score
        self.image.blit(self._under_hud)
        self._paint_hud(match)
        return [self._under_hud.get_rect()]

    def _paint_arena(self) -> None:
        image, safe, px = self.image, self._skin.display.safe, self._skin.px
        side, top = px(tuning.SIDE_MARGIN - OUTLINE_GAP), px(tuning.TOP_MARGIN - OUTLINE_GAP)
        bottom = px(tuning.BOTTOM_MARGIN - OUTLINE_GAP)
        field = pygame.Rect(safe.x + side, safe.y + top, safe.width - 2 * side, safe.height - top - bottom)
        cell = px(GRID_CELL)
        for band in range(GRADIENT_BANDS):
            start, end = (image.height * n // GRADIENT_BANDS for n in (band, band + 1))
            colour = SKY_TOP.lerp(SKY_BOTTOM, band / (GRADIENT_BANDS - 1))
            image.fill(colour, (0, start, image.width, end - start))
            image.set_clip(
                pygame.Rect(0, start, image.width, end - start).clip(0, field.top, image.width, image.height)
            )
            line = colour.lerp(BLUE, 0.13)
            for x in range(field.centerx % cell, image.width, cell):
                image.fill(line, (x, start, px(1), end - start))
            for y in range(start + (field.top - start) % cell - cell, end, cell):
                fill(image, pygame.Rect(0, y, image.width, px(1)), line[:3])
            image.set_clip(None)
        self._skin.halo(image, field, 14, 8, with_alpha(BLUE, 90))
        self._skin.box(image, field, 14, with_alpha(BLUE, 0), with_alpha(BLUE, 255), 2)

    def _paint_hud(self, match: Match) -> None:
        safe, px = self._skin.display.safe, self._skin.px
        is_narrow = safe.width < px(NARROW)
        width = safe.width - 2 * px(HUD_GAP) if is_narrow else min(safe.width - 2 * px(PAUSE_ROOM), px(HUD_WIDEST))
        row = pygame.Rect(0, safe.y + px(HUD_TOP), width, px(HUD_HEIGHT)).move_to(centerx=safe.centerx)
        left = row.move_to(width=width * 23 // 100)
        self._paint_score(left, "VOCÊ", match.player.rounds_won, CYAN, self.labels[:2])
        self._paint_score(left.move_to(right=row.right), "BOT", match.bot.rounds_won, PINK, self.labels[3:5])
        middle = row.inflate(-2 * (left.width + px(HUD_GAP)), 0)
        self._panel(middle, BLUE)
        text = f"RODADA {match.round} · PRIMEIRO A {tuning.ROUNDS_TO_WIN_A_MATCH}"
        self._line(self.labels[2], text, middle.inflate(-px(12), 0), 13 if is_narrow else 15, INK)

    def _panel(self, rect: pygame.Rect, edge: Colour) -> None:
        self._skin.box(self.image, rect, 14, (4, 11, 24, 200), with_alpha(edge, 170))

    def _paint_score(self, rect: pygame.Rect, name: str, score: int, colour: Colour, labels: list[Label]) -> None:
        skin = self._skin
        self._panel(rect, colour)
        labels[0].draw(self.image, name, skin.face(13), colour, center=(rect.centerx, rect.y + skin.px(13)))
        labels[1].draw(self.image, str(score), skin.face(20), INK, center=(rect.centerx, rect.y + skin.px(31)))

    def _paint_hint(self) -> None:
        safe, height = self._skin.display.safe, self._skin.px(tuning.BOTTOM_MARGIN - OUTLINE_GAP)
        self._line(self.labels[5], HINT, safe.move_to(height=height, bottom=safe.bottom), 13, SOFT_INK)

    def _line(self, label: Label, text: str, room: pygame.Rect, size: int, colour: Colour) -> None:
        """Where it does not fit, it breaks at its dot."""
        face = self._skin.face(size)
        shown = text if face.width(text) <= room.width else text.replace(" · ", "\n")
        label.draw(self.image, shown, face, colour, spoken=text, center=room.center)
