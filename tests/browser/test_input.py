"""Touch, keys, gamepads, focus and the window."""

import io
import zipfile

import pygame
import pytest

from fliperama.playtest.chromium import serving
from fliperama.playtest.devices import LAPTOP, PHONE, Device
from games.engine.actions import Action
from tests.browser.games import ACTION_GAMES, each_action_game, each_game, playing, start

# Keeps the set of switches that Python has been told are down.
WATCH_SWITCHES = """{
  const send = bridge.send;
  window.down = new Set();
  bridge.send = (...event) => {
    const [kind, name, isDown] = event;
    if (kind === "Switch") isDown ? down.add(name) : down.delete(name);
    send(...event);
  };
  null;
}"""
GAMEPAD = """{
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""


def wait_until_down(player, names):
    """Exactly these overlay buttons, or it times out. Chromium may deliver a touch after it has acknowledged it."""
    switches = ",".join(sorted(f"Touch{name.title()}" for name in names))
    player.page.wait_for_function("(names) => String([...down].sort()) === names", arg=switches, polling=20)


def heading(player, frames=6):
    """Which way the player's sphere goes in Duelo de Orbes, by its label in the mirror."""
    label = player.page.get_by_text("VOCÊ 0")
    player.advance(2)
    before = player.centre(label)
    player.advance(frames)
    return tuple((now > was) - (now < was) for now, was in zip(player.centre(label), before, strict=True))


@each_action_game
def test_several_fingers_all_register_and_nothing_sticks(visitor, address):
    player = playing(visitor(PHONE), address)
    player.page.evaluate(WATCH_SWITCHES)
    _, actions = ACTION_GAMES[address]
    player.hold(actions)
    player.advance(5)
    wait_until_down(player, [action.value for action in actions])
    player.hold({Action.LEFT})
    wait_until_down(player, ["left"])
    player.touch({2: player.centre(player.find("Direita"))})
    wait_until_down(player, ["right"])
    player.touch({2: (200, 200)})
    wait_until_down(player, [])
    player.touch({})
    player.hold(actions)
    player.cdp.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    wait_until_down(player, [])
    assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    menu = "(button) => button.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))"
    assert player.find("Direita").evaluate(menu) is False


def test_one_thumb_gives_diagonals_on_the_dpad_and_keys_leave_the_overlay_in_place(visitor):
    player = playing(visitor(PHONE), "orbes")
    (x, _), (_, y) = (player.centre(player.find(name)) for name in ("Esquerda", "Baixo"))
    player.touch({0: (x, y)})
    assert heading(player) == (-1, 1)
    player.touch({})
    player.key("KeyW")
    assert (heading(player), player.find("Cima").is_visible()) == ((0, 0), True)


def test_keys_go_by_position_whatever_the_layout_or_caps_lock(visitor):
    player = playing(visitor(), "orbes")
    player.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": "KeyA", "key": "Q"})
    assert heading(player) == (-1, 0)


def test_a_gamepad_picks_a_game_plays_and_pauses(visitor):
    player = visitor().open("?seed=5").freeze()
    player.page.evaluate(GAMEPAD)

    def push(number):
        for state in ("true", "false"):
            player.page.evaluate(f"pad.buttons[{number}].pressed = {state}")
            player.advance()

    push(0)
    push(0)
    player.page.evaluate("pad.axes = [0.9, -0.1]")
    assert heading(player) == (1, 0)
    push(9)
    assert "PAUSA" in player.texts()


@each_action_game
@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["touch", "keys"])
def test_losing_the_focus_pauses_and_lets_go(visitor, address, device):
    player = playing(visitor(device), address)
    player.hold({Action.LEFT})
    player.advance()
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    player.advance()
    assert "PAUSA" in player.texts()
    assert player.page.locator("#overlay .held").count() == 0
    if address == "orbes":
        player.key("Enter")
        assert heading(player) == (0, 0)


@each_action_game
def test_other_refresh_rates_give_the_same_speed(visitor, address):
    def after_three_seconds(hertz):
        player = playing(visitor(), address)
        player.hold({Action.RIGHT})
        player.advance(3 * hertz, hertz)
        return player.texts()

    assert after_three_seconds(30) == after_three_seconds(144)


