"""The built site. An escape replays keys recorded on this Python, so it also shows that the seed's maze is the same."""

from fliperama.bots.maze_scene import record
from fliperama.playtest.devices import LAPTOP, SMALL_PHONE
from games.engine.actions import STEP
from games.maze.records import clock
from games.maze.rules.seeds import to_code
from tests.browser.test_mirror import violations

SEED = 4_000_000_007  # too large for a 32-bit int
CURTAIN = 15  # frames at 10 Hz


def escape(player, wary):
    script, twin = record(SEED, wary)
    player.play(script)
    player.advance(CURTAIN, hertz=10)
    time = clock(round(twin.elapsed * STEP * 1000))
    assert {"VOCÊ ESCAPOU!", f"Seu tempo: {time}", "Jogar de novo"} <= set(player.texts())
    assert violations(player) == []
    return time


def test_an_escape_by_touch_is_kept_across_a_reload(visitor):
    player = visitor(SMALL_PHONE).open(f"?seed={SEED}#labirinto").freeze()
    player.press("Jogar")
    assert player.texts() == ["Tempo: 60s", "Moedas: 0/10", "VOCÊ", "Dash (0s)"]
    time = escape(player, wary=True)
    assert f"Recorde: {time}" in player.reload().texts()


def test_a_typed_code_gives_its_maze_and_the_result_can_be_shared(visitor):
    player = visitor(LAPTOP, permissions=["clipboard-read", "clipboard-write"]).open("#labirinto").freeze()
    player.press("Digitar código")
    player.page.keyboard.type("wasd xp")
    player.key("Enter")
    assert "O código tem 8 letras e números." in player.texts()
    assert violations(player) == []
    player.key("Control+a")
    player.page.keyboard.type(to_code(SEED).lower())
    player.key("Enter")
    escape(player, wary=False)
    player.press("Compartilhar")
    player.page.get_by_text("Copiado!").wait_for()
    message = player.page.evaluate("navigator.clipboard.readText()")
    assert message.endswith(f"Código: {to_code(SEED)} {player.url}?seed={SEED}#labirinto")


def test_the_clock_runs_out_and_the_game_starts_again(visitor):
    player = visitor(LAPTOP).open("?seed=7#labirinto").freeze()
    player.key("Space", "Space")
    assert player.find("Dash (10s)").is_disabled()
    player.advance(595, hertz=10)
    assert player.texts() == ["Tempo: 1s", "Moedas: 0/10", "Dash (0s)"]
    player.advance(6 + CURTAIN, hertz=10)
    assert "TEMPO ESGOTADO" in player.texts()
    assert violations(player) == []
    assert player.saved("labirinto") is None
    player.press("Jogar de novo")
    assert "Tempo: 60s" in player.texts()
