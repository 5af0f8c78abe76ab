"""One picture of a game in progress, back to front."""

from collections.abc import Iterator

import pygame

from games.engine import atlas
from games.engine.stage import Stage
from games.maze.rules import tuning
from games.maze.rules.game import SECOND, Game, Happening
from games.maze.view import actors, endings, light, style
from games.maze.view.board import Board
from games.maze.view.brushes import art, put
from games.maze.view.effects import Effects
from games.maze.view.geometry import Plan, Point
from games.maze.view.hall import Hall, hall_for
from games.maze.view.hud import Hud
from games.maze.view.layout import Layout, layout_for
from games.maze.view.signs import Signs

TORCH_REACH = 3.0  # cells
COIN_GLOW, EXIT_GLOW = (108, 72, 0), (27, 105, 48)
HURRY_FRAME = "#e6323f"
COIN_TURN = (0, 0, 0, 4, 5, 0, 0, 1, 2, 3)  # frames: mostly face on, so that it is easy to spot
DOOR_FRAME_TIME = 0.2  # seconds


class Scene:
    layout: Layout

    def __init__(self, stage: Stage, skin: style.DungeonSkin, game: Game) -> None:
        self._stage, self.game = stage, game
        self.effects = Effects(stage, game)
        self.hud = Hud(stage, skin, game, lambda: self.layout)
        self._signs = Signs(stage, game, self.effects)
        self._fitted: object = None
        self._blend = 1.0

    def fit_window(self) -> None:
        display = self._stage.display
        self.layout = layout_for(display)
        if (fitted := (display.surface.size, self.layout.plan)) != self._fitted:
            self._fitted = fitted
            self._hall, self._board = self._find_hall(), Board(art, self.game.maze, self.layout.plan)
            self.effects.clear()
        self.hud.refresh()

    def _find_hall(self) -> Hall:
        display = self._stage.display
        return hall_for(display.surface.size, tuple(layout_for(display).plan.rect))

    def bake(self) -> Iterator[object]:
        """Does the first frames' heavy work ahead of time, a piece at each step."""
        yield self._find_hall()
        self.fit_window()
        yield self._board
        for flicker in range(len(light.FLICKER)):
            yield self._hall.baked(flicker)
            yield self._board.baked(flicker)
        self._draw(pygame.Surface((1, 1)))  # which cuts the sprites and prints the words

    def paint(self, canvas: pygame.Surface) -> None:
        """As a backdrop for a menu."""
        self.fit_window()
        self._draw(canvas)

    def present(self, blend: float) -> None:
        self._blend = 1.0 if self.game.over else blend
        canvas = self._stage.display.surface
        self._draw(canvas)
        self.hud.draw_button(canvas, *self._signs.shown)
        self._stage.display.present()

    def _draw(self, canvas: pygame.Surface) -> None:
        game, plan, time = self.game, self.layout.plan, self.effects.time
        ambient = 0.0 if self._stage.wants_less_motion else time
        hero = plan.middle(*game.exit) if game.escaped else plan.between(game.hero, self._blend)
        self._hall.draw(canvas, ambient)
        self._board.draw(canvas, ambient)
        # The torch burns down with the last seconds.
        strength = min(1, 0.4 + 0.6 * (game.time_left // SECOND) * SECOND / tuning.HURRY_TIME)
        self._board.shine(canvas, hero, int(TORCH_REACH * plan.cell * strength), ambient)
        self._board.draw_flames(canvas, time)
        self._draw_coins(canvas, plan, time)
        if game.exit_open:
            self._draw_exit(canvas, plan.middle(*game.exit), time)
        self._signs.draw(canvas, plan, hero)
        if game.hurried and not game.over:
            beat = game.time_left % SECOND / SECOND
            pygame.draw.rect(canvas, HURRY_FRAME, plan.rect.inflate(2, 2), 1 + round(3 * beat))
        canvas.fblits(self.effects.trail.sprites())
        actors.draw_ghosts(canvas, game, plan, self._blend, time)
        if game.over:
            self._draw_ending(canvas, hero)
        actors.draw_hero(canvas, game, hero, time)
        if any(shake := self.effects.shake):
            canvas.scroll(*shake)
        self.hud.draw_plaques(canvas)
        canvas.fblits(self.effects.particles.sprites())

    def _draw_coins(self, canvas: pygame.Surface, plan: Plan, time: float) -> None:
        frames, halo, flying = atlas.frames("maze/coin"), light.glow(COIN_GLOW, 12), self.effects.coin_in_flight
        for cell in self.game.coins:
            x, y = plan.middle(*cell)
            put(canvas, halo, x, y + 1, pygame.BLEND_RGB_ADD)
            if cell != flying:
                put(canvas, frames[COIN_TURN[int(time * 10 + sum(cell)) % len(COIN_TURN)]], x, y + 1)

    def _draw_exit(self, canvas: pygame.Surface, at: Point, time: float) -> None:
        opening = int(self.effects.since(Happening.EXIT_OPENED) / DOOR_FRAME_TIME)
        put(canvas, light.glow(EXIT_GLOW, 32), *at, pygame.BLEND_RGB_ADD)
        put(canvas, atlas.frames("maze/exit")[opening if opening < 2 else 2 + int(time * 4) % 2], *at)

    def _draw_ending(self, canvas: pygame.Surface, hero: Point) -> None:
        escaped = self.game.escaped
        age = self.effects.since(Happening.ESCAPED if escaped else Happening.TIMED_OUT)
        progress = 1 if self._stage.wants_less_motion else min(1, age / endings.DURATION)
        (endings.daybreak if escaped else endings.nightfall)(canvas, self.layout.plan.rect, hero, progress)
