"""Reads scores: TOML files in which each table is one sound. docs/assets.md gives the format."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from fliperama.errors import UserError

NOTE = re.compile(r"(?P<pitches>-|[A-G][#b]?\d(?:\+[A-G][#b]?\d)*)(?::(?P<steps>\d+))?(?P<soft>\??)")
PATTERN_CALL = re.compile(r"(?P<name>\w+)(?P<shift>[+-]\d+)?(?:\*(?P<times>\d+))?")
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SOFT = 0.55


@dataclass(frozen=True)
class Instrument:
    wave: str = "pulse"  # pulse, saw, triangle, sine or noise
    duty: float = 0.5
    volume: float = 1.0
    attack: float = 0.003  # seconds
    decay: float = 0.2  # seconds to fall most of the way to `sustain`
    sustain: float = 0.6
    release: float = 0.03  # seconds
    slide: float = 0.0  # semitones a second
    vibrato: float = 0.0  # semitones
    arpeggio: float = 0.035  # seconds on each pitch of a chord
    echo: float = 0.0  # level of the repeat, three steps later
    lowpass: float = 9000.0  # Hz
    highpass: float = 25.0  # Hz


class Note(NamedTuple):
    start: int  # in steps
    steps: int
    pitches: tuple[int, ...]  # MIDI numbers
    level: float


class Voice(NamedTuple):
    instrument: Instrument
    notes: list[Note]
    steps: int


@dataclass(frozen=True)
class Score:
    voices: list[Voice]
    bpm: float = 120.0  # a step is a quarter of a beat
    bar: int = 16  # steps
    loop: bool = False
    peak: float = 0.5

    @property
    def steps(self) -> int:
        return max(voice.steps for voice in self.voices)


def read(path: Path) -> dict[str, Score]:
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig"))
        patterns, instruments = tables.pop("patterns", {}), tables.pop("instruments", {})
        return {name: _score(name, table, patterns, instruments) for name, table in tables.items()}
    except (KeyError, TypeError, ValueError) as error:
        raise UserError(f"{path}: {type(error).__name__}: {error}.") from error


def _score(name: str, table: dict[str, Any], patterns: dict[str, str], instruments: dict[str, Any]) -> Score:
    score = Score(**{**table, "voices": []})
    for entry in table["voices"]:
        settings = {**(instruments[entry["use"]] if "use" in entry else {}), **entry}
        settings.pop("use", None)
        parts = _expand(settings.pop("play"), patterns) if "play" in entry else [(settings.pop("notes"), 0)]
        score.voices.append(_voice(Instrument(**settings), parts, score.bar))
    if score.loop and len(set(lengths := [voice.steps for voice in score.voices])) > 1:
        raise ValueError(f"the voices of {name} last {lengths} steps, and a loop needs them equal")
    return score


def _expand(calls: str, patterns: dict[str, str]) -> list[tuple[str, int]]:
    """'a b+5*2' is pattern a, then b twice, five semitones up."""
    parts = []
    for word in calls.split():
        if not (call := PATTERN_CALL.fullmatch(word)):
            raise ValueError(f"{word!r} does not name a pattern")
        parts += [(patterns[call["name"]], int(call["shift"] or 0))] * int(call["times"] or 1)
    return parts


def _voice(instrument: Instrument, parts: list[tuple[str, int]], bar: int) -> Voice:
    notes, now = [], 0
    for text, shift in parts:
        steps = 1
        for word in text.split():
            if word == "|":
                if now % bar:
                    raise ValueError(f"a bar line falls on step {now % bar} in {text!r}")
                continue
            if not (note := NOTE.fullmatch(word)):
                raise ValueError(f"{word!r} is not a note")
            steps = int(note["steps"] or steps)
            if note["pitches"] != "-":
                pitches = tuple(_midi(pitch) + shift for pitch in note["pitches"].split("+"))
                notes.append(Note(now, steps, pitches, SOFT if note["soft"] else 1.0))
            now += steps
    return Voice(instrument, notes, now)


def _midi(pitch: str) -> int:
    return 12 * (int(pitch[-1]) + 1) + SEMITONES[pitch[0]] + ("#" in pitch) - ("b" in pitch)
