"""One battle on screen."""

import pygame

from games.engine.frame import Frame
from games.engine.stage import Stage
from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle
from games.titan.rules.coach import Coach
from games.titan.rules.events import Cue, Event
from games.titan.rules.hazards import Rock
from games.titan.rules.titan import Phase, Titan
from games.titan.view import actors, gait, scenery, sprites, warm_up
from games.titan.view.camera import Camera
from games.titan.view.effects import Effects
from games.titan.view.feedback import Feedback
from games.titan.view.hud import BANNER_TIME, Hud
from games.titan.view.light import LIGHTS, glow
from games.titan.view.skin import INK, TitanSkin
from games.titan.view.sprites import Blit
from games.titan.view.town import town_of

END_TIME = 1.1  # s of tumbling or cheering before the menu, in which mashed buttons do nothing
OPENING_TIME = 0.25  # s
SLAT = 16  # px
LOW_FLIGHT = 30  # px, above which the hero's shadow shrinks
MOST_GLOWS = 10  # more would only add up to white
OFF_SCREEN = 70  # px beyond which no part of a titan shows


class View:
    def __init__(self, stage: Stage, skin: TitanSkin, battle: Battle, souls: int) -> None:
        self.stage, self.battle, self.souls = stage, battle, souls
        self.light, self.camera = LIGHTS[battle.wave.hour], Camera()
        self.effects = Effects(stage.display.window.is_touch, self.light.street)
        self.feedback = Feedback(stage, battle, self.effects, self.camera)
        self.coach = Coach(battle)
        self.hud = Hud(stage, skin, battle, self.camera)
        self._soul_glow = glow(12, (12, 66, 72))
        self._time = self._since_end = self._blend = 0.0
        self._strides: dict[Titan, int] = {}
        self.remember()

    @property
    def is_over(self) -> bool:
        return self._since_end > END_TIME

    def fit_window(self) -> None:
        self.town = town_of(self.light, self.camera.fit(self.stage.display), self.battle.number)
        self._chores = warm_up.steps(self.town, self.battle.wave)

    def remember(self) -> None:
        """Call before each step: frames are drawn between the last two."""
        battle = self.battle
        moving: tuple[actors.Placed, ...] = (battle.hero, *battle.titans, *battle.hazards, *battle.souls)
        self._before = {each: (each.x, each.y) for each in moving}
        self._look_before = battle.look
        self.feedback.remember()

    def react(self, event: Event) -> None:
        if event.cue is Cue.SOUL:
            self.souls += event.amount
        self.coach.notice(event)
        self.feedback.react(event)

    def present(self, frame: Frame) -> None:
        self.show(self.stage.display.surface, frame.seconds, frame.blend)
        self.stage.mirror.show(*self.hud.labels)
        self.stage.display.present()
        if not frame.is_fresh and self.battle.time < BANNER_TIME:
            next(self._chores, None)

    def show(self, screen: pygame.Surface, seconds: float, blend: float) -> None:
        """Move the camera and the effects on, and draw the scene with its HUD."""
        battle, self._time, self._blend = self.battle, self._time + seconds, blend
        x, y = self._place(battle.hero)
        if battle.outcome:
            self._since_end += seconds
        if not (battle.frozen or battle.is_lost):
            self.effects.trail(battle.hero, x, y, seconds)
        self.effects.advance(seconds)
        self.camera.follow(x + round(self._look_before + (battle.look - self._look_before) * blend), y, seconds)
        self._draw(screen)
        is_still = self.stage.wants_less_motion
        if self._time < OPENING_TIME and not is_still:
            for top in range(0, screen.height, SLAT):
                screen.fill(INK, (0, top, screen.width, round(SLAT * (1 - self._time / OPENING_TIME))))
        self.hud.draw(screen, self.souls, self.coach.prompt(), seconds, is_still)

    def paint(self, screen: pygame.Surface) -> None:
        """The scene alone, for a menu to stand over."""
        self.fit_window()
        self._draw(screen)

    def _place(self, thing: actors.Placed) -> tuple[int, int]:
        x, y = self._before.get(thing) or (thing.x, thing.y)
        return round(x + (thing.x - x) * self._blend), round(y + (thing.y - y) * self._blend)

    def _draw(self, screen: pygame.Surface) -> None:
        """Back to front, a batch at a time."""
        battle, effects, (left, ground) = self.battle, self.effects, self.camera.origin()
        drift = 0.0 if self.stage.wants_less_motion else self._time  # of clouds, birds and the river
        scenery.draw_behind(screen, self.town, self.camera, battle.street, drift)
        under, bodies, over = self._titans(left, ground)
        self._hazards(left, ground, under, over)
        x, y = self._place(battle.hero)
        if y >= 0 and not battle.street.pit_at(x, 3) and not battle.is_lost:
            under.append(self._shadow(int(y < LOW_FLIGHT), left + x, ground))
        screen.fblits(under + effects.ghost_blits(left, ground) + bodies)
        if battle.souls:
            self._souls(screen, left, ground)
        gas, specks, words = (each.sprites(-left, -ground) for each in (effects.gas, effects.specks, effects.words))
        screen.fblits([*gas, *over, *specks, *words, *self._hero(left + x, ground - y, ground)])
        scenery.draw_before(screen, self.town, self.camera)

    def _hero(self, x: int, y: int, ground: int) -> list[Blit]:
        battle, hero, tint = self.battle, self.battle.hero, self.light.cast
        if battle.is_lost:
            return [actors.beaten_blit(battle, x, y, ground, self._since_end, tint)]
        if battle.won and hero.grounded and not (hero.vx or hero.slashing):
            return [sprites.pinned("hero-cheer", int(self._time * 4) % 2, hero.facing < 0, tint).at(x, y)]
        return actors.hero_blits(hero, x, y, self._time, tint, self.feedback.has_just_landed, battle.frozen > 0)

    def _titans(self, left: int, ground: int) -> tuple[list[Blit], list[Blit], list[Blit]]:
        """Shadows, bodies, and the signs over them."""
        under: list[Blit] = []
        bodies: list[Blit] = []
        over: list[Blit] = []
        for titan in reversed(self.battle.titans):
            if titan.phase <= Phase.STRIKE:
                under += [self._mark(left + round(mark), ground, titan) for mark in titan.marks]
            x, y = self._place(titan)
            x += left
            if not -OFF_SCREEN < x < self.camera.width + OFF_SCREEN:
                continue
            if not (y and self.battle.street.pit_at(titan.x, t.HOP_MARGIN)):
                under.append(self._shadow(3 if titan.kind.title else 2, x, ground))
            bodies += actors.titan_blits(titan, x, ground - y, self.light.cast, self.feedback.is_flashing(titan))
            if titan.phase is Phase.WINDUP or titan.guarded:
                over.append(actors.sign_blit(titan, x, ground - y))
            elif titan.phase is Phase.REST:
                over.append(actors.daze_blit(titan, x, ground - y))
            if titan.health < titan.full_health and not titan.kind.title:
                over.append(actors.gauge_blit(titan, x, ground - y))
            self._stir(titan)
        return under, bodies, over

    def _stir(self, titan: Titan) -> None:
        """Dust at each footfall, and steam from a boiling boss."""
        stride = int(titan.x * 2 // gait.STRIDE)
        if self._strides.setdefault(titan, stride) != stride and not titan.y:
            self.effects.footfall(titan.x + titan.facing * gait.STRIDE / 3, titan.facing)
        self._strides[titan] = stride
        if titan.boiling and int(self._time * 60) % 4 == 0:
            self.effects.steam(titan.head.x, titan.head.top - 8, titan.kind.head * 0.6)

    def _shadow(self, size: int, x: int, ground: int) -> Blit:
        return sprites.pinned("shadow", size, False, self.light.street).at(x, ground)

    def _mark(self, x: int, ground: int, titan: Titan | None = None) -> Blit:
        """As wide as what will land on it."""
        size = 1 + bool(titan.kind.title) if titan and titan.move.leaps else 0
        return sprites.pinned("mark", 2 * size + int(self._time * 4) % 2).at(x, ground)

    def _hazards(self, left: int, ground: int, under: list[Blit], over: list[Blit]) -> None:
        for hazard in self.battle.hazards:
            (x, y), tick = self._place(hazard), int(hazard.left * 12)
            if isinstance(hazard, Rock):
                under.append(self._mark(left + round(hazard.target), ground))
            name, frames = ("rock", 4) if isinstance(hazard, Rock) else ("quake", 3)
            over.append(sprites.pinned(name, tick % frames, hazard.vx < 0).at(left + x, ground - y))

    def _souls(self, screen: pygame.Surface, left: int, ground: int) -> None:
        frames, tick = sprites.frames("soul"), int(self._time * 8)
        # `_place`, written out: a chain fills the air with souls.
        before, blend, flames = self._before, self._blend, []
        for number, soul in enumerate(self.battle.souls, tick):
            x, y = before.get(soul) or (soul.x, soul.y)
            x, y = left + x + (soul.x - x) * blend, ground - y - (soul.y - y) * blend
            flames.append((frames[number % 4], (x - 4, y - 5)))
        glows = [(self._soul_glow, (x - 8, y - 6)) for _, (x, y) in flames[:MOST_GLOWS]]
        screen.fblits(glows, pygame.BLEND_RGB_ADD)
        screen.fblits(flames)
