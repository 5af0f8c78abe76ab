"""`make test-browsers`: a little of each game in Firefox and in WebKit, the nearest thing here to an iPhone."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from games.lobby.catalogue import CABINETS
from tests.browser.games import ACTION_GAMES

pytestmark = pytest.mark.other_browsers
NOWHERE = "127.0.0.1:9"  # a proxy that refuses all that is not loopback
PICTURE = """
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  return [new Set(pixels).size, pixels.reduce((hash, pixel) => (hash * 31 + pixel) | 0)];
"""
DECODE = """
  const [url, done] = arguments;
  fetch(url).then((response) => response.arrayBuffer())
    .then((file) => new OfflineAudioContext(1, 1, 44100).decodeAudioData(file))
    .then((sound) => done(sound.duration), (error) => done(String(error)));
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = "/usr/lib/firefox-esr/firefox-esr"
    options.proxy = webdriver.Proxy({"httpProxy": NOWHERE, "sslProxy": NOWHERE})
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.proxy = webdriver.Proxy({"httpProxy": NOWHERE, "sslProxy": NOWHERE, "noProxy": ["127.0.0.1"]})
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        def attempt(driver):
            failure = driver.execute_script("return retry.hidden ? '' : loading.textContent")
            assert not failure
            return driver.execute_script(script, *arguments)

        return WebDriverWait(self.driver, 30, 0.05).until(attempt)

    def find(self, name):
        script = (
            "return [...document.querySelectorAll('main button')].find((each) => each.textContent === arguments[0])"
        )
        return self.until(script, name)

    def press(self, name):
        button = self.find(name)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", button)
        ActionChains(self.driver, 50).pause(0.2).move_to_element(button).click().perform()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with request.param() as running:
        running.set_window_size(1100, 800)
        yield running


@pytest.fixture
def player(driver, site_url):
    driver.get("about:blank")
    driver.get(f"{site_url}?seed=5")
    visitor = Visitor(driver)
    visitor.until("return loading.hidden")
    return visitor


@pytest.mark.parametrize("cabinet", CABINETS, ids=lambda cabinet: cabinet.address)
def test_a_game_starts_draws_moves_pauses_and_returns(player, cabinet):
    player.press(cabinet.title)
    player.press(ACTION_GAMES[cabinet.address][0] if cabinet.address in ACTION_GAMES else "ABRIR SOBRE DIÁRIO")
    before = player.driver.execute_script(PICTURE)
    ActionChains(player.driver).key_down("d").pause(0.7).key_up("d").perform()
    after = player.driver.execute_script(PICTURE)
    assert after[0] > 16
    assert after != before
    player.press("Pausar")
    player.press("Fliperama")
    assert player.find(cabinet.title)


def test_keys_steer_a_menu_and_its_settings_are_saved(player):
    player.press("Ajustes")
    player.press("Controles para canhotos")
    ActionChains(player.driver).pause(0.2).send_keys(Keys.ESCAPE).perform()
    player.find("Duelo de Orbes")
    player.driver.refresh()
    player.until("return loading.hidden && overlay.classList.contains('left-handed')")
    assert player.driver.execute_script("return JSON.parse(localStorage['fliperama.ajustes']).left_handed")


def test_the_music_decodes(player):
    assert player.driver.execute_async_script(DECODE, "sounds/arcade/theme.mp3") == pytest.approx(41, abs=0.2)
