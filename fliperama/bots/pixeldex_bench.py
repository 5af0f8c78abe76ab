"""PixelDex's busiest scene, for the benchmark: scrolling the full collection."""

from fliperama.playtest.headless import Headless
from fliperama.playtest.player import Player
from games.engine.actions import Action
from games.pixeldex.rules.cards import CARDS

BUSY_SAVE = {"version": 1, "copies": dict.fromkeys(CARDS, 7), "deck": list(CARDS)[-6:]}
SWEEP = 75  # frames: a held arrow takes about this long from one end to the other


def rehearse(player: Player | Headless, seed: int) -> list[float]:
    player.advance(60)
    player.press("COLEÇÃO", "tab")
    return player.play(([frozenset({Action.DOWN})] * SWEEP + [frozenset({Action.UP})] * SWEEP) * 4)
