"""Opening a pack: it tears, five cards turn over, and their names are listed."""

import math
from functools import cache

import pygame

from games.engine import atlas
from games.engine.actions import Action
from games.engine.frame import Frame
from games.engine.host.messages import Pointer
from games.engine.menus.pause import pause_menu
from games.engine.particles import Particles
from games.engine.text import TEXT
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.layout import Centre, Column, Scroll
from games.engine.ui.screen import Ui
from games.engine.ui.widget import Look, Widget
from games.pixeldex.rules.cards import Rarity
from games.pixeldex.rules.pack import PACK_COINS, Pull
from games.pixeldex.session import Session
from games.pixeldex.view import designs, effects
from games.pixeldex.view.cards import CardView
from games.pixeldex.view.scenery import sunburst
from games.pixeldex.view.stock import Stock, blank_card, stripes
from games.pixeldex.view.theme import (
    EVERY_FRAME,
    GOLD,
    IDLE_FPS,
    INK,
    MINT,
    ORANGE_BUTTON,
    WHITE,
    action,
    as_scene,
    listed,
)

TEAR, DEAL, FIRST_FLIP = 0.7, 1.1, 1.9  # seconds from the start
FLIGHT, FLIP, BETWEEN_FLIPS, SUSPENSE = 0.35, 0.2, 0.65, 0.6  # seconds; a legendary card makes one wait
CARD = (74, 124)
GAP, HEADROOM = 3, 12
SEAL = 9  # rows of the pack that tear off


class Unseen(Text):
    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        """It only holds its place, so that nothing jumps when the words appear."""


