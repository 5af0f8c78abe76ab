"""The numbers that set the feel. Titans are in bestiary.py, and what each wave brings is in waves.py."""

# Running and jumping
RUN_SPEED = 112.0  # px/s
GROUND_GRIP = 1400.0  # px/s²
AIR_GRIP = 900.0  # px/s²
GRAVITY = 900.0  # px/s²
APEX_SPEED = 60.0  # px/s; slower than this, the hero hangs, which leaves time to aim
APEX_GRAVITY = 0.5  # times GRAVITY
RELEASED_GRAVITY = 2.0  # times GRAVITY, while rising from a jump whose button was let go
FALL_SPEED = 320.0  # px/s, at most
JUMP_HEIGHT = 52.0  # px
BOOST_HEIGHT = 48.0  # px
BOOST_KICK = 1.5  # times the running speed
COYOTE_TIME = 0.10  # s
PRESS_BUFFER = 0.10  # s that an early jump or slash is remembered
FOOT = 5.0  # px by which the hero may overhang an edge
LEDGE_GRAB = 8.0  # px; a jump that falls this much short still makes it
PIT_DEPTH = 56.0  # px

# The hero's boxes, in px from the feet. The sprite is about 14 by 24.
HURT_HALF_WIDTH = 3.0
HURT_BOTTOM = 4.0
HURT_TOP = 19.0
SLASH_AHEAD = 28.0
SLASH_BEHIND = 16.0
SLASH_BELOW = 12.0
SLASH_ABOVE = 26.0

# Slashing
SLASH_TIME = 0.22  # s
SLASH_PERIOD = 0.35  # s from one slash to the next, so that mashing leaves gaps
SPIN_TIME = 0.34  # s that a slash spins on after it lands, carrying the hero clear
BOUNCE_CLEARANCE = 36.0  # px above the head that was hit
RECOIL_SPEED = 190.0  # px/s, away from a body that an airborne slash ran into
RECOIL_HEIGHT = 18.0  # px
RECOIL_TIME = 0.2  # s without steering
HIT_STOP = 0.05  # s
KILL_STOP = 0.10  # s

# Titans
HEAD_MERCY = 3.0  # px of a head's rim that are safe to touch
FLINCH_TIME = 0.6  # s
FLINCH_SPEED = 14.0  # px/s, backwards
TURN_TIME = 0.7  # s that a titan takes to notice the hero behind it
QUEUE_GAP = 52.0  # px that a titan leaves to the one ahead: one bounce apart
HURRY_DISTANCE = 210.0  # px; further off than this, titans jog, so that nobody waits for them
HURRY_SPEED = 125.0  # px/s
HOP_MARGIN = 10.0  # px before a pit at which a titan hops
HOP_HEIGHT = 10.0  # px
HOP_SPEED = 60.0  # px/s
LEAP_HEIGHT = 84.0  # px
BOSS_PATIENCE = 3  # hits before a boss boils over
BOSS_THROW_SPEED = 250.0  # px/s at which its steam blows the hero off

# Hazards
ROCK_TIME = 1.15  # s in the air
ROCK_ARC = 56.0  # px
ROCK_RADIUS = 5.0  # px
QUAKE_SPEED = 115.0  # px/s
QUAKE_HALF_WIDTH = 5.0  # px
QUAKE_HEIGHT = 12.0  # px

# Waves
START_X = 150.0  # px from the barricade that closes the street on the left
SPAWN_DISTANCE = 420.0  # px to the hero's right: beyond the widest screen
GROUP_PATIENCE = 11.0  # s before the next group comes, beaten or not
WARM_UP = 7.0  # s that the first titan of all waits for a player who is still finding the buttons
WARM_UP_RUN = 90.0  # px; running this far ends the wait
CROWD = 6  # titans; no group comes while this many stand
TOUGHNESS_PER_WAVE = 0.16  # share of a titan's first health
VICTORY_PAUSE = 0.9  # s from the last kill to the end of the wave, at least

# Souls
MAGNET_RADIUS = 78.0  # px
PICKUP_RADIUS = 9.0  # px
SOUL_SPEED = 260.0  # px/s
SOUL_BURST = 130.0  # px/s
SOUL_BURST_TIME = 0.4  # s before the magnet takes hold
SOUL_DRAG = 3.0  # share of speed lost in a second
SOUL_SINK = 34.0  # px/s
SOUL_HOVER = 12.0  # px above the street
TOP_MULTIPLIER = 5

# Upgrades
BLADE_DAMAGE = 10
DAMAGE_PER_LEVEL = 4
GAS_PER_LEVEL = 0.04  # share added to speed and to the height of both jumps
BLADE_PRICES = (12, 30, 55, 90, 140, 200, 280, 380, 500, 650)  # souls
GAS_PRICES = (10, 28, 55, 95, 150, 220, 310, 420)  # souls

# Camera
LOOK_AHEAD = 34.0  # px
LOOK_BEHIND = 170.0  # px
CAMERA_EASE = 3.0  # share of the look-ahead made up in a second
