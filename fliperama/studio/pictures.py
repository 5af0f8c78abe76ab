"""The icons and the share image, put together from sprites."""

import pygame

from fliperama.studio.grids import Sheet
from games.lobby.catalogue import FOLDERS
from games.lobby.widgets import SCREEN

SHARE_SIZE, SHARE_ZOOM = (600, 315), 2
FLOOR, SIGN_TOP, CABINET_TOP, BAY = 232, 44, 120, 132  # art pixels


def draw_all(sheet: Sheet) -> dict[str, pygame.Surface]:
    """By path, from the project's root."""
    sides = {"favicon.png": 96, "static/icon-192.png": 192, "static/icon-512.png": 512}
    icons = {path: pygame.transform.scale(sheet["lobby/icon"][0], (side, side)) for path, side in sides.items()}
    return {**icons, "static/share.png": pygame.transform.scale_by(_share_image(sheet), SHARE_ZOOM)}


def _share_image(sheet: Sheet) -> pygame.Surface:
    image = pygame.Surface(SHARE_SIZE, depth=24)
    wall, floor, lights, sign = (sheet[f"lobby/{name}"][0] for name in ("wall", "floor", "lights", "sign"))
    for x in range(0, image.width, wall.width):
        image.blits([(wall, (x, y)) for y in range(0, FLOOR, wall.height)])
        image.blits([(floor, (x, image.height - floor.height)), (floor, (x, FLOOR)), (lights, (x, 0))])
    image.blit(sign, sign.get_rect(midtop=(image.width // 2, SIGN_TOP)))
    for number, folder in enumerate(FOLDERS):
        (cabinet,) = sheet.get(f"lobby/cabinet-{folder}", sheet["lobby/cabinet"])
        place = cabinet.get_rect(midtop=((image.width + BAY * (2 * number + 1 - len(FOLDERS))) // 2, CABINET_TOP))
        show = sheet.get(f"{folder}/attract", sheet["lobby/icon"])[0]
        image.blits([(cabinet, place), (show, show.get_rect(center=SCREEN.move(place.topleft).center))])
    return image
