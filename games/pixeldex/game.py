"""The game's loop."""

from datetime import date

from games.engine.display import Pad
from games.engine.resolution import MENUS
from games.engine.stage import Stage
from games.engine.ui.screen import Backdrop
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.screens import card_dialog, collection, dex, duel, grids, home, ladder, primer, store
from games.pixeldex.screens.ceremony import ceremony
from games.pixeldex.screens.match import Match
from games.pixeldex.screens.rehearsal import rehearse
from games.pixeldex.screens.screen import Screen
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Hall, Session, Tab

TABS = {Tab.HOME: home.home, Tab.COLLECTION: collection.collection, Tab.DEX: dex.dex, Tab.DUEL: duel.duel}
HALLS = {Hall.LIGA: ladder.ladder, Hall.SHOP: store.store}


async def run(stage: Stage) -> None:
    stage.display.open(MENUS, Pad.PAUSE)
    session = Session(stage)
    screen = Screen(session, lambda: _build(session))
    await _resume(session, screen.scene)
    async for frame in stage.frames():
        if frame.wants_pause:
            await screen.pause()
            continue
        chosen = screen.update(frame)
        if chosen and await _open(session, chosen, screen.scene):
            continue
        if chosen or session.today != date.today():
            screen.refresh()
        session.coins.advance(frame.seconds)
        session.arena.advance(frame.seconds)
        screen.show()
        if frame.is_fresh:
            chores = rehearse(session)
        screen.rest(chores)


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
        case [grids.CARD, card, _]:
            await card_dialog.inspect(session, CARDS[card], scene)
        case [ladder.RULES]:
            await primer.explain(session, scene)
        case [ladder.TRAINER, number]:
            if await ladder.meet(session, int(number), scene):
                await _resume(session, scene)
        case [ladder.RESUME]:
            await _resume(session, scene)
    return True


async def _resume(session: Session, scene: Backdrop) -> None:
    """Play the save's Liga duel, if it holds one. The first begins with the rules."""
    if campaign.mended(session.progress) != session.progress:
        session.change(campaign.mended)
    if session.progress.bout.trainer and not session.progress.taught:
        await primer.explain(session, scene)
        if not session.stage.is_open:
            return
        session.change(lambda progress: progress._replace(taught=True))
    if battle := campaign.battle_of(session.progress.bout):
        session.show(Tab.DUEL, Hall.LIGA)
        await Match(session, battle).run()
