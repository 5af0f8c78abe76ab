"""Two creatures on a field, and what happens to them. It lags behind the rules, and never holds them up."""

from collections import deque
from collections.abc import Callable
from random import Random

import pygame

from games.engine.particles import Particles
from games.engine.stage import Stage
from games.engine.ui.content import Picture
from games.engine.ui.layout import Paint
from games.pixeldex.rules.cards import Card
from games.pixeldex.view import effects
from games.pixeldex.view.actor import WIND_UP, Actor, Motion
from games.pixeldex.view.scenery import scenery, stance
from games.pixeldex.view.theme import EVERY_FRAME, GOLD, IDLE_FPS, KINDS, WHITE

Beat = tuple[Callable[[], object], float]  # what to show, and the seconds until the next
CASTING, FOLLOW_THROUGH = 0.45, 0.4  # seconds
COIN_SHOWER = 14
CHEST = 30  # above the feet


class Arena:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._specks = Particles(80)
        self._words = Particles(8)  # apart, so that no spark covers them
        self._beats: deque[Beat] = deque()
        self._picture = Picture(lambda *_: None, 0)
        self._luck = Random()
        self._size = (0, 0)
        self._is_hurrying = self._is_busy = False
        self.clear()

    def clear(self) -> None:
        self.player, self.rival = Actor(mine=True), Actor(mine=False)
        self._beats.clear()
        self._specks.clear()
        self._words.clear()
        self._wait = 0.0

    def play(self, *beats: Beat) -> None:
        """Whatever was still to be shown happens at once, in silence."""
        self._is_hurrying = True
        while self._beats:
            self._beats.popleft()[0]()
        self._is_hurrying, self._wait = False, 0.0
        self._beats.extend(beats)

    def advance(self, seconds: float) -> None:
        for actor in self.player, self.rival:
            actor.since_flash += seconds
        seconds *= self._is_busy  # a rest before a move is no part of it
        self._wait -= seconds
        while self._beats and self._wait <= 0:
            show, self._wait = self._beats.popleft()
            show()
        is_moving = self.player.is_moving or self.rival.is_moving
        self._is_busy = bool(self._beats or self._specks or self._words or is_moving)
        self._picture.fps = EVERY_FRAME if self._is_busy else IDLE_FPS
        self._specks.advance(seconds)
        self._words.advance(seconds)
        for actor in self.player, self.rival:
            actor.age += seconds
            actor.life.advance(seconds)

    def widget(self, place: str, height: int, overlay: Paint | None = None, label: str = "") -> Picture:
        def paint(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
            self._size, outer = rect.size, surface.get_clip()
            if not rect.colliderect(outer):
                return
            surface.blit(scenery(place, rect.size), rect)
            surface.set_clip(rect.inflate(-4, -4).clip(outer))
            gap = self.chest(self.rival)[0] - self.chest(self.player)[0]
            for actor in sorted((self.rival, self.player), key=lambda actor: actor.motion is Motion.LUNGE):
                x, y = stance(rect.size, actor.mine)
                actor.paint(surface, (rect.x + x, rect.y + y), gap, time, self._stage.wants_less_motion)
            if overlay:
                overlay(surface, rect, time)
            surface.fblits(self._specks.sprites(-rect.x, -rect.y) + self._words.sprites(-rect.x, -rect.y))
            surface.set_clip(outer)

        self._picture = Picture(paint, height, fps=IDLE_FPS, label=label)
        return self._picture

    def chest(self, actor: Actor) -> tuple[int, int]:
        x, y = stance(self._size, actor.mine)
        return x, y - CHEST

    def glow(self, actor: Actor, icon: str, colour: str, sound: str) -> None:
        """For what is not a blow: a defence, a cure, a card."""
        self.sound(sound)
        if not self._is_hurrying:
            self._specks.emit(effects.shockwave(colour), *self.chest(actor))
            self._specks.burst(effects.tokens(icon), *self.chest(actor), 6, 80)

    def sound(self, name: str) -> None:
        if not self._is_hurrying:
            self._stage.sound.play(f"pixeldex/{name}")

    def say(self, actor: Actor, text: str, colour: str, line: int = 0) -> None:
        if not self._is_hurrying:
            x, y = self.chest(actor)
            self._words.emit(effects.words(text, colour), x, y - 14 + 14 * line, 0, -28)

    def enter(self, actor: Actor, card: Card, life: int, full_life: int) -> None:
        actor.card, actor.life.full = card, full_life
        actor.life.jump_to(life)
        actor.move(Motion.ENTER)
        self.sound("enter")

    def lunge(self, actor: Actor) -> Beat:
        return lambda: actor.move(Motion.LUNGE), WIND_UP

    def cast(self, actor: Actor, card: Card) -> Beat:
        """A volley of the card's type."""

        def show() -> None:
            actor.move(Motion.HOP)
            self.sound("ability")
            look, (x, y) = KINDS[card.kind], self.chest(actor)
            reach = self._size[0] - 2 * x
            self._specks.emit(effects.shockwave(look.colour), x, y)
            for number in range(7):
                gravity = 300 * (number - 1)
                shot = effects.tokens(look.icon, CASTING, gravity)
                self._specks.emit(shot, x - reach * (number % 3) / 12, y, reach / CASTING, -gravity * CASTING / 2)

        return show, CASTING

    def hit(self, actor: Actor, damage: int, life: int, colour: str = WHITE, heavy: bool = False) -> None:
        actor.life.value = life
        actor.move(Motion.FLINCH)
        self.sound("smash" if heavy else "hit")
        if not self._is_hurrying:
            self._specks.emit(effects.shockwave(colour), *self.chest(actor))
            self._specks.burst(effects.sparks(colour), *self.chest(actor), 16 if heavy else 9, 130)
            if actor.mine:
                self._stage.vibrate(40 if heavy else 15)
        self.say(actor, f"-{damage}", GOLD if heavy else WHITE)

    def fall(self, actor: Actor) -> Beat:
        def show() -> None:
            actor.move(Motion.FALL)
            self.sound("fall")
            self._specks.burst(effects.tokens("twinkle", 0.6), *self.chest(actor), 8, 70)

        return show, Motion.FALL.value

    def finale(self, coins: int) -> Beat:
        """A win pays coins; a defeat has none."""

        def show() -> None:
            self.sound("victory" if coins else "defeat")
            winner = self.player if coins else self.rival
            if winner.motion is not Motion.FALL:
                winner.move(Motion.HOP)
            if coins:
                self.say(self.player, f"+{coins} ✦", GOLD)
                x, y = self._size[0] / 2, self._size[1] - CHEST
                for _ in range(COIN_SHOWER):
                    self._specks.emit(effects.coins(), x, y, self._luck.uniform(-80, 80), self._luck.uniform(-190, -90))

        return show, 0
