"""Typefaces: measuring, wrapping and drawing lines. Drawn lines are cached."""

from abc import ABC, abstractmethod
from functools import cache, lru_cache

import pygame

from games.engine import atlas

Colour = str | tuple[int, ...]
BITMAP_LINE_HEIGHT = 15


class Face(ABC):
    line_height: int

    @abstractmethod
    def width(self, line: str) -> int: ...

    @abstractmethod
    def draw_line(self, line: str, colour: Colour) -> pygame.Surface: ...

    def render(self, line: str, colour: Colour) -> pygame.Surface:
        """A newline starts another line, centred under the first."""
        return _render(self, line, colour)

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        """Breaks at spaces and newlines, and inside a word only when that alone is too wide."""
        return _wrap(self, text, width)


@lru_cache(maxsize=512)
def _render(face: Face, line: str, colour: Colour) -> pygame.Surface:
    if "\n" not in line:
        return face.draw_line(line, colour)
    lines = [face.draw_line(each, colour) for each in line.split("\n")]
    image = pygame.Surface((max(each.width for each in lines), len(lines) * face.line_height), pygame.SRCALPHA)
    image.blits([(each, ((image.width - each.width) // 2, n * face.line_height)) for n, each in enumerate(lines)])
    return image


@lru_cache(maxsize=1024)
def _wrap(face: Face, text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    space = face.width("a a") - face.width("aa")
    for paragraph in text.split("\n"):
        line, used, first = "", 0, len(lines)
        for word in paragraph.split(" "):
            length = face.width(word)
            if line and used + space + length <= width:
                line, used = f"{line} {word}", used + space + length
                continue
            if line:
                lines.append(line)
            line, used = word, length
            while used > width and len(line) > 1:
                cut = next((n for n in range(len(line) - 1, 1, -1) if face.width(line[:n]) <= width), 1)
                lines.append(line[:cut])
                line, used = line[cut:], face.width(line[cut:])
        if " " not in line and len(lines) > first and lines[-1].count(" ") > 1 and paragraph.endswith(f" {line}"):
            above, _, company = lines[-1].rpartition(" ")  # for a last word that would stand alone
            if face.width(f"{company} {line}") <= min(width, face.width(above)):
                lines[-1], line = above, f"{company} {line}"
        lines.append(line)
    return tuple(lines)


def forget_lines() -> None:
    """A cached line keeps its face alive, and a TrueType one is large."""
    _render.cache_clear()
    _wrap.cache_clear()


class _Glyphs(dict[str, pygame.Surface]):
    """A bitmap face's letters, each cut when first used. One that the face lacks shows as "?"."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def __missing__(self, letter: str) -> pygame.Surface:
        name = f"{self._folder}/{'space' if letter.isspace() else letter}"
        glyph = self[letter] = atlas.cut(name)[0] if atlas.has(name) else self["?"]
        return glyph


_glyphs = cache(_Glyphs)


class BitmapFace(Face):
    def __init__(self, folder: str, scale: int = 1, outline: Colour | None = None) -> None:
        self._folder, self._glyphs, self._scale, self._outline = folder, _glyphs(folder), scale, outline
        self._border = 0 if outline is None else 1
        self.line_height = BITMAP_LINE_HEIGHT * scale + 2 * self._border

    def styled(self, scale: int = 1, outline: Colour | None = None) -> "BitmapFace":
        """Keep the result: lines are cached by face."""
        return BitmapFace(self._folder, scale, outline)

    def width(self, line: str) -> int:
        return sum([self._glyphs[letter].width for letter in line]) * self._scale + 2 * self._border

    def draw_line(self, line: str, colour: Colour) -> pygame.Surface:
        letters = self._letters(line, colour)
        if self._outline is None:
            return letters
        image, shade = (
            atlas.blank((letters.width + 2, letters.height + 2)),
            self._letters(line, self._outline),
        )
        image.fblits([(shade, (x, y)) for x in range(3) for y in range(3)] + [(letters, (1, 1))])
        return image

    def _letters(self, line: str, colour: Colour) -> pygame.Surface:
        blits, x = [], 0
        for letter in line:
            glyph = self._glyphs[letter]
            blits.append((glyph, (x, 0)))
            x += glyph.width
        # White letters on black, multiplied by the colour; so pure black cannot be an ink.
        image = pygame.Surface((x, BITMAP_LINE_HEIGHT))
        image.fblits(blits)
        image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        image.set_colorkey("black")
        return image if self._scale == 1 else pygame.transform.scale_by(image, self._scale)


TITLE = BitmapFace("font_title")
TEXT = BitmapFace("font_text")
