"""How large a canvas a screen gets in a given window."""

import math
from typing import NamedTuple

from games.engine.host.messages import Window

SMALLEST_COMFORTABLE_PIXEL = 1.3  # CSS pixels
SMOOTH_RATIO_LIMIT = 2
SMOOTH_AREA_LIMIT = 1920 * 1080


class Canvas(NamedTuple):
    size: tuple[int, int]
    zoom: float  # CSS pixels to one of the canvas's
    is_smooth: bool


class PixelArt(NamedTuple):
    """Enlarged by a whole number of device pixels. The counts are art pixels on the shorter side."""

    least: int = 240
    wanted: int = 0  # more than `least`, where the pixels would still be comfortable to see

    def fit(self, window: Window) -> Canvas:
        width, height = (max(1, round(side * window.ratio)) for side in (window.width, window.height))
        short = min(width, height)
        comfortable = math.ceil(SMALLEST_COMFORTABLE_PIXEL * window.ratio)
        roomy = max(short // max(self.wanted, self.least), comfortable)
        scale = max(1, min(short // self.least, roomy))
        return Canvas((math.ceil(width / scale), math.ceil(height / scale)), scale / window.ratio, False)


class Smooth:
    """As sharp as the display, within limits that keep a frame cheap."""

    def fit(self, window: Window) -> Canvas:
        width, height = max(window.width, 1), max(window.height, 1)
        ratio = min(window.ratio, SMOOTH_RATIO_LIMIT, math.sqrt(SMOOTH_AREA_LIMIT / (width * height)))
        return Canvas((max(1, int(width * ratio)), max(1, int(height * ratio))), 1 / ratio, True)


Resolution = PixelArt | Smooth
ACTION = PixelArt()
MENUS = PixelArt(wanted=360)
SMOOTH = Smooth()
