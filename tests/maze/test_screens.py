"""The whole game, with no browser."""

from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from fliperama.bots.maze_scene import BUSY_FRAMES, CROWDED_FRAMES, crowded, record, rehearse
from fliperama.playtest import devices
from fliperama.playtest.headless import Headless
from games.engine.host.messages import Change, MirrorUse, Switch
from games.engine.input import Controller
from games.maze import opening
from games.maze.records import RECORDS
from games.maze.rules.game import Game
from games.maze.rules.seeds import to_code

SEED = 7
QUICKLY = {"hertz": 10}  # the longest frames that lose no time


def arrive(device=devices.PHONE, seed=SEED):
    return Headless(device, "labirinto", str(seed)).start()


def run_out_the_clock(player):
    player.advance(620, **QUICKLY)


def escape(player, seed):
    """Shows only a corner of the canvas meanwhile, which makes the frames cheap."""
    player.canvas.set_clip(pygame.Rect(0, 0, 1, 1))
    player.play(record(seed).script)
    player.canvas.set_clip(None)
    player.advance(15, **QUICKLY)


def code_on_card(player):
    return next(text for text in player.texts() if text.startswith("Código: ")).removeprefix("Código: ")


def test_every_screen_fits_every_device():
    player = arrive()

    def look(expected):
        for device in devices.ALL:
            player.resize(device)
            assert expected in player.texts()
            window = pygame.Rect(0, 0, device.width, device.height).inflate(2, 2)
            for node in player.nodes:
                assert window.contains(node.box), (device, node)
                assert node.role not in ("button", "textbox") or min(node.box[2:]) >= 47.9, (device, node)

    look("Jogar")
    player.press("Digitar código")
    look("Código")
    player.press("Voltar")
    player.press("Jogar")
    look("Moedas: 0/10")
    player.key("Escape")
    look("PAUSA")
    player.resize(devices.PHONE)
    player.press("Reiniciar")
    escape(player, SEED)
    look("VOCÊ ESCAPOU!")
    player.press("Jogar de novo")
    run_out_the_clock(player)
    look("TEMPO ESGOTADO")


@pytest.mark.parametrize("size", [(200, 150), (1, 1), (2, 900), (100, 700), (900, 40)], ids=str)
def test_a_window_too_small_for_the_maze_loses_nothing(size):
    player = arrive()
    player.press("Jogar")
    player.advance(25, **QUICKLY)
    player.resize(devices.Device(*size))
    player.resize(devices.PHONE)
    assert "Tempo: 58s" in player.texts()
    player.resize(devices.Device(*size))
    run_out_the_clock(player)
    assert "TEMPO ESGOTADO" in player.texts()


def test_the_last_ten_seconds_are_heard_and_announced():
    player = arrive()
    player.press("Jogar")
    player.advance(495, **QUICKLY)
    assert player.speaker.music == "maze/theme"
    player.advance(10, **QUICKLY)
    assert (player.speaker.music, player.announced) == ("maze/hurry", ["Faltam dez segundos!"])
    player.advance(100, **QUICKLY)
    assert player.speaker.played.count("maze/tick") == 10


def test_the_hud_button_dashes_and_is_disabled_while_it_counts_down():
    player = arrive()
    player.press("Jogar")
    player.tap("Dash (0s)")
    assert player.find("Dash (10s)").disabled
    player.advance(95, **QUICKLY)
    assert player.find("Dash (1s)").disabled
    player.advance(6, **QUICKLY)
    assert not player.find("Dash (0s)").disabled


def test_losing_focus_stops_the_clock():
    player = arrive()
    player.press("Jogar")
    player.send(Change("blur"))
    run_out_the_clock(player)
    player.press("Continuar")
    assert "Tempo: 60s" in player.texts()


def test_each_game_has_a_new_maze_unless_it_was_chosen():
    player = arrive(seed="")
    codes = []
    for button in ("Jogar", "Jogar de novo"):
        player.press(button)
        run_out_the_clock(player)
        codes.append(code_on_card(player))
    assert codes[0] != codes[1]
    assert RECORDS.key not in player.storage


