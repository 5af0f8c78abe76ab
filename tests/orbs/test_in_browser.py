import pytest

from fliperama.bots import orbs as bot
from fliperama.playtest.devices import LAPTOP, PHONE
from games.orbs.messages import message_for
from games.orbs.rules import Phase

SEED = 5


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["touch", "keys"])
def test_a_won_match_then_a_lost_one(visitor, device):
    player = visitor(device).open(f"?seed={SEED}").freeze()
    player.press("Duelo de Orbes")
    match = bot.twin(player, SEED)
    for mind, title in ((bot.chase, "CAMPEÃO!"), (bot.idle, "O BOT VENCEU")):
        bot.play_round(player, match, mind)
        while match.phase is not Phase.MATCH_OVER:
            assert set(message_for(match)[:3]) | {f"BOT {match.bot.orbs}"} <= set(player.texts())
            bot.play_round(player, match, mind)
        assert {title, f"Placar final {match.player.rounds_won} × {match.bot.rounds_won}."} <= set(player.texts())
    assert player.saved("orbes") == {"version": 1, "matches_won": 1}
    player.page.go_back()
    assert "Vitórias: 1" in player.reload().texts()


def test_a_round_plays_in_real_time_from_the_keyboard_alone(visitor):
    player = visitor().open()
    player.key("Enter", "Enter")
    player.find("Próxima rodada").wait_for()
    assert "RODADA DO BOT" in player.texts()
