"""Sound on the desktop, through SDL's mixer."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pygame

from games.engine import assets
from games.engine.host.base import Speaker

SOUNDS = Path(assets.ROOT, "static", "sounds")
FORMAT = "mp3"  # apart from its dot: pygbag rewrites sources in which the whole suffix ends a string
RATE = 44100
CHANNELS = 16
FADE_MILLISECONDS = 200


class Mixer(Speaker):
    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._music: pygame.Sound | None = None
        self._is_on = pygame.mixer.get_init() is not None  # a machine may have no sound device
        if self._is_on:
            pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)  # what `_samples` assumes
            pygame.mixer.set_num_channels(CHANNELS)

    def load(self, effects: Sequence[str], music: Sequence[str]) -> None:
        for name in effects if self._is_on else ():
            _effect(name, 1.0)

    def play(self, name: str, pitch: float) -> None:
        if self._is_on:
            sound = _effect(name, round(pitch, 2))
            sound.set_volume(self._effects_volume)
            sound.play()

    def play_music(self, name: str, loop_start: float, loop_end: float) -> None:
        self.stop_music()
        if self._is_on:
            samples, start, end = _samples(name), round(loop_start * RATE), round(loop_end * RATE)
            # The loop's window, turned so that it begins where the tune does.
            self._music = pygame.Sound(buffer=samples[end - start : end] + samples[start : end - start])
            self._music.set_volume(self._music_volume)
            self._music.play(loops=-1)

    def stop_music(self) -> None:
        if self._music:
            self._music.fadeout(FADE_MILLISECONDS)

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects
        if self._music:
            self._music.set_volume(music)


def _samples(name: str) -> "array[int]":
    return array("h", pygame.Sound(SOUNDS / f"{name}.{FORMAT}").get_raw())


@lru_cache(maxsize=256)
def _effect(name: str, pitch: float) -> pygame.Sound:
    samples = _samples(name)
    if pitch != 1:
        samples = array("h", [samples[int(i * pitch)] for i in range(int(len(samples) / pitch))])
    return pygame.Sound(buffer=samples)
