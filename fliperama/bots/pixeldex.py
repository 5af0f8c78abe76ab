"""Players of the Liga. Each sees only what the screen shows, and none knows the rival's dice."""

from collections.abc import Callable
from random import Random

from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, DEFEND, Side
from games.pixeldex.rules.liga.trainers import Trainer
from games.pixeldex.rules.liga.tuning import advantage

Bot = Callable[[Battle, Random], str]

# What the planner thinks things are worth, in points of life.
STANDING_WORTH, ENERGY_WORTH, CARD_WORTH, IN_EFFECT_WORTH, EDGE_WORTH = 25, 7, 70, 45, 22
WIN_WORTH = 1000


def pressing(*buttons: str) -> Bot:
    """Plays its cards at once, then presses the first of these that works, or else whatever does."""

    def choose(battle: Battle, _: Random) -> str:
        moves = battle.moves()
        return next((move for move in (*battle.player.hand, *buttons) if move in moves), moves[0])

    return choose


def switching(battle: Battle, rng: Random) -> str:
    return rng.choice(battle.player.reserves or battle.moves())


def at_random(battle: Battle, rng: Random) -> str:
    return rng.choice(battle.moves())


def sensible(battle: Battle, rng: Random) -> str:
    """Does as the first duel teaches: mind the chart, defend against abilities, and use your own."""
    player, rival = battle.player, battle.rival
    best = max(player.reserves, key=lambda name: _edge(player, name, rival), default="")
    if not player.standing:
        return best
    if battle.signal == ABILITY:
        return DEFEND
    if best and _edge(player, player.active, rival) < 0 < _edge(player, best, rival):
        return best
    return ATTACK if rival.guarding and player.can(ATTACK) else pressing(ABILITY, ATTACK)(battle, rng)


def planner(battle: Battle, rng: Random) -> str:
    """Looks two turns ahead, guessing at the rival's second signal."""
    return max(battle.moves(), key=lambda move: _outlook(battle, move, 2, rng))


def _outlook(battle: Battle, move: str, turns: int, rng: Random) -> float:
    after = battle.after(move, rng)
    turns -= after.turn - battle.turn
    if after.over:
        return (WIN_WORTH + turns if after.won else -WIN_WORTH) + _worth(after.player) - _worth(after.rival)
    if not turns:
        edge = _edge(after.player, after.player.active, after.rival) if after.player.standing else 0
        return _worth(after.player) - _worth(after.rival) + edge * EDGE_WORTH
    # Cards are tried one at a time, and switches only now, to keep the search small.
    replies = after.moves()
    if after.player.standing:
        replies = [reply for reply in replies if reply in (ATTACK, ABILITY, DEFEND)]
    return max(_outlook(after, reply, turns, rng) for reply in replies)


def _worth(side: Side) -> float:
    life = sum(life + STANDING_WORTH for life in side.life.values() if life)
    cards = len(side.hand) * CARD_WORTH + (bool(side.prism) + bool(side.combo)) * IN_EFFECT_WORTH
    return life + side.energy * ENERGY_WORTH + cards + side.sun * 2


def _edge(side: Side, name: str, foe: Side) -> float:
    mine, theirs = side.team[name].card.kind, foe.fighter.card.kind
    return advantage(mine, theirs) - advantage(theirs, mine)


THOUGHTLESS: dict[str, Bot] = {
    "attack": pressing(ATTACK),
    "ability, else attack": pressing(ABILITY, ATTACK),
    "ability, else defend": pressing(ABILITY, DEFEND),
    "defend": pressing(DEFEND),
    "switch": switching,
    "random": at_random,
}


def play(bot: Bot, trainer: Trainer, powers: dict[str, int], seed: int) -> Battle:
    """A whole duel."""
    dice, hunches = Random(seed), Random(f"bot {seed}")
    battle = Battle.begin(trainer, powers, dice)
    while not battle.over:
        battle = battle.after(bot(battle, hunches), dice)
    return battle
