"""A live screen of widgets: takes every kind of input, and draws no more than has changed."""

from collections.abc import Callable, Iterator

import pygame

from games.engine.actions import Action
from games.engine.frame import Frame
from games.engine.host.messages import MirrorUse, Pointer, Wheel
from games.engine.mirror import Mirrored
from games.engine.stage import Stage
from games.engine.ui.buttons import Field
from games.engine.ui.gesture import Gesture
from games.engine.ui.layout import Space
from games.engine.ui.page import Page
from games.engine.ui.scroller import Scroller
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget

Backdrop = Callable[[pygame.Surface], object]
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.14  # seconds
SHORTEST_REST, LONGEST_REST = 0.04, 1.0  # seconds
NO_CHORES: Iterator[object] = iter(())


class Ui:
    """`build` makes the tree from the game's state; it runs again after each press and on fresh frames.

    The tree fills `area()`, by default the safe area. With `steered` off, directions and PRIMARY are left
    to the game, and the buttons answer only to pointers and the mirror.
    """

    def __init__(
        self,
        stage: Stage,
        skin: Skin,
        build: Callable[[], Widget],
        *,
        area: Callable[[], pygame.Rect] | None = None,
        steered: bool = True,
    ) -> None:
        self._stage, self._skin, self._build, self._is_steered = stage, skin, build, steered
        self._area = area or (lambda: stage.display.safe)
        self._page = Page(Space(), skin, pygame.Rect(0, 0, 0, 0))
        self._scroller = Scroller()
        self._gesture = Gesture(self._scroller)
        self._focus = self._chosen = ""
        self._is_busy = False
        self._repeat_at = self._time = 0.0
        self._last_frame = -1
        self._settled = ("", 0.0)  # the focus and the scroll, in CSS pixels, when it last stood still
        self._shown: Look | None = None  # None when everything must be drawn

    def refresh(self) -> None:
        """Build again, after a change of state that no press caused."""
        old, self._page = self._page, Page(self._build(), self._skin, self._area())
        scroll = self._page.scroll
        self._scroller.set_limit(scroll.overflow if scroll else 0)
        if scroll and old.scroll and scroll.key != old.scroll.key:
            self._scroller.jump_to(0)
        if self._focus not in self._page.buttons or self._page.buttons[self._focus].widget.disabled:
            self._focus = self._page.first_focus(self._scroller.offset) if self._is_steered else ""
        elif self._focus not in old.buttons:
            self._scroller.jump_to(self._page.scroll_to_show(self._focus, self._scroller.offset, self._skin.gap))
        self._shown, self._is_busy = None, True

    def focus(self, key: str) -> None:
        """Move the focus, and scroll it into view. Before the first frame, it chooses where the focus starts."""
        self._focus = key
        if key in self._page.buttons:
            margin = 2 * self._skin.gap
            self._scroller.glide_to(self._page.scroll_to_show(key, self._scroller.destination, margin))

    @property
    def scroll(self) -> int:
        return self._scroller.offset

    @property
    def is_idle(self) -> bool:
        """Nothing is pressed, built or scrolling in this frame, so it has time to spare."""
        return not (self._is_busy or self._scroller.is_moving)

    def place_of(self, key: str) -> pygame.Rect:
        """Where a button lies, before any scrolling."""
        return self._page.buttons[key].rect

    def update(self, frame: Frame) -> str:
        """Returns the key of a pressed button that has no `on_press`, or nothing."""
        is_new = frame.number != self._last_frame + 1
        self._last_frame, self._time, self._chosen = frame.number, frame.time, ""
        self._is_busy = bool(frame.controls.held or frame.events)
        if is_new or frame.lost_focus:
            self._gesture.cancel()
        if is_new or frame.is_fresh:
            self.refresh()
        for event in frame.events:
            if isinstance(event, Pointer):
                self._point(event)
            elif isinstance(event, Wheel):
                self._scroller.glide_to(self._scroller.destination + event.distance / self._stage.display.zoom)
            else:
                self._use_mirror(event)
        if self._is_steered and frame.controls.held:
            self._steer(frame)
        self._scroller.advance(frame.seconds)
        return self._chosen

    def _press(self, key: str) -> None:
        spot = self._page.buttons.get(key)
        if spot is None or spot.widget.disabled or self._chosen:
            return
        if self._is_steered:
            self._focus = key
        if self._skin.click:
            self._stage.sound.play(self._skin.click)
        if spot.widget.on_press:
            spot.widget.on_press()
            self.refresh()
        else:
            self._chosen = key

    def _point(self, event: Pointer) -> None:
        zoom = self._stage.display.zoom
        point = event.x / zoom, event.y / zoom
        match event.phase:
            case "down":
                self._stage.is_pointing = True
                self._gesture.down(self._page, point)
            case "move":
                self._gesture.move(self._page, point, zoom)
            case "cancel":
                self._gesture.cancel()
            case "up" if key := self._gesture.up(self._page, point):
                if key in self._page.buttons and isinstance(self._page.buttons[key].widget, Field):
                    self.focus(key)  # a tap is for typing; only Enter presses it
                else:
                    self._press(key)

    def _use_mirror(self, event: MirrorUse) -> None:
        spot = self._page.buttons.get(event.key)
        match event.kind:
            case "press":
                self._press(event.key)
            case "focus" if spot:
                self._stage.is_pointing = False
                self.focus(event.key)
            case "type" if spot and isinstance(spot.widget, Field):
                spot.widget.on_type(event.value)
                self.refresh()
            case "scroll":
                self._scroller.jump_to(float(event.value) / self._stage.display.zoom)

    def _steer(self, frame: Frame) -> None:
        for action, direction in DIRECTIONS.items():
            if action in frame.controls.pressed:
                self._repeat_at = frame.time + REPEAT_DELAY
                self._move(*direction)
            elif action in frame.controls.held and 0 < self._repeat_at <= frame.time:
                self._repeat_at = frame.time + REPEAT_INTERVAL
                self._move(*direction)
        if Action.PRIMARY in frame.controls.pressed:
            self._stage.is_pointing = False
            self._press(self._focus)

    def _move(self, x: int, y: int) -> None:
        """Up and down scroll, half a view at a time, over stretches that have no button."""
        self._stage.is_pointing = False
        page, scroll = self._page, self._scroller.destination
        can_scroll = (y < 0 < scroll) or (y > 0 and scroll < self._scroller.limit)
        key = page.neighbour(self._focus, x, y, scroll, can_scroll) if self._focus in page.buttons else ""
        if can_scroll and (not key or abs(page.scroll_to_show(key, scroll, 0) - scroll) > page.viewport.height):
            self._scroller.glide_to(scroll + y * page.viewport.height // 2)
        elif key:
            self.focus(key)
            if self._skin.tick:
                self._stage.sound.play(self._skin.tick)

    def _look(self) -> Look:
        focused = "" if self._stage.is_pointing else self._focus
        return Look(self._skin, self._time, focused, self._gesture.hovered, self._gesture.pressed, self.scroll)

    def draw(self, *others: Mirrored) -> None:
        """Draw all of it over a scene that is itself redrawn each frame, and mirror it after `others`."""
        self._page.root.draw(self._stage.display.surface, self._page.root.rect, self._look())
        self._mirror(others)

    def present(self, backdrop: Backdrop, *others: Mirrored) -> None:
        """Redraw and show only what has changed. `backdrop` paints under it, clipped to those parts."""
        display, look = self._stage.display, self._look()
        if changed := self._changed(look):
            for rect in changed:
                display.surface.set_clip(rect)
                backdrop(display.surface)
                self._page.root.draw(display.surface, self._page.root.rect, look)
            display.surface.set_clip(None)
            display.present(changed)
        self._shown = look
        self._mirror(others)

    def rest(self, chores: Iterator[object] = NO_CHORES) -> None:
        """After `present`, in a loop that has no other work: ask for no frame until something is due to move.

        But first each idle frame takes one step of `chores`: work that makes a later frame quick.
        """
        if not self.is_idle:
            return
        for _ in chores:
            return
        waits = ((1 - self._time * spot.widget.fps % 1) / spot.widget.fps for spot in self._page.moving)
        if (wait := min(waits, default=LONGEST_REST)) > SHORTEST_REST:
            self._stage.rest(wait)

    def _changed(self, look: Look) -> list[pygame.Rect]:
        page, old = self._page, self._shown
        if old is None:
            return [self._stage.display.surface.get_rect()]
        moved = [s for s in page.moving if int(old.time * s.widget.fps) != int(look.time * s.widget.fps)]
        scrolled = look.scroll != old.scroll
        rects = [page.visible_part(spot, look.scroll) for spot in moved if not (scrolled and spot.scrolls)]
        if scrolled:
            rects.append(page.viewport)
        marked, was_marked = ((each.focused, each.hovered, each.pressed) for each in (look, old))
        if marked != was_marked:
            ring = 2 * self._skin.gap
            spots = [page.buttons[key] for key in page.buttons.keys() & {*marked, *was_marked}]
            rects += [spot.at(look.scroll).inflate(ring, ring) for spot in spots if not (scrolled and spot.scrolls)]
        return [rect for rect in rects if rect]

    def _mirror(self, others: tuple[Mirrored, ...]) -> None:
        if not self._scroller.is_moving:  # following would have the browser lay out the mirror in every frame
            self._settled = self._focus, self._scroller.offset * self._stage.display.zoom
        focus, scroll = self._settled
        self._stage.mirror.show(*others, self._page, focus=focus, scroll=scroll)
