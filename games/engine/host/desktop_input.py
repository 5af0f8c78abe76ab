"""Turns SDL's events into those that the browser's bridge sends."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from games.engine.host.messages import Change, Event, MirrorUse, Node, Picked, Pointer, Stick, Switch, Wheel

WHEEL_NOTCH = 100  # pixels, as in browsers
AXIS_RANGE = 32768
SDL_KEY_NAMES = {"Enter": "RETURN", "NumpadEnter": "KP_ENTER", "ShiftLeft": "LSHIFT"}
PAD_BUTTONS = {  # to the numbers of the browser's standard gamepad
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_X: 2,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_DPAD_UP: 12,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 13,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 14,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 15,
}
CHANGES = {
    pygame.QUIT: Change("quit"),
    pygame.WINDOWSIZECHANGED: Change("window"),
    pygame.WINDOWEXPOSED: Change("window"),
    pygame.WINDOWFOCUSLOST: Change("blur"),
}


class DesktopInput:
    def __init__(self) -> None:
        controller.init()
        self.field: Node | None = None  # the text field that has the focus
        self.file_limit = 0  # bytes to read of a file dropped on the window
        self._keys: dict[int, str] = {}
        self._pads: dict[int, controller.Controller] = {}

    def listen(self, keys: Iterable[str]) -> None:
        for key in keys:
            name = SDL_KEY_NAMES.get(key, key.removeprefix("Key").removeprefix("Arrow").upper())
            self._keys[getattr(pygame, f"KSCAN_{name}")] = key

    def poll(self) -> list[Event]:
        translators = (self._keyboard, self._mouse, self._gamepad)
        events: list[Event] = []
        for event in pygame.event.get():
            if event.type in CHANGES:
                events.append(CHANGES[event.type])
            for translate in translators:
                events += translate(event)
        return events

    def rumble(self, milliseconds: int) -> None:
        for pad in self._pads.values():
            pad.rumble(0.5, 0.5, milliseconds)

    def _keyboard(self, event: pygame.Event) -> Iterator[Event]:
        is_down = event.type == pygame.KEYDOWN
        if is_down and self.field and (value := _edit(self.field.value, event)) is not None:
            self.field = self.field._replace(value=value)
            yield MirrorUse("type", self.field.key, value)
        elif (is_down or event.type == pygame.KEYUP) and event.scancode in self._keys:
            yield Switch(self._keys[event.scancode], is_down)

    def _mouse(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield Pointer("move", *event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield Pointer("down", *event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Pointer("up", *event.pos)
            case pygame.MOUSEWHEEL:
                yield Wheel(-event.precise_y * WHEEL_NOTCH)
            case pygame.DROPFILE if self.file_limit:
                with suppress(OSError), Path(event.file).open("rb") as file:
                    yield Picked(file.read(self.file_limit).decode("latin-1"))

    def _gamepad(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                pad = controller.Controller(event.device_index)
                self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                yield Change("blur")
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in PAD_BUTTONS:
                yield Switch(f"Pad{PAD_BUTTONS[event.button]}", event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION if event.instance_id in self._pads:
                axes = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
                yield Stick(*(self._pads[event.instance_id].get_axis(axis) / AXIS_RANGE for axis in axes))


def _edit(text: str, key_press: pygame.Event) -> str | None:
    """The text after this key, or None for a key that does not edit."""
    if key_press.key == pygame.K_BACKSPACE:
        return text[:-1]
    if key_press.key == pygame.K_v and key_press.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return text + pygame.scrap.get_text()
    typed: str = key_press.unicode
    return text + typed if typed and typed.isprintable() else None
