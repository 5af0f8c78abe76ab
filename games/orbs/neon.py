"""The game's smooth look, for its widgets too. `scale` is canvas pixels to a CSS pixel."""

from functools import lru_cache

import pygame

from games.engine.display import Display
from games.engine.text import Colour, Face
from games.engine.ui.skin import Palette, Skin, State, Tone, fill, mix

CYAN, PINK, GOLD, BLUE = "#45e6ff", "#ff5cb8", "#ffd34d", "#2f7fe0"
INK, SOFT_INK, NIGHT = "#eaf4ff", "#a9c3e3", "#07111f"
PALETTE = Palette(
    panel=Tone("#0a1729", INK, BLUE),
    plain=Tone("#15304f", INK, "#2b5d9b"),
    primary=Tone(GOLD, "#231800", "#ffe9a3"),
    disabled=Tone("#101f33", SOFT_INK, "#1c3555"),
    heading=INK,
    shadow=NIGHT,
    focus=CYAN,
)
PANEL_RADIUS, BUTTON_RADIUS, SHADOW_REACH = 18, 14, 22  # CSS pixels
HALO_BANDS = 16
SUPERSAMPLING = 4
DEFAULT_FONT_SHRINKAGE = 0.6875  # pygame applies this to the size of its bundled font

Rgba = tuple[int, int, int, int]


def with_alpha(colour: Colour, alpha: int) -> Rgba:
    red, green, blue, _ = pygame.Color(colour)
    return red, green, blue, alpha


class SmoothFace(Face):
    def __init__(self, pixels: int) -> None:
        pygame.font.init()
        self._font = pygame.Font(None, round(pixels / DEFAULT_FONT_SHRINKAGE))
        self.line_height = round(pixels * 1.3)

    def width(self, line: str) -> int:
        return self._font.size(line)[0]

    def draw_line(self, line: str, colour: Colour) -> pygame.Surface:
        letters = self._font.render(line, True, colour)
        # Capitals go in the middle of the line, however tall this line's accents made the image.
        image = pygame.Surface((letters.width, self.line_height), pygame.SRCALPHA)
        baseline = round(self.line_height * 0.79)
        image.blit(letters, (0, baseline - letters.height - self._font.get_descent() + 1))
        return image


_face = lru_cache(maxsize=24)(SmoothFace)


@lru_cache(maxsize=64)
def _corners(radius: int, inside: Rgba, edge: Rgba, thickness: float) -> pygame.Surface:
    """An antialiased disc, whose middle row and column stretch into a rounded box."""
    side = 2 * radius + 1
    large = pygame.Surface((side * SUPERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*edge[:3], 0))
    for colour, inset in ((edge, 0), (inside, round(thickness * SUPERSAMPLING))):
        box = large.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(large, colour, box, border_radius=max(0, radius * SUPERSAMPLING - inset))
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=8)
def _halo(radius: int, reach: int, colour: Rgba) -> pygame.Surface:
    """Like `_corners`, fading outwards over `reach`, and empty inside."""
    outer = radius + reach
    image = pygame.Surface((2 * outer + 1,) * 2, pygame.SRCALPHA)
    for inset in [*range(0, reach, max(1, reach // HALO_BANDS)), reach, reach + 2]:
        alpha = int(colour[3] * min(1, inset / reach) ** 2) if inset < reach + 2 else 0
        box = image.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(image, (*colour[:3], alpha), box, border_radius=outer - inset)
    return image


def _stretch(surface: pygame.Surface, rect: pygame.Rect, corners: pygame.Surface) -> None:
    """Only the rim is blended when the middle is opaque or empty: alpha is dear on pygbag's runtime."""
    radius = corners.width // 2

    def thirds(start: int, length: int) -> list[tuple[int, int, int, int]]:
        """Start and length in the source, then on the surface."""
        middle = radius, 1, start + radius, max(0, length - 2 * radius)
        return [(0, radius, start, radius), middle, (radius + 1, radius, start + length - radius, radius)]

    centre = corners.get_at((radius, radius))
    for from_x, from_width, x, width in thirds(rect.x, rect.width):
        for from_y, from_height, y, height in thirds(rect.y, rect.height):
            place = pygame.Rect(x, y, width, height)
            is_plain = from_x == from_y == radius and centre.a in (0, 255)
            if is_plain and centre.a:
                fill(surface, place, centre[:3])
            elif not is_plain and place.colliderect(surface.get_clip()):
                piece = corners.subsurface(from_x, from_y, from_width, from_height)
                surface.blit(piece if piece.size == place.size else pygame.transform.scale(piece, place.size), place)


class NeonSkin(Skin):
    def __init__(self, display: Display) -> None:
        super().__init__(display, PALETTE)

    @property
    def scale(self) -> float:
        return 1 / self.display.zoom

    def px(self, css_pixels: float) -> int:
        return max(1, round(css_pixels * self.scale))

    def face(self, css_pixels: float) -> Face:
        return _face(self.px(css_pixels))

    @property
    def gap(self) -> int:
        window = self.display.window
        return self.px(6 if min(window.width, window.height) < 400 else 8)

    @property
    def title(self) -> Face:
        return self.face(24)

    @property
    def text(self) -> Face:
        return self.face(16)

    def box(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        radius: float,
        inside: Rgba,
        edge: Rgba,
        thickness: float = 1.5,
    ) -> None:
        pixels = min(self.px(radius), rect.width // 2, rect.height // 2)
        if pixels > 0:
            _stretch(surface, rect, _corners(pixels, inside, edge, thickness * self.scale))

    def halo(self, surface: pygame.Surface, rect: pygame.Rect, radius: float, reach: float, colour: Rgba) -> None:
        pixels = self.px(reach)
        _stretch(surface, rect.inflate(2 * pixels, 2 * pixels), _halo(self.px(radius), pixels, colour))

    def panel(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone) -> None:
        self.halo(surface, rect.move(0, self.px(1)), PANEL_RADIUS, SHADOW_REACH, (0, 3, 10, 210))
        self.box(surface, rect, PANEL_RADIUS, with_alpha(tone.fill, 255), with_alpha(tone.edge, 255), 2)

    def button(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone, state: State) -> int:
        shades = {State.HOVERED: mix(tone.fill, "white", 0.15), State.PRESSED: mix(tone.fill, NIGHT, 0.2)}
        inside = with_alpha(shades.get(state, tone.fill), 255)
        self.box(surface, rect, BUTTON_RADIUS, inside, with_alpha(tone.edge, 255))
        return self.px(1) if state is State.PRESSED else 0

    def ring(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        colour, around = self.palette.focus, rect.inflate(2 * self.px(4), 2 * self.px(4))
        self.box(surface, around, BUTTON_RADIUS + 4, with_alpha(colour, 0), with_alpha(colour, 255), 2)

    def pill(self, surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
        surface.blit(_pill(self, rect.size, colour), rect)


@lru_cache(maxsize=16)
def _pill(skin: NeonSkin, size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """Ajustes has twenty alike."""
    image = pygame.Surface(size, pygame.SRCALPHA)
    skin.box(image, image.get_rect(), PANEL_RADIUS, with_alpha(colour, 255), with_alpha(colour, 255))
    return image
