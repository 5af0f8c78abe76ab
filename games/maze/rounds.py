"""Which maze is played, how it went, and the words for sharing it."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from games.engine.actions import STEP
from games.maze.records import Records, clock
from games.maze.rules.game import Game
from games.maze.rules.seeds import daily_seed, to_code
from games.maze.rules.tuning import COINS


class Kind(Enum):
    FRESH = auto()
    DAILY = auto()
    CHALLENGE = auto()  # from a link or a code


class Round(NamedTuple):
    seed: int
    kind: Kind

    @classmethod
    def shared(cls, seed: int, today: date) -> "Round":
        return cls(seed, Kind.DAILY if seed == daily_seed(today) else Kind.CHALLENGE)

    @property
    def day(self) -> int | None:
        return self.seed if self.kind is Kind.DAILY else None


class Result(NamedTuple):
    round: Round
    time: int  # milliseconds; zero when the clock ran out
    coins: int
    before: Records

    @classmethod
    def of(cls, round_: Round, game: Game, before: Records) -> "Result":
        return cls(round_, round(game.elapsed * STEP * 1000) if game.escaped else 0, game.purse, before)

    @property
    def verdict(self) -> tuple[str, str]:
        """A heading, and the line under it."""
        if self.time:
            return "VOCÊ ESCAPOU!", f"Seu tempo: {clock(self.time)}"
        if self.coins == COINS:
            return "TEMPO ESGOTADO", "Só faltou chegar à saída!"
        return "TEMPO ESGOTADO", f"Você juntou {self.coins} de {COINS} moedas."

    @property
    def record_line(self) -> str:
        """The record that was broken, or else the one to beat."""
        best, daily = self.before.best, self.round.kind is Kind.DAILY
        if self.time and (not best or self.time < best):
            return "Novo recorde!"
        if daily:
            best = self.before.of_day(self.round.seed)
        if self.time and (not best or self.time < best):
            return "Novo recorde do dia!"
        return f"Recorde{' do dia' * daily}: {clock(best)}" if best else ""

    def invitation(self, link: str) -> str:
        maze = "Labirinto do dia" if self.round.kind is Kind.DAILY else "Labirinto"
        if self.time:
            boast = f"Escapei do {maze} em {clock(self.time)}! Consegue ser mais rápido?"
        else:
            boast = f"Meu tempo acabou no {maze}, com {self.coins} de {COINS} moedas. Você consegue escapar?"
        return f"{boast} Código: {to_code(self.round.seed)} {link}".rstrip()
