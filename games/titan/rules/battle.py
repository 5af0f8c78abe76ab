"""One wave, from the first step to its end. The order of things in a step is in `Battle.step`."""

from enum import Enum, auto
from itertools import count
from math import inf
from random import Random

from games.engine.actions import STEP, Controls
from games.titan.rules import campaign, souls, waves
from games.titan.rules import tuning as t
from games.titan.rules.bestiary import Kind
from games.titan.rules.events import Cue, Event
from games.titan.rules.hazards import Hazard, Quake, Rock
from games.titan.rules.hero import Hero
from games.titan.rules.shapes import side
from games.titan.rules.street import Street
from games.titan.rules.titan import Phase, Titan

CHEST = 12.0  # px above the hero's feet


class Outcome(Enum):
    CLEARED = auto()
    CAUGHT = auto()
    STRUCK = auto()  # by a rock or a quake
    FELL = auto()


class Battle:
    def __init__(self, number: int, rng: Random, blade: int = 0, gas: int = 0) -> None:
        self.number = number
        self.rng = rng
        self.wave = waves.wave(number, rng)
        self.street = Street.with_pits(self.wave.pits, rng)
        self.hero = Hero(campaign.power(gas))
        self.damage = campaign.damage(blade)
        self.coming = list(self.wave.groups)
        self.titans: list[Titan] = []
        self.hazards: list[Hazard] = []
        self.souls: list[souls.Soul] = []
        self.chain = 0  # titans felled since the hero last landed
        self.look = t.LOOK_AHEAD  # px from the hero to the middle of the screen
        self.outcome: Outcome | None = None
        self.culprit: Titan | Hazard | None = None
        self.frozen = 0  # steps of hit-stop left
        self.time = 0.0
        self._looks = count(rng.randrange(1000))  # dealt in turn, so that no twins walk together
        self._next_group = 0.0
        self._next_attack = 0.0  # titans take turns
        self._last_kill = 0.0
        self._last_met: Titan | None = None  # the hero spins clear through this one, and glances off any other

    @property
    def remaining(self) -> int:
        return len(self.titans) + sum(map(len, self.coming))

    @property
    def won(self) -> bool:
        """The last titan is down. Nothing can hurt the hero while the souls come in."""
        return not self.titans and not self.coming

    @property
    def is_lost(self) -> bool:
        return self.outcome is not None and self.outcome is not Outcome.CLEARED

    def step(self, controls: Controls) -> list[Event]:
        events: list[Event] = []
        if self.is_lost:
            return events
        hero = self.hero
        hero.listen(controls)
        if self.frozen:
            self.frozen -= 1
            return events
        self.time += STEP
        hero.step(controls, self.street, events)
        self._look_ahead()
        if hero.grounded:
            self.chain = 0
        self._call_next_group(events)
        self._move_titans(events)
        if self.hazards:
            self._move_hazards(events)
        near = [titan for titan in self.titans if abs(titan.x - hero.x) < titan.kind.height]
        if hero.slashing and not hero.spent:
            self._slash(near, events)
        if self.souls:
            self._gather(events)
        if self.won:
            self._celebrate(events)
        else:
            self._face_danger(near, events)
        return events

    def add(self, kind: Kind, x: float) -> Titan:
        health = round(kind.health * (1 + t.TOUGHNESS_PER_WAVE * (self.number - 1)))
        self.titans.append(titan := Titan(kind, x, health, health, looks=next(self._looks)))
        return titan

    def _look_ahead(self) -> None:
        """The way the hero faces, but never away from a titan that is close behind."""
        hero = self.hero
        chased = any(0 < (hero.x - titan.x) * hero.facing < t.LOOK_BEHIND for titan in self.titans)
        self.look += ((0 if chased else hero.facing * t.LOOK_AHEAD) - self.look) * t.CAMERA_EASE * STEP

    def _call_next_group(self, events: list[Event]) -> None:
        warming_up = self.time < t.WARM_UP and self.hero.x < t.START_X + t.WARM_UP_RUN
        if not self.coming or (self.number == 1 and warming_up):
            return
        # The first wave teaches, and a boss comes alone: both wait for an empty street.
        waits = self.number == 1 or self.coming[0][0].title
        if self.titans and (waits or self.time < self._next_group or len(self.titans) >= t.CROWD):
            return
        x = self.hero.x + t.SPAWN_DISTANCE
        for kind in self.coming.pop(0):
            self.add(kind, x)
            if kind.title:
                events.append(Event(Cue.ROAR, x, kind.height))
            x += t.QUEUE_GAP * self.rng.uniform(1.05, 1.3)
        self._next_group = self.time + t.GROUP_PATIENCE

    def _move_titans(self, events: list[Event]) -> None:
        hero_x = self.hero.x
        # Nearest first, so that each knows who walks ahead of it on its side of the hero.
        ahead = {1: -inf, -1: -inf}
        for titan in sorted(self.titans, key=lambda titan: abs(titan.x - hero_x)):
            distance, flank = abs(titan.x - hero_x), side(titan.x - hero_x)
            # At a pit's brink it also waits for room to land.
            pit = None if titan.y else self.street.pit_at(titan.x + titan.facing * t.HOP_MARGIN / 2, t.HOP_MARGIN)
            hop = pit.right - pit.left if pit else 0
            queued = distance - ahead[flank] < t.QUEUE_GAP + hop
            ahead[flank] = distance
            titan.step(hero_x, queued, self.street, self.hazards, events)
            if self.time >= self._next_attack and titan.wants_to_attack(hero_x, self.hero.grounded):
                titan.wind_up(hero_x, self.street, events)
                self._next_attack = self.time + sum(titan.move.seconds[: Phase.REST])

    def _move_hazards(self, events: list[Event]) -> None:
        blades = self.hero.slash_box if self.hero.protected else None
        for hazard in self.hazards:
            hazard.step()
            if isinstance(hazard, Quake):
                if self.street.pit_at(hazard.x):
                    hazard.left = 0
            elif hazard.left <= 0 or (blades and blades.touches(hazard.box)):
                hazard.left = 0
                events.append(Event(Cue.SHATTER, hazard.x, hazard.y))
        self.hazards = [hazard for hazard in self.hazards if hazard.left > 0]

    def _slash(self, near: list[Titan], events: list[Event]) -> None:
        hero, blades = self.hero, self.hero.slash_box
        if hero.grounded:
            if any(titan.touches(blades) for titan in near):
                hero.spent = True
                events.append(Event(Cue.GLANCE, hero.x + hero.facing * t.SLASH_BEHIND, CHEST))
        elif struck := [titan for titan in near if blades.touches(titan.head)]:
            self._strike_head(min(struck, key=lambda titan: titan.guarded), events)

    def _strike_head(self, titan: Titan, events: list[Event]) -> None:
        head, self._last_met = titan.head, titan
        self.hero.bounce(head.top)
        self.frozen = round(t.HIT_STOP / STEP)
        if titan.guarded:
            events.append(Event(Cue.GLANCE, head.x, head.top))
        else:
            titan.wound(self.damage, events)
            events.append(Event(Cue.HIT, head.x, head.y, self.damage))
        if titan.boiling:
            self.hero.throw_back(side(self.hero.x - head.x) * t.BOSS_THROW_SPEED)
        if titan.health <= 0:
            self.titans.remove(titan)
            self.chain += 1
            self.frozen, self._last_kill = round(t.KILL_STOP / STEP), self.time
            worth = titan.kind.souls * min(self.chain, t.TOP_MULTIPLIER)
            self.souls += souls.burst(head.x, head.y, worth, self.rng)
            events.append(Event(Cue.KILL, head.x, head.y, self.chain))
            if self.won:
                events.append(Event(Cue.CLAIM, head.x, head.y, souls.claim(self.souls)))
                events.append(Event(Cue.WON, head.x, head.y))

    def _gather(self, events: list[Event]) -> None:
        x, y = self.hero.x, self.hero.y + CHEST
        radius = inf if self.won else t.MAGNET_RADIUS
        if arrived := [soul for soul in self.souls if soul.step(x, y, radius)]:
            # The first to arrive claims all that follow it, so that a shower of souls is saved once.
            if not all(soul.claimed for soul in arrived):
                flying = [soul for soul in self.souls if soul.drawn or soul in arrived]
                events.append(Event(Cue.CLAIM, x, y, souls.claim(flying)))
            events.append(Event(Cue.SOUL, x, y, sum(soul.worth for soul in arrived)))
            for soul in arrived:
                self.souls.remove(soul)

    def _celebrate(self, events: list[Event]) -> None:
        hero = self.hero
        events += [Event(Cue.SHATTER, each.x, each.y) for each in self.hazards if isinstance(each, Rock)]
        self.hazards.clear()
        if hero.y < -t.LEDGE_GRAB:  # a won wave is not lost to a pit: the gas fires by itself
            hero.bounce(0.0)
            events.append(Event(Cue.BOOST, hero.x, hero.y))
        if not self.outcome and not self.souls and self.time > self._last_kill + t.VICTORY_PAUSE:
            self.outcome = Outcome.CLEARED
            events.append(Event(Cue.CLEARED, hero.x, hero.y))

    def _face_danger(self, near: list[Titan], events: list[Event]) -> None:
        hero = self.hero
        if near or self.hazards:
            body = hero.hurt_box
            for titan in near:
                if titan.health <= 0 or not titan.touches(body):
                    continue
                if not hero.protected:
                    self.outcome, self.culprit = Outcome.CAUGHT, titan
                elif not hero.spent or (titan is not self._last_met and hero.recoil <= 0):
                    self._last_met = titan
                    hero.throw_back(side(hero.x - titan.x) * t.RECOIL_SPEED)
                    events.append(Event(Cue.GLANCE, hero.x, hero.y + CHEST))
            for hazard in self.hazards:
                if body.touches(hazard.box):
                    self.outcome, self.culprit = Outcome.STRUCK, hazard
        if hero.y < -t.PIT_DEPTH:
            self.outcome = Outcome.FELL
        if self.outcome:
            events.append(Event(Cue.DEFEAT, hero.x, hero.y))
