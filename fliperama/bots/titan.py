"""Players of Pixel Titan Slayer. They press the real buttons, and see what a phone showed 200 ms ago."""

from abc import ABC, abstractmethod
from collections import deque
from copy import copy
from random import Random
from typing import NamedTuple

from games.engine.actions import STEP, Action, Controls
from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle
from games.titan.rules.hazards import Hazard, Quake, Rock, arc
from games.titan.rules.hero import Hero
from games.titan.rules.shapes import Box, side
from games.titan.rules.street import Street
from games.titan.rules.titan import Phase, Titan

SCREEN = 292  # art pixels across an upright phone
REACTION = 0.2  # s
LAG = round(REACTION / STEP)
GLANCE_EVERY = 3  # steps between looks at the screen, and between decisions
SLIP = 0.04  # chance that a thumb comes one decision late
MISJUDGEMENT = 5.0  # px, at most, in where a titan seems to be
JUMP, SLASH = frozenset({Action.PRIMARY}), frozenset({Action.SECONDARY})
WAYS = {-1: frozenset({Action.LEFT}), 0: frozenset[Action](), 1: frozenset({Action.RIGHT})}


class Sight(NamedTuple):
    hero: Hero
    titans: list[Titan]
    hazards: list[Hazard]
    street: Street
    warning: int  # the side on which an arrow shows the nearest titan off screen
    frozen: int


class Intent(NamedTuple):
    way: int = 0
    jump: bool = False
    slash: bool = False


def on_screen(battle: Battle, x: float, radius: float = 0.0) -> bool:
    return abs(x - battle.hero.x - battle.look) < SCREEN / 2 + radius


def look(battle: Battle) -> Sight:
    hero, middle = battle.hero, battle.hero.x + battle.look
    nearest = min((titan.x - hero.x for titan in battle.titans), key=abs, default=1.0)
    return Sight(
        copy(hero),
        [copy(titan) for titan in battle.titans if on_screen(battle, titan.x, titan.kind.girth)],
        [copy(hazard) for hazard in battle.hazards if on_screen(battle, hazard.x)],
        Street(tuple(battle.street.pits_between(middle - SCREEN / 2, middle + SCREEN / 2))),
        side(nearest),
        battle.frozen,
    )


class Bot(ABC):
    """Says only which buttons are down, so whatever it does, fingers can do."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.thumbs = deque([Controls()], maxlen=LAG)  # its own last moves

    @abstractmethod
    def buttons(self, battle: Battle) -> frozenset[Action]: ...

    def play(self, battle: Battle) -> Controls:
        held = self.buttons(battle)
        self.thumbs.append(Controls(held, held - self.thumbs[-1].held))
        return self.thumbs[-1]


class Masher(Bot):
    """Never looks: hammers both buttons about six times a second, and mostly leans right."""

    way = 1

    def buttons(self, battle: Battle) -> frozenset[Action]:
        if self.rng.random() < 2 * STEP:
            self.way = self.rng.choice((1, 1, 0, -1))
        toggled = {each for each in JUMP | SLASH if self.rng.random() < 12 * STEP}
        return WAYS[self.way] | ((self.thumbs[-1].held & (JUMP | SLASH)) ^ toggled)


class Slayer(Bot):
    """A competent player. It acts on a late picture, carried forward by what its thumbs did since."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.sights: deque[Sight] = deque(maxlen=LAG // GLANCE_EVERY + 1)
        self.plan: list[frozenset[Action]] = []

    def buttons(self, battle: Battle) -> frozenset[Action]:
        if not self.plan:
            self.sights.append(look(battle))
            self.plan = self._next_steps()
        return self.plan.pop(0)

    def _next_steps(self) -> list[frozenset[Action]]:
        held = self.thumbs[-1].held
        if len(self.sights) != self.sights.maxlen or self.rng.random() < SLIP:
            return [held] * GLANCE_EVERY
        now = self._imagine(self.sights[0])
        way, jump, slash = decide(now)
        steps = [WAYS[way] | (JUMP if jump else held & JUMP if now.hero.vy > 0 else WAYS[0])] * GLANCE_EVERY
        if jump:
            steps[0] -= held & JUMP  # a thumb must come up to press again
        if slash:
            steps[0] |= SLASH
        return steps

    def _imagine(self, sight: Sight) -> Sight:
        """The present, supposing that everything kept going as it was."""
        hero = sight.hero
        for number, controls in enumerate(self.thumbs):
            hero.listen(controls)
            if number >= sight.frozen:
                hero.step(controls, sight.street, [])
                if hero.slashing and hero.protected:
                    for titan in sight.titans:
                        if hero.slash_box.touches(head_in(titan, number * STEP)):
                            hero.bounce(titan.head.top)
                            break
        for titan in sight.titans:
            titan.x += titan.vx * REACTION + self.rng.uniform(-MISJUDGEMENT, MISJUDGEMENT)
            titan.left -= REACTION
            if titan.phase is Phase.STRIKE and titan.move.leaps:
                titan.y = max(t.LEAP_HEIGHT * arc(titan.left / titan.move.seconds[Phase.STRIKE]), 0)
        for hazard in sight.hazards:
            for _ in self.thumbs:
                hazard.step()
        return sight


