"""Lays the stone: the maze's floor and walls, and the hall's bricks, columns and arches."""

import math
from random import Random

import pygame

from fliperama.art.maze._brush import INK, STONE, layered, outlined
from fliperama.studio.grids import Sheet
from games.maze.view.geometry import LARGEST_CELL, TALLEST_WALL, WALL_TOP, WALL_WIDTH

FLAGS = ("#623d40", "#5c393e", "#684243", "#58363c")
BRICKS = ("#8a5a50", "#80534e", "#946355", "#784c48", "#80534e")
PALE_BRICKS = (STONE[3], "#ab7661", "#966556")
MOSS = ("#c2c070", "#7d8a48")
VARIANTS = 6


def _below(rng: Random, limit: int) -> int:
    """`randrange` may change between Pythons, and the atlas must not."""
    return int(rng.random() * limit)


def paint(sheet: Sheet) -> Sheet:
    rng = Random(15)
    return {
        "floor": [_courses(rng, (64, 48), 8, (8, 8, 8, 16), FLAGS, "#4c3038", 7)],
        "wall-across": [_wall_across(rng, mossy=number == 0) for number in range(VARIANTS)],
        "wall-down": [_wall_down(rng, mossy=number == 0) for number in range(VARIANTS)],
        "post": [_post()],
        "bricks": [_courses(rng, (128, 72), 9, (16, 16, 24), BRICKS, STONE[6], 20)],
        "tower": [_courses(rng, (64, 32), 8, (12, 16), PALE_BRICKS, STONE[5], 22)],
        "column": [_column(rng)],
        "cornice": [_cornice()],
        "arch": [_arch(None), _arch(sheet["_bones"][0])],
    }


def _shade(colour: str, by: int) -> pygame.Color:
    return pygame.Color(colour).lerp(STONE[0] if by > 0 else STONE[6], abs(by) / 100)


