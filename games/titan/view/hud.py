"""What is written over the battle: counters, banners, the coach's prompts, a boss's health and warnings."""

from functools import lru_cache

import pygame

from games.engine import atlas
from games.engine.display import Display
from games.engine.text import TEXT, TITLE, Colour
from games.engine.ui.label import Label
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.titan import Phase, Titan
from games.titan.rules.tuning import TOP_MULTIPLIER
from games.titan.view import sprites
from games.titan.view.camera import Camera
from games.titan.view.skin import BANNER, BLOOD, GOLD, INK, LETTERED, PALETTE, PAPER, SOUL, TitanSkin

MARGIN = 6
COUNT_BEAT = 0.2  # s
BANNER_TIME = 2.2  # s
BANNER_SLIDE = 0.25  # s
BAR_DRAIN = 0.3  # share of a boss's bar that the pale trail catches up in a second
WARNING_HEIGHT = 56  # px above the street
RIBBON = "#7c1c38"
ON_TOUCH = {"move": "◀ ▶", "jump": "A", "attack": "B"}
ON_KEYS = {"move": "← →", "jump": "Espaço", "attack": "X"}


@lru_cache(maxsize=16)
def _plate(width: int, height: int, colour: Colour = PALETTE.panel.fill) -> pygame.Surface:
    plate = atlas.blank((width, height))
    for shade, shrink in ((INK, 0), (PALETTE.panel.edge, 2), (colour, 4)):
        pygame.draw.rect(plate, shade, plate.get_rect().inflate(-shrink, -shrink), border_radius=4 - shrink // 2)
    return plate


@lru_cache(maxsize=4)
def _counter_plate(wave: str, titan_digits: int, soul_digits: int) -> pygame.Surface:
    words, digit = TITLE.width(wave), TITLE.width("0")
    plate = _plate(max(words + 24 + digit * titan_digits, 14 + digit * soul_digits) + 10, 34).copy()
    plate.blit(atlas.sprite("titan/icon-titan"), (words + 12, 5))
    plate.blit(atlas.sprite("titan/icon-soul"), (5, 18))
    return plate


class Hud:
    def __init__(self, display: Display, skin: TitanSkin, battle: Battle, camera: Camera) -> None:
        self.display, self.skin, self.battle, self.camera = display, skin, battle, camera
        self._wave, self._left, self._souls, self._chain = (Label(display) for _ in range(4))
        self._boss, self._prompt, self._banner, self._name = (Label(display) for _ in range(4))
        self._bar_trail = 1.0
        self._counted, self._counted_at = 0, -COUNT_BEAT
        self._wrapped = ("", 0, "")
        self.labels: list[Label] = []

    def draw(self, screen: pygame.Surface, souls: int, prompt: str, seconds: float, is_still: bool) -> None:
        battle = self.battle
        self._counters(screen, souls)
        if battle.wave.has_boss and (boss := next((each for each in battle.titans if each.kind.title), None)):
            self._health(screen, boss, seconds)
        if battle.outcome is Outcome.CLEARED:
            self._headline(screen, "VITÓRIA!", "", 0)
        elif battle.time < BANNER_TIME and not battle.outcome:
            # It comes in from the right and goes out to the left.
            away = max(BANNER_SLIDE - battle.time, 0) - max(battle.time + BANNER_SLIDE - BANNER_TIME, 0)
            slide = 0 if is_still else round(away * abs(away) / BANNER_SLIDE**2 * screen.width)
            self._headline(screen, f"ONDA {battle.number}", battle.wave.name, slide)
        if prompt:
            self._coach(screen, prompt)
        self._warnings(screen, 0 if is_still else int(battle.time * 4) % 2)

    def _counters(self, screen: pygame.Surface, souls: int) -> None:
        """On a plate, since clouds pass behind them. The count of souls goes up in beats."""
        x, y, battle = self.display.safe.x + MARGIN + 2, self.display.safe.y + MARGIN - 1, self.battle
        if battle.time >= self._counted_at + COUNT_BEAT or battle.outcome:
            self._counted, self._counted_at = souls, battle.time
        wave, left, count = f"ONDA {battle.number}", f"{battle.remaining}", f"{self._counted}"
        screen.blit(_counter_plate(wave, len(left), len(count)), (x - 5, y - 2))
        right = self._wave.draw(screen, wave, TITLE, GOLD, topleft=(x, y)).right
        self._left.draw(screen, left, TITLE, PAPER, f"Titãs: {left}", topleft=(right + 24, y))
        self._souls.draw(screen, count, TITLE, SOUL, f"Almas: {count}", topleft=(x + 14, y + 14))
        self.labels = [self._wave, self._left, self._souls]
        if battle.chain > 1:
            combo = f"COMBO {battle.chain} · ALMAS ×{min(battle.chain, TOP_MULTIPLIER)}"
            screen.blit(_plate(TITLE.render(combo, INK).width + 10, 17, GOLD), (x - 5, y + 33))
            self._chain.draw(screen, combo, TITLE, INK, topleft=(x, y + 33))
            self.labels.append(self._chain)

    def _health(self, screen: pygame.Surface, boss: Titan, seconds: float) -> None:
        safe, share = self.display.safe, boss.health / boss.full_health
        self._bar_trail = max(self._bar_trail - BAR_DRAIN * seconds, share)
        bar = pygame.Rect(0, 0, min(safe.width - 40, 180), 6)
        bar.midtop = safe.centerx, safe.top + 24 if safe.width > safe.height else max(self.camera.ground - 250, 60)
        spoken = f"{boss.kind.title}: {share:.0%}"
        plate = _plate(TITLE.render(boss.kind.title, PAPER).width + 16, 20, RIBBON)
        screen.blit(plate, plate.get_rect(midbottom=(bar.centerx, bar.top)))
        self._boss.draw(screen, boss.kind.title, TITLE, PAPER, spoken, midbottom=(bar.centerx, bar.top - 4))
        self.labels.append(self._boss)
        for colour, grow in ((INK, 6), (GOLD, 4), (INK, 2)):
            screen.fill(colour, bar.inflate(grow, grow))
        for colour, part, height in ((PAPER, self._bar_trail, 6), ("#c82844", share, 6), (BLOOD, share, 3)):
            screen.fill(colour, (bar.x, bar.y, max(bar.width * part, 1), height))

    def _headline(self, screen: pygame.Surface, title: str, name: str, slide: int) -> None:
        x, y = screen.width // 2, max(self.camera.ground - 190, 44)
        ribbon = pygame.Rect(0, 0, 200, 46 if name else 32)
        ribbon.midtop = x + slide, y
        self._ribbon(screen, ribbon)
        bottom = self._banner.draw(screen, title, BANNER, GOLD, midtop=(x + slide, y)).bottom
        self.labels.append(self._banner)
        if name:
            self._name.draw(screen, name, LETTERED, PAPER, midtop=(x + slide, bottom - 5))
            self.labels.append(self._name)

    @staticmethod
    def _ribbon(screen: pygame.Surface, area: pygame.Rect) -> None:
        for colour, grow in ((INK, 3), (GOLD, 2), (RIBBON, 0)):
            left, top, width, height = area.inflate(4 * grow, 2 * grow)
            right, bottom, middle = left + width, top + height - 1, top + height // 2
            notch = 10 + grow
            corners = [(left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom)]
            pygame.draw.polygon(screen, colour, [*corners, (left + notch, middle)])

    def _coach(self, screen: pygame.Surface, prompt: str) -> None:
        """Under the street, and between the thumbs if they are that high."""
        top, covered = self.camera.ground + 20, self.display.covered
        thumbs = [
            covered[part].width + 24 for part in ("move", "act") if part in covered and covered[part].y < top + 40
        ]
        room = self.display.safe.width - 2 * max(thumbs, default=12)
        if (prompt, room) != self._wrapped[:2]:
            words = prompt.format_map(ON_TOUCH if self.display.window.is_touch else ON_KEYS)
            self._wrapped = prompt, room, "\n".join(TEXT.wrap(words, room))
        text = self._wrapped[2]
        box = TEXT.render(text, PAPER).get_rect(midtop=(screen.width // 2, top))
        self.skin.pill(screen, box.inflate(14, 6), GOLD)
        self.skin.pill(screen, box.inflate(12, 4), INK)
        self._prompt.draw(screen, text, TEXT, PAPER, text.replace("\n", " "), topleft=box.topleft)
        self.labels.append(self._prompt)

    def _warnings(self, screen: pygame.Surface, nudge: int) -> None:
        """An arrow and a face at each edge beyond which there is a titan, and "!" if it is attacking."""
        (left, ground), safe = self.camera.origin(), self.display.safe
        attacking: dict[int, bool] = {}
        for titan in self.battle.titans:
            x = left + titan.x
            if way := (x - titan.kind.girth > screen.width) - (x + titan.kind.girth < 0):
                attacking[way] = attacking.get(way, False) or titan.phase <= Phase.STRIKE
        for way, is_attacking in attacking.items():
            x, y = (safe.right if way > 0 else safe.left) - way * (18 + nudge), ground - WARNING_HEIGHT
            screen.blit(*sprites.pinned("warning", 0, way < 0).at(x, y))
            if is_attacking:
                screen.blit(sprites.plain("alert")[0], (x - 4, y - 28))
