"""Points out what the player must find: the hero at the start, and then the exit."""

import pygame

from games.engine import atlas
from games.engine.stage import Stage
from games.engine.text import Colour
from games.engine.ui.label import Label
from games.maze.rules import tuning
from games.maze.rules.game import Game, Happening
from games.maze.rules.grid import apart
from games.maze.view import style
from games.maze.view.brushes import put
from games.maze.view.effects import Effects
from games.maze.view.geometry import Plan, Point

GREETING = tuning.seconds(2.5)  # how long the hero is pointed out
RING_TIME = 0.6  # seconds for a ring to close in
RING_INTERVAL = 2  # seconds
RING_REACH = 110  # pixels
WORD_CLEARANCE = 3  # cells; any closer to the hero, the exit's word would hide the last few turns


class Signs:
    def __init__(self, stage: Stage, game: Game, effects: Effects) -> None:
        self._stage, self._game, self._effects = stage, game, effects
        self._label = Label(stage.display)
        self.shown: list[Label] = []  # in the last picture, for the mirror

    def draw(self, canvas: pygame.Surface, plan: Plan, hero: Point) -> None:
        game = self._game
        self.shown = []
        if game.over:
            return
        if game.exit_open:
            age = self._effects.since(Happening.EXIT_OPENED) % RING_INTERVAL
            word = "SAÍDA" if apart(game.hero.cell, game.exit) > WORD_CLEARANCE else ""
            self._point_out(canvas, plan.rect, plan.middle(*game.exit), word, style.DAYLIGHT, age)
        elif game.elapsed < GREETING:
            self._point_out(canvas, plan.rect, hero, "VOCÊ", "white", self._effects.time)

    def _point_out(
        self, canvas: pygame.Surface, board: pygame.Rect, at: Point, word: str, colour: Colour, age: float
    ) -> None:
        """A ring closes in, and a sign stands above the spot, or below it in the top rows."""
        if age < RING_TIME and not self._stage.wants_less_motion:
            pygame.draw.circle(canvas, colour, at, 12 + RING_REACH * (1 - age / RING_TIME) ** 2, 2)
        is_below = at[1] - board.top < 36
        side, bob = 1 if is_below else -1, int(age * 4) % 2
        put(canvas, atlas.frames("maze/pointer")[is_below], at[0], at[1] + side * (12 + bob))
        if word:
            x = min(max(at[0], board.left + 22), board.right - 22)
            self._label.draw(canvas, word, style.CALLOUT, colour, center=(x, at[1] + (25 if is_below else -23)))
            self.shown = [self._label]
