"""Installing, playing offline, and a new release over an old one."""

import os
import shutil
from urllib.parse import urljoin

import pytest

from fliperama import output
from fliperama.packer import copy_app
from fliperama.paths import APP
from fliperama.playtest.chromium import serving
from fliperama.server import Handler
from fliperama.site import assemble
from games.lobby.catalogue import CABINETS
from tests.browser.games import start

NEW_BLURB = "Agora com mais orbes."


class CachingHost(Handler):
    """Lets browsers keep any file for ten minutes, as GitHub Pages does."""

    sent = None

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super(Handler, self).end_headers()

    def copyfile(self, source, output):
        self.sent.append(self.path)
        super().copyfile(source, output)


@pytest.fixture
def host(site, tmp_path):
    """The folder that is served, its URL, and the paths sent so far."""
    folder, sent = shutil.copytree(site, tmp_path / "host/site"), []
    with serving(folder.parent, type("Host", (CachingHost,), {"sent": sent})) as url:
        yield folder, f"{url}site/", sent


@pytest.fixture
def publish_next(tmp_path):
    def publish(folder):
        copy = copy_app(APP, tmp_path / "next")
        cabinet = copy / "games/orbs/cabinet.py"
        cabinet.write_text(cabinet.read_text("utf-8").replace(CABINETS[0].blurb, NEW_BLURB), "utf-8")
        (copy / "static/bridge/core.js").write_text((APP / "static/bridge/core.js").read_text() + "bridge.isNew = true")
        output.deliver(assemble(tmp_path / "work", copy), folder)
        for path in folder.rglob("*"):  # dates have whole seconds, and this release is a later one
            os.utime(path, (path.stat().st_mtime + 5,) * 2)

    return publish


def wait_for_worker(player, condition, scope=""):
    player.page.evaluate(
        f"""async () => {{
          while (!(await navigator.serviceWorker.getRegistration("{scope}").then((worker) => {condition})))
            await new Promise((resolve) => setTimeout(resolve, 50));
        }}"""
    )


def is_new(player):
    return NEW_BLURB in player.texts(), player.page.evaluate("bridge.isNew === true")


def test_after_one_visit_it_installs_and_every_game_plays_with_the_site_gone(visitor, host):
    folder, url, _ = host
    player = visitor(url=url, service_workers="allow").open()
    wait_for_worker(player, "navigator.serviceWorker.controller")
    errors = player.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    shutil.rmtree(folder)
    player.cdp.send("Network.clearBrowserCache")
    player.page.context.set_offline(True)
    failures = []
    player.page.on("requestfailed", lambda request: failures.append(request.url))
    player.reload()
    for cabinet in CABINETS:
        player.press(cabinet.title)
        start(player, cabinet.address).key("Escape")
        player.press("Fliperama")
    assert failures == []


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_one_reload_brings_a_new_release_whole_with_the_save_and_the_old_runtime(visitor, host, publish_next, workers):
    folder, url, sent = host
    player = visitor(url=url, service_workers=workers)
    player.store("orbes", {"version": 1, "matches_won": 4})
    player.open()
    if workers == "allow":
        wait_for_worker(player, "navigator.serviceWorker.controller")
    publish_next(folder)
    sent.clear()
    assert is_new(player.reload()) == (True, True)
    assert "Vitórias: 4" in player.texts()
    if workers == "allow":  # without one, the browser's own cache decides
        assert not [path for path in sent if "runtime-" in path]


def test_a_new_release_interrupts_no_game_is_kept_for_offline_and_spares_other_caches(visitor, host, publish_next):
    folder, url, _ = host
    old = visitor(url=url, service_workers="allow").open()
    old.page.evaluate("caches.open('another-game').then((cache) => cache.put('/theirs', new Response('x')))")
    wait_for_worker(old, "navigator.serviceWorker.controller")
    publish_next(folder)
    old.page.evaluate("navigator.serviceWorker.getRegistration().then((worker) => worker.update()).then(() => 0)")
    wait_for_worker(old, "worker.waiting")
    shutil.rmtree(folder)
    old.cdp.send("Network.clearBrowserCache")
    assert is_new(old) == (False, False)
    assert old.page.evaluate("fetch(`sounds/orbs/pickup.mp3?${bridge.release}`).then((response) => response.ok)")
    old_release = old.page.evaluate("bridge.release")

    new = visitor(url=url, beside=old)
    old.page.close()
    # From outside the worker's scope: a visit that wakes the old worker as it stops stalls, under Playwright alone.
    neighbour = visitor(url=urljoin(url, "/another-game/"), beside=new)
    neighbour.page.goto(neighbour.url)
    wait_for_worker(neighbour, "!worker.waiting && worker.active.state === 'activated'", scope=url)
    assert is_new(new.open()) == (True, True)
    assert new.page.evaluate("caches.match('/theirs').then(Boolean)")
    assert old_release != new.page.evaluate("bridge.release")
