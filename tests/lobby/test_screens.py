"""The lobby and the shared menus, with no browser, at every size."""

from itertools import combinations

import pygame
import pytest

from fliperama.playtest import devices
from fliperama.playtest.headless import Headless
from games.engine.text import Face
from games.lobby.catalogue import CABINETS

each_game = pytest.mark.parametrize("cabinet", CABINETS, ids=lambda cabinet: cabinet.address)


def check_buttons(arcade):
    buttons = [node for node in arcade.nodes if node.role in ("button", "tab", "switch")]
    assert buttons
    for node in buttons:
        x, y, width, height = node.box
        assert min(width, height) >= 47.99, node
        assert 0 <= x <= arcade.device.width + 1 - width, node
        assert node.scrolls or 0 <= y <= arcade.device.height + 1 - height, node
    for first, second in combinations(buttons, 2):
        overlap = pygame.FRect(first.box).inflate(-1, -1).colliderect(second.box)
        assert first.scrolls != second.scrolls or not overlap, (first, second)


@pytest.mark.parametrize("device", devices.ALL, ids=str)
def test_every_menu_has_large_buttons_on_screen_and_apart(device):
    arcade = Headless(device).start()
    check_buttons(arcade)
    arcade.press("Ajustes")
    check_buttons(arcade)
    arcade.press("Voltar")
    for cabinet in CABINETS:
        arcade.press(cabinet.title)
        for step in ("Escape", "Ajustes", "Voltar", "Fliperama"):
            check_buttons(arcade)
            (arcade.key if step == "Escape" else arcade.press)(step)
        assert (arcade.address(), arcade.focus) == ("", cabinet.address)


@each_game
@pytest.mark.parametrize("size", [(568, 320), (667, 331), (740, 280)], ids=str)
def test_ajustes_needs_no_scrolling_on_a_phone_on_its_side(cabinet, size):
    arcade = Headless(devices.Device(*size, ratio=2, is_touch=True), cabinet.address).start()
    arcade.key("Escape")
    arcade.press("Ajustes")
    check_buttons(arcade)
    (view,) = (node for node in arcade.nodes if node.role == "scroll")
    assert float(view.value) == pytest.approx(view.box[3])


@each_game
def test_the_pause_menu_draws_ajustes_ahead_and_leaves_no_mark(cabinet, monkeypatch):
    arcade = Headless(devices.PHONE, cabinet.address).start()
    arcade.key("Escape")
    paused = pygame.image.tobytes(arcade.canvas, "RGB")
    arcade.advance(400)
    is_unmarked = pygame.image.tobytes(arcade.canvas, "RGB") == paused
    assert is_unmarked
    for face in Face.__subclasses__():
        monkeypatch.setattr(face, "draw_line", lambda _, line, colour: pytest.fail(f"{line!r} was not drawn ahead"))
    arcade.press("Ajustes")
    assert "AJUSTES" in arcade.texts()


@each_game
def test_a_cabinet_has_its_line_its_record_and_its_address(cabinet):
    arcade = Headless().start()
    assert {"FLIPERAMA", cabinet.blurb, cabinet.record(cabinet.save.decode("")[0])} <= set(arcade.texts())
    arcade.press(cabinet.title)
    assert arcade.address() == cabinet.address


def test_settings_take_effect_and_are_remembered():
    arcade = Headless(devices.PHONE).start()
    for label in ("Ajustes", "Diminuir música", "Aumentar efeitos", "Vibração", "Menos movimento", "Tela cheia"):
        arcade.press(label)
    later = Headless(devices.PHONE)
    later.storage = arcade.storage
    later.start()
    assert (later.speaker.volumes, later.is_fullscreen) == (pytest.approx((0.36, 0.81)), True)
    later.advance(60)
    assert len(later.presented) == 1  # with less motion, the lobby stands still
    later.press("Ajustes")
    assert [node.label for node in later.nodes if node.selected] == ["Menos movimento", "Tela cheia"]


@each_game
@pytest.mark.parametrize("size", [(1, 1), (100, 3000), (3000, 90), (239, 239)], ids=str)
def test_an_absurd_window_stops_nothing(cabinet, size):
    arcade = Headless(devices.Device(*size)).start()
    arcade.press(cabinet.title)
    arcade.key("Enter", "Escape")
    arcade.resize(devices.PHONE)
    assert "Continuar" in arcade.texts()
