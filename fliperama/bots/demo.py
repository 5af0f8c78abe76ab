"""`make demo`: films the bots at play, for the README. python -m fliperama.bots.demo OUT.webp"""

import sys
from collections.abc import Iterator

import pygame
from PIL import Image

from fliperama.bots.scenes import rehearse_on
from fliperama.playtest.devices import Device
from fliperama.playtest.headless import Headless
from games.lobby.catalogue import CABINETS

SIZE = (960, 540)
SEED = 5
FRAMES_TO_A_PICTURE = 4
LOBBY_FRAMES = 120
CLIPS = {"orbs": range(84, 220), "titan": range(200, 380), "pixeldex": range(62, 150), "maze": range(200, 340)}


class Camera(Headless):
    def __init__(self, address: str, clip: range) -> None:
        super().__init__(Device(*SIZE), address, str(SEED))
        self._clip, self._frame = clip[::FRAMES_TO_A_PICTURE], 0
        self.pictures: list[Image.Image] = []

    def advance(self, frames: int = 1, hertz: float = 60) -> list[float]:
        costs = []
        for _ in range(frames):
            costs += super().advance(1, hertz)
            self._frame += 1
            if self._frame in self._clip:
                picture = pygame.transform.scale(self.canvas, SIZE)
                self.pictures.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))
        return costs


def film() -> Iterator[Image.Image]:
    lobby = Camera("", range(1, LOBBY_FRAMES)).start()
    lobby.advance(LOBBY_FRAMES)
    yield from lobby.pictures
    for cabinet in CABINETS:
        if cabinet.folder in CLIPS:
            camera = Camera(cabinet.address, CLIPS[cabinet.folder])
            rehearse_on(camera, cabinet)
            yield from camera.pictures


if __name__ == "__main__":
    first, *rest = film()
    milliseconds = round(1000 * FRAMES_TO_A_PICTURE / 60)
    first.save(sys.argv[1], save_all=True, append_images=rest, duration=milliseconds, loop=0, lossless=True, method=4)
