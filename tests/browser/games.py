"""What the browser tests know about each game."""

import pytest

from games.engine.actions import Action
from games.lobby.catalogue import CABINETS

# The button that starts play, and the overlay's buttons that can be held at once.
ACTION_GAMES = {
    "orbes": ("Começar rodada", {Action.LEFT, Action.UP}),
    "titan": ("Jogar", {Action.LEFT, Action.PRIMARY, Action.SECONDARY}),
    "labirinto": ("Jogar", {Action.LEFT, Action.UP, Action.PRIMARY}),
}
ADDRESSES = [cabinet.address for cabinet in CABINETS]
each_game = pytest.mark.parametrize("address", ADDRESSES)
each_action_game = pytest.mark.parametrize("address", ACTION_GAMES)


def playing(player, address):
    """At the start of play, with time frozen."""
    player.open(f"?seed=5#{address}").freeze()
    return start(player, address)


def start(player, address):
    if address in ACTION_GAMES:
        player.press(ACTION_GAMES[address][0])
    return player
