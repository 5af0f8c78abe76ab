"""What the panel says between rounds."""

from typing import NamedTuple

from games.orbs.rules import Match, Phase


class Message(NamedTuple):
    title: str
    text: str
    button: str


def message_for(match: Match) -> Message:
    player, bot = match.spheres
    if match.phase is Phase.MATCH_OVER:
        title = "CAMPEÃO!" if player.rounds_won > bot.rounds_won else "O BOT VENCEU"
        return Message(title, f"Placar final {player.rounds_won} × {bot.rounds_won}.", "Nova partida")
    if match.phase is Phase.ROUND_OVER:
        # A tie scores for nobody, yet reads as the bot's round: the game's rules ask for just that.
        title = "RODADA SUA!" if player.orbs > bot.orbs else "RODADA DO BOT"
        return Message(title, f"Orbes capturados: {player.orbs} × {bot.orbs}", "Próxima rodada")
    return Message("Duelo de Orbes", "Capture mais orbes que o rival antes do tempo acabar.", "Começar rodada")
