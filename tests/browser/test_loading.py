"""Hosts, addresses and failed downloads."""

import threading

import pytest

from fliperama.playtest.chromium import StaticHost, serving
from fliperama.server import Handler
from tests.browser.games import each_game

CANNOT_DOWNLOAD = "Não foi possível baixar o jogo"


def test_it_boots_on_a_strict_host_and_the_bar_tells_the_truth(visitor, site):
    with serving(site.parent, StaticHost) as url:
        player = visitor(url=f"{url}{site.name}/")
        refused = []
        player.page.on("response", lambda response: response.ok or refused.append(response.url))
        assert "FLIPERAMA" in player.open().texts()
    assert refused == []
    assert player.page.locator("#progress").evaluate("(bar) => bar.position") == pytest.approx(1 / 1.1)
    assert player.page.locator("#loading").is_hidden()


@pytest.mark.parametrize(
    "file", ["python.pack", "fliperama-*.pack", "pythons.js", "python.js", "*.asm.js", "input.js*"]
)
def test_a_missing_download_offers_a_retry_that_keeps_the_address(visitor, file):
    player = visitor()
    player.page.route(f"**/{file}", lambda route: route.fulfill(status=403))
    with pytest.raises(RuntimeError, match=CANNOT_DOWNLOAD):
        player.open("?seed=7#orbes")
    player.page.unroute(f"**/{file}")
    player.find("Tentar de novo").click()
    player.find("Começar rodada").wait_for()
    assert player.page.url.endswith("/?seed=7#orbes")


@pytest.mark.parametrize("file", ["python.pack", "library.pack"])
def test_a_cut_off_download_is_noticed(visitor, file):
    player = visitor()
    player.page.route(f"**/{file}", lambda route: route.fulfill(body=route.fetch().body()[:200_000]))
    with pytest.raises(RuntimeError, match=CANNOT_DOWNLOAD):
        player.open()


def test_a_stalled_download_says_so_and_may_still_finish(visitor, site):
    gate = threading.Event()

    class Stalling(Handler):
        def copyfile(self, source, output):
            if self.path.endswith("python.pack"):
                output.write(source.read(1_000_000))
                gate.wait()
            super().copyfile(source, output)

    with serving(site, Stalling) as url:
        player = visitor(url=url)
        player.page.add_init_script("{ const real = setInterval; setInterval = (call, ms) => real(call, ms / 50) }")
        try:
            player.page.goto(url)
            player.page.get_by_text("O download está demorando").wait_for()
            assert player.find("Tentar de novo").is_visible()
        finally:
            gate.set()
        player.page.locator("#loading").wait_for(state="hidden")
        player.press("Duelo de Orbes")


def test_a_python_exception_shows_a_message_and_its_details_as_text(visitor):
    player = visitor().open()
    player.page.evaluate("bridge.send('<img src=x>')")  # no such event
    with pytest.raises(RuntimeError, match=r"(?s)deu tilt.*Traceback.*KeyError: '<img src=x>'"):
        player.settle()
    assert player.find("Tentar de novo").is_visible()


def test_an_old_browser_is_told_so(visitor):
    player = visitor()
    player.page.add_init_script("WebAssembly.validate = () => false")
    with pytest.raises(RuntimeError, match="navegador é antigo demais"):
        player.open()


def test_a_hosts_own_broken_script_stops_nothing(visitor):
    player = visitor()
    extra = "<script src='blocked.js'></script><script>throw new Error('theirs')</script>"
    player.page.route(player.url, lambda route: route.fulfill(response=(got := route.fetch()), body=got.text() + extra))
    player.page.goto(player.url)
    player.page.locator("#loading").wait_for(state="hidden")
    assert "FLIPERAMA" in player.texts()


@pytest.mark.parametrize("address", ["?utm_source=ig_web_copy_link", "?a&other.py#<img src=x>", "#games.orbs.rules"])
def test_a_strange_address_opens_the_lobby(visitor, address):
    player = visitor().open(address)
    assert "FLIPERAMA" in player.texts()
    assert not [url for url in player.requests if url.endswith(("/other.py", "/x"))]


@each_game
def test_a_games_address_opens_it_even_with_a_bad_seed_and_back_returns_to_the_lobby(visitor, address):
    player = visitor().open(f"?seed=-1e999%00²#{address}")
    assert "FLIPERAMA" not in player.texts()
    title = player.page.title()
    player.key("Escape")
    player.page.go_back()
    player.find("FLIPERAMA", "img").wait_for()
    assert (player.page.title(), title.endswith(" - Fliperama")) == ("Fliperama", True)
    player.page.go_forward()
    player.page.wait_for_function("(title) => document.title === title", arg=title)
