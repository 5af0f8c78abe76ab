"""Turns frames of any length into fixed steps, so that every display plays alike."""

from games.engine.actions import STEP, Action, Controls

LONGEST_FRAME = 0.1  # seconds; after a stall the game goes on from where it was


class Stepper:
    def __init__(self) -> None:
        # Half a step ahead: at 60 Hz, jitter then never makes one frame take two steps and the next none.
        self._unspent = STEP / 2
        self._waiting: frozenset[Action] = frozenset()

    @property
    def blend(self) -> float:
        """How far the display is between the last two steps, from 0 to 1."""
        return self._unspent / STEP

    def advance(self, seconds: float, controls: Controls) -> list[Controls]:
        """The input for each step now due. A press waits for a step, and goes to that one alone."""
        self._waiting |= controls.pressed
        due, self._unspent = divmod(self._unspent + seconds, STEP)
        if not due:
            return []
        first = Controls(controls.held | self._waiting, self._waiting)
        self._waiting = frozenset()
        return [first] + [Controls(controls.held)] * (int(due) - 1)
