"""Where the parts of a Liga duel's screen go."""

from games.engine.ui.content import MIDDLE, Heading
from games.engine.ui.layout import Column, Padded, Row, Scroll, Space, filling
from games.engine.ui.widget import Widget
from games.pixeldex.rules.progress import Bout
from games.pixeldex.screens.controls import signal_box
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Session
from games.pixeldex.view.staging import Staging
from games.pixeldex.view.widgets import action

BACK, RULES = "Voltar", "Regras"
LEAST_FIELD, MOST_FIELD = 136, 230  # the arena's height
DESK = 450  # of an upright window's height goes to all else


def board(session: Session, staging: Staging, bout: Bout, desk: list[Widget]) -> Widget:
    """`desk` is the moves, and under them a log that has what room is left."""
    battle, gap = staging.battle, session.skin.gap
    turn = Heading("FIM DO DUELO" if battle.over else f"TURNO {battle.turn}", align=MIDDLE)
    if session.is_cramped:
        top = Row(action(BACK), action(RULES), turn, Space(), widths=[50, 50, None, session.pause_inset], gap=2)
        return Column(Space(gap), Padded(top, (gap, 0)), Scroll(_page(session, staging, bout, desk)), gap=0)
    foot = Row(action(BACK), turn, action(RULES), widths=[50, None, 50])
    return shell(session, _page(session, staging, bout, [*desk, foot]), "")


def _page(session: Session, staging: Staging, bout: Bout, desk: list[Widget]) -> Widget:
    width, height = session.area.size
    signal = signal_box(staging.battle, bout, width // (1 + session.is_sideways))
    if session.is_sideways:
        field = staging.widget(session.place, LEAST_FIELD)
        return Row(Column(*filling(field), signal), Column(*desk, gap=3), gap=6)
    field = staging.widget(session.place, max(LEAST_FIELD, min(MOST_FIELD, height - DESK)))
    return Column(field, signal, *desk, gap=3)
