"""The camera, the town, effects and sprites."""

import re
from itertools import pairwise, product
from random import Random

import pygame
import pytest

from fliperama.paths import APP
from fliperama.playtest import devices
from games.engine import atlas
from games.engine.actions import STEP, Controls
from games.engine.display import Pad
from games.engine.resolution import ACTION
from games.engine.stage import Stage
from games.titan.rules.battle import Battle
from games.titan.rules.bestiary import COMMON, KINDS
from games.titan.rules.events import Cue, Event
from games.titan.rules.street import Pit, Street
from games.titan.rules.titan import Phase, Titan
from games.titan.rules.waves import Hour
from games.titan.view import actors, gait, scenery, sprites
from games.titan.view.camera import Camera
from games.titan.view.effects import GAS_LIMIT_ON_TOUCH
from games.titan.view.light import LIGHTS, PLAIN
from games.titan.view.skin import TitanSkin
from games.titan.view.town import Town
from games.titan.view.view import View
from tests.titan.opening import start


def watch(device, **settings):
    """A view of a hero about to strike, on the stage of a game that is already open."""
    stage = Stage(start(device=device, **settings))
    stage.display.fit_window()
    battle = Battle(2, Random(0))
    battle.add(COMMON, battle.hero.x + 26)
    battle.hero.y, battle.hero.grounded, battle.hero.slash = 45, False, 0.2
    return View(stage, TitanSkin(stage.display), battle, 0)


@pytest.mark.parametrize("less_motion", [False, True])
def test_a_hit_shakes_the_camera_unless_less_motion_is_asked_for(less_motion):
    view, places = watch(devices.PHONE, less_motion=less_motion), set()
    for event in view.battle.step(Controls()):
        view.react(event)
    for _ in range(10):
        view.camera.follow(0, -100, STEP)
        places.add(view.camera.origin())
    assert (len(places) == 1) is less_motion


@pytest.mark.parametrize(("less_motion", "most"), [(False, 3), (True, 0)])
def test_however_fast_the_hits_a_second_has_three_flashes_at_most(less_motion, most):
    view = watch(devices.PHONE, less_motion=less_motion)
    (titan,), lit = view.battle.titans, [False]
    titan.health = 1000
    for _ in range(60):
        view.remember()
        view.battle.time += STEP
        titan.health -= 1
        view.react(Event(Cue.HIT, titan.x, titan.head.y, 1))
        lit.append(view.feedback.is_flashing(titan))
    assert sum(now and not before for before, now in pairwise(lit)) == most


@pytest.mark.parametrize("device", devices.ALL, ids=str)
def test_the_scenery_covers_the_screen_however_high_the_hero_flies(device):
    stage, camera, hole = Stage(start(device=device)), Camera(), (0, 255, 0)
    stage.display.open(ACTION, Pad.RUN_AND_FIGHT)
    town, screen = Town(LIGHTS[Hour.DAY], camera.fit(stage.display), seed=1), stage.display.surface
    for x, y in product(range(0, 3000, 271), (0, 180, 240)):
        camera.follow(x, y, 1)
        screen.fill(hole)
        scenery.draw_behind(screen, town, camera, Street((Pit(260, 332),), 500), 0)
        scenery.draw_before(screen, town, camera)
        assert not pygame.mask.from_threshold(screen, hole, (1, 1, 1)).count(), (x, y)


def test_touch_devices_get_less_gas():
    counts = []
    for view in map(watch, (devices.PHONE, devices.LAPTOP)):
        for _ in range(20):
            view.effects.boost(view.battle.hero)
        counts.append(len(view.effects.gas))
    assert GAS_LIMIT_ON_TOUCH == counts[0] < counts[1]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_every_pose_of_every_titan_has_its_head_where_the_rules_do(kind):
    start()
    phases = [phase for phase in Phase if phase is not Phase.FLINCH or not kind.title]
    for looks, moves, phase in product(range(len(gait.looks_of(kind.name))), range(len(kind.pattern)), phases):
        titan = Titan(kind, 0, 1, 1, looks, phase=phase, moves_made=moves)
        image, place = actors.titan_blits(titan, 0, 0, PLAIN)[2]
        drawn, head = image.get_rect(topleft=place), titan.head
        assert drawn.inflate(8, 8).contains((head.left, -head.top, kind.head, kind.head))


def test_the_common_titan_is_three_heroes_tall():
    start()
    rim = 1
    assert sprites.pinned("hero-idle").y - rim == 24 == COMMON.height / 3


def test_planes_scroll_slower_with_depth_and_leave_no_holes():
    stage, camera = Stage(start(device=devices.PHONE)), Camera()
    stage.display.fit_window()
    town = Town(LIGHTS[Hour.DAY], camera.fit(stage.display), seed=1)
    depths = [plane.depth for plane in town.behind[-5:]] + [0]
    before = [camera.origin(depth)[0] for depth in depths]
    camera.x = 1000
    assert all(
        far < near for far, near in pairwise(x - camera.origin(d)[0] for x, d in zip(before, depths, strict=True))
    )
    for camera.x in range(0, 40_000, 997):
        for plane in (town.viaduct, *town.below):
            spans = [image.get_rect(topleft=place) for image, place in plane.blits(camera, 0)]
            assert spans[0].left <= 0 < camera.width <= spans[-1].right
            assert all(first.right == second.left for first, second in pairwise(spans))


def test_the_fonts_have_every_letter_that_the_game_writes():
    sources = "".join(path.read_text("utf-8") for path in (APP / "games/titan").rglob("*.py"))
    letters = set(re.sub(r"[\x00-\x7f²]", "", sources))
    assert [each for each in letters for face in ("text", "title") if not atlas.has(f"font_{face}/{each}")] == []
