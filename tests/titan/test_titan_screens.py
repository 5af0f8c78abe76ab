"""The whole game with no browser."""

from itertools import takewhile

import pygame
import pytest

from fliperama.bots.titan_scene import BUSY, crowded, rehearse, winning_script
from fliperama.playtest import devices
from games.engine.actions import Action
from games.engine.display import Pad
from games.engine.host.messages import Change, Switch
from games.engine.resolution import ACTION
from games.engine.stage import Stage
from games.titan.cabinet import SAVE
from games.titan.progress import Progress
from games.titan.view import sprites
from games.titan.view.camera import Framing
from games.titan.view.town import town_of
from tests.titan.opening import SEED, start

NOTHING, JUMP = frozenset(), frozenset({Action.PRIMARY})


def saved(arcade):
    return SAVE.decode(arcade.storage[SAVE.key])[0]


def wait_for(arcade, text):
    for _ in range(3000):
        if text in arcade.texts():
            return
        arcade.advance(1, hertz=15)
    pytest.fail(f"{text} never showed, only {arcade.texts()}")


def assert_all_fits(arcade):
    window = pygame.FRect(0, 0, arcade.device.width, arcade.device.height).inflate(6, 6)
    thumbs = [pygame.FRect(box) for box in arcade.window().covered.values()]
    for node in arcade.nodes:
        assert window.contains(node.box), node
        assert node.role != "button" or min(node.box[2:]) >= 47.99, node
        assert node.role != "button" or pygame.FRect(node.box).collidelist(thumbs) < 0, node


@pytest.mark.parametrize("device", devices.ALL, ids=str)
def test_every_screen_fits_from_the_title_to_the_ending_and_a_defeat(device):
    progress = Progress(souls=900, blade=10, gas=5, wave=15, best_wave=14, best_chain=5)
    arcade = start(progress, device)
    for label in ("Ondas", "Voltar", "Melhorias", "Voltar", "Jogar"):
        assert_all_fits(arcade)
        arcade.press(label)
    assert arcade.speaker.music == "titan/boss"
    arcade.play(winning_script(SEED, progress))
    for text, label in (
        ("A CIDADE ESTÁ SALVA!", "Continuar"),
        ("ONDA 15 VENCIDA!", "Próxima onda"),
        ("FIM DE JOGO", "Tentar de novo"),
    ):
        wait_for(arcade, text)
        assert_all_fits(arcade)
        arcade.press(label)
    assert "ONDA 16" in arcade.texts()


def test_hits_vibrate_and_the_five_effects_are_heard():
    arcade = start()
    arcade.press("Jogar")
    assert "Corra com ◀ ▶" in arcade.texts()
    arcade.play(winning_script(SEED, Progress()))
    assert arcade.vibrations == [50] * 4
    assert {f"titan/{name}" for name in ("jump", "slash", "hit", "soul", "click")} <= set(arcade.speaker.played)


def test_the_shop_waits_for_calm_thumbs_and_shows_price_level_and_effect():
    arcade = start()
    arcade.press("Jogar")
    arcade.play(winning_script(SEED, Progress()) + ([JUMP] + [NOTHING] * 15) * 8)
    assert "VITÓRIA!" in arcade.texts()
    wait_for(arcade, "ONDA 1 VENCIDA!")
    arcade.key("KeyX")
    assert {"Dano 10 → 14", "Nível 0", "12 almas", "Velocidade e salto +0% → +4%"} <= set(arcade.texts())
    arcade.press("Afiação da Lâmina")
    assert {"Dano 14 → 18", "Nível 1", "30 almas"} <= set(arcade.texts())
    assert arcade.find("Afiação da Lâmina").disabled


def test_the_last_kill_saves_the_wave_with_all_its_souls_and_the_game_still_pauses():
    arcade = start()
    arcade.press("Jogar")
    arcade.play(takewhile(lambda _: "Titãs: 0" not in arcade.texts(), winning_script(SEED, Progress())))
    at_the_kill, shown = saved(arcade), arcade.texts()
    assert (at_the_kill.wave, at_the_kill.best_wave) == (2, 1)
    assert f"Almas: {at_the_kill.souls}" not in shown
    arcade.key("TouchPause")
    assert "PAUSA" in arcade.texts()
    assert "Reiniciar" not in arcade.texts()
    arcade.press("Continuar")
    wait_for(arcade, "VITÓRIA!")
    assert f"Almas: {at_the_kill.souls}" in arcade.texts()
    assert saved(arcade) == at_the_kill


def test_the_save_never_holds_fewer_souls_than_the_screen_shows():
    arcade = start(BUSY)
    arcade.press("Jogar")

    def checked(script):
        for held in script:
            shown = next(text for text in arcade.texts() if text.startswith("Almas: "))
            assert saved(arcade).souls >= int(shown.split()[1])
            yield held

    arcade.play(checked(winning_script(SEED, BUSY)))
    assert saved(arcade).souls > 0


def test_the_overlay_alone_plays_buys_and_goes_on():
    arcade = start()
    arcade.key("TouchPrimary")
    arcade.play(winning_script(SEED, Progress()))
    wait_for(arcade, "ONDA 1 VENCIDA!")
    assert not arcade.overlay.is_hidden
    arcade.key("TouchLeft", "TouchLeft", "TouchPrimary")
    assert saved(arcade).blade == 1
    arcade.key("TouchRight", "TouchPrimary")
    assert "ONDA 2" in arcade.texts()


