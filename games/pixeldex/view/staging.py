"""Turns a Liga duel's events into an arena's beats."""

from functools import partial

import pygame

from games.engine.stage import Stage
from games.engine.ui.content import Picture
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga.battle import Battle, Deed, Event
from games.pixeldex.view import narration
from games.pixeldex.view.actor import Actor, Motion
from games.pixeldex.view.arena import FOLLOW_THROUGH, Arena, Beat
from games.pixeldex.view.plates import paint_plate
from games.pixeldex.view.theme import GOLD, KINDS, LILAC, MINT, ORANGE, WHITE

ICE = "#d0f8ff"
GLOWS = {  # an icon, a colour, a sound and a word
    Deed.DEFEND: ("defend", ICE, "guard", ""),
    Deed.CARD: ("ability", GOLD, "new", "{card}"),
    Deed.REFLECT: ("ability", LILAC, "guard", "Devolveu!"),
    Deed.HEAL: ("twinkle", MINT, "heal", "+{amount}"),
    Deed.IGNITE: ("fogo", ORANGE, "tear", ""),
    Deed.FREEZE: ("gelo", ICE, "guard", ""),
    Deed.SAP: ("agua", ICE, "flip", "-{amount}🔋"),
    Deed.STALL: ("gelo", ICE, "flip", "No gelo!"),
}
REMARKS = {Deed.STRONG_HIT: "Vantagem!", Deed.WEAK_HIT: "Resistiu", Deed.GUARDED_HIT: "Bloqueou"}
GLOW_SECONDS = 0.3


class Staging:
    def __init__(self, stage: Stage, battle: Battle) -> None:
        self.arena = Arena(stage)
        self.battle = self._settled = battle  # the latest, and the latest whose blows have all landed

    def set_up(self, battle: Battle) -> None:
        """Show a duel as it stands, with no account of how it got there."""
        self.arena.clear()
        self.battle = self._settled = battle
        for actor, side in (self.arena.player, battle.player), (self.arena.rival, battle.rival):
            if side.standing:
                self.arena.enter(actor, side.fighter.card, side.life[side.active], side.fighter.full_life)

    def play(self, battle: Battle, coins: int) -> None:
        in_field = {True: self.battle.player.active, False: self.battle.rival.active}
        self.battle, beats = battle, []
        for event in battle.events:
            if event.deed is Deed.ENTER:
                in_field[event.mine] = event.card
            if event.deed is Deed.CARD or event.card == in_field[event.mine]:  # reserves are out of sight
                beats.append(
                    self._beat(event, battle, KINDS[CARDS[in_field[not event.mine] or event.card].kind].colour)
                )
        beats.append((partial(setattr, self, "_settled", battle), 0))
        self.arena.play(*beats, *[self.arena.finale(coins)] * battle.over)

    def _beat(self, event: Event, battle: Battle, foes_colour: str) -> Beat:
        arena, card = self.arena, CARDS[event.card]
        actor, side = (arena.player, battle.player) if event.mine else (arena.rival, battle.rival)
        match event.deed:
            case Deed.ENTER:
                return partial(self._enter, actor, event, side.team[card.id].full_life), Motion.ENTER.value
            case Deed.ATTACK:
                return arena.lunge(actor)
            case Deed.ABILITY:
                return arena.cast(actor, card)
            case Deed.FALL:
                return arena.fall(actor)
            case deed if deed in GLOWS:
                return partial(self._glow, actor, event), GLOW_SECONDS
        return partial(self._hit, actor, event, ORANGE if event.deed is Deed.BURN else foes_colour), FOLLOW_THROUGH

    def _enter(self, actor: Actor, event: Event, full_life: int) -> None:
        self.arena.enter(actor, CARDS[event.card], event.life, full_life)

    def _glow(self, actor: Actor, event: Event) -> None:
        icon, colour, sound, word = GLOWS[event.deed]
        self.arena.glow(actor, icon, colour, sound)
        if word:
            self.arena.say(actor, word.format(card=CARDS[event.card].name, amount=event.amount), colour)
        if event.deed is Deed.HEAL:
            actor.life.value = event.life

    def _hit(self, actor: Actor, event: Event, colour: str) -> None:
        self.arena.hit(actor, event.amount, event.life, colour, heavy=event.deed is Deed.STRONG_HIT)
        if event.deed in REMARKS:
            self.arena.say(actor, REMARKS[event.deed], GOLD if event.deed is Deed.STRONG_HIT else WHITE, line=1)

    def widget(self, place: str, height: int) -> Picture:
        battle = self.battle
        label = f"Você: {narration.describe(battle.player)} {battle.trainer.name}: {narration.describe(battle.rival)}"
        return self.arena.widget(place, height, self._paint_plates, label)

    def _paint_plates(self, surface: pygame.Surface, rect: pygame.Rect, _: float) -> None:
        """Energy answers a press at once; the rest waits for the blows to land."""
        paint_plate(surface, rect, self.arena.player, self._settled.player, self.battle.player.energy)
        paint_plate(surface, rect, self.arena.rival, self._settled.rival, self.battle.rival.energy)
