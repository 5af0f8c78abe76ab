"""Reads sprites drawn as text, one character to a pixel. docs/assets.md gives the format."""

from pathlib import Path

import pygame

from fliperama.errors import UserError

Sheet = dict[str, list[pygame.Surface]]  # a sprite's name -> its frames
Palette = dict[str, pygame.Color]
CLEAR = "."


def read_folder(folder: Path) -> Sheet:
    """Every sprite in a folder's text files. Each file starts from the colours in palette.txt."""
    shared: Palette = {}
    sheet: Sheet = {}
    for path in sorted(folder.glob("*.txt"), key=lambda path: (path.stem != "palette", path.name)):
        _read_file(path, shared if path.stem == "palette" else dict(shared), sheet)
    return sheet


def _read_file(path: Path, palette: Palette, sheet: Sheet) -> None:
    frames: list[pygame.Surface] | None = None
    block: list[list[str]] = []
    for number, line in enumerate([*path.read_text("utf-8-sig").splitlines(), ""], 1):
        words = line.split()
        try:
            if words and words[0] not in ("//", ":", "@"):
                _check_row(words, block, palette)
                block.append(words)
                continue
            if block:
                if frames is None:
                    raise ValueError("the pixels above need an '@ name' line before them")
                frames.extend(_draw(rows, palette) for rows in zip(*block, strict=True))
                block = []
            match words:
                case [":", letter, colour, *_]:
                    palette[letter] = pygame.Color(f"#{colour}")
                case ["@", name] if name not in sheet:
                    frames = sheet[name] = []
                case [":" | "@", *_]:
                    raise ValueError("expected ': letter rrggbb', or '@ name' with a new name")
        except ValueError as error:
            raise UserError(f"{path}, line {number}: {error}.") from error


def _check_row(row: list[str], block: list[list[str]], palette: Palette) -> None:
    widths = [len(part) for part in row]
    if block and widths != (expected := [len(part) for part in block[0]]):
        raise ValueError(f"this row is {widths} wide and the first is {expected}")
    if unknown := set("".join(row)) - {CLEAR, *palette}:
        raise ValueError(f"the palette has no colour for {sorted(unknown)}")


def _draw(rows: tuple[str, ...], palette: Palette) -> pygame.Surface:
    frame = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != CLEAR:
                frame.set_at((x, y), palette[letter])
    return frame
