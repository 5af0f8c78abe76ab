"""Plays PixelDex through its screens: Liga duels for the tests, and the benchmark's busiest scene."""

import json
from random import Random

from fliperama.bots.pixeldex import Bot
from fliperama.playtest.headless import Headless
from fliperama.playtest.player import Player
from games.pixeldex.cabinet import SAVE
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, DEFEND

BUSY_SAVE = {
    "version": SAVE.version,
    "copies": dict.fromkeys(CARDS, 7),
    "deck": list(CARDS)[-6:],
    "bought": ["foil-prisma"],
    "foil": "foil-prisma",
}
SWEEP, GLIDE = 10, 6  # presses from one end to the other; frames after each


def rehearse(player: Player | Headless, seed: int) -> list[float]:
    """Scrolls the full collection, in foil."""
    player.advance(60)
    player.press("COLEÇÃO", "tab")
    costs: list[float] = []
    for key in (["ArrowDown"] * SWEEP + ["ArrowUp"] * SWEEP) * 5:
        costs += player.key(key) + player.advance(GLIDE)
    return costs


def saved_battle(player: Player | Headless) -> Battle:
    text = player.storage[SAVE.key] if isinstance(player, Headless) else json.dumps(player.saved("pixeldex"))
    if not (battle := campaign.battle_of(SAVE.decode(text)[0].bout)):
        raise LookupError("the save holds no duel")
    return battle


def take_turn(player: Player | Headless, bot: Bot) -> bool:
    """Presses the bot's next move, unless the duel is over."""
    battle = saved_battle(player)
    if battle.over:
        return False
    side, move = battle.player, bot(battle, Random(battle.turn))
    if move in side.team and side.standing:
        player.press("Trocar")
    if move in CARDS:
        player.press(CARDS[move].name)
    else:
        player.press({ATTACK: "Atacar", ABILITY: side.fighter.card.ability, DEFEND: "Defender"}[move])
    return True
