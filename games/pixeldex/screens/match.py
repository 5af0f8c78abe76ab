"""A Liga duel's screen. The duel itself lives in the save, so a reload or another tab finds it as it is."""

from collections.abc import Callable
from functools import partial

from games.engine.actions import Action
from games.engine.ui.content import MIDDLE, Heading
from games.engine.ui.layout import Column, Padded, Row, Scroll, Space, filling
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.progress import Progress
from games.pixeldex.screens import controls
from games.pixeldex.screens.card_dialog import award
from games.pixeldex.screens.primer import explain
from games.pixeldex.screens.screen import Screen
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Hall, Session
from games.pixeldex.view import narration
from games.pixeldex.view.log import Log
from games.pixeldex.view.staging import Staging
from games.pixeldex.view.theme import MINT_BUTTON
from games.pixeldex.view.widgets import action

BACK, RULES, DONE = "Voltar", "Regras", "CONTINUAR"
LEAST_FIELD, MOST_FIELD = 136, 230  # the arena's height
DESK = 450  # of an upright window's height goes to all else
REMEMBERED_LINES = 12


class Match:
    def __init__(self, session: Session, battle: Battle) -> None:
        self._session = session
        self._staging = Staging(session.stage)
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
        turn = Heading("FIM DO DUELO" if self._battle.over else f"TURNO {self._battle.turn}", align=MIDDLE)
        if not session.is_cramped:
            return shell(session, self._page(Row(action(BACK), turn, action(RULES), widths=[50, None, 50])), "")
        top = Row(action(BACK), action(RULES), turn, Space(), widths=[50, 50, None, session.pause_inset], gap=2)
        return Column(Space(session.skin.gap), Padded(top, (session.skin.gap, 0)), Scroll(self._page()), gap=0)

    def _page(self, *foot: Widget) -> Widget:
        """The arena, the signal and the moves come first; the log has what room is left."""
        session, battle, (width, height) = self._session, self._battle, self._session.area.size
        signal = controls.signal_box(battle, self._bout, width // (1 + session.is_sideways))
        desk = *self._buttons(), Log(self._earlier, narration.tell(battle)), *foot
        if session.is_sideways:
            field = self._staging.widget(session.place, LEAST_FIELD)
            return Row(Column(*filling(field), signal), Column(*desk, gap=3), gap=6)
        field = self._staging.widget(session.place, max(LEAST_FIELD, min(MOST_FIELD, height - DESK)))
        return Column(field, signal, *desk, gap=3)

    def _buttons(self) -> list[Widget]:
        if self._battle.over:
            return [action(DONE, tone=MINT_BUTTON, primary=True)]
        if self._is_switching or not self._battle.player.standing:
            return controls.creatures(self._battle, self._press)
        return controls.moves(self._battle, self._bout, self._press)
