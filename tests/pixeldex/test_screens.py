import json
from datetime import date

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.bots import pixeldex_scene
from fliperama.playtest import devices
from fliperama.playtest.headless import HeadlessHost
from games.engine.host.messages import Change, Pointer, Wheel
from games.engine.stage import Stage
from games.pixeldex.cabinet import SAVE
from games.pixeldex.rules.cards import CARDS, SPECIES
from games.pixeldex.rules.progress import Bout, Progress
from games.pixeldex.session import Tab
from games.pixeldex.view.actor import FLASH
from games.pixeldex.view.arena import Arena

ALL_CARDS = dict.fromkeys(CARDS, 1)
NARROWEST = devices.Device(360, 640, 2, is_touch=True)  # 240 art pixels across
PACK, ATTACK, ABILITY = "ABRIR SOBRE DIÁRIO", "⚔ Usar ataque", "✦ Ativar habilidade"


def test_the_header_and_the_home_tab(collector):
    assert collector().texts() == [
        *("PIXELDEX", "Liga de criaturas • edição diária", "Moedas: 120", "Sequência: 1"),
        *("INÍCIO", "COLEÇÃO", "DEX", "DUELO", "BOLETIM DA LIGA", "Abra seu sobre diário. Monte seu time."),
        "Colecione criaturas originais inspiradas na era 8-bit. Cada sobre traz 5 cartas e pode conter uma Lendária.",
        *("PIXEL PACK 01", PACK, "3", "Cartas coletadas", "0", "Lendárias", "3/6", "Deck ativo", "COMO JOGAR"),
        *("Abra o sobre diário e ganhe novas cartas.", "Escolha até 6 cartas para o seu deck."),
        *("Desafie a rival Nova na arena de duelo.", "Estude as espécies na Dex."),
    ]


def test_the_figures_count_different_cards(collector):
    player = collector(copies={"voltik": 9, "astralyn": 3}, deck=["astralyn"])
    assert player.says("4\nCartas coletadas\n1\nLendárias\n1/6")


def test_the_ceremony_ends_by_itself_within_ten_seconds_even_with_five_legends(collector, monkeypatch):
    monkeypatch.setattr("games.pixeldex.rules.pack.draw", lambda _: CARDS["astralyn"])
    player = collector()
    player.press(PACK)
    assert (player.save["coins"], player.save["copies"]["astralyn"]) == (145, 5)
    assert not player.says("Astralyn")
    assert player.says("PIXELDEX", "Moedas: 145", "Sequência: 2")
    player.advance(599)
    assert player.says("Você recebeu: Astralyn, Astralyn, Astralyn, Astralyn e Astralyn.")
    assert player.speaker.played.count("pixeldex/legendary") == 5
    player.press("CONTINUAR")
    assert player.find("COLEÇÃO").selected
    player.press("INÍCIO")
    assert player.find(PACK).disabled
    assert player.says("Volte amanhã! Sequência atual: 2 dias.")


@pytest.mark.parametrize(
    "skip",
    [lambda p: p.key("Space"), lambda p: p.tap("Pular"), lambda p: p.send(Pointer("down", 9, 9), Pointer("up", 9, 9))],
)
def test_one_press_skips_to_the_list(collector, skip):
    player = collector()
    player.press(PACK)
    skip(player)
    assert player.says("Você recebeu", "CONTINUAR")


@pytest.mark.parametrize("device", [*devices.ALL, NARROWEST, NARROWEST.turned()], ids=str)
def test_the_ceremony_s_button_needs_no_scrolling(collector, device):
    player = collector(device)
    player.press(PACK)
    player.press("Pular")
    player.tap("CONTINUAR")
    assert player.find("COLEÇÃO").selected


def test_a_pack_opened_in_another_tab_is_not_opened_again(collector):
    player = collector()
    elsewhere = SAVE.encode(Progress(coins=145, streak=2, last_pack=date.today().isoformat()))
    player.storage[SAVE.key] = elsewhere
    player.press(PACK)
    assert player.storage[SAVE.key] == elsewhere
    assert player.find(PACK).disabled


def test_the_collection_shows_every_fact_of_every_card(collector):
    player = collector(copies=ALL_CARDS)
    player.press("COLEÇÃO")
    assert player.says("MINHA COLEÇÃO", "12/12 cartas descobertas", "DECK ATIVO")
    texts = player.texts()
    for card in CARDS.values():
        face = texts[texts.index(card.name) + 1]
        assert all(
            fact in face for fact in (card.rarity, card.kind, card.ability, f"Poder {card.power}", card.description)
        )
        assert (f"G{card.generation}" in face) == (card in SPECIES)
    player.press("MONTAR DECK FORTE")
    assert player.save["deck"] == ["astralyn", "stormjaw", "bloomara", "mindmoth", "pyrorex", "frosthorn"]
    assert player.says("Astralyn no deck", "6 cartas · poder 540")


def test_a_card_is_added_and_removed_from_its_large_view(collector):
    player = collector(copies=ALL_CARDS, deck=["voltik"])
    player.press("COLEÇÃO")
    player.press("Voltik")
    assert player.find("Remover do deck").disabled
    player.press("Fechar")
    player.press("Pyrorex")
    player.press("Adicionar ao deck")
    assert player.save["deck"] == ["voltik", "pyrorex"]
    player.press("Remover do deck")
    assert player.save["deck"] == ["voltik"]
    player.storage[SAVE.key] = SAVE.encode(
        Progress(copies=ALL_CARDS).with_strongest_deck()._replace(deck=tuple(CARDS)[2:8])
    )
    player.send(Change("storage"))
    assert player.find("Adicionar ao deck").disabled


