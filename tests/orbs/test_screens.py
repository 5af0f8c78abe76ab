import weakref

import pygame
import pytest

from fliperama.bots import orbs as bot
from fliperama.playtest import devices
from fliperama.playtest.headless import Headless
from games.engine.actions import Action
from games.engine.host.messages import Change, Switch
from games.orbs.neon import _face
from games.orbs.rules import Phase


def opened(device=devices.LAPTOP, seed=5):
    return Headless(device, "orbes", str(seed)).start()


def test_the_hud_the_labels_and_the_hint_are_there_letter_for_letter():
    game = opened()
    game.press("Começar rodada")
    assert game.texts() == [
        *("VOCÊ", "0", "RODADA 1 · PRIMEIRO A 3", "BOT", "0"),
        *("WASD / setas para mover · pegue os orbes dourados", "30s", "VOCÊ 0", "BOT 0"),
    ]


def test_time_spent_at_the_panel_gives_the_bot_no_head_start():
    def bot_after_waiting(seconds):
        game = opened()
        game.advance(90)  # through its chores
        game.time += seconds  # a resting page gets no frames
        game.press("Começar rodada")
        return game.find("BOT 0", "text").box

    assert bot_after_waiting(0.9) == bot_after_waiting(0)


def test_the_background_runs_between_the_two_navies():
    canvas = opened().canvas
    assert (canvas.get_at((2, 0)), canvas.get_at((2, 719))) == (pygame.Color("#0b1b31"), pygame.Color("#07111f"))


def test_30_60_and_144_hertz_play_alike():
    def outcome(hertz):
        game = opened()
        game.press("Começar rodada")
        for key in ["KeyD", "KeyW", "KeyD", "KeyS", "KeyA"]:
            game.events.append(Switch(key, True))
            game.advance(hertz // 2, hertz)
            game.events.append(Switch(key, False))
        return [(node.label, node.box) for node in game.nodes]

    assert outcome(30) == outcome(60) == outcome(144)
    assert "28s" in dict(outcome(60))


@pytest.mark.parametrize("device", devices.ALL, ids=str)
def test_dirty_rectangles_leave_the_same_picture_as_a_full_redraw(device):
    game = opened(device)
    game.press("Começar rodada")
    game.play([frozenset({Action.RIGHT, Action.UP})] * 25)
    game.advance(5)
    assert sum(rect.width * rect.height for rect in game.presented[-1]) < game.canvas.width * game.canvas.height / 3
    game.time -= 1 / 60  # the same moment again
    dirty = pygame.image.tobytes(game.canvas, "RGB")
    game.canvas.fill("red")
    game.send(Change("storage"))
    # A fresh frame drops the sparks, so allow for their few pixels.
    differing = sum(a != b for a, b in zip(dirty[::3], pygame.image.tobytes(game.canvas, "RGB")[::3], strict=True))
    assert differing < 20 * (7 * min(device.ratio, 2)) ** 2


def test_a_won_match_is_counted_once_and_each_pickup_sounds():
    game = opened()
    match, pickups = bot.twin(game, 5), 0
    while match.phase is not Phase.MATCH_OVER:
        bot.play_round(game, match, bot.chase)
        pickups += match.player.orbs
    game.advance(120)
    assert "CAMPEÃO!" in game.texts()
    assert game.announced[-1].startswith("CAMPEÃO! Placar final 3 × ")
    assert game.storage == {"fliperama.orbes": '{"version": 1, "matches_won": 1}'}
    assert game.speaker.played.count("orbs/pickup") == pickups
    assert game.speaker.music == ""


def test_reiniciar_goes_back_to_the_first_panel():
    game = opened()
    match = bot.twin(game, 5)
    bot.play_round(game, match, bot.idle)
    game.key("Escape")
    game.press("Reiniciar")
    assert {"RODADA 1 · PRIMEIRO A 3", "Começar rodada", "BOT 0"} <= set(game.texts())


def test_leaving_frees_the_fonts():
    game = opened()
    game.key("Escape")
    font = weakref.ref(_face(16))
    game.press("Fliperama")
    assert font() is None


@pytest.mark.parametrize("device", [each for each in devices.ALL if each.width > each.height], ids=str)
def test_in_a_wide_window_the_panel_leaves_the_player_in_sight(device):
    game = opened(device)
    (panel,) = (pygame.FRect(node.box) for node in game.nodes if node.role == "scroll")
    assert panel.left > pygame.FRect(game.find("VOCÊ 0", "text").box).right
