"""Paints the figures in figures/*.fig: shapes laid back to front, shaded and outlined as pixel art."""

from pathlib import Path

import numpy as np
import pygame

from fliperama.art.pixeldex.shapes import Mask, Point, fill, rim, shift, tones
from fliperama.errors import UserError
from fliperama.studio.grids import Sheet

FOLDER = Path(__file__).parent / "figures"
INK = pygame.Color("#17122b")
LINE, SHADOW, BASE, LIGHT = range(4)
DITHER = np.array([[0.01, 0.66], [0.95, 0.33]])
BLINK = 3  # the pose that is the middle one with its eyes shut
LOOPS = {
    "alive": (0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, BLINK),
    "swing": (0, 1, 2, 1),
    "blink": (1,) * 11 + (BLINK,),
    "still": (1,),
}


class Pose:
    """One frame in the making. Each public method is a word of the format."""

    def __init__(self, size: tuple[int, int], pose: int, sheet: Sheet) -> None:
        self.size, self.sheet, self.blinking = size, sheet, pose == BLINK
        self.phase = 1 if self.blinking else pose
        self.ramps = np.full(size[::-1], "", object)
        self.tones = np.zeros(size[::-1], np.int64)
        self.solid: Mask = np.zeros(size[::-1], bool)
        self.last = self.solid.copy()
        self.stamps: list[tuple[pygame.Surface, tuple[float, float]]] = []
        self.offset = self.wind = (0.0, 0.0)
        self.mirrored = False

    def move(self, *offsets: str) -> None:
        self.offset = self._this_phase(offsets)

    def sway(self, *offsets: str) -> None:
        self.wind = self._this_phase(offsets)

    def mirror(self, state: str) -> None:
        self.mirrored = state == "on"

    def part(self, ramp: str, *shape: str) -> None:
        """A volume, with a line around it and a shadow on what lies behind."""
        mask = self._mask(shape)
        self.tones[shift(mask, 1, 2) & (self.tones > SHADOW)] = SHADOW
        self._lay(ramp, mask, rim(mask))

    def limb(self, ramp: str, *shape: str) -> None:
        """A part that grows out of the one behind: no line crosses its top."""
        mask = self._mask(shape)
        rows = np.nonzero(mask)[0]
        edge = rim(mask)
        edge[: rows.min() + (rows.max() - rows.min()) // 3] = False
        self._lay(ramp, mask, edge)

    def mark(self, ramp: str, *shape: str) -> None:
        """A patch of colour on the last part. It keeps the shading, unless the ramp names a tone: gold.3."""
        self._colour(ramp, self._mask(shape) & self.last)

    def glow(self, ramp: str, *shape: str) -> None:
        """One tone, anywhere, with no line."""
        self.last = self._mask(shape)
        self._colour(ramp, self.last)

    def haze(self, ramp: str, top: str, blend: str) -> None:
        """One tone from a row down, dithered in over the first rows."""
        y, x = np.indices(self.solid.shape)
        mask = (y - int(top) + 0.5) / (int(blend) + 0.5) > DITHER[y % 2, x % 2]
        self._colour(ramp, mask)

    def stamp(self, name: str, *places: str) -> None:
        """A grid. Two frames are an eye open and shut; three follow the poses."""
        frames = self.sheet[f"_{name}"]
        for number, place in enumerate(places):
            image = frames[self.blinking if len(frames) == 2 else (self.phase + number) % len(frames)]
            x, y = self._point(place).numbers
            self.stamps.append((image, (x, y)))
            if self.mirrored:
                self.stamps.append((pygame.transform.flip(image, True, False), (self.size[0] - x - image.width, y)))

    def _this_phase(self, offsets: tuple[str, ...]) -> tuple[float, float]:
        x, y = offsets[self.phase % len(offsets)].split(",")
        return float(x), float(y)

    def _point(self, word: str) -> Point:
        x, y, *radii = map(float, word.replace("~", "").rstrip("!").split(","))
        sway = word.count("~")
        place = x + self.offset[0] + self.wind[0] * sway, y + self.offset[1] + self.wind[1] * sway
        return Point((*place, *radii), "!" in word)

    def _mask(self, words: tuple[str, ...]) -> Mask:
        mask = np.zeros_like(self.solid)
        for shape in " ".join(words).split(" + "):
            kind, *points = shape.split()
            area = fill(kind.removeprefix("cut-"), [self._point(point) for point in points], self.size)
            mask = mask & ~area if kind.startswith("cut-") else mask | area
        return mask | mask[:, ::-1] if self.mirrored else mask

    def _lay(self, ramp: str, mask: Mask, edge: Mask) -> None:
        self.tones[edge] = LINE
        self.tones[mask] = tones(mask)[mask]
        self._colour(ramp, mask)
        self.solid |= mask
        self.last = mask

    def _colour(self, ramp: str, mask: Mask) -> None:
        name, _, tone = ramp.partition(".")
        self.ramps[mask] = name
        if tone:
            self.tones[mask] = int(tone)

    def finish(self, ramps: dict[str, list[pygame.Color]]) -> pygame.Surface:
        image = pygame.Surface(self.size, pygame.SRCALPHA)
        for y, x in np.argwhere(rim(self.solid)).tolist():
            image.set_at((x, y), INK)
        for y, x in np.argwhere(self.ramps != "").tolist():
            image.set_at((x, y), ramps[self.ramps[y, x]][self.tones[y, x]])
        image.fblits(self.stamps)
        return image


def paint(sheet: Sheet) -> Sheet:
    rows = [line.split() for line in (FOLDER / "ramps.txt").read_text("utf-8").splitlines()[1:]]
    ramps = {name: [pygame.Color(f"#{colour}") for colour in colours] for name, *colours in rows}
    painted: Sheet = {}
    for path in sorted(FOLDER.glob("*.fig")):
        for figure in path.read_text("utf-8").split("\n@ ")[1:]:
            (name, width, height, loop), *steps = (
                line.split() for line in figure.splitlines() if line and not line.startswith("//")
            )
            poses = {pose: Pose((int(width), int(height)), pose, sheet) for pose in LOOPS[loop]}
            for word, *arguments in steps:
                try:
                    for pose in poses.values():
                        getattr(pose, word)(*arguments)
                except (AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
                    raise UserError(f"{path}, {name}, '{word} {' '.join(arguments)}': {error!r}.") from error
            frames = {number: pose.finish(ramps) for number, pose in poses.items()}
            painted[name] = [frames[pose] for pose in LOOPS[loop]]
    return painted
