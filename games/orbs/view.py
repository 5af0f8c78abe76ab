"""Draws a match by dirty rectangles, and turns its events into sparks and sound."""

import math

import pygame

from games.engine.display import Display
from games.engine.frame import Frame
from games.engine.host.messages import Window
from games.engine.particles import Kind, Particles, shrinking_squares
from games.engine.stage import Stage
from games.engine.ui.label import Label
from games.orbs import sprites, tuning
from games.orbs.arena import Arena, Point
from games.orbs.backdrop import HUD_HEIGHT, HUD_TOP, Backdrop, pause_top
from games.orbs.neon import CYAN, GOLD, INK, PINK, NeonSkin
from games.orbs.rules import Collected, Match, Phase

SPARKS, SPARK_SIZE, SPARK_SPEED, SPARK_LIFE = 10, 7, 210, 0.5  # a count, CSS pixels and seconds
HALF_TURNS_A_SECOND = 0.7
GAZE_REACH, GAZE_SPEED = 4, 14  # CSS pixels; e-foldings a second
HURRY_SECONDS = 5
TAG_SIZE, TIMER_SIZE = 13, 22  # CSS pixels
TIMER_MIDDLE = HUD_TOP + HUD_HEIGHT + 11  # clear of the label of a sphere at the top edge
PICKUP_SEMITONES = (0, 2, 4, 5, 7)  # each orb of a round sounds a step higher


def arena_in(window: Window) -> Arena:
    """Measured from the corner of the safe area."""
    left, top, width, height = window.safe
    return Arena(width, height, tuple((x - left, y - top, w, h) for x, y, w, h in window.covered.values()))


def measure_arena(display: Display) -> Arena:
    display.change_overlay(pause_top=pause_top(display.window))
    return arena_in(display.window)


class View:
    def __init__(self, stage: Stage, skin: NeonSkin, match: Match) -> None:
        self._stage, self._skin, self._match = stage, skin, match
        self._backdrop = Backdrop(skin)
        self._sparks = Particles(limit=SPARKS * tuning.ORBS_IN_A_ROUND)
        self._timer, *self._tags = (Label(stage.display) for _ in range(3))
        self._gazes = [pygame.Vector2(), pygame.Vector2()]
        self._time = 0.0
        self._drawn: list[pygame.Rect] = []
        self._last_frame = -1

    @property
    def is_busy(self) -> bool:
        """The round's last burst plays out before the panel covers it."""
        return self._match.phase is Phase.PLAYING or len(self._sparks) > 0

    @property
    def labels(self) -> list[Label]:
        return [*self._backdrop.labels, *([self._timer] if self.is_busy else []), *self._tags]

    def fit_window(self) -> None:
        self._match.resize(measure_arena(self._stage.display))
        self._sparks.clear()

    def celebrate(self, event: Collected) -> None:
        is_player = event.sphere is self._match.player
        squares = shrinking_squares(CYAN if is_player else PINK, self._skin.px(SPARK_SIZE))
        speed = SPARK_SPEED * self._skin.scale
        self._sparks.burst(Kind(squares, SPARK_LIFE, drag=1), *self._on_canvas(event.place), SPARKS, speed)
        semitones = PICKUP_SEMITONES[min(event.sphere.orbs, len(PICKUP_SEMITONES)) - 1]
        self._stage.sound.play("orbs/pickup" if is_player else "orbs/rival-pickup", 2 ** (semitones / 12))

    def paint(self, surface: pygame.Surface) -> None:
        """The whole scene, as it stands."""
        self._backdrop.update(self._match)
        surface.blit(self._backdrop.image)
        self._draw_moving(surface, blend=1)

    def present(self, frame: Frame) -> None:
        display = self._stage.display
        self._animate(frame.seconds)
        stale = self._drawn
        if frame.is_fresh or frame.number != self._last_frame + 1:
            self._backdrop.update(self._match)
            stale = [display.surface.get_rect()]
        elif self._match.phase is not Phase.PLAYING:  # the new score, a little before the panel
            stale = stale + self._backdrop.update(self._match)
        self._last_frame = frame.number
        display.surface.blits([(self._backdrop.image, rect, rect) for rect in stale], doreturn=False)
        self._drawn = self._draw_moving(display.surface, frame.blend)
        display.present(_merged(stale + self._drawn))
        self._stage.mirror.show(*self.labels)

    def _animate(self, seconds: float) -> None:
        self._time += seconds
        self._sparks.advance(seconds)
        for gaze, sphere in zip(self._gazes, self._match.spheres, strict=True):
            heading = pygame.Vector2(sphere.place) - sphere.last_place
            gaze += ((heading and heading.normalize()) - gaze) * (1 - math.exp(-GAZE_SPEED * seconds))

    def _on_canvas(self, place: Point) -> Point:
        safe, scale = self._stage.display.safe, self._skin.scale
        return safe.x + place[0] * scale, safe.y + place[1] * scale

    def _draw_moving(self, surface: pygame.Surface, blend: float) -> list[pygame.Rect]:
        """Returns what it covered. A hot path."""
        match, skin, scale = self._match, self._skin, self._skin.scale
        drawn = []

        def stamp(image: pygame.Surface, x: float, y: float) -> pygame.Rect:
            return surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

        spin = self._time * HALF_TURNS_A_SECOND * sprites.TURN_FRAMES
        for orb in match.orbs:  # each starts at an angle of its own
            drawn.append(stamp(sprites.orb(int(spin + orb[0]) % sprites.TURN_FRAMES, scale), *self._on_canvas(orb)))
        face = skin.face(TAG_SIZE)
        cast = zip(match.spheres, ("VOCÊ", "BOT"), (CYAN, PINK), self._gazes, self._tags, strict=True)
        for sphere, name, colour, gaze, tag in reversed(list(cast)):  # the player goes on top
            (x, y), (last_x, last_y) = sphere.place, sphere.last_place
            x, y = self._on_canvas((last_x + (x - last_x) * blend, last_y + (y - last_y) * blend))
            glow = stamp(sprites.sphere(colour, scale), x, y)
            stamp(sprites.eyes(scale), x + gaze.x * GAZE_REACH * scale, y + (gaze.y * GAZE_REACH - 1) * scale)
            above = round(x), round(y - (tuning.SPHERE_RADIUS + 5) * scale)
            drawn.append(glow.union(tag.draw(surface, f"{name} {sphere.orbs}", face, INK, midbottom=above)))
        drawn += surface.blits(self._sparks.sprites()) or []
        if self.is_busy:
            safe, seconds = self._stage.display.safe, match.seconds_left
            middle = safe.centerx, safe.y + skin.px(TIMER_MIDDLE)
            colour = PINK if seconds <= HURRY_SECONDS else GOLD
            drawn.append(self._timer.draw(surface, f"{seconds}s", skin.face(TIMER_SIZE), colour, center=middle))
        return drawn


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Each rectangle costs a call into the browser, so those that touch go as one."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        if (index := rect.collidelist(merged)) >= 0:
            merged[index] = merged[index].union(rect)
        elif rect:
            merged.append(rect)
    return merged
