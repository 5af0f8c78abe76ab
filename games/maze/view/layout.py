"""Fits the maze and the HUD into a window, clear of the touch overlay, with cells as large as will go."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import Rect

from games.engine.display import SMALLEST_TARGET, Display
from games.engine.host.messages import Window
from games.engine.resolution import Canvas, PixelArt
from games.maze.rules.tuning import SIZE
from games.maze.view.geometry import LARGEST_CELL, SMALLEST_CELL, Plan

PLAQUE = (113, 34)
DASH_WIDTH, DASH_HEIGHT = 86, 26  # the button is taller where a finger needs it to be
GAP = 4


class Layout(NamedTuple):
    plan: Plan
    time: Rect
    coins: Rect
    dash: Rect


def layout_for(display: Display) -> Layout:
    boxes = map(tuple, (display.safe, *display.covered.values()))
    return _arrange(display.target, *boxes) or _cramped(display.safe, display.target)


@lru_cache(maxsize=8)  # the display and every scene ask about the same window
def _arrange(target: int, *boxes: tuple[int, ...]) -> Layout | None:
    """`boxes` are the safe area, then what covers it."""
    safe, *covered = map(Rect, boxes)
    for cell in range(LARGEST_CELL, SMALLEST_CELL - 1, -1):
        plan = Plan(SIZE, SIZE, cell)
        board = plan.rect
        if board.width > safe.width or board.height > safe.height:
            continue
        fitting = [
            Layout(plan._replace(left=place[0], top=place[1]), *(part.move(place) for part in hud))
            for hud in _huds(board, target)
            if (place := _place([board, *hud], safe, covered))
        ]
        if fitting:
            return next((each for each in fitting if each.plan.rect.centerx == safe.centerx), fitting[0])
    return None


def _cramped(safe: Rect, target: int) -> Layout:
    """For a window too small for any arrangement: the HUD lies over the maze's corner."""
    time, coins, dash = next(_huds(Rect(safe.x + PLAQUE[0] + GAP, safe.y, 0, 0), target))
    dash.topleft = coins.bottomleft
    plan = Plan(SIZE, SIZE, SMALLEST_CELL)
    return Layout(plan._replace(left=safe.right - plan.rect.width, top=safe.top), time, coins, dash)


def _huds(board: Rect, target: int) -> Iterator[tuple[Rect, Rect, Rect]]:
    """Ways to set the clock, the purse and the Dash button round the maze, the handsomest first."""
    width, height = PLAQUE
    dash = Rect(0, 0, max(DASH_WIDTH, target), max(DASH_HEIGHT, target))
    time = Rect(board.left - GAP - width, board.top + GAP, width, height)
    coins = time.move(0, height + GAP)
    under = Rect(coins.move(0, height + GAP).topleft, (width, dash.height))
    yield time, coins, under
    across = board.right + GAP - time.left, max(target, height)  # and down, out of Pausar's way
    yield time.move(across), coins.move(across), under.move(across)
    yield time, coins, dash.move(board.right + GAP, board.top + target)

    time = Rect(board.centerx - GAP // 2 - width, board.top - GAP - height, width, height)
    for shift in (0, board.left - time.left):
        left, right = time.move(shift, 0), time.move(shift + width + GAP, 0)
        for x in (board.centerx - dash.width // 2, board.right - dash.width - GAP, board.left + GAP):
            yield left, right, dash.move(x, board.bottom + GAP)
    left = time.move(-(dash.width + GAP) // 2, 0)
    right = left.move(width + GAP, 0)
    yield left, right, dash.move(right.right + GAP, right.bottom - dash.height)


def _place(parts: list[Rect], safe: Rect, covered: Sequence[Rect]) -> tuple[int, int] | None:
    """Where the first part's corner can go, as near as may be to centring it in the open."""
    whole = parts[0].unionall(parts)
    if whole.width > safe.width or whole.height > safe.height:
        return None
    thumbs = max((r.height for r in covered), default=0) if safe.height > safe.width else 0
    best_x, best_y = safe.centerx - parts[0].centerx, safe.centery - thumbs // 2 - parts[0].centery
    xs, ys = {best_x}, {best_y}
    for part, other in product(parts, covered):
        xs |= {other.left - part.right, other.right - part.left}
        ys |= {other.top - part.bottom, other.bottom - part.top}
    across = _nearest(xs, best_x, safe.left - whole.left, safe.right - whole.right)
    down = _nearest(ys, best_y, safe.top - whole.top, safe.bottom - whole.bottom)
    for x, y in product(across, down):
        if all(other.move(-x, -y).collidelist(parts) < 0 for other in covered):
            return x, y
    return None


def _nearest(options: set[int], best: int, least: int, most: int) -> list[int]:
    """The options within the limits, with a margin where there is room for one."""
    margin = min(GAP, (most - least) // 2)
    kept = {min(max(best, least + margin), most - margin)}
    kept |= {option for option in options - {best} if least <= option <= most}
    return sorted(kept, key=lambda option: (abs(option - best), option))


class WholeMaze(PixelArt):
    """The largest pixels with which everything fits."""

    def fit(self, window: Window) -> Canvas:
        least = Plan(SIZE, SIZE, SMALLEST_CELL).rect.height
        while True:
            canvas = PixelArt(least).fit(window)
            if canvas.zoom * window.ratio < 1.5 or _fits(window, canvas.zoom):
                return canvas
            least = min(canvas.size) + 1


def _fits(window: Window, zoom: float) -> bool:
    boxes = (tuple(round(length / zoom) for length in box) for box in (window.safe, *window.covered.values()))
    return _arrange(math.ceil(SMALLEST_TARGET / zoom), *boxes) is not None
