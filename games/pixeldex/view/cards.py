"""Cards as widgets. Scrolling a collection is a hot path, so each is printed once and costs a few blits."""

from collections.abc import Callable
from functools import cached_property, lru_cache

import pygame

from games.engine import atlas
from games.engine.text import TEXT
from games.engine.ui.content import MIDDLE, Text
from games.engine.ui.layout import Padded
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget
from games.pixeldex.rules.cards import Card, Rarity
from games.pixeldex.rules.liga.tuning import STAR_COPIES
from games.pixeldex.view import designs
from games.pixeldex.view.stock import BORDER, DROP, FOILS, GREY, PLAIN, STOCKS, Finish, blank_card, glint, sparkle
from games.pixeldex.view.theme import IDLE_FPS, MUTED, WELL
from games.pixeldex.view.wording import counted

Design = Callable[[Card], Widget]
FOOT = BORDER + DROP + 1  # rows at the bottom that hold no print
NARROWEST = 64  # a portrait
LEGEND_SPARKLES = ((0.06, 0.75), (0.94, 0.2), (0.9, 0.88))


class Print:
    """One design of one card, at one width."""

    def __init__(self, design: Design, card: Card, finish: Finish, width: int, skin: Skin) -> None:
        self.stock = GREY if design in (designs.locked, designs.locked_squat) else STOCKS[card.rarity]
        self._content, self._finish, self._skin, self._width = design(card), finish, skin, width
        margin = BORDER if design is designs.compact else BORDER + 3
        inner = width - DROP - 2 * margin
        self._content.place(skin, margin, margin, inner, self._content.height_at(skin, inner))
        self.height = self._content.rect.bottom + margin + DROP + 1
        parts = list(self._content.walk(self._content.rect))
        self.lines = [part.label for part, _ in parts if part.label]
        self.lines += [counted(finish.stars, "estrela")] if finish.stars else []
        self.art = [(part.zoom, place) for part, place in parts if isinstance(part, designs.Art)]
        self.note = [(part.align, place) for part, place in parts if isinstance(part, designs.Note)]

    @cached_property
    def image(self) -> pygame.Surface:
        """With paper to spare, for when a taller neighbour stretches it."""
        is_alone = any(zoom > 1 for zoom, _ in self.art)
        image = blank_card(
            (self._width, self.height if is_alone else self.height * 7 // 4), self.stock, self._finish.foil
        )
        self._content.draw(image, self._content.rect, Look(self._skin))
        if self._finish.stars is not None:
            stars, (_, window) = atlas.cut("pixeldex/star"), self.art[0]
            for number in range(len(STAR_COPIES)):
                star = stars[number >= self._finish.stars]
                image.blit(star, star.get_rect(topright=window.move(-3, 3 + number * (star.height + 1)).topright))
        return atlas.sealed(image)


@lru_cache(maxsize=56)
def _printed(design: Design, card: Card, finish: Finish, width: int, skin: Skin) -> Print:
    return Print(design, card, finish, width, skin)


class CardView(Widget):
    """It moves only inside `Alive`. The mirror reads it as one paragraph."""

    role = "text"

    def __init__(self, design: Design, card: Card, note: str = "", finish: Finish = PLAIN) -> None:
        self._design, self._card, self._note, self._finish = design, card, note, finish

    def measure(self, skin: Skin, width: int) -> int:
        # An even width lets columns that differ by a pixel share a print.
        self.print = _printed(self._design, self._card, self._finish, max(NARROWEST, width - width % 2), skin)
        self.label = " · ".join(filter(None, (*self.print.lines, self._note)))
        return self.print.height

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.height_at(skin, width)

    def prime(self, screen: pygame.Surface) -> None:
        """A sealed image is encoded at its first blit. This one draws nothing: the corner is transparent."""
        for image in self.print.image, *(atlas.frames(f"pixeldex/{self._card.id}") if self.print.art else ()):
            screen.blit(image, (0, 0), (0, 0, 1, 1))

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        if not rect.colliderect(surface.get_clip()):
            return
        card, image = self._card, self.print.image
        surface.blit(image, rect, (0, 0, rect.width, rect.height - FOOT))
        surface.blit(image, (rect.x, rect.bottom - FOOT), (0, image.height - FOOT, rect.width, FOOT))
        beat = int(look.time * IDLE_FPS) + card.power  # so that no two blink together
        for zoom, place in self.print.art:
            window, loop = place.move(rect.topleft), atlas.frames(f"pixeldex/{card.id}")
            portrait = loop[beat % len(loop)] if zoom == 1 else _enlarged(card.id, beat % len(loop), zoom)
            if foil := FOILS.get(self._finish.foil):
                glint(surface, window, beat, foil[0])
            surface.blit(portrait, portrait.get_rect(center=window.center))
            if card.rarity is Rarity.LEGENDARY:
                sparkle(surface, window, beat, LEGEND_SPARKLES)
        for align, place in self.print.note:
            note = TEXT.render(self._note, self.print.stock.accent)
            surface.blit(note, (rect.x + place.x + (place.width - note.width) * align, rect.y + place.y))


class Vacancy(Text):
    """The outline of a card that the deck has room for."""

    def __init__(self) -> None:
        super().__init__("Vaga livre", MUTED, align=MIDDLE, spoken="")

    def measure(self, skin: Skin, width: int) -> int:
        return designs.ART_HEIGHT

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        look.skin.panel(surface, rect, WELL)
        super().draw(surface, rect, look)


class Alive(Padded):
    """Animates all the cards in it as one rectangle, which is cheaper than one for each."""

    fps = IDLE_FPS

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 0)


@lru_cache(maxsize=12)
def _enlarged(name: str, frame: int, zoom: int) -> pygame.Surface:
    return pygame.transform.scale_by(atlas.cut_frame(f"pixeldex/{name}", frame), zoom)
