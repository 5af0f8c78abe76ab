"""A Liga duel's loop. The duel itself lives in the save, so a reload or another tab finds it as it is."""

from collections.abc import Callable
from functools import partial

from games.engine.actions import Action
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.progress import Progress
from games.pixeldex.screens import controls
from games.pixeldex.screens.board import RULES, board
from games.pixeldex.screens.card_dialog import award
from games.pixeldex.screens.primer import explain
from games.pixeldex.screens.screen import Screen
from games.pixeldex.session import Hall, Session
from games.pixeldex.view import narration
from games.pixeldex.view.log import Log
from games.pixeldex.view.staging import Staging
from games.pixeldex.view.theme import MINT_BUTTON
from games.pixeldex.view.widgets import action

REMEMBERED_LINES = 12


class Match:
    def __init__(self, session: Session, battle: Battle) -> None:
        self._session = session
        self._staging = Staging(session.stage, battle)
        self._screen = Screen(session, self._build)
        self._take_up(battle)

    def _take_up(self, battle: Battle) -> None:
        self._bout, self._battle = self._session.progress.bout, battle
        self._earlier = [f'{battle.trainer.name}: "{battle.trainer.line}"']
        self._is_switching = False
        self._staging.set_up(battle)

    async def run(self) -> None:
        session, stage = self._session, self._session.stage
        stage.sound.play_music("pixeldex/battle")
        async for frame in stage.frames():
            if frame.wants_pause:
                await self._screen.pause()
                continue
            if self._is_switching and Action.SECONDARY in frame.controls.pressed:
                self._press(controls.CANCEL)
                self._screen.refresh()
            chosen = self._screen.update(frame)
            if chosen == RULES:
                await explain(session, self._screen.scene)
            elif chosen or session.hall is not Hall.LIGA or session.progress.bout != self._bout:
                await self._leave()
                return
            else:
                session.coins.advance(frame.seconds)
                self._staging.arena.advance(frame.seconds)
                self._screen.show()
                self._screen.rest()

    async def _leave(self) -> None:
        """By a button or a tab, or because another window has ended the duel. An unfinished one stays in the save."""
        if self._battle.over:
            self._session.change(partial(self._if_unchanged, campaign.leave))
            if self._bout.prize:
                await award(self._session, CARDS[self._bout.prize], self._screen.scene)

    def _if_unchanged(self, change: Callable[[Progress], Progress], progress: Progress) -> Progress:
        """A press answers what this tab showed, and not what another has played since."""
        return change(progress) if progress.bout == self._bout else progress

    def _press(self, move: str) -> None:
        if move in (controls.SWITCH, controls.CANCEL):
            self._is_switching = move == controls.SWITCH
            return
        session = self._session
        session.change(partial(self._if_unchanged, lambda progress: campaign.play(progress, move, session.rng)))
        bout = session.progress.bout
        if bout.moves == (*self._bout.moves, move) and (battle := campaign.battle_of(bout)):
            self._earlier = [*self._earlier, *narration.tell(self._battle)][-REMEMBERED_LINES:]
            self._bout, self._battle, self._is_switching = bout, battle, False
            self._staging.play(battle, bout.coins)
            news = controls.news(battle, bout)
            session.stage.mirror.announce(" ".join([*narration.tell(battle), f"{news.title}. {news.detail}"]))
            if battle.over:
                session.stage.sound.stop_music()

    def _build(self) -> Widget:
        session = self._session
        if session.reload().bout != self._bout and (battle := campaign.battle_of(session.progress.bout)):
            self._take_up(battle)
        log = Log(self._earlier, narration.tell(self._battle))
        return board(session, self._staging, self._bout, [*self._buttons(), log])

    def _buttons(self) -> list[Widget]:
        if self._battle.over:
            return [action("CONTINUAR", tone=MINT_BUTTON, primary=True)]
        if self._is_switching or not self._battle.player.standing:
            return controls.creatures(self._battle, self._press)
        return controls.moves(self._battle, self._bout, self._press)
