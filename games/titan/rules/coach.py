"""Short prompts that teach without stopping play: each stays until the player has done what it says."""

from math import inf

from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle
from games.titan.rules.bestiary import COOK, GLUTTON, KING, LANKY, LEAPER, RAM, RUNNER
from games.titan.rules.events import Cue, Event

NEAR = 150  # px from the hero, at which a titan matters more than any other lesson
TIP_TIME = 6.0  # s
TIP_DISTANCE = 330  # px
REMARK_TIME = 2.5  # s
FIRST_STEPS = 16  # px

# {move}, {jump} and {attack} are filled with the names of the player's own controls.
MOVE = "Corra com {move}"
JUMP = "Salte com {jump}"
BOOST = "No ar, aperte {jump} de novo para usar o gás"
STRIKE = "Salte e ataque a cabeça com {attack}"
TOO_LOW = "Só a cabeça sente o golpe. Salte!"
GATHER = "Chegue perto para recolher as almas"
CHAIN = "Derrube outro sem pousar: almas em dobro!"
# By wave: what must come near for the tip to show (nothing: it shows at once), and the tip.
TIPS = {
    2: (RUNNER, "O corredor dispara em linha reta. Salte!"),
    3: (None, "Cuidado com os buracos na rua!"),
    4: (LEAPER, "Saia da marca e ataque quando ele cair"),
    5: (GLUTTON, "Salte os tremores. Se ele ferver, recue!"),
    6: (LANKY, "Cabeça alta pede salto duplo"),
    7: (COOK, "Espere o cozinheiro tirar a panela"),
    10: (RAM, "Quando ele correr, dê salto duplo e ataque"),
    15: (KING, "Fique entre as marcas das pedras"),
}


class Coach:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.done: set[Cue] = set()
        self.moved = False
        self.glanced_at = -REMARK_TIME
        self.tip_ends = inf

    def notice(self, event: Event) -> None:
        self.done.add(event.cue)
        if event.cue is Cue.GLANCE:
            self.glanced_at = self.battle.time

    def prompt(self) -> str:
        battle = self.battle
        if battle.won or battle.outcome:
            return ""
        if battle.number > 1:
            return self._tip() if battle.number in TIPS else ""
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

    def _tip(self) -> str:
        battle, (kind, tip) = self.battle, TIPS[self.battle.number]
        if self.tip_ends == inf:
            if kind and not any(each.kind is kind and each.x < battle.hero.x + TIP_DISTANCE for each in battle.titans):
                return ""
            self.tip_ends = battle.time + TIP_TIME
        return tip if battle.time < self.tip_ends else ""
