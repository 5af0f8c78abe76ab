"""One titan: it walks at the hero, winds up, strikes and rests, as its kind's pattern says."""

from dataclasses import dataclass
from enum import IntEnum

from games.engine.actions import STEP
from games.titan.rules import tuning as t
from games.titan.rules.bestiary import FLINCHING, WALKING, Kind, Move, Stance
from games.titan.rules.events import Cue, Event
from games.titan.rules.hazards import Hazard, Quake, Rock, arc
from games.titan.rules.shapes import Box, side, square
from games.titan.rules.street import Street

HANDS_TOP = 0.42  # share of the height below which a strike's hands sweep


class Phase(IntEnum):
    """The first three index a move's `seconds` and `stances`."""

    WINDUP = 0
    STRIKE = 1
    REST = 2
    WALK = 3
    FLINCH = 4


@dataclass(slots=True, eq=False)
class Titan:
    kind: Kind
    x: float
    health: int
    full_health: int
    looks: int = 0  # picks its face and build
    y: float = 0.0
    vx: float = 0.0
    facing: int = -1
    phase: Phase = Phase.WALK
    left: float = 0.0  # s until the phase ends; when walking, until it may attack
    moves_made: int = 0
    target: float = 0.0  # where the hero stood at the wind-up
    puzzled: float = 0.0  # s that the hero has been behind it
    hits_taken: int = 0  # since a boss last boiled over
    boiling: bool = False  # steam shields a boss until it has struck back

    @property
    def move(self) -> Move:
        return self.kind.pattern[self.moves_made % len(self.kind.pattern)]

    @property
    def stance(self) -> Stance:
        if self.phase < Phase.WALK:
            return self.move.stances[self.phase]
        return WALKING if self.phase is Phase.WALK else FLINCHING

    @property
    def guarded(self) -> bool:
        return self.boiling or (self.kind.lidded and self.phase is Phase.WALK)

    @property
    def head(self) -> Box:
        kind, (lean, crouch) = self.kind, self.stance
        x, top = self.x + self.facing * lean * kind.height, self.y + kind.height * (1 - crouch)
        return square(x, top - kind.head / 2, kind.head / 2)

    @property
    def marks(self) -> tuple[float, ...]:
        """The places on the street that its move is about to hit."""
        if self.phase is Phase.WINDUP or (self.phase is Phase.STRIKE and self.move.leaps):
            return (self.target,) if self.move.leaps else tuple(self.target + x for x in self.move.rocks)
        return ()

    def touches(self, box: Box) -> bool:
        kind, head = self.kind, self.head
        if box.touches(square(head.x, head.y, kind.head / 2 - t.HEAD_MERCY)):
            return True
        if box.touches(Box(self.x - kind.girth, self.y, self.x + kind.girth, head.bottom + t.HEAD_MERCY)):
            return True
        if self.phase is not Phase.STRIKE or not self.move.reach:
            return False
        left, right = sorted((self.x, self.x + self.facing * self.move.reach * kind.height))
        return box.touches(Box(left, self.y, right, self.y + HANDS_TOP * kind.height))

    def wants_to_attack(self, hero_x: float, hero_is_grounded: bool) -> bool:
        """A leap waits for the hero to land: nobody in mid-air could answer it."""
        if self.phase is not Phase.WALK or self.left > 0 or self.y:
            return False
        return 0 < (hero_x - self.x) * self.facing < self.move.range and (hero_is_grounded or not self.move.leaps)

    def wind_up(self, hero_x: float, street: Street, events: list[Event]) -> None:
        self.target = street.footing(hero_x, t.HOP_MARGIN) if self.move.leaps else hero_x
        self._begin(Phase.WINDUP)
        events.append(Event(Cue.WINDUP, self.x, self.y))

    def wound(self, damage: int, events: list[Event]) -> None:
        """Bosses never flinch, and nothing flinches in the middle of a leap."""
        self.health -= damage
        if self.kind.title:
            self.hits_taken += 1
            if self.hits_taken >= t.BOSS_PATIENCE and self.health > 0:
                self.hits_taken, self.boiling = 0, True
                events.append(Event(Cue.ROAR, self.x, self.head.y))
                if self.phase is Phase.WALK:
                    self.left = 0.0
        elif not (self.phase is Phase.STRIKE and self.move.leaps):
            self.phase, self.left = Phase.FLINCH, t.FLINCH_TIME

    def step(self, hero_x: float, queued: bool, street: Street, hazards: list[Hazard], events: list[Event]) -> None:
        self.left -= STEP
        if self.phase is Phase.WALK:
            self._travel(self._walking_speed(hero_x, queued), street)
            return
        if self.phase is Phase.STRIKE and self.move.leaps:
            self.x += self.vx * STEP
            self.y = max(t.LEAP_HEIGHT * arc(self.left / self.move.seconds[Phase.STRIKE]), 0.0)
        elif self.phase is Phase.STRIKE:
            self._travel(self.move.speed, street)
        else:
            slides = self.phase is Phase.FLINCH and not street.pit_at(self.x, t.HOP_MARGIN + 1)
            self._travel(-t.FLINCH_SPEED if slides else 0.0, street)
        if self.left <= 0:
            self._next_phase(hazards, events)

    def _walking_speed(self, hero_x: float, queued: bool) -> float:
        ahead = (hero_x - self.x) * self.facing
        self.puzzled = self.puzzled + STEP if ahead < 0 else 0.0
        if self.puzzled > t.TURN_TIME and self.y == 0:
            self.facing, self.puzzled = -self.facing, 0.0
        if queued:
            return 0.0
        return t.HURRY_SPEED if ahead > t.HURRY_DISTANCE else self.kind.speed

    def _travel(self, speed: float, street: Street) -> None:
        """Move forwards. A titan hops over a pit, and nothing stops it half way."""
        self.y = 0.0
        if pit := street.pit_at(self.x, t.HOP_MARGIN):
            speed = max(speed, t.HOP_SPEED)
            share = (self.x - pit.left + t.HOP_MARGIN) / (pit.right - pit.left + 2 * t.HOP_MARGIN)
            self.y = t.HOP_HEIGHT * arc(share)
        self.vx = self.facing * speed
        self.x += self.vx * STEP

    def _begin(self, phase: Phase) -> None:
        self.phase, self.left = phase, self.move.seconds[phase]

    def _next_phase(self, hazards: list[Hazard], events: list[Event]) -> None:
        move = self.move
        if self.phase is Phase.WINDUP:
            hazards += [Rock.thrown(self.x, self.head.top, self.target + x) for x in move.rocks]
            self._begin(Phase.STRIKE)
            if move.leaps:
                self.vx = (self.target - self.x) / self.left
                self.facing = side(self.vx)
            events.append(Event(Cue.SWING, self.x, self.y))
        elif self.phase is Phase.STRIKE:
            x = self.x + self.facing * move.reach * self.kind.height * 0.8
            seconds = move.quake_range / t.QUAKE_SPEED
            hazards += [Quake(x, way * self.facing * t.QUAKE_SPEED, seconds) for way in move.quakes]
            if move.leaps or move.quakes:
                events.append(Event(Cue.THUD, x, 0.0))
            self._begin(Phase.REST)
            self.boiling = False
        else:
            self.moves_made += self.phase is Phase.REST
            self.phase, self.left = Phase.WALK, 0.0 if self.boiling else self.kind.pause
