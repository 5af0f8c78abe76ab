"""The daily pack, upright and tilted."""

import pygame

from fliperama.art.pixeldex.figures import DITHER, INK
from fliperama.studio.grids import Sheet

WIDTH, HEIGHT = 62, 92
CRIMP = 8  # rows sealed at each end
GRADIENT = ("#ffe97a", "#ffc933", "#f5862e", "#e0453c", "#982768", "#8651d6", "#55309a")
TILT = 7  # pixels along for each pixel across


def paint(sheet: Sheet) -> Sheet:
    pack = _foil()
    pygame.draw.rect(pack, INK, (9, 50, 44, 33), border_radius=3)
    pygame.draw.rect(pack, GRADIENT[1], (9, 50, 44, 33), 1, border_radius=3)
    tilted = _shear(_shear(pack))
    # Small shapes would not survive the tilt, so they are only moved to where it takes them.
    for image, (x, y) in _printed(sheet):
        pack.blit(image, image.get_rect(center=(x, y)))
        across = x + (HEIGHT - 1 - y) // TILT
        tilted.blit(image, image.get_rect(center=(across, y + across // TILT)))
    return {"pack": [pack], "pack-tilted": [tilted]}


def _printed(sheet: Sheet) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """The emblem and the letters, each with its centre."""
    letters = dict(zip("PIXELACK01", sheet["_letters"], strict=True))
    printed = [(sheet["emblem"][0], (WIDTH // 2, 29))]
    for row, word in enumerate(("PIXEL", "PACK", "01")):
        x = (WIDTH - sum(letters[letter].width + 1 for letter in word) + 1) // 2
        for letter in word:
            printed.append((letters[letter], (x + letters[letter].width // 2, 57 + row * 9)))
            x += letters[letter].width + 1
    return printed


def _foil() -> pygame.Surface:
    foil = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    for y in range(HEIGHT):
        from_end = min(y, HEIGHT - 1 - y)
        inset = int(from_end > CRIMP)
        for x in range(inset, WIDTH - inset):
            from_side = min(x, WIDTH - 1 - x) - inset
            tooth = x % 4 // 2
            along = (y + x / 4) / (HEIGHT + WIDTH / 4) * (len(GRADIENT) - 1)
            colour = pygame.Color(GRADIENT[int(along + DITHER[y % 2, x % 2])])
            if from_side < 2 or from_end in (tooth, CRIMP):
                colour = INK
            elif x > WIDTH - 8 or (from_end < CRIMP and x % 2):
                colour = colour.lerp(INK, 0.25)
            elif x in (4, 5, 7):
                colour = colour.lerp("white", 0.5)
            if from_end >= tooth:
                foil.set_at((x, y), colour)
    return foil


def _shear(image: pygame.Surface) -> pygame.Surface:
    """Slide the rows and transpose. Twice makes a rotation that loses no pixel."""
    upright = image.height > image.width
    sheared = pygame.Surface((image.width + image.height // TILT, image.height), pygame.SRCALPHA)
    for y in range(image.height):
        slide = (image.height - 1 - y if upright else y) // TILT
        sheared.blit(image, (slide, y), (0, y, image.width, 1))
    return pygame.transform.flip(pygame.transform.rotate(sheared, 90), False, True)
