"""One picture of a game in progress, back to front."""

from collections.abc import Iterator

import pygame

from games.engine import atlas
from games.engine.stage import Stage
from games.engine.text import Colour
from games.engine.ui.label import Label
from games.maze.rules import tuning
from games.maze.rules.game import SECOND, Game, Happening
from games.maze.rules.grid import apart
from games.maze.view import actors, light, style
from games.maze.view.board import Board
from games.maze.view.effects import Effects
from games.maze.view.geometry import Plan, Point
from games.maze.view.hall import hall_for
from games.maze.view.hud import Hud
from games.maze.view.layout import Layout, arrange, cramped
from games.maze.view.style import put

TORCH_REACH = 3.0  # cells
COIN_GLOW, EXIT_GLOW = (108, 72, 0), (27, 105, 48)
COIN_TURN = (0, 0, 0, 4, 5, 0, 0, 1, 2, 3)  # frames: mostly face on, so that it is easy to spot
GREETING = tuning.seconds(2.5)  # how long the hero is pointed out
DOOR_FRAME_TIME = 0.2  # seconds
SPOTTER_TIME = 0.6  # seconds for a ring to close in on what the player must find
SPOTTER_INTERVAL = 2  # seconds
SPOTTER_REACH = 110  # pixels
SIGN_CLEARANCE = 3  # cells


class Scene:
    layout: Layout

    def __init__(self, stage: Stage, skin: style.DungeonSkin, game: Game) -> None:
        self._stage, self.game = stage, game
        self.effects = Effects(stage, game)
        self.hud = Hud(stage, skin, game, lambda: self.layout)
        self._sign = Label(stage.display)
        self._signs: list[Label] = []  # those drawn in this frame
        self._window: object = None
        self._blend = 1.0

    def fit_window(self) -> None:
        display = self._stage.display
        window = display.surface.size, display.safe, display.covered, display.target
        if window != self._window:
            self._window = window
            layout = arrange(display.safe, list(display.covered.values()), display.target)
            self.layout = layout or cramped(display.safe, display.target)
            self._board = Board(style.art, self.game.maze, self.layout.plan)
            self._hall = hall_for(display.surface.size, tuple(self.layout.plan.rect))
            self.effects.particles.clear()
            self.hud.refresh()

    def bake(self) -> Iterator[object]:
        """Does the first frames' heavy work ahead of time, a piece at each step."""
        self.fit_window()
        yield self.layout
        for flicker in range(len(light.FLICKER)):
            yield self._hall.baked(flicker)
            yield self._board.baked(flicker)

    def paint(self, canvas: pygame.Surface) -> None:
        """As a backdrop for a menu."""
        self.fit_window()
        self._draw(canvas)

    def present(self, blend: float) -> None:
        self._blend = 1.0 if self.game.over else blend
        canvas = self._stage.display.surface
        self._draw(canvas)
        self.hud.draw_button(canvas, *self._signs)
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
        self._draw_signs(canvas, hero, time)
        canvas.fblits(self.effects.trail.sprites())
        actors.draw_ghosts(canvas, game, plan, self._blend, time)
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

    def _draw_signs(self, canvas: pygame.Surface, hero: Point, time: float) -> None:
        game, plan = self.game, self.layout.plan
        self._signs.clear()
        if game.over:
            return
        if game.exit_open:
            age = self.effects.since(Happening.EXIT_OPENED)
            # Close by, the word would hide the last few turns.
            word = "SAÍDA" if apart(game.hero.cell, game.exit) > SIGN_CLEARANCE else ""
            self._point_out(canvas, plan.middle(*game.exit), word, style.DAYLIGHT, age % SPOTTER_INTERVAL)
        elif game.elapsed < GREETING:
            self._point_out(canvas, hero, "VOCÊ", "white", time)
        if game.hurried:
            beat = game.time_left % SECOND / SECOND
            pygame.draw.rect(canvas, "#e6323f", plan.rect.inflate(2, 2), 1 + round(3 * beat))

    def _point_out(self, canvas: pygame.Surface, at: Point, word: str, colour: Colour, age: float) -> None:
        """A ring closes in, and a sign stands above the spot, or below it in the top rows."""
        if age < SPOTTER_TIME and not self._stage.wants_less_motion:
            pygame.draw.circle(canvas, colour, at, 12 + SPOTTER_REACH * (1 - age / SPOTTER_TIME) ** 2, 2)
        board = self.layout.plan.rect
        is_below = at[1] - board.top < 36
        side, bob = 1 if is_below else -1, int(age * 4) % 2
        put(canvas, atlas.frames("maze/pointer")[is_below], at[0], at[1] + side * (12 + bob))
        x = min(max(at[0], board.left + 20), board.right - 20)
        if word:
            self._sign.draw(canvas, word, style.CALLOUT, colour, center=(x, at[1] + (24 if is_below else -23)))
            self._signs.append(self._sign)
