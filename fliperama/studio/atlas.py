"""Packs every sprite into the atlas: for each of its pages, an image and an index."""

import importlib
import json
from pathlib import Path

import png
import pygame

from fliperama.errors import UserError
from fliperama.paths import PACKAGE
from fliperama.studio.grids import Sheet, read_folder
from games.engine.atlas import GAMES_PAGE, KEY, LOBBY_PAGE, page_of

ART = PACKAGE / "art"
WIDTH = 1024

Index = dict[str, list[list[int]]]


def draw_folder(folder: Path) -> Sheet:
    """A folder's grids and what its painters make of them, less the parts (names that start with _)."""
    sheet = read_folder(folder)
    for path in sorted(folder.glob("[!_]*.py")):
        module = importlib.import_module(f"fliperama.art.{folder.name}.{path.stem}")
        if hasattr(module, "paint"):
            sheet |= module.paint(sheet)
    return {name: frames for name, frames in sheet.items() if not name.startswith("_")}


def draw_all() -> Sheet:
    folders = sorted(folder for folder in ART.glob("[!_]*") if folder.is_dir())
    return {f"{each.name}/{name}": frames for each in folders for name, frames in draw_folder(each).items()}


def pack(sheet: Sheet) -> tuple[pygame.Surface, Index]:
    """Fill shelves, tallest frames first. Equal frames share a place."""
    for name, frames in sheet.items():
        if any(set(pygame.image.tobytes(frame, "RGBA")[3::4]) - {0, 255} for frame in frames):
            raise UserError(f"{name} has half-transparent pixels; dither them instead.")
    unique = {_identity(frame): frame for name in sorted(sheet) for frame in sheet[name]}
    places: dict[tuple[int, bytes], pygame.Rect] = {}
    x = top = bottom = 0
    for identity, frame in sorted(unique.items(), key=lambda item: -item[1].height):
        if x + frame.width > WIDTH:
            x, top = 0, bottom
        place = places[identity] = frame.get_rect(topleft=(x, top))
        x, bottom = place.right, max(bottom, place.bottom)
    image = pygame.Surface((WIDTH, bottom), depth=24)
    image.fill(KEY)
    image.blits([(unique[identity], place) for identity, place in places.items()])
    return image, {name: [list(places[_identity(frame)]) for frame in sheet[name]] for name in sorted(sheet)}


def _identity(frame: pygame.Surface) -> tuple[int, bytes]:
    return frame.width, pygame.image.tobytes(frame, "RGBA")


def pack_pages(sheet: Sheet) -> dict[str, tuple[pygame.Surface, Index]]:
    pages = (LOBBY_PAGE, GAMES_PAGE)
    return {page: pack({name: sheet[name] for name in sheet if page_of(name) == page}) for page in pages}


def write(sheet: Sheet, assets: Path) -> None:
    for page, (image, index) in pack_pages(sheet).items():
        # In capitals, the suffix keeps pygbag's lossy pngquant pass away.
        with (assets / f"{page}.PNG").open("wb") as file:
            # pypng filters no rows: for pixel art that is a third smaller than pygame's PNG, and decodes twice as fast.
            writer = png.Writer(*image.size, greyscale=False, compression=9)
            writer.write_array(file, pygame.image.tobytes(image, "RGB"))
        entries = (f"{json.dumps(name)}: {json.dumps(places)}" for name, places in index.items())
        (assets / f"{page}.json").write_text("{\n" + ",\n".join(entries) + "\n}\n", "utf-8")
