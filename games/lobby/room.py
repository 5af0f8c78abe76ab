"""The lobby's walls and floor."""

import pygame

from games.engine import atlas

SKIRTING = 12  # the top rows of the floor's tile
PROP_SPACING = 76


def paint_room(size: tuple[int, int], floors: list[tuple[int, int]], clear: list[pygame.Rect]) -> pygame.Surface:
    """Each floor is a top and a bottom; the last runs to the end. Decorations keep out of `clear`."""
    room = pygame.Surface(size)
    tile = atlas.cut("lobby/floor")[0]
    carpet = tile.subsurface(0, SKIRTING, tile.width, tile.height - SKIRTING)
    _cover(room, atlas.sprite("lobby/wall"), 0, floors[-1][0])
    _cover(room, atlas.sprite("lobby/lights"), 0, 1)
    for top, bottom in [*floors[:-1], (floors[-1][0], room.height)]:
        _cover(room, tile, top, top + 1)
        room.set_clip((0, 0, room.width, bottom))
        _cover(room, carpet, top + tile.height, bottom, stagger=tile.width // 3)
        room.set_clip(None)
        _cover(room, atlas.sprite("lobby/lights"), bottom, bottom + 1)
    _hang_props(room, floors[0][0], clear)
    return room


def _cover(room: pygame.Surface, tile: pygame.Surface, top: int, bottom: int, stagger: int = 0) -> None:
    for row, y in enumerate(range(top, bottom, tile.height), 1):
        room.fblits([(tile, (x, y)) for x in range(-(row * stagger % tile.width), room.width, tile.width)])


def _hang_props(room: pygame.Surface, floor: int, clear: list[pygame.Rect]) -> None:
    """Each at most once, in pairs outwards from the middle."""
    props = list(atlas.frames("lobby/prop"))
    middle, wall = room.width // 2, pygame.Rect(0, 0, room.width, floor)
    for y in range(48, floor, PROP_SPACING):
        for pair, distance in enumerate(range(2 * PROP_SPACING, middle, PROP_SPACING - 12)):
            for side in (-1, 1) if pair % 2 else (1, -1):
                place = pygame.Rect(0, 0, 40, 48).move_to(center=(middle + side * distance, y + pair % 2 * 8))
                if props and wall.contains(place) and place.collidelist(clear) < 0:
                    room.blit(props.pop(0), place)
