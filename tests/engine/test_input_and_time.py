import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.actions import STEP, Action, Controls
from games.engine.clock import Stepper
from games.engine.host.messages import Stick, Switch, Window
from games.engine.input import Controller, Input
from games.engine.resolution import ACTION, MENUS, SMOOTH

JUMP = frozenset({Action.PRIMARY})
windows = st.builds(
    Window, st.integers(320, 3840), st.integers(320, 2160), st.sampled_from([1, 1.1, 1.25, 1.5, 2, 2.625, 3])
)


def test_a_press_shorter_than_a_frame_counts_once():
    source = Input()
    source.switch(Switch("Space", True))
    source.switch(Switch("Space", False))
    assert [source.take(), source.take()] == [Controls(JUMP, JUMP), Controls()]


def test_the_controller_is_that_of_the_last_press():
    source, seen = Input(), []
    for event in (Switch("Pad0", True), Switch("KeyA", True), Switch("Pad0", False), Switch("TouchUp", True)):
        source.switch(event)
        seen.append(source.controller)
    assert seen == [Controller.GAMEPAD, Controller.KEYS, Controller.KEYS, Controller.TOUCH]


def test_an_action_is_held_until_its_last_source_lets_go():
    source = Input()
    for event in (Switch("KeyA", True), Switch("TouchLeft", True), Switch("KeyA", False)):
        source.switch(event)
        source.take()
    assert source.take().x == -1
    source.release_all()
    assert source.take().x == 0


def test_a_stick_does_not_chatter_at_its_threshold():
    source, held = Input(), []
    for lean in (0.4, 0.5, 0.4, 0.2):
        source.tilt(Stick(lean, 0))
        held.append(source.take().x)
    assert held == [0, 1, 1, 0]


@given(st.lists(st.floats(0, 0.1), max_size=200))
def test_steps_keep_up_with_time_however_it_is_cut(frames):
    stepper = Stepper()
    steps = sum(len(stepper.advance(seconds, Controls())) for seconds in frames)
    assert steps + stepper.blend == pytest.approx(sum(frames) / STEP + 0.5)


@pytest.mark.parametrize("hertz", [30, 60, 144, 240])
def test_a_press_reaches_exactly_one_step(hertz):
    stepper = Stepper()
    frames = [Controls(JUMP, JUMP)] + [Controls()] * 9
    steps = [step for controls in frames for step in stepper.advance(1 / hertz, controls)]
    assert [step for step in steps if step.pressed] == [Controls(JUMP, JUMP)] == steps[:1]


@given(windows, st.sampled_from([ACTION, MENUS]))
def test_pixel_art_fills_the_window_in_whole_device_pixels(window, resolution):
    (width, height), zoom, _ = resolution.fit(window)
    assert zoom * window.ratio == pytest.approx(round(zoom * window.ratio))
    assert min(width, height) >= 240
    assert -0.5 <= width * zoom - window.width < zoom + 0.5
    assert -0.5 <= height * zoom - window.height < zoom + 0.5


@given(windows)
def test_a_smooth_canvas_stays_within_its_limits(window):
    (width, height), zoom, _ = SMOOTH.fit(window)
    assert width * height <= 1920 * 1080
    assert zoom >= 0.5
    assert width * zoom == pytest.approx(window.width, abs=zoom + 1e-6)
