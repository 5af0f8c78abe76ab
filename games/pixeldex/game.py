"""The game's loop."""

from datetime import date

from games.engine.display import Pad
from games.engine.menus.pause import pause_menu
from games.engine.resolution import MENUS
from games.engine.stage import Stage
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.screens import card_dialog, collection, dex, duel, home, ladder, primer, store
from games.pixeldex.screens.ceremony import ceremony
from games.pixeldex.screens.match import Match
from games.pixeldex.screens.rehearsal import rehearse
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Hall, Session, Tab
from games.pixeldex.view.theme import as_scene, backdrop

TABS = {Tab.HOME: home.home, Tab.COLLECTION: collection.collection, Tab.DEX: dex.dex, Tab.DUEL: duel.duel}
HALLS = {Hall.LIGA: ladder.ladder, Hall.SHOP: store.store}


async def run(stage: Stage) -> None:
    stage.display.open(MENUS, Pad.PAUSE)
    session = Session(stage)
    ui = Ui(stage, session.skin, lambda: _build(session), area=lambda: session.area)
    scene = as_scene(ui)
    await _resume(session)
    async for frame in stage.frames():
        if frame.wants_pause:
            await pause_menu(stage, session.skin, scene, can_restart=False)
            continue
        chosen = ui.update(frame)
        if chosen and await _open(session, chosen, scene):
            continue
        if chosen or session.today != date.today():
            ui.refresh()
        session.coins.advance(frame.seconds)
        session.arena.advance(frame.seconds)
        ui.present(backdrop)
        if frame.is_fresh:
            chores = rehearse(session)
        elif ui.is_idle and next(chores, None) is None:
            ui.rest()


def _build(session: Session) -> Widget:
    session.reload()
    is_duelling = session.tab is Tab.DUEL and session.duel is not None
    session.stage.sound.play_music("pixeldex/battle" if is_duelling else "pixeldex/album")
    page = HALLS.get(session.hall, TABS[session.tab])
    return shell(session, page(session), f"{session.tab} {session.hall} {is_duelling}")


async def _open(session: Session, key: str, scene: Backdrop) -> bool:
    """Runs the loop that a button leads to. False if another tab has taken the pack."""
    match key.split(":"):
        case [home.PACK]:
            if not (pulls := session.open_pack()):
                return False
            await ceremony(session, pulls)
            session.show(Tab.COLLECTION)
        case [collection.CARD, card, _]:
            await card_dialog.inspect(session, CARDS[card], scene)
        case [ladder.RULES]:
            await primer.explain(session, scene)
        case [ladder.TRAINER, number]:
            if await ladder.meet(session, int(number), scene):
                await _resume(session)
        case [ladder.RESUME]:
            await _resume(session)
    return True


async def _resume(session: Session) -> None:
    """Play the save's Liga duel, if it holds one."""
    if battle := campaign.battle_of(session.progress.bout):
        session.show(Tab.DUEL, Hall.LIGA)
        await Match(session, battle).run()
