"""`make assets`: compile the art and the music into the files that the games load."""

import sys

import pygame

from fliperama.errors import UserError
from fliperama.paths import APP
from fliperama.studio import atlas, sounds

try:
    sheet = atlas.draw_all()
    atlas.write(sheet, APP / "assets")
    pygame.image.save(pygame.transform.scale_by(sheet["lobby/icon"][0], 4), APP / "favicon.png")
    sounds.write(APP / "static/sounds", APP / "assets/sounds.json")
except UserError as error:
    sys.exit(str(error))
