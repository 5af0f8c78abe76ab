"""A Liga duel's screen. The duel itself lives in the save, so a reload or another tab finds it as it is."""

from collections.abc import Callable
from functools import partial

from games.engine.actions import Action
from games.engine.menus.pause import pause_menu
from games.engine.ui.content import MIDDLE, Heading
from games.engine.ui.layout import Column, Padded, Row, Scroll, Space
from games.engine.ui.screen import Ui
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.progress import Progress
from games.pixeldex.screens import controls
from games.pixeldex.screens.card_dialog import award
from games.pixeldex.screens.primer import explain
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Hall, Session
from games.pixeldex.view import narration
from games.pixeldex.view.staging import Staging
from games.pixeldex.view.theme import MINT_BUTTON, action, as_scene, backdrop

BACK, RULES, DONE = "Voltar", "Regras", "CONTINUAR"
LEAST_FIELD, MOST_FIELD = 140, 230  # the arena's height
DESK, TABS = 340, 110  # what it leaves, upright, to the moves and the log; and to the header
REMEMBERED_LINES = 12


class Match:
    def __init__(self, session: Session, battle: Battle) -> None:
        self._session = session
        self._staging = Staging(session.stage)
        self._ui = Ui(session.stage, session.skin, self._build, area=lambda: session.area)
        self._scene = as_scene(self._ui)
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
            if not session.progress.taught:
                await explain(session, self._scene)
                session.change(lambda progress: progress._replace(taught=True))
                continue
            if frame.wants_pause:
                await pause_menu(stage, session.skin, self._scene, can_restart=False)
                continue
            if self._is_switching and Action.SECONDARY in frame.controls.pressed:
                self._press(controls.CANCEL)
                self._ui.refresh()
            chosen = self._ui.update(frame)
            if chosen == RULES:
                await explain(session, self._scene)
            elif chosen or session.hall is not Hall.LIGA or session.progress.bout != self._bout:
                await self._leave()
                return
            else:
                session.coins.advance(frame.seconds)
                self._staging.arena.advance(frame.seconds)
                self._ui.present(backdrop)
                self._ui.rest()

    async def _leave(self) -> None:
        """By a button or a tab, or because another window has ended the duel. An unfinished one stays in the save."""
        if self._battle.over:
            self._session.change(partial(self._if_unchanged, campaign.leave))
            if self._bout.prize:
                await award(self._session, CARDS[self._bout.prize], self._scene)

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
            session.stage.mirror.announce(
                " ".join([*narration.tell(battle), ". ".join(controls.news(battle, bout)[2])])
            )
            if battle.over:
                session.stage.sound.stop_music()

    def _build(self) -> Widget:
        session = self._session
        if session.reload().bout != self._bout and (battle := campaign.battle_of(session.progress.bout)):
            self._take_up(battle)
        battle = self._battle
        turn = Heading("FIM" if battle.over else f"TURNO {battle.turn}", align=MIDDLE)
        body = self._body()
        if session.is_tall and not session.is_wide:  # the header and the tabs stay wherever they leave room to fight
            body.grows = True
            return shell(session, Column(Row(action(BACK), turn, action(RULES), widths=[50, None, 50]), body), "")
        top = Row(action(BACK), action(RULES), turn, Space(), widths=[50, 50, None, session.pause_inset])
        return Column(Space(session.skin.gap), Padded(top, (session.skin.gap, 0)), Scroll(body), gap=0)

    def _body(self) -> Widget:
        """One column when upright; two when low; and on a desktop, two under a wide arena."""
        session, (width, height) = self._session, self._session.area.size
        signal = controls.signal_box(self._battle, self._bout, width // (1 + session.is_wide))
        log, buttons = controls.Log(self._earlier, narration.tell(self._battle)), self._buttons()

        def field(room: int) -> Widget:
            return self._staging.widget(session.place, max(LEAST_FIELD, min(MOST_FIELD, room)))

        if not session.is_wide:
            return Column(field(height - DESK - TABS * session.is_tall), signal, *buttons, log)
        if session.is_low:
            return Row(Column(field(height * 11 // 20), log), Column(signal, *buttons), gap=6)
        desk = Row(Column(signal, log), Column(*buttons), gap=6)
        desk.grows = True
        return Column(field(height - 196), desk)

    def _buttons(self) -> list[Widget]:
        if self._battle.over:
            return [action(DONE, tone=MINT_BUTTON, primary=True)]
        if self._is_switching or not self._battle.player.standing:
            return controls.creatures(self._battle, self._press)
        return controls.moves(self._battle, self._bout, self._press)
