"""Turns what happens into sound, particles and shake."""

import math

import pygame

from games.engine import atlas
from games.engine.particles import Kind, Particles, shrinking_squares
from games.engine.stage import Stage
from games.maze.rules import tuning
from games.maze.rules.game import Event, Game, Happening, whole_seconds
from games.maze.rules.grid import Cell
from games.maze.view import style
from games.maze.view.actors import pose
from games.maze.view.geometry import Point
from games.maze.view.hud import pip_place
from games.maze.view.layout import Layout

SOUNDS = {
    Happening.COIN_LOST: "coin-lost",
    Happening.TOUCHED: "touched",
    Happening.DASHED: "dash",
    Happening.DASH_READY: "dash-ready",
    Happening.EXIT_OPENED: "exit-opens",
    Happening.EXIT_CLOSED: "exit-closes",
    Happening.HURRY_TICK: "tick",
    Happening.ESCAPED: "escaped",
    Happening.TIMED_OUT: "timed-out",
}
BUZZES = {Happening.COIN_TAKEN: 12, Happening.DASHED: 20, Happening.TOUCHED: 90, Happening.TIMED_OUT: 200}  # ms
NEWS = {
    Happening.COIN_LOST: "Um fantasma levou uma moeda.",
    Happening.EXIT_OPENED: "A saída apareceu!",
}
COIN_SCALE = (-7, -5, -4, -2, 0, 2, 3, 5, 7, 8)  # semitones: each coin rings a note higher
COIN_FLIGHT = 0.7  # seconds that a lost coin spends in the air
COIN_GRAVITY = 420  # pixels a second, each second
SHAKE_TIME = 0.25  # seconds
STEPS_A_PUFF = 14
STEPS_AN_AFTERIMAGE = 4


class Effects:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game
        self.time = 0.0
        self.particles = Particles(limit=160)
        self.trail = Particles(limit=24)  # drawn behind the hero
        self._last: dict[Happening, float] = {}
        self._lost: Cell | None = None
        self._sparkle = Kind(atlas.frames("maze/sparkle"), 0.45, drag=1)
        self._puff = Kind(atlas.frames("maze/puff"), 0.35, drag=1)
        self._gold = Kind(shrinking_squares(style.GOLD, 2), 0.5, gravity=120, drag=0.6)
        self._spirit = Kind(shrinking_squares(style.SPIRIT, 3), 0.4, drag=1)
        self._coin = atlas.frames("maze/coin")[:4]

    def since(self, what: Happening) -> float:
        return self.time - self._last.get(what, -math.inf)

    @property
    def coin_in_flight(self) -> Cell | None:
        return self._lost if self.since(Happening.COIN_LOST) < COIN_FLIGHT else None

    @property
    def shake(self) -> Point:
        left = 1 - self.since(Happening.TOUCHED) / SHAKE_TIME
        if left <= 0 or self._stage.wants_less_motion:
            return 0, 0
        return round(3 * left * math.sin(self.time * 70)), round(2 * left * math.cos(self.time * 50))

    def advance(self, seconds: float) -> None:
        self.time += seconds
        self.particles.advance(seconds)
        self.trail.advance(seconds)

    def clear(self) -> None:
        """When the maze moves on the screen, whatever is in the air would be left behind."""
        self.particles.clear()
        self.trail.clear()

    def follow_step(self, events: list[Event], layout: Layout) -> None:
        hero = self._game.hero
        x, y = layout.plan.between(hero, 0)
        if hero.before != (hero.x, hero.y):
            if hero.dashing and hero.since_dash % STEPS_AN_AFTERIMAGE == 0:
                facing, flipped = pose(hero.facing)
                self.trail.emit(Kind(atlas.frames(f"maze/hero-dash-{facing}", flipped)[1:], 0.22), x, y)
            elif self._game.elapsed % STEPS_A_PUFF == 0:
                self.trail.emit(self._puff, x, y + 5, 0, -8)
        for event in events:
            self._last[event.what] = self.time
            self._tell(event.what)
            self._show(event, (x, y), layout)

    def _tell(self, what: Happening) -> None:
        stage = self._stage
        if what is Happening.COIN_TAKEN:
            stage.sound.play("maze/coin", 2 ** (COIN_SCALE[self._game.purse - 1] / 12))
        else:
            stage.sound.play(f"maze/{SOUNDS[what]}")
        if what in BUZZES:
            stage.vibrate(BUZZES[what])
        if what in NEWS:
            stage.mirror.announce(NEWS[what])
        elif what is Happening.HURRY_TICK and self._game.time_left == tuning.HURRY_TIME:
            stage.mirror.announce("Faltam dez segundos!")

    def _show(self, event: Event, hero: Point, layout: Layout) -> None:
        at, burst = layout.plan.middle(*event.cell), self.particles.burst
        match event.what:
            case Happening.COIN_TAKEN:
                burst(self._gold, *at, 10, 60)
                burst(self._sparkle, *at, 3, 45)
                self._float(style.CALLOUT.render(f"+{whole_seconds(tuning.COIN_TIME)}s", style.GOLD), at)
                self._throw(at, pip_place(layout.coins, self._game.purse - 1), 0.3, 0)
            case Happening.COIN_LOST:
                self._lost = event.cell
                self._throw(hero, at, COIN_FLIGHT, COIN_GRAVITY)
                self._float(style.CALLOUT.render("-1", style.DANGER), hero)
            case Happening.TOUCHED | Happening.DASHED | Happening.DASH_READY:
                burst(self._spirit, *hero, 10, 70)
            case Happening.EXIT_OPENED:
                burst(self._sparkle, *at, 14, 130)
            case Happening.EXIT_CLOSED:
                burst(self._puff, *at, 10, 50)
            case Happening.HURRY_TICK:
                self._float(style.LARGE.render(str(whole_seconds(self._game.time_left)), style.DANGER), hero)
            case Happening.ESCAPED:
                burst(self._sparkle, *at, 18, 150)
                burst(Kind(self._coin * 3, 1.2, gravity=160, drag=0.8), *at, tuning.COINS, 130)

    def _float(self, words: pygame.Surface, over: Point) -> None:
        """Upwards, unless that would take it off the screen."""
        side = 1 if over[1] < 3 * words.height else -1
        self.particles.emit(Kind([words], 0.7, drag=1), over[0], over[1] + side * (words.height // 2 + 5), 0, side * 30)

    def _throw(self, start: Point, end: Point, seconds: float, gravity: float) -> None:
        speed = (end[0] - start[0]) / seconds, (end[1] - start[1]) / seconds - gravity * seconds / 2
        self.particles.emit(Kind(self._coin * 2, seconds, gravity), *start, *speed)
