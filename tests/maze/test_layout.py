from itertools import combinations

import pygame
import pytest

from fliperama.playtest import devices
from fliperama.playtest.devices import Device
from fliperama.playtest.headless import HeadlessHost
from games.engine.display import Display, Pad
from games.maze.rules.game import Game
from games.maze.rules.grid import LEFT, UP
from games.maze.view.board import Board
from games.maze.view.brushes import art
from games.maze.view.geometry import LARGEST_CELL, SMALLEST_CELL, Plan
from games.maze.view.layout import WholeMaze, layout_for

PHONES = [
    Device(width, height, ratio, is_touch=True)
    for width, height, ratio in [
        (320, 568, 2), (320, 533, 1.5), (320, 480, 2), (344, 882, 2.625), (360, 560, 3), (360, 640, 2),
        (375, 553, 2), (390, 664, 3), (390, 844, 3), (412, 915, 2.625), (430, 932, 3), (673, 841, 2.625),
    ]
]  # fmt: skip
UNDER_TOOLBARS = [
    Device(320, 454, 2, True),
    Device(568, 260, 2, True),
    Device(667, 280, 2, True),
    Device(750, 300, 3, True),
]
OTHERS = [Device(800, 600), Device(800, 800), Device(1366, 650), Device(1536, 730, 1.25), Device(3440, 1440)]
WINDOWS = {*devices.ALL, *PHONES, *(phone.turned() for phone in PHONES), *UNDER_TOOLBARS, *OTHERS}


@pytest.mark.parametrize("device", sorted(WINDOWS), ids=lambda device: f"{device}@{device.ratio}")
def test_the_whole_maze_and_the_hud_show_clear_of_the_overlay(device):
    display = Display(HeadlessHost(device))
    display.open(WholeMaze(), Pad.CROSS_AND_DASH)
    for is_left_handed in (False, True):
        display.change_overlay(is_left_handed=is_left_handed)
        plan, *hud = layout_for(display)
        assert plan.cell * display.zoom >= 16
        assert all(display.safe.contains(part) for part in (plan.rect, *hud))
        assert not any(a.colliderect(b) for a, b in combinations([plan.rect, *hud, *display.covered.values()], 2))


@pytest.mark.parametrize("device", [devices.SMALL_PHONE, devices.PHONE, devices.TABLET], ids=str)
def test_an_upright_screen_has_the_maze_in_the_middle(device):
    display = Display(HeadlessHost(device))
    display.open(WholeMaze(), Pad.CROSS_AND_DASH)
    assert layout_for(display).plan.rect.centerx == display.safe.centerx


@pytest.mark.parametrize("cell", [SMALLEST_CELL, LARGEST_CELL])
def test_the_walls_drawn_are_the_walls_that_stop_the_hero(cell):
    HeadlessHost()
    maze, plan = Game.from_seed(1).maze, Plan(15, 15, cell)
    canvas = pygame.Surface(plan.rect.size)
    Board(art, maze, plan).draw(canvas, 0)
    for (column, row), ways in maze.ways.items():
        x, y = plan.corner((column, row))
        for side, point in ((UP, (x + cell - 2, y)), (LEFT, (x, y + cell - 2))):
            assert (canvas.get_at(point).g > 110) == (side not in ways)
