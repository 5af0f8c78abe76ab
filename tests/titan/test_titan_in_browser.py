from fliperama.bots.titan_scene import winning_script
from fliperama.playtest.devices import LAPTOP, PHONE
from games.engine.actions import Action
from games.titan.progress import Progress
from tests.browser.test_mirror import violations

SEED = 1


def test_wave_one_by_multi_touch_then_an_upgrade_that_outlasts_a_reload(visitor):
    player = visitor(PHONE)
    player.page.add_init_script("window.buzzes = []; navigator.vibrate = (time) => buzzes.push(time)")
    player.open(f"?seed={SEED}#titan").freeze()
    player.press("Jogar")
    for name in ("Esquerda", "Direita", "Saltar", "Atacar"):
        box = player.find(name).bounding_box()
        assert min(box["width"], box["height"]) >= 48
    script = winning_script(SEED, Progress())
    assert any({Action.RIGHT, Action.PRIMARY, Action.SECONDARY} <= held for held in script)
    player.play(script)
    player.advance(80)
    assert player.page.evaluate("buzzes") == [50] * 4
    assert violations(player) == []
    player.press("Afiação da Lâmina")
    souls = player.saved("titan")["souls"]

    player.reload().freeze()
    player.press("Melhorias")
    assert {"Nível 1", "Dano 14 → 18", f"Almas: {souls}"} <= set(player.texts())
    player.press("Voltar")
    player.press("Jogar")
    assert "ONDA 2" in player.texts()


def test_a_wave_a_defeat_and_a_retry_by_keys_alone(visitor):
    progress = Progress(blade=3, gas=1, wave=6, best_wave=5)
    player = visitor(LAPTOP)
    player.store("titan", {"version": 1, **progress._asdict()})
    player.open(f"?seed={SEED}#titan").freeze()
    player.key("Enter")
    player.play(winning_script(SEED, progress))
    player.advance(80)
    player.key("ArrowUp", "Space")
    assert player.saved("titan")["gas"] == 2
    player.key("ArrowDown", "Space")
    assert "ONDA 7" in player.texts()
    player.advance(400, hertz=15)
    assert "FIM DE JOGO" in player.texts()
    player.key("Space")
    assert "ONDA 6" in player.texts()


def test_on_its_side_a_phone_retries_with_saltar(visitor):
    player = visitor(PHONE.turned()).open(f"?seed={SEED}#titan").freeze()
    player.press("Jogar")
    player.advance(400, hertz=15)
    assert {"FIM DE JOGO", "Tentar de novo"} <= set(player.texts())
    assert violations(player) == []
    player.press("Saltar")
    assert "ONDA 1" in player.texts()
