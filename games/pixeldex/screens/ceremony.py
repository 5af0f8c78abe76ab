"""The ceremony of opening a pack, which ends on the list of its cards."""

import pygame

from games.engine.actions import Action
from games.engine.frame import Frame
from games.engine.host.messages import Pointer
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.layout import Centre, Column, Padded, Scroll, filling
from games.engine.ui.widget import Look, Widget
from games.pixeldex.rules.pack import PACK_COINS, Pull
from games.pixeldex.screens.rehearsal import rehearse
from games.pixeldex.screens.screen import Screen
from games.pixeldex.screens.shell import MARGIN, header
from games.pixeldex.session import Session
from games.pixeldex.view.reveal import Reveal
from games.pixeldex.view.scenery import sunburst
from games.pixeldex.view.theme import GOLD, ORANGE_BUTTON, WHITE
from games.pixeldex.view.widgets import action
from games.pixeldex.view.wording import listed


class Unseen(Text):
    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        """It only holds its place, so that nothing jumps when the words appear."""


async def ceremony(session: Session, pulls: list[Pull]) -> None:
    stage = session.stage
    reveal = Reveal(stage, session.skin, pulls, session.finish(pulls[0].card).foil)
    summary = f"Você recebeu: {listed([pull.card.name for pull in pulls])}."

    def build() -> Widget:
        lines = (summary, WHITE), (f"+{PACK_COINS} moedas • sequência {session.progress.streak}", GOLD)
        closing = (Text(line, ink, align=MIDDLE) if reveal.is_over else Unseen(line, spoken="") for line, ink in lines)
        button = action("CONTINUAR", tone=ORANGE_BUTTON) if reveal.is_over else action("Pular")
        title = Heading("SOBRE ABERTO!" if reveal.is_over else "SOBRE DIÁRIO", align=MIDDLE)
        cards = Scroll(Column(title, reveal, *closing, gap=2))
        show = Centre(Column(cards, Padded(Centre(button, 200), 3), gap=0), 540)
        return show if session.is_cramped else Column(Padded(header(session), (MARGIN, 2)), *filling(show), gap=0)

    screen = Screen(session, build, _backdrop)
    chores = rehearse(session)  # the new cards, for the page that follows
    async for frame in stage.frames():
        if frame.wants_pause:
            await screen.pause()
            continue
        chosen, was_over = screen.update(frame), reveal.is_over
        if was_over and (chosen or Action.SECONDARY in frame.controls.pressed):
            return
        reveal.advance(frame.seconds, skip=bool(chosen) or _is_any_press(frame))
        if reveal.is_over and not was_over:
            stage.sound.play("pixeldex/coins")
            stage.mirror.announce(summary)
            screen.refresh()
        session.coins.advance(frame.seconds * was_over)
        screen.show()
        screen.rest(chores)


def _backdrop(surface: pygame.Surface) -> None:
    surface.blit(sunburst(surface.size, "#150f38", "#1f1650"))


def _is_any_press(frame: Frame) -> bool:
    return bool(frame.controls.pressed) or any(
        isinstance(each, Pointer) and each.phase == "up" for each in frame.events
    )
