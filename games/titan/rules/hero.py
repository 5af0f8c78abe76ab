"""How the hero runs, jumps and swings. What a swing meets is in battle.py."""

from dataclasses import dataclass
from math import sqrt

from games.engine.actions import STEP, Action, Controls
from games.titan.rules import tuning as t
from games.titan.rules.events import Cue, Event
from games.titan.rules.shapes import Box, approach
from games.titan.rules.street import Street

JUMP_ACTIONS = frozenset({Action.PRIMARY, Action.UP})
BARRICADE = 12.0  # px from x = 0 to where the hero stops
EXPIRED = STEP / 2  # a timer below this has run out, whatever rounding did to it


def launch_speed(height: float) -> float:
    return sqrt(2 * t.GRAVITY * height)


@dataclass(slots=True, eq=False)
class Hero:
    power: float = 1.0  # what the gas upgrade multiplies speed and jumps by
    x: float = t.START_X
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    grounded: bool = True
    has_gas: bool = True
    jumping: bool = False  # rising from a jump that letting go cuts short
    spent: bool = False  # this slash has met something already
    # Seconds left:
    coyote: float = 0.0
    jump_wish: float = 0.0
    slash_wish: float = 0.0
    slash: float = 0.0
    spin: float = 0.0
    cooldown: float = 0.0
    recoil: float = 0.0

    @property
    def slashing(self) -> bool:
        return self.slash > EXPIRED

    @property
    def protected(self) -> bool:
        """In an airborne slash, the spin that follows a hit included."""
        return not self.grounded and (self.slash > EXPIRED or self.spin > EXPIRED)

    @property
    def hurt_box(self) -> Box:
        x, y = self.x, self.y
        return Box(x - t.HURT_HALF_WIDTH, y + t.HURT_BOTTOM, x + t.HURT_HALF_WIDTH, y + t.HURT_TOP)

    @property
    def slash_box(self) -> Box:
        left, right = (t.SLASH_BEHIND, t.SLASH_AHEAD)[:: self.facing]
        return Box(self.x - left, self.y - t.SLASH_BELOW, self.x + right, self.y + t.SLASH_ABOVE)

    def listen(self, controls: Controls) -> None:
        """Apart from `step`, so that a press during hit-stop is kept."""
        if pressed := controls.pressed:
            if not JUMP_ACTIONS.isdisjoint(pressed):
                self.jump_wish = t.PRESS_BUFFER + STEP
            if Action.SECONDARY in pressed:
                self.slash_wish = t.PRESS_BUFFER + STEP

    def step(self, controls: Controls, street: Street, events: list[Event]) -> None:
        direction = controls.x
        self._run(direction)
        if self.jump_wish > EXPIRED:
            self._jump(direction, street, events)
        if self.slash_wish > EXPIRED and self.cooldown < EXPIRED:
            self.slash, self.cooldown, self.slash_wish, self.spent = t.SLASH_TIME, t.SLASH_PERIOD, 0.0, False
            events.append(Event(Cue.SLASH, self.x, self.y))
        if not self.grounded:
            self._fall(controls)
        self._move(street, events)
        self.coyote -= STEP
        self.jump_wish -= STEP
        self.slash_wish -= STEP
        self.slash -= STEP
        self.spin -= STEP
        self.cooldown -= STEP
        self.recoil -= STEP

    def bounce(self, above: float) -> None:
        """Spin up off a head, with the gas refilled and the blades ready by the top of the arc."""
        self._spin_off(max(above + t.BOUNCE_CLEARANCE - self.y, t.BOUNCE_CLEARANCE / 2))
        self.has_gas = True
        self.cooldown = t.SLASH_TIME

    def throw_back(self, speed: float) -> None:
        self._spin_off(t.RECOIL_HEIGHT)
        self.vx, self.recoil = speed, t.RECOIL_TIME

    def _spin_off(self, height: float) -> None:
        self.vy = launch_speed(height)
        self.slash, self.spin, self.spent, self.jumping = 0.0, t.SPIN_TIME, True, False

    def _run(self, direction: int) -> None:
        if self.recoil > EXPIRED:
            return
        if direction:
            self.facing = direction
        grip = t.GROUND_GRIP if self.grounded else t.AIR_GRIP
        self.vx = approach(self.vx, direction * t.RUN_SPEED * self.power, grip * STEP)

    def _jump(self, direction: int, street: Street, events: list[Event]) -> None:
        if self.grounded or self.coyote > EXPIRED:
            self.vy, self.jumping = launch_speed(t.JUMP_HEIGHT * self.power), True
            events.append(Event(Cue.JUMP, self.x, self.y))
        elif self.has_gas and not self._about_to_land(street):
            self.vy, self.jumping, self.has_gas = launch_speed(t.BOOST_HEIGHT * self.power), False, False
            if direction:
                self.vx = direction * t.RUN_SPEED * self.power * t.BOOST_KICK
            events.append(Event(Cue.BOOST, self.x, self.y))
        else:
            return
        self.grounded, self.coyote, self.jump_wish = False, 0.0, 0.0

    def _about_to_land(self, street: Street) -> bool:
        """A press just before landing means a fresh jump, so it must not spend the gas."""
        return 0 <= self.y < -self.vy * t.PRESS_BUFFER / 2 and not street.pit_at(self.x)

    def _fall(self, controls: Controls) -> None:
        gravity = t.GRAVITY
        if abs(self.vy) < t.APEX_SPEED:
            gravity *= t.APEX_GRAVITY
        elif self.jumping and self.vy > 0 and JUMP_ACTIONS.isdisjoint(controls.held):
            gravity *= t.RELEASED_GRAVITY
        self.vy = max(self.vy - gravity * STEP, -t.FALL_SPEED)

    def _move(self, street: Street, events: list[Event]) -> None:
        x = max(self.x + self.vx * STEP, BARRICADE)
        if self.y < -t.LEDGE_GRAB and (shaft := street.pit_at(self.x)):
            self.x = min(max(x, shaft.left + t.FOOT + 1), shaft.right - t.FOOT - 1)
        else:
            self.x = x
        self.y += self.vy * STEP
        if self.y > 0 or self.vy > 0:
            return
        if street.pit_at(self.x, -t.FOOT):
            if self.grounded:
                self.grounded, self.coyote = False, t.COYOTE_TIME + STEP
        elif not self.grounded:
            self.y, self.vy, self.spin, self.grounded, self.has_gas = 0.0, 0.0, 0.0, True, True
            events.append(Event(Cue.LAND, self.x, 0.0))
