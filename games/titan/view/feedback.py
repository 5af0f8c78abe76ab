"""Turns each event into sound, particles, shake and vibration."""

from games.engine.stage import Stage
from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle
from games.titan.rules.events import Cue, Event
from games.titan.rules.titan import Titan
from games.titan.view.camera import Camera
from games.titan.view.effects import Effects
from games.titan.view.skin import GOLD, PAPER

VIBRATION = 50  # ms, on a hit
FLASH_TIME = 0.1  # s
FLASH_GAP = 0.34  # s from one flash to the next, so that there are never four in a second
SOUL_BEAT = 0.1  # s from one ring of the souls to the next, however many arrive
SQUAT_TIME = 0.08  # s
SOUL_RUN = 0.5  # s within which the next soul rings higher
SCALE = (0, 2, 3, 5, 7, 8, 10, 12)  # semitones: the music's minor
UNSEEN = frozenset({Cue.CLAIM, Cue.WON})
SHAKES = {Cue.HIT: 2.5, Cue.KILL: 4.0, Cue.THUD: 4.0, Cue.ROAR: 5.0, Cue.DEFEAT: 5.0}  # px


class Feedback:
    def __init__(self, stage: Stage, battle: Battle, effects: Effects, camera: Camera) -> None:
        self.stage, self.battle, self.effects, self.camera = stage, battle, effects, camera
        self._health: dict[Titan, int] = {}
        self._flashing: Titan | None = None
        self._landed_at = self._soul_at = self._flashed_at = -1.0
        self._souls_in_a_row = 0

    @property
    def has_just_landed(self) -> bool:
        return self.battle.time < self._landed_at + SQUAT_TIME

    def is_flashing(self, titan: Titan) -> bool:
        return titan is self._flashing and self.battle.time < self._flashed_at + FLASH_TIME

    def remember(self) -> None:
        self._health = {titan: titan.health for titan in self.battle.titans}

    def react(self, event: Event) -> None:
        """Each cue that is shown has a sound of its own name."""
        if event.cue in UNSEEN or (event.cue is Cue.SOUL and self.battle.time < self._soul_at + SOUL_BEAT):
            return
        if event.cue in SHAKES and not self.stage.wants_less_motion:
            self.camera.shake(SHAKES[event.cue])
        if event.cue is Cue.DEFEAT:
            self.stage.sound.stop_music()
        self.stage.sound.play(f"titan/{event.cue.name.lower()}", self._pitch(event))
        self._show(event)

    def _pitch(self, event: Event) -> float:
        """Chains and runs of souls climb the scale."""
        rung = event.amount - 1 if event.cue is Cue.KILL else 0
        if event.cue is Cue.SOUL:
            rung = self._souls_in_a_row = (self._souls_in_a_row + 1) * (self.battle.time < self._soul_at + SOUL_RUN)
            self._soul_at = self.battle.time
        return float(2 ** (SCALE[min(rung, len(SCALE) - 1)] / 12))

    def _show(self, event: Event) -> None:
        effects, (cue, x, y, _) = self.effects, event
        match cue:
            case Cue.LAND:
                self._landed_at = self.battle.time
                effects.dust(x, 30)
            case Cue.BOOST:
                effects.boost(self.battle.hero)
            case Cue.GLANCE:
                effects.glance(x, y)
                effects.say("Tlim!", PAPER, x, y + 8, -self.battle.hero.facing)
            case Cue.HIT:
                self._hit(event)
            case Cue.SOUL:
                effects.twinkle(x, y)
            case Cue.THUD:
                effects.dust(x, 50, pairs=3)
                effects.rubble(x, y)
            case Cue.SHATTER:
                effects.rubble(x, y)
            case Cue.DEFEAT if y >= 0:
                effects.hit(x, y + t.HURT_TOP / 2)

    def _hit(self, event: Event) -> None:
        self.stage.vibrate(VIBRATION)
        self.effects.hit(event.x, event.y)
        for titan, health in self._health.items():
            if titan.health <= 0:
                self.effects.fell(titan)
            elif titan.health < health:
                self.effects.say(f"{event.amount}", GOLD, event.x, event.y, -titan.facing)
                if self.battle.time >= self._flashed_at + FLASH_GAP and not self.stage.wants_less_motion:
                    self._flashing, self._flashed_at = titan, self.battle.time
