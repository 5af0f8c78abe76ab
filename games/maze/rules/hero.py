"""How the hero answers the controls: walking, forgiving turns and the dash."""

from games.engine.actions import Action, Controls
from games.maze.rules import tuning
from games.maze.rules.grid import DOWN, LEFT, RIGHT, UP, Cell, Maze, Walker, Way, beyond, opposite

WAY_OF = {Action.UP: UP, Action.DOWN: DOWN, Action.LEFT: LEFT, Action.RIGHT: RIGHT}


class Hero(Walker):
    def __init__(self, maze: Maze, start: Cell) -> None:
        super().__init__(start, heading=max(maze.ways[start], key=lambda way: way[1]))
        self.facing = self.heading  # turns to a wall too, so that every press shows
        self.maze = maze
        self.since_dash = tuning.DASH_COOLDOWN  # steps
        self._held: list[Way] = []  # newest first
        self._tap: Way | None = None  # the last press, honoured as far as the next cell even if released
        self._tap_patience = 0

    @property
    def dashing(self) -> bool:
        return self.since_dash < tuning.DASH_TIME

    @property
    def slipping(self) -> bool:
        return self.since_dash < tuning.DASH_TIME + tuning.DASH_GRACE

    @property
    def cooldown(self) -> int:
        """Steps until the next dash."""
        return max(0, tuning.DASH_COOLDOWN - self.since_dash)

    def step(self, controls: Controls) -> None:
        self.before = self.x, self.y
        self.since_dash += 1
        if Action.PRIMARY in controls.pressed and not self.cooldown:
            self.since_dash = 0
        self._listen(controls)
        units = tuning.DASH_SPEED if self.dashing else tuning.WALK_SPEED
        while units and (way := self._steer()):
            units -= self.advance(way, units)
            self.facing = way
            if way == self._tap and self.centred:
                self._tap = None

    def _listen(self, controls: Controls) -> None:
        if self._tap and not self._approach(self._tap):
            self._tap_patience -= 1
            if not self._tap_patience:
                self._tap = None
        for action, way in WAY_OF.items():
            if way in self._held and (action in controls.pressed or action not in controls.held):
                self._held.remove(way)
            if action in controls.held and way not in self._held:
                self._held.insert(0, way)
                self._tap, self._tap_patience, self.facing = way, tuning.TAP_MEMORY, way

    def _steer(self) -> Way | None:
        """The newest wish that can be granted wins, so holding two ways follows a staircase."""
        wishes = [self._tap, *self._held] if self._tap else self._held
        for rank, wish in enumerate(wishes):
            if opposite(wish) not in wishes[:rank] and (way := self._approach(wish)):
                return way
        return self.heading if self.dashing and self._can_go(self.heading) else None

    def _can_go(self, way: Way) -> bool:
        return way in self.maze.ways[self.cell] if self.centred else self._in_line(way)

    def _in_line(self, way: Way) -> bool:
        return way in (self.heading, opposite(self.heading))

    def _approach(self, wish: Way) -> Way | None:
        """Where to move now so as to go `wish`: that way, or on or back to the nearest opening."""
        if self._can_go(wish):
            return wish
        if self._in_line(wish):
            return None
        back = opposite(self.heading)
        early = self._opening(wish, self.heading, tuning.EARLY_TURN)
        late = self._opening(wish, back, tuning.LATE_TURN)
        if late and (not early or late < early):
            return back
        return self.heading if early else None

    def _opening(self, wish: Way, along: Way, reach: int) -> int | None:
        """Units along the corridor to a cell that opens towards `wish`, if one is within reach."""
        if not self._can_go(along):
            return None
        units = self.gap(along)
        cell = (self.x + along[0] * units) // tuning.CELL, (self.y + along[1] * units) // tuning.CELL
        while units <= reach:
            if wish in self.maze.ways[cell]:
                return units
            if along not in self.maze.ways[cell]:
                break
            cell, units = beyond(cell, along), units + tuning.CELL
        return None
