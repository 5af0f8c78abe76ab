"""`python main.py`, on SDL's dummy drivers."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from games import arcade
from games.engine.host.desktop import DesktopHost
from games.lobby.catalogue import CABINETS


def key(scancode):
    fields = {"scancode": scancode, "key": 0, "unicode": "", "mod": 0}
    return [pygame.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def click(host, label):
    return click_on(next(node.box for node in host.nodes if node.label == label))


def click_on(box):
    x, y, width, height = box
    fields = {"pos": (x + width / 2, y + height / 2), "button": pygame.BUTTON_LEFT}
    return [pygame.Event(kind, fields) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


class ScriptedWindow(DesktopHost):
    """Between frames, posts the next events that the script yields."""

    def __init__(self, script):
        super().__init__()
        self._script = script(self)

    def show_mirror(self, nodes):
        super().show_mirror(nodes)
        self.nodes = nodes

    async def next_frame(self):
        for event in next(self._script, [pygame.Event(pygame.QUIT)]):
            pygame.event.post(event)


def play(host):
    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop running in this thread
        pool.submit(asyncio.run, arcade.run(host)).result()


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "fliperama"


def test_the_window_takes_keys_and_clicks_plays_sound_and_saves(saves):
    seen = {}

    def script(host):
        seen["music"] = pygame.mixer.get_busy()
        yield key(pygame.KSCAN_RETURN)
        seen["title"] = pygame.display.get_caption()[0]
        yield key(pygame.KSCAN_ESCAPE)
        yield click(host, "Ajustes")
        yield click(host, "Diminuir música")

    play(ScriptedWindow(script))
    assert seen == {"music": True, "title": "Duelo de Orbes - Fliperama"}
    assert json.loads((saves / "fliperama.ajustes.json").read_text())["music"] == 6


@pytest.mark.parametrize("title", [cabinet.title for cabinet in CABINETS])
def test_a_mouse_alone_enters_each_game_pauses_it_and_leaves(title):
    captions = []

    def script(host):
        yield click(host, title)
        if "Jogar" in [node.label for node in host.nodes]:
            yield click(host, "Jogar")
        yield from [[]] * 30
        captions.append(pygame.display.get_caption()[0])
        yield click_on(host.window().covered["pause"])
        yield click(host, "Fliperama")
        captions.append(pygame.display.get_caption()[0])

    play(ScriptedWindow(script))
    assert captions == [f"{title} - Fliperama", "Fliperama"]


def test_a_save_reads_the_same_after_an_editor_has_had_it(saves):
    saves.mkdir()
    (saves / "fliperama.orbes.json").write_bytes(b'\xef\xbb\xbf{\r\n\t"matches_won": 7,\r\n\t"version": 1\r\n}\r\n')
    host = ScriptedWindow(lambda host: iter(()))
    play(host)
    assert "Vitórias: 7" in [node.label for node in host.nodes]