def test_the_days_maze_keeps_its_own_best_and_its_code_leads_back_to_it(monkeypatch):
    monkeypatch.setattr(opening, "date", SimpleNamespace(today=lambda: date(2027, 1, 4)))
    today = 20270104
    player = arrive(seed="")
    player.press("Labirinto do dia")
    escape(player, today)
    records, _ = RECORDS.decode(player.storage[RECORDS.key])
    assert records.of_day(today) == records.best > 0
    player.press("Compartilhar")
    (message,) = player.shared
    assert message.endswith(f"Código: {to_code(today)} https://arcade.example/?seed={today}#labirinto")

    player.press("Menu")
    assert any(text.startswith("Recorde do dia: ") for text in player.texts())
    player.press("Digitar código")
    player.send(MirrorUse("type", "Código", message))
    player.press("Jogar")
    run_out_the_clock(player)
    assert f"Labirinto do dia: {to_code(today)}" in player.texts()


def test_the_exit_is_signed_only_while_all_ten_coins_are_held():
    player = arrive()
    player.press("Jogar")
    seen = set()

    def watching(script):
        for held in script:
            yield held
            seen.add(("Moedas: 10/10" in player.texts(), "SAÍDA" in player.texts()))

    player.play(watching(record(SEED).script))
    assert (True, True) in seen
    assert (False, True) not in seen
    assert "A saída apareceu!" in player.announced


def test_the_rehearsal_ends_in_an_escape():
    player = arrive()
    assert len(rehearse(player, SEED)) == BUSY_FRAMES
    assert player.speaker.played[-1] == "maze/escaped"


def test_the_opening_card_leads_to_the_settings_and_back():
    player = arrive()
    player.tap("Ajustes")
    assert "AJUSTES" in player.texts()
    player.press("Voltar")
    assert "Jogar" in player.texts()


@pytest.mark.parametrize("frames", [2, 4, 40])
def test_a_maze_prepared_behind_the_card_is_the_same_even_if_the_phone_turns(frames):
    def first_picture(wait):
        player = arrive()
        player.advance(wait)
        player.resize(devices.PHONE.turned())
        player.press("Jogar")
        return pygame.image.tobytes(player.canvas, "RGB")

    is_same = first_picture(frames) == first_picture(0)
    assert is_same


@pytest.mark.parametrize("seed", ["", SEED])
def test_a_restart_finds_its_maze_dug_and_untouched(seed, monkeypatch):
    player = arrive(seed=seed)
    player.press("Jogar")
    player.key("Space")
    player.advance(90)
    assert player.overlay.is_recharging
    player.key("Escape")
    player.advance(20)
    monkeypatch.delattr(Game, "from_seed")
    player.press("Reiniciar")
    assert player.texts() == ["Tempo: 60s", "Moedas: 0/10", "VOCÊ", "Dash (0s)"]
    assert not player.overlay.is_recharging


def test_the_hint_speaks_of_the_controller_last_used():
    player = arrive(devices.LAPTOP)
    assert opening.HINTS[Controller.KEYS] in player.texts()
    player.send(Switch("Pad13", True), Switch("Pad13", False))
    assert opening.HINTS[Controller.GAMEPAD] in player.texts()
    assert opening.HINTS[Controller.TOUCH] in arrive().texts()


def test_a_wrong_code_is_announced_and_left_to_be_mended():
    player = arrive()
    player.press("Digitar código")
    player.send(MirrorUse("type", "Código", "0000-01PY"))
    player.press("Jogar")
    assert player.announced == ["Código inválido. Confira e tente de novo."]
    assert player.find("Código").value == "0000-01PY"


def test_a_gamepad_alone_types_mends_and_plays_a_code():
    player = arrive(devices.LAPTOP)

    def choose(label):
        for _ in range(20):
            here, there = (next(n.box for n in player.nodes if n.key == key) for key in (player.focus, label))
            if here == there:
                break
            is_level = here[1] == there[1]
            player.key(("Pad14", "Pad15")[there > here] if is_level else ("Pad12", "Pad13")[there[1] > here[1]])
        player.key("Pad0")

    choose("Digitar código")
    for label in [*"00007", "Apagar", "Apagar", *"001PXZ"]:
        choose(label)
    assert player.find("Código").value == "0000-01PX"
    choose("Jogar")
    run_out_the_clock(player)
    assert "Código: 0000-01PX" in player.texts()


def test_the_crowded_scene_times_every_frame():
    assert len(crowded(10)) == CROWDED_FRAMES
