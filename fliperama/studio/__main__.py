"""`make assets`: compile the art and the music into the files that the games load."""

import sys

import pygame

from fliperama.errors import UserError
from fliperama.paths import APP
from fliperama.studio import atlas, pictures, sounds

try:
    sheet = atlas.draw_all()
    atlas.write(sheet, APP / "assets")
    for path, picture in pictures.draw_all(sheet).items():
        pygame.image.save(picture, APP / path)
    sounds.write(APP / "static/sounds", APP / "assets/sounds.json")
except UserError as error:
    sys.exit(str(error))
