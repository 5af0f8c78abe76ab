"""Exporting, importing and erasing progress."""

from collections.abc import Callable
from functools import partial
from typing import Any

from games.engine import backup
from games.engine.cabinet import Cabinet
from games.engine.stage import LOBBY, Stage
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Row
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import Skin, Tone
from games.engine.ui.widget import Widget

WIDTH_IN_GAPS = 72
HESITATION = 0.9  # seconds
DANGER = Tone("#b3202f", "#ffffff", "#40060e")


class ProgressMenu:
    def __init__(self, stage: Stage, skin: Skin, scene: Backdrop) -> None:
        self._stage, self._skin, self._scene = stage, skin, scene

    async def run(self) -> None:
        stage = self._stage
        stage.picked_file = None

        def rows() -> list[Widget]:
            return [
                Text("Leve o progresso de todos os jogos para outro aparelho, em um arquivo.", align=MIDDLE),
                Row(Button("Exportar", self._export), Button("Importar", stage.pick_file)),
                Button("Apagar progresso"),
                Button("Voltar", primary=True),
            ]

        while (choice := await self._show("PROGRESSO", rows, lambda: stage.picked_file is not None)) != "Voltar":
            contents, stage.picked_file = stage.picked_file, None
            if contents is not None:
                await self._import(contents)
            elif choice:
                await self._erase()
            else:
                return

    async def _show(
        self, title: str, rows: Callable[[], list[Widget]], until: Callable[[], bool] = lambda: False
    ) -> str:
        def build() -> Widget:
            return dialog(Heading(title, align=MIDDLE), *rows(), widest=WIDTH_IN_GAPS * self._skin.gap)

        return await choose(self._stage, self._skin, build, self._scene, until=until)

    async def _confirm(self, verb: str, lines: Callable[[], list[Widget]]) -> bool:
        """The verb starts disabled: it may open under a finger that is tapping twice."""
        stage, title = self._stage, f"{verb.upper()}?"
        ready_at = stage.now + HESITATION

        def rows(is_ready: bool) -> list[Widget]:
            return [*lines(), Row(Button("Cancelar", primary=True), Button(verb, tone=DANGER, disabled=not is_ready))]

        cancelled = await self._show(title, partial(rows, False), until=lambda: stage.now >= ready_at)
        return not cancelled and stage.now >= ready_at and await self._show(title, partial(rows, True)) == verb

    def _export(self) -> None:
        self._stage.save_file(backup.FILE_NAME, backup.export(self._stage.saves, self._stage.cabinets))

    async def _import(self, contents: bytes) -> None:
        stage = self._stage
        try:
            incoming = backup.read(contents, stage.cabinets)
        except backup.RefusedError as refusal:
            reason = f"{refusal} Nada foi alterado."
            stage.mirror.announce(reason)
            await self._show("ARQUIVO RECUSADO", lambda: [Text(reason, align=MIDDLE), Button("Voltar", primary=True)])
            return
        warning = "O progresso deste aparelho será trocado pelo do arquivo."
        if await self._confirm(
            "Substituir", lambda: [Text(warning), *(self._change(*each) for each in incoming.items())]
        ):
            for cabinet, value in incoming.items():
                stage.saves.replace(cabinet.save, value)
            self._finish("Progresso importado.")

    def _change(self, cabinet: Cabinet, value: Any) -> Widget:
        now = self._stage.saves.load(cabinet.save)
        lines = (
            ["Sem mudança"]
            if now == value
            else [f"Aqui – {cabinet.record(now)}", f"No arquivo – {cabinet.record(value)}"]
        )
        return Column(Text(cabinet.title, cabinet.colour), *map(Text, lines), gap=0)

    async def _erase(self) -> None:
        warning = "Recordes, cartas e melhorias de todos os jogos serão apagados deste aparelho. Não dá para desfazer."
        if await self._confirm("Apagar", lambda: [Text(warning, align=MIDDLE)]):
            for cabinet in self._stage.cabinets:
                self._stage.saves.erase(cabinet.save)
            self._finish("Progresso apagado.")

    def _finish(self, notice: str) -> None:
        """A game still running would write its old progress back."""
        self._stage.notify(notice)
        self._stage.go(LOBBY)
