"""What each wave brings: fifteen by design, then endless ones by recipe."""

from enum import Enum
from random import Random
from typing import NamedTuple

from games.titan.rules.bestiary import BOSSES, COMMON, COOK, GLUTTON, KING, LANKY, LEAPER, RAM, RUNNER, Kind

BOSS_EVERY = 5
WIDEST_PIT = 72  # px
LETTERS = {"c": COMMON, "r": RUNNER, "j": LEAPER, "t": LANKY, "k": COOK, "G": GLUTTON, "R": RAM, "K": KING}


class Hour(Enum):
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"


class Wave(NamedTuple):
    name: str
    hour: Hour
    groups: tuple[tuple[Kind, ...], ...]  # each comes together, in single file
    pits: tuple[int, ...]  # their widths, px

    @property
    def has_boss(self) -> bool:
        return any(kind.title for group in self.groups for kind in group)


def _wave(name: str, hour: Hour, groups: str, *pits: int) -> Wave:
    return Wave(name, hour, tuple(tuple(LETTERS[each] for each in group) for group in groups.split()), pits)


DESIGNED = (
    _wave("Passos na rua", Hour.DAY, "c c cc"),
    _wave("Gente apressada", Hour.DAY, "cc r ccc rc"),
    _wave("O chão cede", Hour.DAY, "cc rc ccc cr ccc", 40, 48, 40),
    _wave("Pulo do sapo", Hour.DAY, "j ccc jc rcc ccj", 40, 48),
    _wave("Hora do almoço", Hour.DAY, "cc G"),
    _wave("Chuva de pedras", Hour.DUSK, "t cct rr ctc cjt", 48, 40),
    _wave("Tampa na panela", Hour.DUSK, "k cck jr ctc rkc", 48, 48),
    _wave("Fila indiana", Hour.DUSK, "ccccc rrr ccctc crcrc", 40, 56),
    _wave("A ponte velha", Hour.DUSK, "jj kcc rtr ccc ckj", 56, 64, 48),
    _wave("Cabeça-dura", Hour.DUSK, "rr R"),
    _wave("Toque de recolher", Hour.NIGHT, "ccj trc kcc jjr ctcc", 56, 48),
    _wave("Pernas de pau", Hour.NIGHT, "tt crt ctct jk trt", 48, 64),
    _wave("Sopa da meia-noite", Hour.NIGHT, "kk rcr kjt cckc krk", 64, 56),
    _wave("A última muralha", Hour.NIGHT, "ccccc rjr tkc jcrt ccck", 56, WIDEST_PIT, 64),
    _wave("A coroa e a lâmina", Hour.NIGHT, "cjc K"),
)
FINAL_WAVE = len(DESIGNED)


def wave(number: int, rng: Random) -> Wave:
    if number <= FINAL_WAVE:
        return DESIGNED[number - 1]
    chapter = (number - 1) // BOSS_EVERY
    hour = list(Hour)[chapter % len(Hour)]
    pool = (COMMON, COMMON, COMMON, RUNNER, LEAPER, LANKY, COOK)
    groups = tuple(tuple(rng.choices(pool, k=rng.randint(3, 5))) for _ in range(min(chapter + 1, 8)))
    if number % BOSS_EVERY == 0:
        return Wave("A revanche", hour, (*groups[:2], (BOSSES[chapter % len(BOSSES)],)), ())
    return Wave("Vigília sem fim", hour, groups, tuple(rng.choices(range(48, WIDEST_PIT + 1, 8), k=3)))
