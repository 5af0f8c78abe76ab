"""The clock, the purse and the Dash button."""

from collections.abc import Callable

import pygame

from games.engine import atlas
from games.engine.frame import Frame
from games.engine.mirror import Mirrored
from games.engine.stage import Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.label import Label
from games.engine.ui.screen import Ui
from games.engine.ui.skin import Tone
from games.maze.rules import tuning
from games.maze.rules.game import Game, whole_seconds
from games.maze.view import style
from games.maze.view.brushes import art, put
from games.maze.view.layout import PLAQUE, Layout

PIP_PITCH = 10
FUSE = pygame.Rect(19, 22, 86, 4)  # in the clock's plaque: a bar that is full at FUSE_TIME
FUSE_TIME = tuning.seconds(90)


class Hud:
    def __init__(self, stage: Stage, skin: style.DungeonSkin, game: Game, layout: Callable[[], Layout]) -> None:
        self._skin, self._game, self._layout = skin, game, layout
        self._time, self._coins = Label(stage.display), Label(stage.display)
        self._ui = Ui(stage, skin, self._dash_button, area=lambda: layout().dash, steered=False)
        self._cooldown = 0  # seconds, as the button shows them
        self._plaques: dict[tuple[Tone, int | None], pygame.Surface] = {}

    def _dash_button(self) -> Button:
        label = f"Dash ({self._cooldown}s)"
        return Button(label, key="dash", face=TITLE, tone=style.DASH, disabled=self._cooldown > 0)

    def refresh(self) -> None:
        self._ui.refresh()

    def wants_dash(self, frame: Frame) -> bool:
        return bool(self._ui.update(frame))

    def draw_plaques(self, canvas: pygame.Surface) -> None:
        game, layout, panel = self._game, self._layout(), style.PALETTE.panel
        tone = style.ALARM if game.hurried else panel
        canvas.blit(self._plaque(tone, None), layout.time)
        fuse = FUSE.move(layout.time.topleft)
        fuse.width = min(fuse.width, -(-fuse.width * game.time_left // FUSE_TIME))
        canvas.fill(style.DANGER if game.hurried else style.GOLD, fuse)
        canvas.fill(style.PARCHMENT, (fuse.topleft, (fuse.width, 1)))
        text, (x, y) = f"Tempo: {whole_seconds(game.time_left)}s", layout.time.topleft
        self._time.draw(canvas, text, TITLE, tone.ink, topleft=(x + FUSE.x, y + 4))

        tone = panel._replace(edge=style.DAYLIGHT, ink=style.DAYLIGHT) if game.exit_open else panel
        canvas.blit(self._plaque(tone, game.purse), layout.coins)
        text, (x, y) = f"Moedas: {game.purse}/{tuning.COINS}", layout.coins.midtop
        self._coins.draw(canvas, text, TITLE, tone.ink, midtop=(x, y + 4))

    def draw_button(self, canvas: pygame.Surface, *others: Mirrored) -> None:
        """Also mirrors the HUD and `others`."""
        cooldown = self._game.hero.cooldown
        if whole_seconds(cooldown) != self._cooldown:
            self._cooldown = whole_seconds(cooldown)
            self.refresh()
        self._skin.display.change_overlay(is_recharging=cooldown > 0)
        self._ui.draw(self._time, self._coins, *others)
        if cooldown:
            x, y, width, height = self._layout().dash
            charge = (width - 4) * (tuning.DASH_COOLDOWN - cooldown) // tuning.DASH_COOLDOWN
            canvas.fill(style.DASH.fill, (x + 2, y + height - 4, charge, 2))

    def _plaque(self, tone: Tone, purse: int | None) -> pygame.Surface:
        """The purse's, or with None the clock's."""
        if (tone, purse) not in self._plaques:
            plaque = self._plaques[tone, purse] = atlas.blank(PLAQUE)
            self._skin.panel(plaque, plaque.get_rect(), tone)
            if purse is None:
                put(plaque, art("hourglass")[0], 11, 17)
                plaque.fill(style.INK, FUSE.inflate(2, 2))
            else:
                for pip in range(tuning.COINS):
                    put(plaque, art("pip")[pip < purse], *pip_place(plaque.get_rect(), pip))
        return self._plaques[tone, purse]


def pip_place(plaque: pygame.Rect, number: int) -> tuple[int, int]:
    return plaque.x + 11 + number * PIP_PITCH, plaque.y + 24