def test_the_dex_hides_what_is_not_found(collector):
    player = collector()
    player.press("DEX")
    assert player.says("PIXELDEX // REGISTROS", "habitat, tipo e habilidade", "completar as três gerações")
    locked = [text for text in player.texts() if "Dados bloqueados" in text]
    assert locked == [
        f"Registro #{number} · ? · Dados bloqueados · Encontre esta espécie em um sobre diário."
        for number in (2, 5, 6, 7, 8, 9)
    ]
    assert player.says("Voltik", "Habitat: Recifes")
    assert not player.says("Pyrorex")


def test_a_duel_from_the_arena_and_back(collector):
    player = collector(deck=["shellor", "nada", "voltik", "shellor", "leaflynx"])
    player.press("DUELO")
    assert player.says(
        "ARENA DE DUELO\nDesafie a treinadora Nova. Ela usa um deck equilibrado e não vai facilitar.",
        "Você\n3 cartas · poder 171\nVida de Você: 100%\nNova\nDeck Aurora · poder 330\nVida de Nova: 100%",
    )
    player.press("COMEÇAR DUELO")
    assert player.says("ARENA // RODADA 1/3\nAO VIVO", "Poder 171\nShellor\nÁgua", "Poder 330\nMindmoth\nPsíquico")
    for _ in range(5):
        player.press(ABILITY)
    assert player.says("RODADA 3/3\nDUELO ENCERRADO", "Vida de Nova: 64%", "Recompensa: +50 moedas.", "Moedas: 170")
    assert player.find(ATTACK).disabled
    assert player.find(ABILITY).disabled
    player.advance(200)
    player.press("VOLTAR À ARENA")
    assert player.says("ARENA DE DUELO")
    assert player.save["coins"] == 170


def test_the_keyboard_alone_opens_a_pack_changes_the_deck_and_duels(collector):
    player = collector(devices.LAPTOP)
    player.key("Enter", "Enter", "Enter", "ArrowDown", "Enter", "Enter", "Escape")
    assert len(player.save["deck"]) in (2, 4)
    player.key(*["ArrowUp"] * 8)
    player.key(*["ArrowRight"] * (3 - list(Tab).index(player.focus)))
    player.key("Enter", "ArrowDown", "Enter", "ArrowRight", *["Enter"] * 3)
    assert player.save["coins"] == 195


def test_a_drag_scrolls_under_the_tabs_and_presses_nothing(collector):
    player = collector(copies=ALL_CARDS)
    player.press("COLEÇÃO")
    for phase, y in ("down", 600), ("move", 560), ("move", 500), ("up", 500):
        player.send(Pointer(phase, 100, y))
    player.advance(240)  # the mirror follows once the glide has ended
    assert player.scroll > 100
    assert not player.find("DEX").scrolls
    assert not player.says("Fechar")


@pytest.mark.parametrize("device", [*devices.ALL, NARROWEST, NARROWEST.turned()], ids=str)
def test_every_screen_fits(collector, device):
    player = collector(device, coins=99999, streak=365, copies={**ALL_CARDS, "pyrorex": 0}, deck=list(CARDS)[:5:-1])
    route = PACK, "Pular", "CONTINUAR", "Combo Relâmpago", "Fechar", "DEX", "INÍCIO", "DUELO", "COMEÇAR DUELO"
    for label in (*route, ATTACK, ABILITY, ABILITY):
        player.check_layout()
        player.press(label)
    player.send(Wheel(9999))
    player.advance(90)
    player.key("Escape")
    player.resize(device.turned())
    player.press("Continuar")
    player.check_layout()
    assert player.says("DUELO ENCERRADO")


def test_the_benchmark_scrolls_the_whole_collection(collector):
    player = collector(**{name: value for name, value in pixeldex_scene.BUSY_SAVE.items() if name != "version"})
    assert len(pixeldex_scene.rehearse(player, 0)) == 700
    assert player.says("12/12")
    assert len(player.presented) > 400


anything = st.recursive(
    st.none() | st.integers(-3, 9) | st.integers() | st.floats() | st.sampled_from([*CARDS, "attack", "é", ""]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from([*CARDS, *Bout._fields]), inner, max_size=4)
    ),
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(Progress._fields), anything))
def test_any_save_gives_a_playable_deck_and_is_valid_once_written(fields):
    progress, _ = SAVE.decode(json.dumps({"version": 1, **fields}))
    assert 1 <= len(progress.active_deck) <= 6
    assert SAVE.decode(SAVE.encode(progress)) == (progress, "")


def test_a_laptop_shows_two_whole_rows_of_cards(collector):
    player = collector(devices.LAPTOP, copies=dict.fromkeys(CARDS, 7))
    player.press("COLEÇÃO")
    (view,) = (node.box for node in player.nodes if node.role == "scroll")
    assert 2 * max(player.find(card.name).box[3] for card in CARDS.values()) < view[3]


def test_a_creature_flashes_under_three_times_a_second_however_fast_it_is_hit():
    arena = Arena(Stage(HeadlessHost()))
    flashes = 0
    for _ in range(30):
        arena.hit(arena.rival, 1, 50)
        flashes += arena.rival.since_flash < FLASH
        arena.advance(0.1)
    assert 0 < flashes < 9


def test_drawing_ahead_leaves_no_mark_on_the_screen(collector):
    def picture(idle_frames):
        player = collector(copies=dict.fromkeys(CARDS, 7))
        player.advance(idle_frames, hertz=1e6)
        return pygame.image.tobytes(player.canvas, "RGB")

    is_same = picture(400) == picture(1)
    assert is_same
