"""Gas, dust, sparks, floating words and dissolving titans. Places are the rules': y is up."""

from random import Random

from games.engine import atlas
from games.engine.particles import Kind, Particles, shrinking_squares
from games.engine.text import Colour
from games.titan.rules.hero import Hero
from games.titan.rules.titan import Titan
from games.titan.view import sprites
from games.titan.view.actors import titan_blits
from games.titan.view.light import SPECTRAL, Tint
from games.titan.view.skin import LETTERED_TITLE, SOUL
from games.titan.view.sprites import Blit

GAS_LIMIT, GAS_LIMIT_ON_TOUCH = 72, 32  # particles
SPECK_LIMIT, WORD_LIMIT = 64, 6
GAS_INTERVAL = 0.022  # s, in the air; on foot, twice as long
DISSOLVE_DELAY = 0.12  # s
DISSOLVE_SPEED = 150  # px/s
RAGGED = 14  # px by which the dissolving edge runs ahead in places


class Ghost:
    """A fallen titan, pale, coming apart from the top down."""

    def __init__(self, titan: Titan) -> None:
        blits = titan_blits(titan, round(titan.x), -round(titan.y), SPECTRAL, hurt=True)
        first, *others = (image.get_rect(topleft=place) for image, place in blits)
        self.area = first.unionall(others)
        self.image = atlas.blank(self.area.size)
        self.image.fblits([(image, (x - self.area.x, y - self.area.y)) for image, (x, y) in blits])
        self.gone = -DISSOLVE_DELAY * DISSOLVE_SPEED  # rows

    def dissolve(self, seconds: float, rng: Random) -> None:
        self.gone += DISSOLVE_SPEED * seconds
        if self.gone > 0:
            self.image.fill(atlas.KEY, (0, 0, self.area.width, self.gone))
            for _ in range(self.area.width // 10):
                bite = rng.random() * self.area.width, self.gone + rng.random() * RAGGED, 3, 4
                self.image.fill(atlas.KEY, bite)


class Effects:
    def __init__(self, is_touch: bool, tint: Tint) -> None:
        self.gas = Particles(GAS_LIMIT_ON_TOUCH if is_touch else GAS_LIMIT)
        self.specks = Particles(SPECK_LIMIT)
        self.words = Particles(WORD_LIMIT)
        self.ghosts: list[Ghost] = []
        self._rng = Random()
        self._gas_due = 0.0
        self._vapour = Kind(shrinking_squares("white", 3), 0.45, gravity=-30, drag=1)
        self._jet = Kind(shrinking_squares("white", 5), 0.4, drag=1)
        self._dust = Kind(sprites.frames("puff", tint), 0.36, drag=1)
        self._scuff = Kind(self._dust.frames[2:], 0.3, drag=1)
        self._steam = Kind(sprites.frames("puff"), 0.5, gravity=-160)
        self._hit = Kind(sprites.frames("hit"), 0.18)
        self._glance = Kind(sprites.frames("glance"), 0.2)
        self._spark = Kind(shrinking_squares("#ffd84a", 3), 0.35, gravity=300, drag=0.8)
        self._rubble = Kind(shrinking_squares("#b0a39a", 4), 0.5, gravity=420)
        self._ember = Kind(shrinking_squares(SOUL, 3), 0.55, gravity=-110, drag=0.8)

    def trail(self, hero: Hero, x: float, y: float, seconds: float) -> None:
        self._gas_due -= seconds
        if self._gas_due < 0 and (hero.vx or not hero.grounded):
            self._gas_due = GAS_INTERVAL * (1 + hero.grounded)
            drift = self._rng.uniform(-22, 22)
            self.gas.emit(self._vapour, x - 6 * hero.facing, -y - 9, -hero.vx * 0.2 + drift / 2, hero.vy * 0.15 + drift)

    def boost(self, hero: Hero) -> None:
        for fan in range(-4, 5):
            self.gas.emit(self._jet, hero.x, -hero.y - 5, fan * 22 - hero.vx * 0.5, 130 - abs(fan) * 22)

    def dust(self, x: float, speed: float, pairs: int = 1) -> None:
        for pair in range(1, pairs + 1):
            for way in (-1, 1):
                self.specks.emit(self._dust, x + way * 4 * pair, -2, way * speed * pair, -8)

    def footfall(self, x: float, facing: int) -> None:
        self.specks.emit(self._scuff, x, -1, 24 * facing, -6)

    def steam(self, x: float, y: float, radius: float) -> None:
        offset = self._rng.uniform(-radius, radius)
        self.specks.emit(self._steam, x + offset, -y, offset * 2, -20)

    def hit(self, x: float, y: float) -> None:
        self.specks.burst(self._spark, x, -y, 7, 150)
        self.specks.emit(self._hit, x, -y)

    def fell(self, titan: Titan) -> None:
        self.ghosts.append(Ghost(titan))
        if titan.kind.title:
            self.specks.burst(self._hit._replace(life=0.5, drag=1), titan.x, -titan.y - titan.kind.height / 2, 9, 260)
            self.dust(titan.x, 60, pairs=4)

    def glance(self, x: float, y: float) -> None:
        self.specks.burst(self._spark, x, -y, 4, 90)
        self.specks.emit(self._glance, x, -y)

    def rubble(self, x: float, y: float) -> None:
        self.specks.burst(self._rubble, x, -y - 4, 7, 120)

    def twinkle(self, x: float, y: float) -> None:
        self.specks.burst(self._ember, x, -y, 3, 70)

    def say(self, words: str, colour: Colour, x: float, y: float, way: int) -> None:
        """Tossed to one side, clear of the hero and of the face that was hit."""
        self.words.emit(
            Kind([LETTERED_TITLE.render(words, colour)], 0.55, 260, drag=1), x + 22 * way, -y, 70 * way, -110
        )

    def advance(self, seconds: float) -> None:
        self.gas.advance(seconds)
        self.specks.advance(seconds)
        self.words.advance(seconds)
        for ghost in self.ghosts:
            ghost.dissolve(seconds, self._rng)
            if ghost.gone > 0 and self._rng.random() < 40 * seconds:
                x = ghost.area.centerx + self._rng.uniform(-0.3, 0.3) * ghost.area.width
                self.specks.emit(self._ember, x, ghost.area.y + ghost.gone + 6)
        self.ghosts = [ghost for ghost in self.ghosts if ghost.gone < ghost.area.height]

    def ghost_blits(self, left: int, ground: int) -> list[Blit]:
        return [(ghost.image, (left + ghost.area.x, ground + ghost.area.y)) for ghost in self.ghosts]
