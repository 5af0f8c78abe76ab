"""Every kind of titan and its moves. The painters pose the sprites from these figures too."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Stance(NamedTuple):
    """Where the head is, in shares of the titan's height."""

    lean: float = 0.0  # forwards
    crouch: float = 0.0  # down


WALKING = Stance(0.05)
FLINCHING = Stance(-0.06, 0.05)


@dataclass(frozen=True, slots=True)
class Move:
    """An attack: a wind-up that gives it away, the strike, and a rest in which to punish it."""

    name: str
    range: float  # px from the hero at which it starts
    seconds: tuple[float, float, float]  # wind-up, strike, rest
    stances: tuple[Stance, Stance, Stance]
    speed: float = 0.0  # px/s during the strike
    reach: float = 0.0  # share of the height that the hands sweep ahead, low down
    leaps: bool = False  # onto the place where the hero stood
    rocks: tuple[float, ...] = ()  # px from the hero to where each falls
    quakes: tuple[int, ...] = ()  # 1 runs forwards along the street, -1 backwards
    quake_range: float = 0.0  # px


GRAB = Move(
    "grab",
    range=58,
    seconds=(0.75, 0.25, 0.7),
    stances=(Stance(-0.05, 0.02), Stance(0.2, 0.15), Stance(0.14, 0.12)),
    speed=60,
    reach=0.46,
)
CHARGE = Move(
    "charge",
    range=125,
    seconds=(0.8, 1.15, 1.2),
    stances=(Stance(0.2, 0.2), Stance(0.22, 0.12), Stance(0.17, 0.18)),
    speed=160,
)
LEAP = Move(
    "leap",
    range=115,
    seconds=(0.7, 0.95, 1.2),
    stances=(Stance(0.1, 0.17), Stance(-0.03, 0.02), Stance(0.1, 0.17)),
    leaps=True,
)
THROW = Move(
    "throw",
    range=135,
    seconds=(0.8, 0.25, 0.6),
    stances=(Stance(-0.07, 0.02), Stance(0.12, 0.06), Stance(0.12, 0.06)),
    rocks=(0,),
)
SLAM = Move(
    "slam",
    range=80,
    seconds=(0.85, 0.2, 1.7),
    stances=(Stance(-0.03, 0.02), Stance(0.16, 0.16), Stance(0.16, 0.16)),
    reach=0.5,
    quakes=(1,),
    quake_range=90,
)
GREAT_SLAM = replace(SLAM, range=125, seconds=(0.9, 0.2, 1.3), quakes=(1, -1), quake_range=260)
GREAT_LEAP = replace(LEAP, range=135, seconds=(0.8, 1.1, 1.4), quakes=(1, -1), quake_range=200)
STAMPEDE = replace(CHARGE, range=140, seconds=(0.95, 1.5, 1.5), speed=150)
VOLLEY = replace(THROW, range=150, seconds=(0.85, 0.25, 1.0), rocks=(-56, 0, 56))
HAIL = replace(VOLLEY, rocks=(-104, -52, 0, 52, 104))


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    name: str
    height: int  # px
    head: int  # px across
    girth: int  # px from the spine to the skin
    speed: float  # px/s
    health: int
    souls: int
    pattern: tuple[Move, ...]  # taken in turn, round and round
    pause: float  # s of walking between moves
    lidded: bool = False  # its head is covered, except while it attacks
    title: str = ""  # bosses have one


COMMON = Kind("common", 72, 26, 9, speed=30, health=10, souls=3, pattern=(GRAB,), pause=1.0)
RUNNER = Kind("runner", 66, 24, 8, speed=42, health=7, souls=4, pattern=(CHARGE,), pause=1.2)
LEAPER = Kind("leaper", 62, 26, 12, speed=26, health=10, souls=4, pattern=(LEAP,), pause=1.3)
LANKY = Kind("lanky", 104, 24, 7, speed=24, health=12, souls=5, pattern=(THROW,), pause=2.2)
COOK = Kind("cook", 76, 26, 12, speed=27, health=12, souls=6, pattern=(SLAM,), pause=1.2, lidded=True)
GLUTTON = Kind("glutton", 106, 38, 22, 24, 130, 30, (GREAT_SLAM, GREAT_LEAP), 1.2, title="BARRIGÃO")
RAM = Kind("ram", 108, 36, 16, 32, 150, 45, (STAMPEDE, VOLLEY, STAMPEDE), 1.0, title="QUEBRA-MUROS")
KING = Kind("king", 122, 40, 17, 30, 190, 60, (HAIL, GREAT_LEAP, GREAT_SLAM), 0.8, title="REI TROVÃO")

BOSSES = (GLUTTON, RAM, KING)
KINDS = (COMMON, RUNNER, LEAPER, LANKY, COOK, *BOSSES)