def head_in(titan: Titan, seconds: float) -> Box:
    left, bottom, right, top = titan.head
    return Box(left + titan.vx * seconds, bottom, right + titan.vx * seconds, top)


def decide(now: Sight) -> Intent:
    """Rules of thumb, with distances in px that a practised eye would judge."""
    hero = now.hero
    prey = min(now.titans, key=lambda titan: abs(titan.x - hero.x), default=None)
    return on_foot(now, prey) if hero.grounded else in_the_air(now, prey)


def on_foot(now: Sight, prey: Titan | None) -> Intent:
    hero = now.hero
    way, jump = stalk(hero, prey) if prey else (now.warning, False)
    if any(springing(each) for each in now.titans) and prey and abs(prey.x - hero.x) > 40:
        way, jump = 0, False
    for x, radius in landing_places(now):
        if abs(x - hero.x) < radius:
            way = side(hero.x - x) if hero.x > 2 * radius else 1
        elif abs(x - hero.x - way * 14) < radius and not jump:
            way = 0
    for quake in now.hazards:
        if isinstance(quake, Quake) and 0 < (hero.x - quake.x) / (quake.vx - hero.vx or 1) < 0.3:
            jump = True
    if pit := now.street.pit_at(hero.x + way * 12 + hero.vx * 0.05):
        far_side = pit.right if way > 0 else pit.left
        if prey and abs(prey.x - far_side) < 60 and way == side(prey.x - hero.x) and not jump:
            way = 0
        else:
            jump = True
    return Intent(way, jump)


def landing_places(now: Sight) -> list[tuple[float, float]]:
    """Marks on the street, each with the room that it deserves."""
    places = [(rock.target, 18.0) for rock in now.hazards if isinstance(rock, Rock) and rock.left > -0.1]
    return places + [(x, each.kind.girth + 22.0) for each in now.titans if each.move.leaps for x in each.marks]


def charging(titan: Titan) -> bool:
    return titan.phase is Phase.STRIKE and titan.move.speed > t.RUN_SPEED


def springing(titan: Titan) -> bool:
    return titan.move.leaps and titan.phase <= Phase.STRIKE


def stalk(hero: Hero, prey: Titan) -> tuple[int, bool]:
    towards = side(prey.x - hero.x)
    gap = abs(prey.head.x - hero.x) - prey.kind.girth
    if charging(prey):  # meet it in the air, or let it go by and tire
        return 0, prey.facing != towards and gap < 80 + prey.kind.head
    if springing(prey):
        return 0, False
    if prey.guarded and hero.x > 40:
        room = min(prey.move.range - 12, 95)
        distance = abs(prey.x - hero.x)
        return (-towards if distance < room - 10 else towards if distance > room else 0), gap < 16
    return towards, gap < (52 + (prey.head.bottom > 60) * 14) * hero.power


def in_the_air(now: Sight, prey: Titan | None) -> Intent:
    hero = now.hero
    soon = copy(hero)
    soon.x, soon.y = hero.x + hero.vx * 0.06, hero.y + hero.vy * 0.06
    blades, body = soon.slash_box, soon.hurt_box
    slash = any(blades.touches(head_in(each, 0.06)) or each.touches(body) for each in now.titans) or any(
        isinstance(rock, Rock) and blades.touches(rock.box) for rock in now.hazards
    )
    slash |= any(springing(each) and each.left < 0.1 and abs(each.x - hero.x) < 36 for each in now.titans)
    if prey and (attack := dive(hero, prey)):
        return attack._replace(slash=slash)
    way = side(hero.vx) if abs(hero.vx) > 20 and not prey else 0
    if prey and abs(prey.x - hero.x) < prey.kind.girth + 44:
        way = side(hero.x - prey.x)
    drop = hero.x + hero.vx * 0.15
    if pit := now.street.pit_at(drop, 8):
        way = side(drop + hero.vx * 0.2 - (pit.left + pit.right) / 2)
    shaken = any(isinstance(each, Quake) and abs(each.x - hero.x) < 34 for each in now.hazards)
    return Intent(way, hero.has_gas and hero.vy < 0 and hero.y < 26 and bool(pit or shaken), slash)


def dive(hero: Hero, prey: Titan) -> Intent | None:
    """Steer for the head, if it can be reached before falling below it."""
    head = prey.head
    offset = head.x + prey.vx * 0.15 - hero.x
    lowest = head.bottom - t.SLASH_ABOVE + 8
    rise = max(hero.vy, 0) ** 2 / (2 * t.GRAVITY) + hero.has_gas * t.BOOST_HEIGHT
    if hero.y + rise < lowest or abs(offset) > 90 + 30 * hero.has_gas or springing(prey):
        return None
    if prey.boiling and not charging(prey):
        return None
    boost = hero.has_gas and hero.vy < 30 and hero.y < lowest + 10
    room = prey.kind.girth + 16 if hero.y < lowest else 8
    return Intent(side(offset) if abs(offset) > room else 0, boost)
