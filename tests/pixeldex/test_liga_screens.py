from random import Random

import pygame
import pytest

from fliperama.bots.pixeldex import at_random, planner
from fliperama.bots.pixeldex_scene import saved_battle, take_turn
from fliperama.playtest import devices
from fliperama.playtest.devices import PHONE
from games.engine.host.messages import Change, MirrorUse
from games.engine.text import Face
from games.pixeldex.cabinet import SAVE
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.trainers import TRAINERS

PLAIN_WRAP = Face.wrap
ALL_CARDS = dict.fromkeys(CARDS, 4)
CRAMPED = devices.Device(360, 640, 2, is_touch=True)  # 240 art pixels across
STRONGEST = ["astralyn", "stormjaw", "bloomara", "mindmoth", "pyrorex", "frosthorn"]


def go(player, *labels):
    for label in labels:
        player.press(label)
    return player


def test_only_the_first_duel_explains_the_rules(collector):
    player = go(collector(), "DUELO", "LIGA")
    assert [player.find(trainer.name).disabled for trainer in TRAINERS] == [False] + [True] * 7
    assert go(player, "Tico").says(TRAINERS[0].line, TRAINERS[0].manner)
    assert go(player, "DESAFIAR").says("COMO DUELAR NA LIGA", "Água vence Fogo e Cósmico.")
    assert go(player, "ENTENDI", "Voltar").says("Duelo em andamento contra Tico.")
    assert go(player, "Desistir", "Tico", "DESAFIAR").says("Escolha quem entra")
    assert player.speaker.music == "pixeldex/battle"


def test_the_dex_shows_the_chart_and_the_cards_their_stars(collector):
    player = go(collector(copies={"voltik": 4}), "DEX")
    assert sum(" vence " in text and text.endswith(".") and "50%" not in text for text in player.texts()) == 8
    assert go(player, "Voltik").says("2 estrelas", "Na Liga: poder 58", "Próxima estrela com 7 cópias.")


def test_a_deck_with_no_creature_is_told_so(collector):
    player = go(collector(copies=ALL_CARDS, deck=["surto-solar"]), "DUELO", "LIGA", "Tico")
    assert player.find("DESAFIAR").disabled
    assert player.says("pelo menos uma criatura")


def test_the_signal_and_the_button_promise_what_then_happens(collector):
    player = go(collector(taught=True), "DUELO", "LIGA", "Tico", "DESAFIAR", "Voltik")
    before, said = saved_battle(player), "\n".join(player.texts())
    after = saved_battle(go(player, "Atacar"))
    dealt, taken = (
        sum(a.life.values()) - sum(b.life.values())
        for a, b in ((before.rival, after.rival), (before.player, after.player))
    )
    assert f"Vai atacar\n{taken} de dano." in said
    assert f"Atacar\n{dealt} de dano" in said
    assert f"Voltik sofre {taken}" in player.announced[-1] or f"sofre só {taken}" in player.announced[-1]


def test_a_prize_card_is_shown_and_kept(collector):
    save = {"copies": dict.fromkeys(STRONGEST, 1), "deck": STRONGEST, "beaten": 1, "taught": True}
    player = go(collector(**save), "DUELO", "LIGA", "Iara", "DESAFIAR")
    while take_turn(player, planner):
        player.advance(5)
    player.advance(300)
    assert {"pixeldex/fall", "pixeldex/victory"} <= set(player.speaker.played)
    prize = CARDS[player.save["bout"]["prize"]]
    assert go(player, "CONTINUAR").says(f"Carta nova: {prize.name}!")
    assert go(player, "GUARDAR").says("LIGA // 2/8", "Moedas: 220")
    assert player.save["copies"][prize.id] == 1


def test_two_tabs_play_one_duel(collector):
    player = go(collector(taught=True), "DUELO", "LIGA", "Tico", "DESAFIAR", "Voltik")
    elsewhere = campaign.play(SAVE.decode(player.storage[SAVE.key])[0], "shellor", Random(0))
    player.storage[SAVE.key] = SAVE.encode(elsewhere)
    player.press("Atacar")  # meant for Voltik
    assert player.save["bout"]["moves"] == ["voltik", "shellor"]
    assert player.says("Você: Shellor")
    player.storage[SAVE.key] = SAVE.encode(campaign.leave(elsewhere))
    player.send(Change("storage"))
    assert player.says("LIGA // 0/8")


def test_the_keyboard_alone_finishes_a_duel(collector):
    player = go(collector(devices.LAPTOP), "DUELO")
    player.key(*["ArrowDown"] * 2, *["Enter"] * 4)
    while not saved_battle(player).over:
        moves = len(player.save["bout"]["moves"])
        player.key("Enter")
        assert len(player.save["bout"]["moves"]) == moves + 1
    player.key("Enter")
    assert player.says("LIGA // ")


