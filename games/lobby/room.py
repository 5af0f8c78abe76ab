"""The lobby's walls and floor."""

import pygame

from games.engine import atlas

SKIRTING = 12  # the top rows of the floor's tile
PROP_SPACING = 62


def paint_room(size: tuple[int, int], floor: int, clear: list[pygame.Rect]) -> pygame.Surface:
    """The wall meets the carpet at the height `floor`. Decorations keep out of the `clear` rectangles."""
    room = pygame.Surface(size)
    width, height = size
    tile = atlas.cut("lobby/floor")[0]
    carpet = tile.subsurface(0, SKIRTING, tile.width, tile.height - SKIRTING)
    _cover(room, atlas.sprite("lobby/wall"), 0, floor)
    _cover(room, tile, floor, floor + 1)
    _cover(room, carpet, floor + tile.height, height)
    _cover(room, atlas.sprite("lobby/lights"), 0, 1)

    props = atlas.frames("lobby/prop")
    hung = 0
    for row, y in enumerate(range(44, floor - 24, PROP_SPACING)):
        for distance in range(PROP_SPACING * (2 + row % 2) // 2 + 36, width // 2, PROP_SPACING):
            for x in (width // 2 - distance, width // 2 + distance):
                place = props[0].get_rect(center=(x, y + hung * 5 % 9))
                if place.inflate(8, 8).collidelist(clear) < 0 and room.get_rect().contains(place):
                    room.blit(props[hung % len(props)], place)
                    hung += 1
    return room


def _cover(room: pygame.Surface, tile: pygame.Surface, top: int, bottom: int) -> None:
    """Rows of the tile, each shifted against the last so that the repeat shows less."""
    for row, y in enumerate(range(top, bottom, tile.height)):
        shift = -(row * tile.width // 2 % tile.width) if top else 0
        room.fblits([(tile, (x, y)) for x in range(shift, room.width, tile.width)])