def _courses(
    rng: Random,
    size: tuple[int, int],
    height: int,
    lengths: tuple[int, ...],
    colours: tuple[str, ...],
    mortar: str,
    relief: int,
) -> pygame.Surface:
    """Rows of worn blocks that repeat with no seam. `relief` is the bevel's strength, in per cent."""
    wall = layered(size)
    for top in range(0, size[1], height):
        row, x = layered((size[0], height)), 0
        row.fill(mortar)
        while x < row.width:
            length = lengths[_below(rng, len(lengths))]
            if row.width - x - length < min(lengths):
                length = row.width - x
            _block(rng, row.subsurface(x, 0, length - 1, height - 1), colours[_below(rng, len(colours))], relief)
            x += length
        shift = _below(rng, size[0] // 8) * 8 + top // height % 2 * 4
        wall.blits([(row, (shift, top)), (row, (shift - row.width, top))])
    return wall


def _block(rng: Random, block: pygame.Surface, colour: str, relief: int) -> None:
    width, height = block.size
    mortar = block.get_at((0, 0))
    block.fill(_shade(colour, -relief * 2))
    block.fill(colour, (0, 0, width - 1, height - 1))
    block.fill(_shade(colour, relief), (1, 0, width - 3 - _below(rng, width // 2), 1))
    block.fill(_shade(colour, relief // 2), (0, 1, 1, height - 3))
    for _ in range(_below(rng, 4)):
        pit = 2 + _below(rng, width - 5), 2 + _below(rng, height - 4)
        block.fill(_shade(colour, -relief), (*pit, 1 + _below(rng, 3), 1))
    for corner in ((0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)):
        if rng.random() < 0.6:
            block.set_at(corner, mortar)


def _face(wall: pygame.Surface, shift: int) -> None:
    """The side of a maze wall that looks at the player: two courses of small bricks."""
    wall.fill(STONE[3], (0, WALL_TOP, wall.width, TALLEST_WALL))
    wall.fill(STONE[4], (0, WALL_TOP, wall.width, 1))
    wall.fill(STONE[4], (0, WALL_TOP + 3, wall.width, 1))
    for x in range(shift, wall.width, TALLEST_WALL):
        wall.fill(STONE[4], (x, WALL_TOP, 1, 3))
        wall.fill(STONE[4], (x + 3, WALL_TOP + 3, 1, 3))


def _wall_across(rng: Random, mossy: bool) -> pygame.Surface:
    wall = layered((LARGEST_CELL - WALL_WIDTH, WALL_TOP + TALLEST_WALL))
    wall.fill(STONE[1])
    wall.fill(STONE[0], (0, 0, wall.width, 1))
    _face(wall, _below(rng, 6))
    wall.fill(STONE[2], (3 + _below(rng, 7), 1, 1, WALL_TOP - 1))
    if mossy:
        wall.fill(MOSS[0], (3, 1, 6, 2))
        for x, length in ((3, 1), (4, 3), (5, 1), (7, 2), (8, 1)):
            wall.fill(MOSS[1], (x, WALL_TOP, 1, length))
    return wall


def _wall_down(rng: Random, mossy: bool) -> pygame.Surface:
    wall = layered((WALL_WIDTH, LARGEST_CELL - WALL_TOP))
    wall.fill(STONE[1])
    wall.fill(STONE[0], (0, 0, 1, wall.height))
    wall.fill(STONE[2], (WALL_WIDTH - 1, 0, 1, wall.height))
    wall.fill(STONE[2], (1, 3 + _below(rng, 7), WALL_WIDTH, 1))
    if mossy:
        wall.fill(MOSS[0], (1, 5, 2, 3))
        wall.fill(MOSS[1], (3, 4, 1, 6))
    return wall


def _post() -> pygame.Surface:
    post = layered((WALL_WIDTH, WALL_TOP + TALLEST_WALL))
    post.fill(STONE[1])
    post.fill(STONE[0], (0, 0, WALL_WIDTH - 1, WALL_TOP - 1))
    _face(post, WALL_WIDTH - 1)
    return post


def _cornice() -> pygame.Surface:
    cornice = layered((12, 13))
    for colour, area in (
        (STONE[6], (0, 0, 12, 8)),
        (STONE[2], (0, 0, 12, 3)),
        (STONE[1], (0, 0, 12, 1)),
        (STONE[4], (11, 0, 1, 3)),
        (STONE[6], (2, 8, 8, 4)),
        (STONE[6], (4, 12, 5, 1)),
        (STONE[3], (3, 4, 5, 6)),
        (STONE[2], (3, 5, 2, 4)),
        (STONE[4], (4, 10, 4, 1)),
    ):
        cornice.fill(colour, area)
    return cornice


def _column(rng: Random) -> pygame.Surface:
    """Two drums of a round shaft, with the shadow that it throws."""
    tones = "6322110111222233344566"
    column = layered((len(tones), 36))
    for x, tone in enumerate(map(int, tones)):
        column.fill(STONE[min(tone + 1, 6)], (x, 0, 1, 36))
        sag = 3 < x < 17
        for joint in (7, 25):
            column.set_at((x, joint + sag), STONE[min(tone + 4, 6)])
            column.set_at((x, joint + sag + 1), STONE[tone])
        if 1 < x < 18 and rng.random() < 0.6:
            column.fill(STONE[min(tone + 2, 6)], (x, 11 + _below(rng, 2) * 17 + _below(rng, 6), 1, 2))
    return column


def _arch(contents: pygame.Surface | None) -> pygame.Surface:
    """A barred cell, or with `contents` an open niche."""
    radius, rim, height = 21, 6, 52
    arch = layered((2 * radius, height))
    for y in range(height):
        for x in range(arch.width):
            across, up = x + 0.5 - radius, max(radius - y - 0.5, 0)
            depth = radius - math.hypot(across, up)
            along = math.atan2(up, abs(across)) * radius if up else radius - y - 0.5
            if depth >= rim:
                arch.set_at((x, y), STONE[5] if depth < rim + 3 and across > 4 else INK)
            elif depth >= 0:
                joint = along % 7.35 < 1.1
                arch.set_at((x, y), STONE[5 if joint else 1 if depth < 1.2 else 3 if depth > rim - 1.5 else 2])
    if contents:
        arch.blit(contents, contents.get_rect(midbottom=(radius, height - 4)))
    else:
        for x in range(9, 34, 6):
            top = radius - int(math.sqrt((radius - rim) ** 2 - (x + 1 - radius) ** 2))
            arch.fill("#67627d", (x, top, 1, height))
            arch.fill("#38324a", (x + 1, top, 1, height))
        for y in (18, 40):
            arch.fill("#a5a0b5", (rim, y, 2 * (radius - rim), 1))
            arch.fill("#38324a", (rim, y + 1, 2 * (radius - rim), 1))
    for tone, y in enumerate(range(height - 4, height), 1):
        arch.fill(STONE[tone], (0, y, arch.width, 1))
    return outlined(arch, STONE[6])