def test_the_shop_changes_what_is_seen(collector):
    player = go(collector(coins=210), "DUELO", "LIGA", "Loja")
    assert player.find("Foil Brasa: Comprar ✦ 400").disabled
    assert go(player, "Praia: Comprar ✦ 200").says("Praia: ✓ Em uso", "Campo: Usar", "Moedas: 10")
    go(player, "DUELO", "COMEÇAR DUELO")
    assert player.canvas.get_at((20, 140)) == (0x55, 0x30, 0x9A)  # the beach's evening sky


@pytest.mark.parametrize("device", [*devices.ALL, CRAMPED, CRAMPED.turned()], ids=str)
def test_every_screen_fits(collector, device):
    deck = ["frosthorn", "mindmoth", "bloomara", "surto-solar", "guarda-prisma", "combo-relampago"]
    player = collector(device, copies=ALL_CARDS, deck=deck, beaten=6, coins=900)
    route = "DUELO", "LIGA", "Loja", "Foil Prisma: Comprar ✦ 900", "Voltar", "Madame Íris", "DESAFIAR", "ENTENDI"
    for label in *route, "Frosthorn", "Trocar", "Cancelar":
        player.press(label)
        player.check_layout()
    while take_turn(player, at_random):
        player.check_layout()


@pytest.mark.parametrize("seed", range(3))
def test_random_presses_in_any_window_raise_nothing(collector, monkeypatch, seed):
    monkeypatch.setattr(Face, "wrap", PLAIN_WRAP)  # in a collapsed frame, words do break
    rng, windows = Random(seed), [*devices.ALL, devices.Device(1, 1), devices.Device(900, 20), devices.Device(30, 700)]
    player = collector(copies=ALL_CARDS, deck=rng.sample(list(CARDS), 6), coins=2000, beaten=3 * seed)
    for _ in range(250):
        buttons = [node for node in player.nodes if node.role in ("button", "tab") and not node.disabled]
        player.send(MirrorUse("press", rng.choice(buttons).key))
        player.advance(rng.choice((0, 3, 12)), hertz=15)
        if rng.random() < 0.15:
            player.resize(rng.choice(windows))
    assert player.notices == []


@pytest.mark.parametrize("device", devices.ALL, ids=str)
def test_a_duel_fits_whole_under_the_tabs_and_one_leaves_it_for_later(collector, device):
    deck = ["voltik", "shellor", "leaflynx", "surto-solar", "guarda-prisma", "combo-relampago"]
    player = collector(device, taught=True, copies=ALL_CARDS, deck=deck)
    before = saved_battle(go(player, "DUELO", "LIGA", "Tico", "DESAFIAR", "Voltik", "Atacar"))
    (view,) = (node for node in player.nodes if node.role == "scroll")
    assert float(view.value) == pytest.approx(view.box[3], abs=0.1)  # nothing to scroll
    assert go(player, "DEX").says("PIXELDEX // REGISTROS")
    assert go(player, "DUELO", "LIGA", "Continuar duelo").says(f"TURNO {before.turn}", "Moedas: 120")


def test_energy_does_not_wear_the_sign_of_coins(collector):
    player = go(collector(), "DUELO", "LIGA", "Tico", "DESAFIAR")
    for screen in player.texts(), go(player, "ENTENDI", "Voltik").texts():
        assert "🔋" in "".join(screen)
        assert "✦" not in "".join(screen)


def test_a_duel_with_a_move_that_the_rules_now_forbid_opens_just_before_it(collector):
    bout = {"trainer": 1, "seed": 0, "copies": {"voltik": 1}, "moves": ["voltik", "attack", "astralyn", "attack"]}
    player = collector(taught=True, coins=777, bout=bout)
    assert player.says("TURNO 2", "Você: Voltik", "Moedas: 777")
    assert go(player, "Defender").save["bout"]["moves"] == ["voltik", "attack", "defend"]


def test_the_screen_under_a_dialog_follows_the_window(collector):
    turned, opened_turned = (go(collector(device), "DUELO", "LIGA", "Regras") for device in (PHONE, PHONE.turned()))
    turned.resize(PHONE.turned())
    is_same = pygame.image.tobytes(turned.canvas, "RGB") == pygame.image.tobytes(opened_turned.canvas, "RGB")
    assert is_same


@pytest.mark.parametrize("device", [*devices.ALL, CRAMPED, CRAMPED.turned()], ids=str)
def test_nothing_costly_opens_under_a_finger_that_taps_twice(collector, device):
    player = go(collector(device, taught=True, coins=9999), "DUELO", "LIGA", "Tico", "DESAFIAR")

    def place(node):
        return pygame.FRect(node.box).move(0, -player.scroll * node.scrolls)

    seen = set()
    for label in "Voltar", "Loja", "Voltar", "Regras", "ENTENDI", "Tico", "Fechar", "DUELO", "LIGA":
        player.send(MirrorUse("focus", player.find(label).key))  # scrolls to it
        player.advance(60)
        finger = place(player.find(label))
        player.press(label)
        player.advance(30)
        costly = [node for node in player.nodes if "Desistir" in node.label or "Comprar" in node.label]
        assert not [node.label for node in costly if place(node).colliderect(finger)], label
        seen |= {node.label for node in costly}
    assert {"Desistir", "Praia: Comprar ✦ 200"} <= seen