@each_game
def test_turning_a_notched_phone_keeps_the_game_and_every_button_in_reach(visitor, address):
    player = playing(visitor(PHONE), address)
    before = set(player.texts())
    player.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47, "bottom": 21}})
    player.resize(PHONE.turned())
    assert set(player.texts()) == before
    for button in player.page.locator(":is(#overlay, #mirror) > * > button:visible, #mirror > button").all():
        box = button.bounding_box()
        if not button.evaluate("(button) => !!button.closest('.scroll')"):
            assert 46 <= box["x"] <= 844 - 46 - box["width"]
            assert 0 <= box["y"] <= 390 - 20 - box["height"]
            assert min(box["width"], box["height"]) >= 47.9
    player.press("Pausar")
    player.press("Fliperama")
    assert "FLIPERAMA" in player.texts()


@pytest.mark.parametrize("device", [Device(412, 915, 2.625, True), Device(1100, 640, 1.25)], ids=str)
def test_art_pixels_are_sharp_and_equal_at_a_fractional_ratio(visitor, device):
    player = visitor(device).open().freeze()
    scale = round(player.page.evaluate("canvas.getBoundingClientRect().width * devicePixelRatio / canvas.width"))
    shot = pygame.image.load(io.BytesIO(player.page.screenshot()))
    shot = shot.subsurface(0, 0, *((side // scale - 1) * scale for side in shot.size))
    blocks = pygame.transform.scale_by(pygame.transform.scale(shot, [side // scale for side in shot.size]), scale)
    is_same = pygame.image.tobytes(blocks, "RGB") == pygame.image.tobytes(shot, "RGB")
    assert scale > 1
    assert is_same


def test_left_handed_controls_change_sides(visitor):
    player = playing(visitor(PHONE), "orbes")
    assert player.centre(player.find("Cima"))[0] > 195
    player.press("Pausar")
    player.press("Ajustes")
    player.press("Controles para canhotos", "switch")
    assert player.centre(player.reload().find("Cima"))[0] < 195


def test_fullscreen_is_remembered_and_less_motion_follows_the_system(visitor):
    player = visitor(reduced_motion="reduce").open()
    player.press("Ajustes")
    assert player.find("Menos movimento", "switch").is_checked()
    player.press("Tela cheia", "switch")
    player.page.wait_for_function("document.fullscreenElement")
    player.reload().press("Ajustes")
    player.page.wait_for_function("document.fullscreenElement")
    player.page.evaluate("document.exitFullscreen()")
    player.page.wait_for_function("!JSON.parse(localStorage['fliperama.ajustes']).fullscreen")


@each_game
def test_the_zip_plays_in_another_origins_frame_and_leaves_that_page_still(visitor, site, tmp_path, address):
    with zipfile.ZipFile(site.with_suffix(".zip")) as archive:
        assert len(archive.namelist()) < 1000
        archive.extractall(tmp_path / "html/123")
    with serving(tmp_path) as url:
        frame = f'<iframe src="{url}html/123/index.html#{address}" width="960" height="600"></iframe>'
        (tmp_path / "index.html").write_text(f'<body style="height: 4000px">{frame}<a href="#next">next</a>')
        player = visitor(url=f"{url}html/123/", framed_by=(outer := url.replace("127.0.0.1", "localhost")))
        player.page.goto(outer)
        game = player.page.frame_locator("iframe")
        game.locator("#loading").wait_for(state="hidden")
        player.page.mouse.click(12, 300)
        player.page.mouse.wheel(0, 500)
        for key in ("Escape", "ArrowDown", "ArrowUp", "PageDown"):
            player.page.keyboard.press(key, delay=50)
        game.get_by_role("heading", name="PAUSA").wait_for()
        player.page.keyboard.press("Space")
        game.get_by_role("heading", name="PAUSA").wait_for(state="detached")
        assert player.page.evaluate("scrollY") == 0
        f5 = "new KeyboardEvent('keydown', { code: 'F5', bubbles: true, cancelable: true })"
        assert game.locator("body").evaluate(f"(body) => body.dispatchEvent({f5})") is True
        for _ in range(30):
            player.page.keyboard.press("Tab")
            if player.page.evaluate("document.activeElement.localName") == "a":
                break
        else:
            pytest.fail("Tab never left the frame")


@each_action_game
def test_play_goes_on_with_no_vibration(visitor, address):
    player = visitor(PHONE)
    player.page.add_init_script("delete Navigator.prototype.vibrate")
    player.open(f"#{address}").key("Escape")
    player.press("Ajustes")
    for _ in range(2):  # switching it on gives a trial buzz
        player.press("Vibração", "switch")
    player.key("Escape", "Escape")
    assert start(player, address).failure == ""
