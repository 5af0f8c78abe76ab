"""What every loop is handed: its frames, and the way to the display, sound, saves and address."""

from collections.abc import AsyncIterator, Sequence
from random import Random

import pygame

from games.engine.actions import STEP
from games.engine.cabinet import Cabinet
from games.engine.clock import LONGEST_FRAME, Stepper
from games.engine.display import Display
from games.engine.fields import LONGEST_TEXT
from games.engine.frame import Frame
from games.engine.host import Host
from games.engine.host.messages import Change, Picked, Stick, Switch, WidgetEvent
from games.engine.input import KEYS, Controller, Input
from games.engine.mirror import Mirror
from games.engine.saves import Saves
from games.engine.seeds import parse_seed
from games.engine.settings import SETTINGS, Settings
from games.engine.sound import Sound

LOBBY = ""  # its address


class Stage:
    def __init__(self, host: Host, cabinets: Sequence[Cabinet] = ()) -> None:
        host.listen(KEYS)
        self.cabinets = cabinets
        self.picked_file: bytes | None = None
        self._host = host
        self._input = Input()
        self._frame_number = 0
        self._frame_time = host.now()
        self._rest = 0.0
        self.display = Display(host)
        self.mirror = Mirror(host)
        self.saves = Saves(host)
        self.sound = Sound(host.speaker)
        self.sound.load("arcade")
        self.address = host.address()
        self.previous_address = LOBBY
        self.has_quit = False
        self.is_open = False  # until `begin`, and again once the player leaves
        self.is_pointing = self.display.window.is_touch  # a focus ring would only be in the way
        self._apply(self.saves.load(SETTINGS))
        host.set_fullscreen(self.settings.fullscreen)

    def begin(self, title: str) -> None:
        pygame.display.set_caption(title)
        self.is_open = True

    async def frames(self) -> AsyncIterator[Frame]:
        """Ends when the player leaves. A loop may await another, such as a menu's; its own time then stops."""
        stepper, time, is_fresh = Stepper(), 0.0, True
        while self.is_open:
            waited, seconds = self._tick()
            time += waited
            number = self._frame_number = self._frame_number + 1
            events, changes = self._poll()
            if not self.is_open:
                return
            is_fresh = is_fresh or "window" in changes or "storage" in changes
            yield Frame(number, time, seconds, self._input.take(), events, is_fresh, "blur" in changes, stepper)
            # Back from another loop, or leaving, the next picture is due in this same frame.
            is_fresh = number != self._frame_number
            if self.is_open and not is_fresh:
                await self._host.next_frame()

    def _tick(self) -> tuple[float, float]:
        """Seconds for idle animations, and for play. A rest is no play: the press that ends it starts from there."""
        now = self._host.now()
        waited = min(now - self._frame_time, LONGEST_FRAME + self._rest)
        seconds = min(waited, STEP) if self._rest else waited
        self._frame_time, self._rest = now, 0.0
        return waited, seconds

    @property
    def now(self) -> float:
        """The time of this frame, in seconds."""
        return self._frame_time

    def rest(self, seconds: float) -> None:
        """Spare the battery: nothing will change for this long, unless the player acts."""
        self._rest = seconds
        self._host.rest(seconds)

    def _poll(self) -> tuple[list[WidgetEvent], set[str]]:
        events: list[WidgetEvent] = []
        changes: set[str] = set()
        for event in self._host.poll():
            if isinstance(event, Switch):
                self._input.switch(event)
            elif isinstance(event, Stick):
                self._input.tilt(event)
            elif isinstance(event, Picked):
                self.picked_file = bytes(map(ord, event.contents))
            elif isinstance(event, Change):
                changes.add(event.what)
                self._follow(event)
            else:
                events.append(event)
        return events, changes

    def _follow(self, change: Change) -> None:
        match change.what:
            case "window":
                self.display.fit_window()
            case "blur":
                self._input.release_all()
            case "address":
                self._arrive(self._host.address())
            case "storage":
                self._apply(self.saves.load(SETTINGS))
            case "left-fullscreen":
                self.change_settings(fullscreen=False)
            case "quit":
                self.has_quit, self.is_open = True, False

    def go(self, address: str) -> None:
        """Leave for a game or the lobby: every running loop ends."""
        if address != self.address:
            self._host.go(address)
            self._arrive(address)
        self.is_open = False

    def _arrive(self, address: str) -> None:
        if address != self.address:
            self.previous_address, self.address, self.is_open = self.address, address, False
            self.sound.stop_music()

    def change_settings(self, **changes: int | bool) -> None:
        self._apply(self.saves.update(SETTINGS, lambda settings: settings._replace(**changes)))  # type: ignore[arg-type]
        if "fullscreen" in changes:
            self._host.set_fullscreen(self.settings.fullscreen)

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        self.sound.set_volumes(settings.music, settings.effects)
        self.display.change_overlay(is_left_handed=settings.left_handed)

    @property
    def wants_less_motion(self) -> bool:
        choice = self.settings.less_motion
        return self.display.window.prefers_less_motion if choice is None else choice

    @property
    def controller(self) -> Controller:
        """The one that prompts should speak of: the last used."""
        return self._input.controller or (Controller.TOUCH if self.display.window.is_touch else Controller.KEYS)

    @property
    def seed(self) -> int | None:
        """The N of `?seed=N`."""
        return parse_seed(self._host.seed_text())

    def new_random(self) -> Random:
        return Random(self.seed)

    def vibrate(self, milliseconds: int) -> None:
        if self.settings.vibration:
            self._host.vibrate(milliseconds)

    def link(self, seed: int) -> str:
        """A link to this game with that seed; empty where none would last (in a frame, on the desktop)."""
        page = self._host.link()
        return page and f"{page}?seed={seed}#{self.address}"

    def share(self, text: str) -> None:
        self._host.share(text)

    def notify(self, text: str) -> None:
        self._host.notify(text)

    def save_file(self, name: str, text: str) -> None:
        self._host.save_file(name, text)

    def pick_file(self) -> None:
        """The file lands in `picked_file`, cut just past the longest that may be read."""
        self._host.pick_file(LONGEST_TEXT + 1)
