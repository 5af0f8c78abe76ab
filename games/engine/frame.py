"""What a loop gets for each frame of the display."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.actions import Action, Controls
from games.engine.clock import Stepper
from games.engine.host.messages import WidgetEvent


class Frame(NamedTuple):
    number: int
    time: float  # seconds that this loop has run, less the time spent in loops that it called
    seconds: float  # since the frame before
    controls: Controls
    events: Sequence[WidgetEvent]
    # Lay out and draw everything: the loop is new or back from a menu, or the window or a save changed.
    is_fresh: bool
    lost_focus: bool
    stepper: Stepper

    @property
    def wants_pause(self) -> bool:
        return Action.PAUSE in self.controls.pressed

    def steps(self) -> list[Controls]:
        """Call once in each frame in which the game's time should pass."""
        return self.stepper.advance(self.seconds, self.controls)

    @property
    def blend(self) -> float:
        return self.stepper.blend
