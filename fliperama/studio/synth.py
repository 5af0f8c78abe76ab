"""A small chip synthesiser: turns a score into samples."""

import numpy as np
from numpy.typing import NDArray

from fliperama.studio.score import Instrument, Note, Score, Voice

RATE = 44100
VIBRATO_HZ = 5.5
VIBRATO_ONSET = 0.25  # seconds; short notes stay steady
ECHO_STEPS = 3
NOISE_CHANGES_PER_CYCLE = 16

Samples = NDArray[np.float64]


def render(score: Score) -> Samples:
    """A loop's last notes ring on into its first, so it has no seam."""
    step = RATE * 15 / score.bpm
    length = round(score.steps * step)
    if not score.loop:
        tails = (v.instrument.release * RATE + bool(v.instrument.echo) * ECHO_STEPS * step for v in score.voices)
        length += round(max(tails)) + RATE // 50
    mix: Samples = np.sum([_voice(voice, step, length) for voice in score.voices], axis=0)
    return mix * (score.peak / float(np.abs(mix).max()))


def _voice(voice: Voice, step: float, length: int) -> Samples:
    instrument = voice.instrument
    track = np.zeros(length)
    for note in voice.notes:
        sound = _note(instrument, note, note.steps * step / RATE)
        track[(round(note.start * step) + np.arange(len(sound))) % length] += sound
    track += instrument.echo * np.roll(track, round(ECHO_STEPS * step))
    turn = 1j * np.fft.rfftfreq(length, 1 / RATE)
    response = turn / (turn + instrument.highpass) / (1 + turn / instrument.lowpass) ** 2
    return np.fft.irfft(np.fft.rfft(track) * response, length) * instrument.volume


def _note(instrument: Instrument, note: Note, seconds: float) -> Samples:
    time = np.arange(round((seconds + instrument.release) * RATE)) / RATE
    pitch = np.array(note.pitches)[(time / instrument.arpeggio).astype(int) % len(note.pitches)]
    wobble = np.sin(2 * np.pi * VIBRATO_HZ * time) * np.minimum(time / VIBRATO_ONSET, 1)
    pitch = pitch + instrument.slide * time + instrument.vibrato * wobble
    speed = np.minimum(440 * 2 ** ((pitch - 69) / 12) / RATE, 0.45)  # cycles a sample
    level = instrument.sustain + (1 - instrument.sustain) * np.exp(-3 * time / instrument.decay)
    gate = np.minimum(time / instrument.attack, 1) * np.clip(1 - (time - seconds) / instrument.release, 0, 1)
    sound: Samples = _wave(instrument, np.cumsum(speed), speed) * level * gate * note.level
    return sound


def _wave(instrument: Instrument, cycles: Samples, speed: Samples) -> Samples:
    match instrument.wave:
        case "pulse":
            return _saw(cycles, speed) - _saw(cycles + instrument.duty, speed)
        case "saw":
            return _saw(cycles, speed)
        case "triangle":
            return np.interp(cycles % 1, [0, 0.25, 0.75, 1], [0, 1, -1, 0])
        case "sine":
            return np.sin(2 * np.pi * cycles)
        case "noise":
            ticks = (cycles * NOISE_CHANGES_PER_CYCLE).astype(int)
            return np.take(np.random.default_rng(0).uniform(-1, 1, ticks[-1] + 1), ticks)
    raise ValueError(f"unknown wave {instrument.wave!r}")


def _saw(cycles: Samples, speed: Samples) -> Samples:
    """The jump is rounded over two samples (polyBLEP), or high notes would alias."""
    phase = cycles % 1
    after, before = np.minimum(phase / speed, 1), np.minimum((1 - phase) / speed, 1)
    wave: Samples = 2 * phase - 1 + (1 - after) ** 2 - (1 - before) ** 2
    return wave
