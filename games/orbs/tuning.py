"""Every number of the game. Lengths are CSS pixels and times are seconds."""

ROUND_SECONDS = 30
ORBS_IN_A_ROUND = 9
ORBS_TO_WIN_A_ROUND = 5
ROUNDS_TO_WIN_A_MATCH = 3

PLAYER_SPEED = 230
BOT_SPEED = 175
PLAYER_START = (0.25, 0.55)  # shares of the window's width and height
BOT_START = (0.75, 0.55)

# No part of a sphere or an orb comes nearer than this to the window's edges.
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 34, 92, 48
SPHERE_RADIUS = 16
ORB_RADIUS = 10

# Between centres, where the arena has the room.
ORB_SPACING = 56
HEAD_START = 90  # from each sphere