@pytest.mark.parametrize("device", [each for each in devices.ALL if each.is_touch], ids=str)
@pytest.mark.parametrize("way", [[], ["Ondas"], ["Melhorias"], ["TouchPause"], ["TouchPause", "Ajustes"]], ids=str)
def test_the_overlay_stays_in_every_menu_and_its_two_arrows_reach_every_button(way, device):
    arcade = start(Progress(souls=999, wave=23, best_wave=22), device)
    for step in way:
        (arcade.key if step == "TouchPause" else arcade.press)(step)
    reached = {arcade.focus}
    for arrow in ["TouchLeft"] * 12 + ["TouchRight"] * 12:
        arcade.key(arrow)
        arcade.advance(24)  # the mirror follows once the list has stopped
        reached.add(arcade.focus)
    assert not arcade.overlay.is_hidden
    assert reached == {node.key for node in arcade.nodes if node.role in ("button", "switch")}


@pytest.mark.parametrize("device", devices.ALL, ids=str)
def test_the_title_keeps_its_buttons_off_the_street(device):
    arcade = start(BUSY, device)
    stage = Stage(arcade)
    stage.display.open(ACTION, Pad.RUN_AND_FIGHT)
    assert arcade.find("Jogar").box[1] >= (Framing.of(stage.display).ground - 1) * stage.display.zoom


def test_prompts_name_the_controller_last_used():
    arcade = start(device=devices.LAPTOP)
    arcade.press("Jogar")
    assert "Corra com ← →" in arcade.texts()
    arcade.key("Pad1")
    assert "Corra com o direcional" in arcade.texts()
    arcade.send(Switch("Pad15", True))
    arcade.advance(20)
    assert "Salte com A" in arcade.texts()
    arcade.key("KeyX")
    assert "Salte com Espaço" in arcade.texts()


def test_a_title_left_idle_has_made_the_pictures_of_the_waves_first_frame():
    caches = town_of, sprites.tinted
    for cache in caches:
        cache.cache_clear()
    arcade = start(BUSY)
    arcade.advance(45)
    made = [cache.cache_info().misses for cache in caches]
    arcade.press("Jogar")
    assert [cache.cache_info().misses for cache in caches] == made


@pytest.mark.parametrize("resizes_at", range(0, 30, 3))
def test_a_rehearsal_never_shows_and_survives_a_turn_of_the_phone(resizes_at):
    arcade = start(BUSY, less_motion=True)
    arcade.advance(resizes_at)
    arcade.resize(devices.PHONE.turned())
    picture = pygame.image.tobytes(arcade.canvas, "RGB")
    arcade.advance(40)
    assert pygame.image.tobytes(arcade.canvas, "RGB") == picture


def test_pausar_pauses_over_defeat_and_comes_back_to_it():
    arcade = start(BUSY)
    arcade.press("Jogar")
    wait_for(arcade, "FIM DE JOGO")
    arcade.key("TouchSecondary", "TouchPause")
    assert "PAUSA" in arcade.texts()
    arcade.key("TouchPause")
    assert "FIM DE JOGO" in arcade.texts()


@pytest.mark.parametrize(
    ("wave", "cause"), [(1, "Um titã pegou você na onda 1."), (6, "Uma pedra acertou você na onda 6.")]
)
def test_defeat_names_its_cause(wave, cause):
    arcade = start(Progress(wave=wave, best_wave=wave - 1))
    arcade.press("Jogar")
    wait_for(arcade, "FIM DE JOGO")
    assert cause in arcade.texts()


def test_a_crowd_can_be_timed():
    assert len(crowded(2)) == 200


def test_defeat_keeps_the_purse_and_one_press_plays_again_after_the_last_boss():
    before = Progress(souls=7, blade=1, gas=2, wave=8, best_wave=7, best_chain=3)
    arcade = start(before)
    arcade.press("Jogar")
    wait_for(arcade, "FIM DE JOGO")
    assert saved(arcade) == before._replace(wave=6)
    arcade.key("TouchPrimary")
    assert {"ONDA 6", "Almas: 7"} <= set(arcade.texts())


def test_a_new_run_from_the_first_wave_loses_no_record():
    arcade = start(BUSY)
    for label in ("Ondas", "Onda 1"):
        arcade.press(label)
    assert saved(arcade) == BUSY._replace(wave=1)


def test_souls_spent_in_another_tab_stay_spent():
    arcade = start(Progress(souls=12))
    arcade.press("Jogar")
    arcade.storage[SAVE.key] = SAVE.encode(Progress(blade=1))
    arcade.play(winning_script(SEED, Progress()))
    assert saved(arcade).blade == 1
    assert 12 <= saved(arcade).souls < 24


def test_losing_focus_pauses_and_turning_the_phone_keeps_the_battle():
    arcade, script = start(), winning_script(SEED, Progress())
    arcade.press("Jogar")
    cut = next(frame for frame in range(200, len(script)) if not script[frame - 1])
    arcade.play(script[:cut])
    arcade.send(Change("blur"))
    arcade.resize(devices.PHONE.turned())
    arcade.advance(2000)
    arcade.press("Continuar")
    arcade.play(script[cut:])
    assert saved(arcade).best_wave == 1


def test_the_rehearsal_is_all_battle():
    arcade = start(BUSY)
    assert len(rehearse(arcade, SEED)) == 600
    assert f"ONDA {BUSY.wave}" in arcade.texts()
