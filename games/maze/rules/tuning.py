"""Every number that shapes the game. The rules count whole steps and units, so all machines agree."""

from games.engine.actions import STEP

CELL = 240  # units from one cell's centre to the next


def seconds(time: float) -> int:
    """As steps."""
    return round(time / STEP)


def cells(length: float) -> int:
    """As units."""
    return round(length * CELL)


def cells_a_second(speed: float) -> int:
    """As units a step."""
    return cells(speed * STEP)


SIZE = 15  # cells along each side
COINS = 10
START_TIME = seconds(60)
COIN_TIME = seconds(5)
HURRY_TIME = seconds(10)

WALK_SPEED = cells_a_second(3.75)
EARLY_TURN = cells(1.5)  # a turn asked for this far before its opening is taken
LATE_TURN = cells(0.8)  # and so is one asked for this far past it
TAP_MEMORY = seconds(0.3)  # how long a released turn waits for an opening

DASH_SPEED = cells_a_second(11.25)
DASH_TIME = seconds(0.3)
DASH_GRACE = seconds(0.4)  # still safe afterwards, in case the dash ended inside a ghost
DASH_COOLDOWN = seconds(10)

GHOST_SPEEDS = tuple(cells_a_second(speed) for speed in (2.25, 2.0, 2.75, 1.75, 2.5))  # one for each ghost
IMMUNITY = seconds(1.5)

# Reaches are under one cell, so nothing touches through a wall.
GHOST_REACH = cells(0.55)
EXIT_REACH = cells(0.25)

# Cells across plus cells down. No way along the corridors is shorter.
GHOST_CLEARANCE = 7  # from the start to any ghost
SPACING = 4  # among the start, the coins and the exit
LOST_COIN_CLEARANCE = 9  # from the hero to where a lost coin lands: about the walk that its 5 s pay for
