"""The game's loop."""

from datetime import date

import pygame

from games.engine.display import Pad
from games.engine.menus.pause import pause_menu
from games.engine.resolution import MENUS
from games.engine.stage import Stage
from games.engine.ui.screen import Ui
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.screens import collection, dex, duel, home
from games.pixeldex.screens.ceremony import Ceremony
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Session, Tab
from games.pixeldex.view.theme import backdrop

PAGES = {Tab.HOME: home.home, Tab.COLLECTION: collection.collection, Tab.DEX: dex.dex, Tab.DUEL: duel.duel}


async def run(stage: Stage) -> None:
    stage.display.open(MENUS, Pad.PAUSE)
    session = Session(stage)

    def build() -> Widget:
        session.reload()
        is_duelling = session.tab is Tab.DUEL and session.duel is not None
        stage.sound.play_music("pixeldex/battle" if is_duelling else "pixeldex/album")
        return shell(session, PAGES[session.tab](session), f"{session.tab} {is_duelling}")

    ui = Ui(stage, session.skin, build, area=lambda: session.area)

    def scene(surface: pygame.Surface) -> None:
        backdrop(surface)
        ui.refresh()
        ui.draw()

    async for frame in stage.frames():
        if frame.wants_pause:
            await pause_menu(stage, session.skin, scene, can_restart=False)
            continue
        if frame.is_fresh:
            printing = collection.print_ahead(session)
        match ui.update(frame).split(":"):
            case [home.PACK]:
                if pulls := session.open_pack():
                    await Ceremony(session, pulls).run()
                    session.tab = Tab.COLLECTION
                    continue
                ui.refresh()
            case [collection.CARD, card, _]:
                await collection.inspect(session, CARDS[card], scene)
                continue
        if session.today != date.today():
            ui.refresh()
        session.coins.advance(frame.seconds)
        session.arena.advance(frame.seconds)
        ui.present(backdrop)
        if not frame.is_fresh and not frame.events:
            next(printing, None)
