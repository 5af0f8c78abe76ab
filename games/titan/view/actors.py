"""Chooses the frames that show the hero and each titan as the rules have them."""

from typing import Protocol

from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.hazards import arc
from games.titan.rules.hero import EXPIRED, Hero
from games.titan.rules.titan import Phase, Titan
from games.titan.view import gait, sprites
from games.titan.view.light import BOILING, STRUCK, Tint
from games.titan.view.sprites import Blit

RUN_FRAME = 7  # px that the hero covers in one frame of the run
HANG_SPEED = 70  # px/s, up or down, below which a jump shows its middle frame
TUMBLE_SPEED, TUMBLE_HEIGHT, TUMBLE_TIME = 60, 28, 0.55  # px/s, px, s
ARC_CENTRE = 9  # px above the hero's feet
HOPPING = 3  # the frame of the walk with a knee raised
GAUGE_FRAMES = DAZE_FRAMES = 6
LID_RIM = 15  # px above the cook's chin


class Placed(Protocol):
    x: float
    y: float


def hero_blits(hero: Hero, x: int, y: int, time: float, tint: Tint, landed: bool, frozen: bool) -> list[Blit]:
    flipped, trail = hero.facing < 0, None
    if frozen:  # hit-stop holds the picture of the blow itself
        name, frame = "slash", 1
        trail = sprites.pinned("arc", frame, flipped)
    elif hero.spin > EXPIRED:
        name, frame = "spin", -int(hero.spin * 24) % 4
        trail = sprites.pinned("whirl", frame, flipped)
    elif hero.slashing:
        swung = 1 - hero.slash / t.SLASH_TIME
        name, frame = "slash", (swung > 0.2) + (swung > 0.65)
        trail = sprites.pinned("arc", frame, flipped)
    else:
        name, frame = hero_pose(hero, time, landed)
    body = sprites.pinned(f"hero-{name}", frame, flipped, tint).at(x, y)
    return [trail.at(x, y - ARC_CENTRE), body] if trail else [body]


def hero_pose(hero: Hero, time: float, landed: bool) -> tuple[str, int]:
    if not hero.grounded:
        if hero.vy > HANG_SPEED and not hero.has_gas:
            return "boost", int(time * 14) % 2
        return "jump", (hero.vy < HANG_SPEED) + (hero.vy < -HANG_SPEED)
    if landed:
        return "land", 0
    if hero.vx:
        return "run", int(hero.x * hero.facing / RUN_FRAME) % 8
    return "idle", int(time * 5) % 4


def beaten_blit(battle: Battle, x: int, y: int, ground: int, seconds: float, tint: Tint) -> Blit:
    """The hero tumbles away from the blow and lies down, or else goes on falling."""
    away = -1 if battle.culprit is None or battle.culprit.x > battle.hero.x else 1
    if battle.outcome is Outcome.FELL:
        y += round(t.FALL_SPEED * seconds)
    else:
        across = away * round(TUMBLE_SPEED * min(seconds, TUMBLE_TIME))
        x, y = x + across, y - round(TUMBLE_HEIGHT * arc(seconds / TUMBLE_TIME))
        if y >= ground and seconds > TUMBLE_TIME and not battle.street.pit_at(battle.hero.x + across):
            return sprites.pinned("hero-down", 0, away > 0, tint).at(x, ground)
    return sprites.pinned("hero-defeat", int(seconds * 10) % 4, away > 0, tint).at(x, y)


def titan_pose(titan: Titan) -> tuple[str, int, int, int]:
    """The animation, its frame, how far the trunk sinks in it, and the face."""
    phase, walked = titan.phase, titan.x * titan.facing
    if phase is Phase.WALK:
        frame = HOPPING if titan.y else int(walked / gait.STRIDE * len(gait.BOB)) % len(gait.BOB)
        return "walk", frame, gait.BOB[frame], gait.CALM
    if phase is Phase.FLINCH:
        return "flinch", 0, 0, gait.HURT
    if phase is Phase.REST:
        return titan.move.name, phase, int(titan.left * 5) % 2, gait.DAZED
    if phase is Phase.STRIKE and titan.move.name == "charge":
        frame = int(walked / gait.SPRINT_STRIDE * gait.SPRINT_FRAMES) % gait.SPRINT_FRAMES
        return "sprint", frame, 0, gait.FIERCE
    return titan.move.name, phase, 0, gait.FIERCE


def titan_blits(titan: Titan, x: int, y: int, tint: Tint, struck: bool = False, hurt: bool = False) -> list[Blit]:
    """Legs, trunk and head, with (x, y) between the feet."""
    kind, flipped = titan.kind, titan.facing > 0
    looks = gait.looks_of(kind.name)
    body, face = looks[titan.looks % len(looks)]
    animation, frame, sink, mood = titan_pose(titan)
    lean, crouch = titan.stance
    chin_x = x + titan.facing * round(lean * kind.height)
    chin_y = y + round((crouch - 1) * kind.height) + kind.head + sink
    if titan.phase is Phase.WINDUP:
        chin_x += int(titan.left * 20) % 2  # it trembles with the effort
    face_tint = tint
    if struck or hurt:
        face_tint, mood = STRUCK if struck else tint, gait.HURT
    elif titan.boiling:
        face_tint, mood = BOILING, gait.FIERCE
    blits = [
        sprites.pinned(f"{body}-{animation}-legs", frame, flipped, tint).at(x, y),
        sprites.pinned(f"{body}-{animation}", frame, flipped, tint).at(chin_x, chin_y),
        sprites.pinned(f"head-{face}", mood, flipped, face_tint).at(chin_x, chin_y),
    ]
    if kind.lidded and titan.phase is Phase.WALK:
        pot = sprites.tinted("pot", 0, tint)
        blits.append((pot, (chin_x - pot.width // 2, chin_y - LID_RIM - pot.height + 1)))
    return blits


def gauge_blit(titan: Titan, x: int, y: int) -> Blit:
    """What is left of a wounded titan's health, under its feet."""
    return sprites.pinned("gauge", (titan.health * GAUGE_FRAMES - 1) // titan.full_health).at(x, y + 7)


def daze_blit(titan: Titan, x: int, y: int) -> Blit:
    head, frame = titan.head, -int(titan.left * 14) % DAZE_FRAMES
    return sprites.pinned("daze", frame).at(
        x + round(head.x - titan.x), y - round(head.top - titan.y) - titan.kind.head // 4
    )


def sign_blit(titan: Titan, x: int, y: int) -> Blit:
    """Before its brow: "!" for a wind-up, or else a shield."""
    sign, head = sprites.tinted("alert" if titan.phase is Phase.WINDUP else "shield"), titan.head
    x += round(head.x - titan.x) + titan.facing * (titan.kind.head // 2 + 12)
    return sign, (x - sign.width // 2, y - round(head.top - titan.y) - 19)
