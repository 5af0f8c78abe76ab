"""What is written over the battle: counters, banners, the coach's prompts, a boss's health and warnings."""

from functools import lru_cache

import pygame

from games.engine import atlas
from games.engine.input import Controller
from games.engine.stage import Stage
from games.engine.text import TEXT, TITLE, Colour
from games.engine.ui.label import Label
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.titan import Phase, Titan
from games.titan.rules.tuning import TOP_MULTIPLIER
from games.titan.view import sprites
from games.titan.view.camera import Camera
from games.titan.view.skin import BANNER, BLOOD, GOLD, INK, LETTERED, LETTERED_TITLE, PALETTE, PAPER, SOUL, TitanSkin

MARGIN = 6
COUNT_BEAT = 0.2  # s
BANNER_TIME = 2.2  # s
BANNER_SLIDE = 0.25  # s
BAR_DRAIN = 0.3  # share of a boss's bar that the pale trail catches up in a second
WARNING_HEIGHT = 56  # px above the street
RIBBON = "#7c1c38"
GORE = "#c82844"
BAR_SIZE = 190, 13
BAR_DROP, PROMPT_DROP, PROMPT_DROP_UNDER_BAR = 9, 20, 27  # px below the street, where nothing flies
CONTROL_NAMES = {
    Controller.TOUCH: {"move": "◀ ▶", "jump": "A", "attack": "B"},
    Controller.KEYS: {"move": "← →", "jump": "Espaço", "attack": "X"},
    Controller.GAMEPAD: {"move": "o direcional", "jump": "A", "attack": "B"},
}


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
    return atlas.sealed(plate)


@lru_cache(maxsize=2)
def _ribbon(height: int) -> pygame.Surface:
    ribbon = atlas.blank((213, height + 6))
    for colour, inset in ((INK, 0), (GOLD, 1), (RIBBON, 3)):
        left, top, right, bottom = 2 * inset, inset, ribbon.width - 1 - 2 * inset, ribbon.height - 1 - inset
        middle, notch = ribbon.height // 2, 13 - inset
        corners = [(left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom)]
        pygame.draw.polygon(ribbon, colour, [*corners, (left + notch, middle)])
    return atlas.sealed(ribbon)


@lru_cache(maxsize=4)
def _worded(prompt: str, controller: Controller, room: int) -> str:
    """With the names of the player's own controls; if it needs two lines, in two of about one length."""
    words = prompt.format_map(CONTROL_NAMES[controller])
    width = TEXT.width(words)
    return words if width <= room else "\n".join(TEXT.wrap(words, min(room, width * 2 // 3)))


class Hud:
    def __init__(self, stage: Stage, skin: TitanSkin, battle: Battle, camera: Camera) -> None:
        self.stage, self.skin, self.battle, self.camera = stage, skin, battle, camera
        self.display = display = stage.display
        self._has_boss = battle.wave.has_boss
        self._wave, self._left, self._souls, self._chain = (Label(display) for _ in range(4))
        self._boss, self._prompt, self._banner, self._name = (Label(display) for _ in range(4))
        self._bar_trail = 1.0
        self._counted, self._counted_at = 0, -COUNT_BEAT
        self.labels: list[Label] = []

    def draw(self, screen: pygame.Surface, souls: int, prompt: str, seconds: float, is_still: bool) -> None:
        battle = self.battle
        self._counters(screen, souls)
        if boss := self._has_boss and next((each for each in battle.titans if each.kind.title), None):
            self._health(screen, boss, seconds)
        if battle.outcome is Outcome.CLEARED:
            self._headline(screen, "VITÓRIA!", "", 0)
        elif battle.time < BANNER_TIME and not battle.outcome:
            # It comes in from the right and goes out to the left.
            away = max(BANNER_SLIDE - battle.time, 0) - max(battle.time + BANNER_SLIDE - BANNER_TIME, 0)
            slide = 0 if is_still else round(away * abs(away) / BANNER_SLIDE**2 * screen.width)
            self._headline(screen, f"ONDA {battle.number}", battle.wave.name, slide)
        if prompt:
            self._coach(screen, prompt, self.camera.ground + (PROMPT_DROP_UNDER_BAR if boss else PROMPT_DROP))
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
        title, share = boss.kind.title, boss.health / boss.full_health
        self._bar_trail = max(self._bar_trail - BAR_DRAIN * seconds, share)
        bar = pygame.Rect((0, 0), BAR_SIZE)
        bar.midtop = screen.width // 2, self.camera.ground + BAR_DROP
        screen.blit(_plate(bar.width + 6, bar.height + 6, INK), bar.move(-3, -3))
        for colour, part, height in (
            (PAPER, self._bar_trail, bar.height),
            (GORE, share, bar.height),
            (BLOOD, share, 3),
        ):
            screen.fill(colour, (bar.x, bar.y, max(bar.width * part, 1), height))
        self._boss.draw(screen, title, LETTERED_TITLE, PAPER, f"{title}: {share:.0%}", center=bar.move(0, -1).center)
        self.labels.append(self._boss)

    def _headline(self, screen: pygame.Surface, title: str, name: str, slide: int) -> None:
        x, y, ribbon = screen.width // 2 + slide, max(self.camera.ground - 190, 46), _ribbon(46 if name else 32)
        screen.blit(ribbon, (x - ribbon.width // 2, y - 3))
        bottom = self._banner.draw(screen, title, BANNER, GOLD, midtop=(x, y)).bottom
        if name:
            self._name.draw(screen, name, LETTERED, PAPER, midtop=(x, bottom - 5))
        if not slide:  # or the mirror would be rewritten in every frame
            self.labels += [self._banner, self._name] if name else [self._banner]

    def _coach(self, screen: pygame.Surface, prompt: str, top: int) -> None:
        """Between the thumbs, if they are that high."""
        thumbs = [thumb.width + 24 for thumb in self.display.thumbs if thumb.y < top + 40]
        text = _worded(prompt, self.stage.controller, self.display.safe.width - 2 * max(thumbs, default=12))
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
                screen.blit(sprites.tinted("alert"), (x - 4, y - 28))
