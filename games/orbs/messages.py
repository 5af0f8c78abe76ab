"""What the panel says between rounds."""

from typing import NamedTuple

from games.orbs.rules import Match, Phase


class Message(NamedTuple):
    title: str
    text: str
    button: str
    has_won: bool | None = None  # None before any round


OPENING = Message("Duelo de Orbes", "Capture mais orbes que o rival antes do tempo acabar.", "Começar rodada")


def after_round(mine: int, theirs: int) -> Message:
    # A tie scores for nobody, yet reads as the bot's round: the game's rules ask for just that.
    title = "RODADA SUA!" if mine > theirs else "RODADA DO BOT"
    return Message(title, f"Orbes capturados: {mine} × {theirs}", "Próxima rodada", mine > theirs)


def after_match(mine: int, theirs: int) -> Message:
    title = "CAMPEÃO!" if mine > theirs else "O BOT VENCEU"
    return Message(title, f"Placar final {mine} × {theirs}.", "Nova partida", mine > theirs)


def message_for(match: Match) -> Message:
    player, bot = match.spheres
    if match.phase is Phase.MATCH_OVER:
        return after_match(player.rounds_won, bot.rounds_won)
    return after_round(player.orbs, bot.orbs) if match.phase is Phase.ROUND_OVER else OPENING
