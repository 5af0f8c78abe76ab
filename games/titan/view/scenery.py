"""Draws the town back to front, with the street's pits cut out of it. A hot path."""

import pygame

from games.titan.rules.street import Street
from games.titan.view import sprites
from games.titan.view.camera import Camera
from games.titan.view.light import glow
from games.titan.view.sprites import Blit
from games.titan.view.town import POST_HEIGHT, RIVER_BANK, STREET_BACK, Town

ABYSS = (20, 16, 36)
EDGE_REACH = 60  # px beyond the screen from which a pit's edge may show
LAMP_GLOW = 17, (66, 44, 12)  # radius and colour
POST_GLOW = 14, (96, 54, 24)
FLOCK = [(number, number - 13 * abs(number), 6 * number) for number in range(-2, 3)]  # each bird, and its place


def draw_behind(screen: pygame.Surface, town: Town, camera: Camera, street: Street, time: float) -> None:
    """Everything up to the street that the actors stand on."""
    ground = camera.origin()[1]
    if ground + RIVER_BANK < camera.height:
        screen.fill(ABYSS, (0, ground + RIVER_BANK - STREET_BACK, camera.width, camera.height))
    blits: list[Blit] = [(town.sky, (0, 0))]
    for plane in town.behind + town.below:
        blits += plane.blits(camera, time)
    screen.fblits(blits + _flock(town, camera, time))
    _draw_street(screen, town, camera, street)


def draw_before(screen: pygame.Surface, town: Town, camera: Camera) -> None:
    for plane in town.before:
        screen.fblits(plane.blits(camera))


def _flock(town: Town, camera: Camera, time: float) -> list[Blit]:
    x = (camera.origin(8)[0] + int(22 * time)) % (camera.width + 400) - 60
    y, beat = max(camera.ground - 290, 26), int(time * 7)
    return [(town.wings[(beat + number) % 4], (x + across, y + down)) for number, across, down in FLOCK]


def _draw_street(screen: pygame.Surface, town: Town, camera: Camera, street: Street) -> None:
    (left, ground), spans, props = camera.origin(), town.viaduct.blits(camera), town.props.blits(camera)
    paved_from, ends, lips, top = 0, [], [], ground - STREET_BACK - POST_HEIGHT
    for pit in street.pits_between(-left - EDGE_REACH, camera.width - left + EDGE_REACH):
        near, far = left + int(pit.left), left + int(pit.right)
        _pave(screen, spans, paved_from, near)
        paved_from = far
        edge = town.edge(0)
        ends += [(edge, (near - edge.width // 2, top)), (town.edge(1), (far - edge.width // 2, top))]
        lips += [near - 4, far + 4]
        props = [each for each in props if not near - 44 < each[1][0] < far + 16]
    _pave(screen, spans, paved_from, camera.width)
    if left > -STREET_BACK:
        gate = sprites.tinted("barricade", 0, town.light.street)
        ends.append((gate, (left - gate.width + 6, ground - gate.height)))
    screen.fblits(props + ends)
    if town.light.town.lamps:
        lamp, post = glow(*LAMP_GLOW), glow(*POST_GLOW)
        glows = [(lamp, (x - 11, y - 8)) for image, (x, y) in props if image is town.lamp]
        screen.fblits(glows + [(post, (x - post.width // 2, top - 4)) for x in lips], pygame.BLEND_RGB_ADD)


def _pave(screen: pygame.Surface, spans: list[Blit], left: int, right: int) -> None:
    outer = screen.get_clip()
    if stretch := outer.clip(left, 0, max(right - left, 0), screen.height):
        screen.set_clip(stretch)
        screen.fblits(spans)
        screen.set_clip(outer)
