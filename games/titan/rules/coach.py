"""Short prompts that teach without stopping play: each stays until the player has done what it says."""

from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle
from games.titan.rules.events import Cue, Event

NEAR = 150  # px from the hero, at which a titan matters more than any other lesson
TIP_TIME = 7.0  # s
REMARK_TIME = 2.5  # s
FIRST_STEPS = 16  # px

# {move}, {jump} and {attack} are filled with the names of the player's own controls.
MOVE = "Corra com {move}"
JUMP = "Salte com {jump}"
BOOST = "No ar, {jump} de novo: impulso de gás!"
STRIKE = "Salte e ataque a cabeça com {attack}"
TOO_LOW = "Só a cabeça sente o golpe. Salte!"
GATHER = "Chegue perto para recolher as almas"
CHAIN = "Derrube outro sem pousar: almas em dobro!"
TIPS = {
    2: "O corredor dispara em linha reta. Salte!",
    3: "Cuidado com os buracos na rua!",
    4: "Saia da marca antes que o sapo caia",
    5: "Salte as ondas de choque. Vapor é escudo!",
    6: "Cabeça alta pede salto duplo",
    7: "Espere o cozinheiro levantar a panela",
    10: "Salto duplo por cima da investida!",
    15: "Fique entre as marcas das pedras",
}


class Coach:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.done: set[Cue] = set()
        self.moved = False
        self.glanced_at = -REMARK_TIME

    def notice(self, event: Event) -> None:
        self.done.add(event.cue)
        if event.cue is Cue.GLANCE:
            self.glanced_at = self.battle.time

    def prompt(self) -> str:
        battle = self.battle
        if battle.won or battle.outcome:
            return ""
        if battle.number > 1:
            return TIPS.get(battle.number, "") if battle.time < TIP_TIME else ""
        self.moved |= abs(battle.hero.x - t.START_X) > FIRST_STEPS
        near = sum(abs(titan.x - battle.hero.x) < NEAR for titan in battle.titans)
        lessons = (
            (TOO_LOW, battle.time < self.glanced_at + REMARK_TIME),
            (STRIKE, near and Cue.HIT not in self.done),
            (MOVE, not self.moved),
            (JUMP, Cue.JUMP not in self.done),
            (GATHER, battle.souls and Cue.SOUL not in self.done),
            (CHAIN, not battle.coming and len(battle.titans) + battle.chain > 1),
            (BOOST, Cue.BOOST not in self.done),
            (STRIKE, Cue.HIT not in self.done),
        )
        return next((text for text, due in lessons if due), "")
