"""Who is on the street behind the title, and behind the ending."""

from games.titan.menus.tableau import Tableau
from games.titan.rules.bestiary import COMMON, COOK, LANKY, LEAPER, RUNNER
from games.titan.rules.titan import Titan
from games.titan.rules.waves import Hour
from games.titan.view import actors, gait, sprites
from games.titan.view.light import DAWN, LIGHTS
from games.titan.view.sprites import Blit


class Parade(Tableau):
    """Titans file past, one walk frame a tick."""

    light = LIGHTS[Hour.DUSK]
    KINDS = (COMMON, COMMON, COOK, COMMON, LEAPER, COMMON, RUNNER, COMMON, LANKY, COMMON)
    GAP = 105  # px

    def cast(self, tick: int) -> list[Blit]:
        blits: list[Blit] = []
        for number, kind in enumerate(self.KINDS):
            walked = self.camera.width // 2 + number * self.GAP - tick * gait.STRIDE // len(gait.BOB)
            x = (walked + self.GAP) % (len(self.KINDS) * self.GAP) - self.GAP
            if -self.GAP // 3 < x < self.camera.width + self.GAP // 3:
                titan = Titan(kind, walked, 1, 1, looks=(number + 1) // 2)
                blits.append(sprites.pinned("shadow", 2, False, self.light.street).at(x, self.camera.ground))
                blits += actors.titan_blits(titan, x, self.camera.ground, self.light.cast)
        return blits


class Feast(Tableau):
    """The hero by the king's crown, the townsfolk cheering, and souls rising."""

    light = DAWN
    HOPS = (0, 3, 5, 3, 0, 0)

    def cast(self, tick: int) -> list[Blit]:
        middle, ground = self.camera.width // 2, self.camera.ground
        folk, souls, crown = sprites.frames("folk"), sprites.frames("soul"), sprites.tinted("crown")
        blits: list[Blit] = [(crown, (middle - crown.width // 2, ground - crown.height))]
        for number in range(18):
            way, hop = number % 2 * 2 - 1, self.HOPS[(tick + number * number // 3) % len(self.HOPS)]
            x = middle + way * (34 + number * 8 + number * 7 % 5)
            person = folk[number * 3 % 5 * 2 + bool(hop)]
            blits.append((person, (x - person.width // 2, ground - person.height - hop - number % 3)))
            rise = (tick * 2 + number * 53) % ground
            blits.append((souls[(tick + number) % 4], (x + way * (number * 37 % 41), ground - 30 - rise)))
        return [*blits, sprites.pinned("hero-cheer", tick // 2 % 2).at(middle, ground - crown.height + 4)]
