"""A Liga duel in words: what happened, what the rival will do, and what each move would do."""

from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import tuning
from games.pixeldex.rules.liga.battle import Battle, Deed, Event
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, COMBO, DEFEND, PRISM, SUN, Side

LINES = {
    Deed.ENTER: "{who} entra em campo.",
    Deed.ATTACK: "{who} ataca.",
    Deed.ABILITY: "{who} usa {ability}!",
    Deed.DEFEND: "{who} se defende.",
    Deed.CARD: "{trainer} joga {card}!",
    Deed.HURT: "{who} sofre {amount} de dano.",
    Deed.STRONG_HIT: "Vantagem! {who} sofre {amount} de dano.",
    Deed.WEAK_HIT: "{who} resiste e sofre só {amount}.",
    Deed.GUARDED_HIT: "{who} bloqueia e sofre só {amount}.",
    Deed.REFLECT: "A barreira devolve o golpe!",
    Deed.BURN: "A queimadura tira {amount} de {who}.",
    Deed.HEAL: "{who} recupera {amount} de vida.",
    Deed.IGNITE: "{who} pega fogo!",
    Deed.FREEZE: "{who} congela!",
    Deed.SAP: "{who} perde {amount} de energia.",
    Deed.STALL: "{who} não sai do gelo.",
    Deed.FALL: "{who} foi a nocaute!",
}
SPECIAL_PROMISES = {SUN: f"cura, +{tuning.SUN_ENERGY}🔋", PRISM: "devolve golpe", COMBO: "dobra golpe"}
EDGES = {tuning.STRONG: "vantagem", 1.0: "neutro", tuning.WEAK: "desvantagem"}


def tell(battle: Battle) -> list[str]:
    return [_line(event, battle.trainer.name) for event in battle.events]


def _line(event: Event, trainer: str) -> str:
    card = CARDS[event.card]
    return LINES[event.deed].format(
        who=card.name if event.mine else f"{card.name} rival",
        trainer="Você" if event.mine else trainer,
        card=card.name,
        ability=card.ability,
        amount=event.amount,
    )


def special_effect(card: str, power: int) -> str:
    return tuning.SPECIAL_EFFECTS[card].format(power=power, healing=power * tuning.SUN_HEALING)


def signal(battle: Battle) -> tuple[str, str]:
    """The rival's next move, and what comes of it."""
    rival, move = battle.rival, battle.signal
    if move == DEFEND:
        return "Vai defender", "Seu golpe causa só 1/4 do dano."
    if move not in (ATTACK, ABILITY):
        return f"Vai trocar por {CARDS[move].name}", f"Tipo {CARDS[move].kind}. Entra depois da sua jogada."
    blow = f"{_blow(rival, move, battle.player).capitalize()}."
    if move == ATTACK:
        return "Vai atacar", blow
    return f"Vai usar {rival.fighter.card.ability}", f"{blow} {rival.fighter.ability.effect}"


def _blow(side: Side, move: str, foe: Side) -> str:
    if foe.prism and not side.pierces_with(move):
        return "sua barreira devolve o golpe"
    damage = side.damage(move, foe)
    return f"{damage} de dano{': nocaute' * (damage >= foe.life[foe.active])}"


def promise(battle: Battle, move: str) -> str:
    """What a button says under its name."""
    player, rival = battle.player, battle.rival
    if move in player.team:
        edge = tuning.advantage(CARDS[move].kind, rival.fighter.card.kind)
        return f"vida {player.life[move]} · {EDGES[edge]}"
    if move == DEFEND:
        return "sofre só 1/4 · +1🔋"
    if player.frozen:
        return "preso no gelo"
    if move == ABILITY and not player.can(move):
        return f"precisa de {player.fighter.ability.cost}🔋"
    energy = "+1🔋" if move == ATTACK else f"-{player.fighter.ability.cost}🔋"
    if rival.prism and not player.pierces_with(move):
        return "barreira: fere você!"
    return f"{player.damage(move, rival)} de dano · {energy}"


def conditions(side: Side) -> list[tuple[str, str]]:
    """The icon and the name of all that is in effect."""
    known = (
        (side.guarding, "defend", "Defesa"),
        (side.burn, "fogo", "Queimadura"),
        (side.frozen, "gelo", "Gelo"),
        (side.prism, "ability", "Barreira"),
        (side.combo, "eletrico", "Combo"),
    )
    return [(icon, name) for holds, icon, name in known if holds and side.standing]


def describe(side: Side) -> str:
    """All that a side's plate shows, for the mirror."""
    reserves = ", ".join(CARDS[name].name for name in side.reserves) or "nenhuma"
    if not side.standing:
        return f"ninguém em campo. Reservas: {reserves}."
    card, effects = side.fighter.card, "".join(f", {name}" for _, name in conditions(side))
    figures = f"poder {side.power(card.id)}, vida {side.life[card.id]} de {side.fighter.full_life}"
    return f"{card.name}, {card.kind}, {figures}, energia {side.energy}{effects}. Reservas: {reserves}."