class Ceremony:
    def __init__(self, session: Session, pulls: list[Pull]) -> None:
        self._session, self._pulls = session, pulls
        self._time = 0.0
        self._particles = Particles(120)
        self._slots: list[pygame.Rect] = []
        self._flips: list[float] = []
        moment = FIRST_FLIP
        for pull in pulls:
            moment += SUSPENSE * _is_legendary(pull)
            self._flips.append(moment)
            moment += BETWEEN_FLIPS
        self._end = moment
        self._faces: dict[int, Widget] = {}
        self._ui = Ui(session.stage, session.skin, self._build)

    @property
    def _is_over(self) -> bool:
        return self._time >= self._end

    async def run(self) -> None:
        stage = self._session.stage
        async for frame in stage.frames():
            if frame.wants_pause:
                await pause_menu(stage, self._session.skin, as_scene(self._ui, _backdrop), can_restart=False)
                continue
            chosen = self._ui.update(frame)
            if self._is_over and (chosen or Action.SECONDARY in frame.controls.pressed):
                return
            self._advance(frame, skip=bool(chosen) or _is_any_press(frame))
            self._ui.present(_backdrop)

    def _summary(self) -> str:
        return f"Você recebeu: {listed([pull.card.name for pull in self._pulls])}."

    def _build(self) -> Widget:
        across = len(self._pulls) if self._session.is_wide else 3
        rows = math.ceil(len(self._pulls) / across)
        self._across = across
        self._picture = Picture(self._paint, rows * (CARD[1] + HEADROOM) + GAP, fps=EVERY_FRAME)
        lines = (self._summary(), WHITE), (f"+{PACK_COINS} moedas • sequência {self._session.progress.streak}", GOLD)
        closing = (
            Text(line, colour, align=MIDDLE) if self._is_over else Unseen(line, spoken="") for line, colour in lines
        )
        button = action("CONTINUAR", tone=ORANGE_BUTTON) if self._is_over else action("Pular")
        title = Heading("SOBRE ABERTO!" if self._is_over else "SOBRE DIÁRIO", align=MIDDLE)
        return Centre(Scroll(Column(title, self._picture, *closing, Centre(button, 200))), 440)

    def _advance(self, frame: Frame, skip: bool) -> None:
        before, sound = self._time, self._session.stage.sound
        self._picture.fps = EVERY_FRAME if self._particles or not self._is_over else IDLE_FPS
        self._particles.advance(frame.seconds)
        self._time = max(self._end * skip, before + frame.seconds)
        if before < TEAR <= self._time and not skip and self._slots:
            sound.play("pixeldex/tear")
            self._session.stage.vibrate(30)
            x, y = self._middle
            self._particles.burst(effects.sparks(GOLD), x, y - 38, 24, 150)
        for pull, moment, slot in zip(self._pulls, self._flips, self._slots, strict=False):
            if before < moment <= self._time and (not skip or _is_legendary(pull)):
                self._celebrate(pull, slot)
        if before < self._end <= self._time:
            sound.play("pixeldex/coins")
            self._session.stage.mirror.announce(self._summary())
            self._ui.refresh()

    def _celebrate(self, pull: Pull, slot: pygame.Rect) -> None:
        sound = "legendary" if _is_legendary(pull) else "new" if pull.new else "flip"
        self._session.stage.sound.play(f"pixeldex/{sound}")
        if _is_legendary(pull):
            self._session.stage.vibrate(80)
            self._particles.burst(effects.sparks(GOLD), *slot.center, 30, 240)
        if pull.new or _is_legendary(pull):
            self._particles.burst(effects.tokens("twinkle", 0.7), *slot.center, 14, 110)

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        outer = surface.get_clip()
        surface.set_clip(rect.clip(outer))
        self._middle = rect.width // 2, rect.height // 2
        self._slots = [self._slot(number, rect.width) for number in range(len(self._pulls))]
        for number, slot in enumerate(self._slots):
            flown = min(1, (self._time - DEAL - 0.06 * number) / FLIGHT)
            if flown > 0:
                centre = pygame.Vector2(self._middle).lerp(slot.center, 1 - (1 - flown) ** 3)
                self._paint_card(surface, number, slot.move(centre - slot.center + rect.topleft), time)
        if self._time < FIRST_FLIP:
            self._paint_pack(surface, rect)
        surface.fblits(self._particles.sprites(-rect.x, -rect.y))
        surface.set_clip(outer)

    def _slot(self, number: int, width: int) -> pygame.Rect:
        row, column = divmod(number, self._across)
        in_row = min(self._across, len(self._pulls) - row * self._across)
        step = min(CARD[0] + 4 * GAP, width // self._across)
        x = (width - in_row * step + step - CARD[0]) // 2 + column * step
        return pygame.Rect((x, HEADROOM + row * (CARD[1] + HEADROOM)), CARD)

    def _shake(self, strength: float) -> int:
        return 0 if self._session.stage.wants_less_motion else round(strength * math.sin(self._time * 45))

    def _paint_pack(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        pack = atlas.sprite("pixeldex/pack")
        torn, dropped = max(0, self._time - TEAR), max(0, self._time - DEAL)
        place = pack.get_rect(center=rect.center).move(0 if torn else self._shake(4 * self._time), 0)
        surface.blit(pack, place.move(500 * torn, -260 * torn), (0, 0, pack.width, SEAL))
        surface.blit(pack, place.move(0, SEAL + 1400 * dropped**2), (0, SEAL, *pack.size))

    def _paint_card(self, surface: pygame.Surface, number: int, place: pygame.Rect, time: float) -> None:
        pull, since = self._pulls[number], self._time - self._flips[number]
        if _is_legendary(pull) and since > -SUSPENSE - FLIP:
            glow = 2 + int(time * 3) % 2
            pygame.draw.rect(surface, "#fff6a8", place.move(-1, -1).inflate(2 * glow - 2, 2 * glow - 2), 2, 4)
            place = place.move(self._shake(2) * (since < 0), 0)
        if abs(since) < FLIP / 2:
            image = _back() if since < 0 else self._still(number)
            edge_on = pygame.transform.scale(image, (max(2, CARD[0] * abs(since) * 2 / FLIP), CARD[1]))
            surface.blit(edge_on, edge_on.get_rect(center=place.center))
        elif since < 0:
            surface.blit(_back(), place)
        else:
            self._face(number).draw(surface, place, Look(self._session.skin, time))
            badge = TEXT.render(*(("NOVA!", INK) if pull.new else (f"×{pull.copies}", WHITE)))
            patch = badge.get_rect(center=place.midtop).move(0, -2)
            self._session.skin.pill(surface, patch.inflate(8, 0), MINT if pull.new else "#352a80")
            surface.blit(badge, patch)

    def _face(self, number: int) -> Widget:
        if number not in self._faces:
            card = self._pulls[number].card
            face = self._faces[number] = CardView(
                designs.compact, card, card.rarity, self._session.finish(card)._replace(stars=None)
            )
            face.place(self._session.skin, 0, 0, *CARD)
        return self._faces[number]

    def _still(self, number: int) -> pygame.Surface:
        image = atlas.blank(CARD)
        self._face(number).draw(image, image.get_rect(), Look(self._session.skin))
        return image


def _backdrop(surface: pygame.Surface) -> None:
    surface.blit(sunburst(surface.size, "#150f38", "#1f1650"))


def _is_legendary(pull: Pull) -> bool:
    return pull.card.rarity is Rarity.LEGENDARY


def _is_any_press(frame: Frame) -> bool:
    return bool(frame.controls.pressed) or any(
        isinstance(each, Pointer) and each.phase == "up" for each in frame.events
    )


@cache
def _back() -> pygame.Surface:
    image = blank_card(CARD, Stock("#221a55", "#8651d6"))
    inside = pygame.Rect(5, 5, CARD[0] - 12, CARD[1] - 12)
    image.blit(stripes(inside.size, ("#221a55", "#2c2370")), inside)
    emblem = atlas.cut("pixeldex/emblem")[0]
    image.blit(emblem, emblem.get_rect(center=inside.center))
    return image
