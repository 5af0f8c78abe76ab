import pygame
import pytest

from fliperama.playtest.devices import PHONE
from fliperama.playtest.headless import Headless
from games.engine.display import Pad
from games.engine.host.messages import MirrorUse, Pointer, Wheel
from games.engine.resolution import MENUS
from games.engine.stage import Stage
from games.engine.ui.buttons import Button, Field
from games.engine.ui.content import Picture, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Grid, Row, Scroll, Space
from games.engine.ui.screen import Ui
from games.engine.ui.skin import Palette, PixelSkin


class Screen(Headless):
    """Two tabs over a long grid, then text with no button, beside a small animation."""

    def __init__(self):
        super().__init__(PHONE)
        self.pressed, self.typed = [], ""
        self.start(self.run)

    def type(self, text):
        self.typed = text

    def build(self):
        tabs = Row(Button("A", role="tab", selected=True), Button("B", role="tab"))
        cells = [Button(str(n), disabled=n == 2) for n in range(60)]
        spinner = Picture(lambda surface, rect, time: surface.fill((int(time * 8) % 256, 0, 0), rect), 10, fps=8)
        content = Column(Grid(*cells, least_width=120), Space(1500), Text("fim"))
        return Column(tabs, spinner, Field("Código", self.typed, self.type), Scroll(content))

    async def run(self, host):
        stage = Stage(host)
        stage.begin("")
        stage.display.open(MENUS, Pad.NONE)
        ui = self.ui = Ui(stage, PixelSkin(stage.display, Palette()), self.build)
        async for frame in stage.frames():
            self.pressed += filter(None, [ui.update(frame)])
            ui.present(lambda surface: surface.fill("navy"))

    def drag(self, *heights):
        self.send(Pointer("down", 100, heights[0]))
        for y in heights[1:]:
            self.send(Pointer("move", 100, y))
        self.send(Pointer("up", 100, heights[-1]))


@pytest.fixture
def screen():
    return Screen()


def test_a_tap_the_keys_a_gamepad_and_the_mirror_all_press(screen):
    screen.tap("0")
    screen.key("ArrowRight", "Enter", "Pad13", "Pad0")
    screen.press("B")
    assert screen.pressed == ["0", "1", "3", "B"]


def test_a_disabled_button_is_deaf_and_the_focus_passes_it(screen):
    screen.tap("2")
    screen.press("2")
    screen.send(MirrorUse("focus", "4"))
    screen.key("ArrowUp")
    assert (screen.pressed, screen.focus) == ([], "3")


def test_right_alone_reaches_the_next_row(screen):
    screen.send(MirrorUse("focus", "5"))
    screen.key("TouchRight")
    assert screen.focus == "6"


def test_a_drag_scrolls_coasts_and_never_presses(screen):
    screen.drag(400, 380, 360)
    released_at = screen.ui.scroll
    screen.advance(240)
    resting_at = screen.ui.scroll
    screen.advance(10)
    assert 20 < released_at < resting_at - 40
    assert (screen.ui.scroll, screen.pressed) == (resting_at, [])
    assert screen.scroll == pytest.approx(resting_at * 4 / 3)  # the mirror has followed, in CSS pixels


def test_a_touch_that_stops_a_fling_presses_nothing(screen):
    screen.drag(400, 360, 320)
    screen.drag(400)
    assert screen.pressed == []


def test_sliding_off_a_button_or_a_cancelled_touch_presses_nothing(screen):
    screen.send(Pointer("down", 50, 20), Pointer("move", 300, 20), Pointer("up", 300, 20))
    screen.send(Pointer("down", 50, 20), Pointer("cancel", 50, 20))
    assert screen.pressed == []


def test_the_wheel_and_the_keys_reach_the_end_of_text_that_has_no_button(screen):
    end = screen.find("fim", "text").box
    screen.send(Wheel(10**6))
    screen.advance(60)
    assert PHONE.height - 30 < end[1] + end[3] - screen.scroll <= PHONE.height
    bottom = screen.scroll
    screen.send(Wheel(-(10**6)))
    screen.key(*["ArrowDown"] * 50)
    screen.advance(60)
    assert screen.scroll == bottom


def test_focus_from_the_mirror_scrolls_into_view_and_shows_a_ring(screen):
    screen.send(MirrorUse("focus", "59"))
    screen.advance(60)
    x, y, _, height = screen.find("59").box
    assert 0 < y - screen.scroll < PHONE.height - height
    assert screen.canvas.get_at((round(x * 0.75) - 1, round((y + 20 - screen.scroll) * 0.75))) == pygame.Color("white")


def test_a_field_takes_text_and_only_enter_presses_it(screen):
    screen.tap("Código")
    screen.send(MirrorUse("type", "Código", "abc"))
    assert (screen.find("Código").value, screen.pressed) == ("abc", [])
    screen.key("Enter")
    assert screen.pressed == ["Código"]


def test_at_rest_only_the_animation_is_redrawn_eight_times_a_second(screen):
    screen.presented.clear()
    screen.advance(60)
    assert [[rect.height for rect in rects] for rects in screen.presented] == [[10]] * 8


def menu_over(pad, chores=()):
    async def run(host):
        stage = Stage(host)
        stage.begin("")
        stage.display.open(MENUS, pad)
        skin, tall = PixelSkin(stage.display, Palette()), dialog(Space(900), Button("OK"), widest=200)
        await choose(stage, skin, lambda: tall, lambda surface: None, chores=iter(chores))

    return Headless(PHONE).start(run)


def test_a_menu_keeps_clear_of_an_overlay_that_can_steer_it_and_hides_any_other():
    assert menu_over(Pad.CROSS).overlay.is_hidden
    menu = menu_over(Pad.RUN_AND_FIGHT)
    (view,) = (pygame.FRect(node.box) for node in menu.nodes if node.role == "scroll")
    assert not menu.overlay.is_hidden
    assert view.collidelist([menu.window().covered[part] for part in ("move", "act")]) < 0


def test_chores_take_one_step_in_each_frame_that_has_nothing_else_to_do():
    done = []
    menu = menu_over(Pad.NONE, (done.append(number) for number in range(9)))
    menu.key("ArrowLeft")
    assert done == []
    menu.advance(3)
    assert done == [0, 1, 2]
